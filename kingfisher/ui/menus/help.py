"""The Help menu."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from kingfisher import desktop_entry
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands, key_list
from kingfisher.ui.dialogs.about import show_about
from kingfisher.ui.dialogs.keys import KeysDialog
from kingfisher.ui.dialogs.nonblocking import tell
from kingfisher.ui.stage import Stage


def fill_help_menu(menu: QMenu, bar: QWidget, stage: Stage) -> None:
    commands = Commands(stage)
    commands.add(menu, tr("&Keys"), lambda: KeysDialog(stage, key_list(bar)).open(), "F1")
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
