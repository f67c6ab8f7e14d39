"""The Help menu, and the list of keys."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.ui.access.change_keys import ChangeKeysDialog
from kingfisher.ui.access.key_list import KeysDialog, groups
from kingfisher.ui.commands import Commands
from kingfisher.ui.help.about import show_about
from kingfisher.ui.stage import Stage


def fill_help_menu(menu: QMenu, by_ear: QMenu, menus: Sequence[QMenu], stage: Stage) -> None:
    """The By Ear menu gets the help that is for listeners."""

    def explain(topic: int = 0) -> None:
        from kingfisher.ui.help.how_to_play import HowToPlayDialog  # too heavy for the start

        HowToPlayDialog(stage, stage.theme, stage.narrator, topic).open()

    def list_keys() -> None:
        KeysDialog(stage, groups(menus, by_ear), change_keys).open()

    def change_keys() -> None:
        ChangeKeysDialog(stage, groups(menus, by_ear)).open()

    add = Commands(stage).add
    add(menu, tr("&How to Play"), explain, "F2")
    add(menu, tr("&Keys"), list_keys, "F1")
    about = add(menu, tr("&About Kingfisher"), lambda: show_about(stage))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    by_ear.addSeparator()
    add(by_ear, tr("Playing &by Ear"), lambda: explain(topic=-1))
    add(by_ear, tr("&Change Keys…"), change_keys)
