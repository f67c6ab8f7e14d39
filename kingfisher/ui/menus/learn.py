"""The Learn menu."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.ui.actions import Actions
from kingfisher.ui.desk import Desk

if TYPE_CHECKING:
    from kingfisher.play.exercise_controller import ExerciseController


def fill_learn_menu(menu: QMenu, actions: Actions, desk: Desk) -> None:
    stage, settings = desk.stage, desk.profile.settings

    def how_to_play() -> None:
        from kingfisher.ui.dialogs.how_to_play import HowToPlayDialog

        HowToPlayDialog(stage, stage.theme).open()

    def toggle_coach() -> None:
        settings.change(replace(settings.preferences, coach=not settings.preferences.coach))
        stage.controller.say(tr("Coach on.") if settings.preferences.coach else tr("Coach off."))

    def learning() -> bool:
        return stage.mode.is_exercise

    def exercise() -> "ExerciseController":
        return cast("ExerciseController", stage.controller)

    actions.add(menu, tr("&How to Play"), how_to_play, "F2")
    actions.add(menu, tr("&Lessons…"), lambda: desk.lessons.choose_another(), "F3")
    actions.add(menu, tr("&Puzzles"), lambda: desk.puzzles.start(), "F4")
    actions.add_switch(menu, tr("&Coach"), toggle_coach, is_on=lambda: settings.preferences.coach)
    menu.addSeparator()
    actions.add(
        menu, tr("&Describe the Task"), lambda: exercise().repeat_prompt(), "D", when=learning
    )
    actions.add(menu, tr("Start &Again"), lambda: exercise().restart(), "F5", when=learning)
    actions.add(
        menu,
        tr("&Skip This Puzzle"),
        lambda: desk.puzzles.choose_another(),
        "Shift+F4",
        when=lambda: learning() and stage.mode is desk.puzzles,
    )
