"""The Game and Edit menus, and the toolbar's actions."""

from dataclasses import replace

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.rules import Move
from kingfisher.ui.actions import Actions
from kingfisher.ui.desk import Desk
from kingfisher.ui.dialogs.settings import SettingsDialog
from kingfisher.ui.dialogs.statistics import StatisticsDialog

Standard = QKeySequence.StandardKey


def fill_game_menu(menu: QMenu, actions: Actions, desk: Desk) -> dict[str, QAction]:
    """Returns the actions that the toolbar shows, by the names of their icons."""
    stage, settings = desk.stage, desk.profile.settings

    def under_way() -> bool:
        return stage.mode is desk.playing and not stage.controller.game.outcome

    def show_settings() -> None:
        SettingsDialog(stage, settings, desk.home.controller.table.can_undo).open()

    def show_tables() -> None:
        from kingfisher.ui.dialogs.endgames import EndgamesDialog

        EndgamesDialog(stage, desk.tables).open()

    def toggle_sound() -> None:
        settings.change(replace(settings.preferences, sound=not settings.preferences.sound))
        stage.controller.say(tr("Sounds on.") if settings.preferences.sound else tr("Sounds off."))

    new = actions.add(menu, tr("&New Game"), desk.new_game, Standard.New)
    actions.add(menu, tr("New Game for &Two Players"), desk.new_game_for_two)
    ballots = menu.addMenu(tr("New Game from a Random &Opening"))
    actions.add(
        ballots, tr("Against &Otis"), lambda: desk.new_game(_random_opening()), "Ctrl+Shift+N"
    )
    actions.add(ballots, tr("For &Two Players"), lambda: desk.new_game_for_two(_random_opening()))
    actions.add(
        menu,
        tr("&Back to My Game"),
        desk.go_home,
        "Ctrl+B",
        when=lambda: stage.mode is not desk.home,
    )
    menu.addSeparator()
    actions.add(
        menu,
        tr("Offer a &Draw"),
        lambda: desk.playing.offer_draw(),
        "Ctrl+D",
        when=under_way,
    )
    actions.add(menu, tr("&Resign…"), lambda: desk.playing.resign(), when=under_way)
    menu.addSeparator()
    actions.add(
        menu, tr("St&atistics…"), lambda: StatisticsDialog(stage, desk.profile.statistics).open()
    )
    actions.add(menu, tr("&Endgame Tables…"), show_tables)
    preferences = actions.add(menu, tr("&Settings…"), show_settings, "Ctrl+,")
    preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
    actions.add_switch(
        menu,
        tr("&Mute"),
        toggle_sound,
        "Ctrl+Shift+M",
        is_on=lambda: not settings.preferences.sound,
    )
    menu.addSeparator()
    quitting = actions.add(menu, tr("&Quit"), stage.window().close, Standard.Quit, "Ctrl+Q")
    quitting.setMenuRole(QAction.MenuRole.QuitRole)
    return {"new": new, "settings": preferences}


def _random_opening() -> list[Move]:
    from kingfisher.coach.ballots import random_ballot

    return list(random_ballot().moves)


def fill_edit_menu(menu: QMenu, actions: Actions, desk: Desk) -> dict[str, QAction]:
    stage = desk.stage
    undo = actions.add(
        menu,
        tr("&Undo"),
        lambda: stage.controller.undo(),
        Standard.Undo,
        "U",
        when=lambda: stage.controller.can_undo,
    )
    redo = actions.add(
        menu,
        tr("&Redo"),
        lambda: stage.controller.redo(),
        Standard.Redo,
        "Shift+U",
        "Ctrl+Y",
        "Ctrl+Shift+Z",
        when=lambda: stage.controller.can_redo,
    )
    menu.addSeparator()
    hint = actions.add(menu, tr("&Hint"), lambda: stage.controller.hint(), "H")
    actions.add(
        menu,
        tr("Play Out the Hint's &Line"),
        lambda: stage.controller.hint(play_out=True),
        "Shift+H",
    )
    actions.add(
        menu,
        tr("&Go On"),
        lambda: stage.controller.go_on(),
        "G",
        when=lambda: stage.controller.can_go_on,
    )
    menu.addSeparator()
    actions.add(menu, tr("&Copy the Game"), desk.copy_game, Standard.Copy)
    actions.add(menu, tr("Copy the Position as &FEN"), desk.copy_position, "Ctrl+Shift+C")
    actions.add(menu, tr("&Paste a Game or FEN"), lambda: desk.study.files.paste(), Standard.Paste)
    return {"undo": undo, "redo": redo, "hint": hint}
