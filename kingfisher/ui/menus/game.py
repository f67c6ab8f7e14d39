"""The Game menu, and the Learn menu's items that belong to no mode."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.play.game_controller import GameController
from kingfisher.storage.statistics import Statistics
from kingfisher.ui.commands import Commands
from kingfisher.ui.endgame_building import EndgameBuilding
from kingfisher.ui.menus.edit import add_verb
from kingfisher.ui.menus.help import show_how_to_play
from kingfisher.ui.modes.mode import Verb
from kingfisher.ui.stage import Stage


def fill_game_menu(
    menu: QMenu, stage: Stage, game: GameController, statistics: Statistics, tables: EndgameBuilding
) -> QAction:
    """Returns Settings, for the toolbar. Each dialog is imported when it is first opened."""

    def show_settings() -> None:
        from kingfisher.ui.dialogs.settings import SettingsDialog

        SettingsDialog(stage, stage.settings, game.saved.can_take_back).open()

    def show_statistics() -> None:
        from kingfisher.ui.dialogs.statistics import StatisticsDialog

        StatisticsDialog(stage, statistics).open()

    def show_tables() -> None:
        from kingfisher.ui.dialogs.endgames import EndgamesDialog

        EndgamesDialog(stage, tables).open()

    commands = Commands(stage, stage.updated)
    add = partial(commands.add, menu)
    menu.addSeparator()
    add_verb(commands, stage, menu, Verb.OFFER_DRAW, tr("Offer a &Draw"), "Ctrl+D")
    add_verb(commands, stage, menu, Verb.RESIGN, tr("&Resign…"))
    text = tr("Stop or Start the C&locks")
    add_verb(commands, stage, menu, Verb.STOP_CLOCKS, text, "Shift+S", shy=True)
    menu.addSeparator()
    add(tr("St&atistics…"), show_statistics)
    add(tr("&Endgame Tables…"), show_tables)
    settings = add(tr("&Settings…"), show_settings, "Ctrl+,")
    settings.setMenuRole(QAction.MenuRole.PreferencesRole)
    told = {False: tr("Sounds off."), True: tr("Sounds on.")}
    add_switch(menu, stage, tr("&Mute"), "sound", told, "Ctrl+Shift+M")
    told = {False: tr("Otis will keep quiet."), True: tr("Otis will chat.")}
    add_switch(menu, stage, tr("&Hush Otis"), "otis_talks", told)
    menu.addSeparator()
    quitting = add(tr("&Quit"), stage.window().close, QKeySequence.StandardKey.Quit, "Ctrl+Q")
    quitting.setMenuRole(QAction.MenuRole.QuitRole)
    return settings


def fill_learn_menu(menu: QMenu, stage: Stage, show_map: Callable[[], object]) -> QAction:
    """Returns the canal journey, for the toolbar."""
    add = Commands(stage).add
    journey = add(menu, tr("Canal &Journey"), show_map, "F6")
    journey.setIconText(tr("Journey"))
    add(menu, tr("&How to Play"), partial(show_how_to_play, stage), "F2")
    add_switch(menu, stage, tr("&Coach"), "coach", {True: tr("Coach on."), False: tr("Coach off.")})
    return journey


def add_switch(
    menu: QMenu, stage: Stage, text: str, name: str, told: dict[bool, str], *keys: str
) -> None:
    """It is ticked while the preference of that `name` has the first value in `told`."""

    def toggle() -> None:
        value: Any = not getattr(stage.settings.preferences, name)
        stage.settings.change(replace(stage.settings.preferences, **{name: value}))
        stage.say(told[value])

    def follow() -> None:
        action.setChecked(getattr(stage.settings.preferences, name) == next(iter(told)))

    action = Commands(stage).add(menu, text, toggle, *keys)
    action.setCheckable(True)
    stage.settings.changed.connect(follow)
    follow()
