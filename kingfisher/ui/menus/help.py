"""The Help menu."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from kingfisher import desktop_entry
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands
from kingfisher.ui.dialogs.about import show_about
from kingfisher.ui.dialogs.nonblocking import tell
from kingfisher.ui.stage import Stage


def show_how_to_play(stage: Stage, topic: int = 0) -> None:
    from kingfisher.ui.dialogs.how_to_play import HowToPlayDialog

    HowToPlayDialog(stage, stage.theme, stage.announcer.narrator, topic).open()


def fill_help_menu(menu: QMenu, bar: QWidget, board: QMenu, stage: Stage) -> None:
    def list_keys() -> None:
        from kingfisher.ui.dialogs.keys import KeysDialog, groups

        KeysDialog(stage, groups(bar, board), changing).open()

    def change_keys() -> None:
        from kingfisher.ui.dialogs.change_keys import ChangeKeysDialog
        from kingfisher.ui.dialogs.keys import groups

        ChangeKeysDialog(stage, groups(bar, board)).open()

    commands = Commands(stage)
    commands.add(menu, tr("&How to Play"), lambda: show_how_to_play(stage))
    commands.add(menu, tr("Playing by &Ear"), lambda: show_how_to_play(stage, topic=-1))
    commands.add(menu, tr("&Keys"), list_keys, "F1")
    changing = commands.add(menu, tr("&Change Keys…"), change_keys)
    menu.addSeparator()
    if desktop_entry.possible():
        add, remove = desktop_entry.install, desktop_entry.uninstall
        added, removed = (
            tr("Kingfisher is in your applications menu."),
            tr("Kingfisher has left the menu. Your games are kept."),
        )
        commands.add(
            menu, tr("Add to the Applications &Menu"), lambda: _change_menu(stage, add, added)
        )
        commands.add(
            menu,
            tr("&Remove from the Applications Menu"),
            lambda: _change_menu(stage, remove, removed),
        )
    about = commands.add(menu, tr("&About Kingfisher"), lambda: show_about(stage))
    about.setMenuRole(QAction.MenuRole.AboutRole)


def _change_menu(stage: QWidget, change: Callable[[], None], told: str) -> None:
    try:
        change()
    except OSError as error:
        told = tr("{path} cannot be changed: {cause}.").format(
            path=error.filename, cause=error.strerror
        )
    tell(stage, tr("Applications Menu"), told)
