"""The Help menu."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.actions import Actions
from kingfisher.ui.dialogs.about import show_about
from kingfisher.ui.dialogs.keys import KeysDialog


def fill_help_menu(menu: QMenu, actions: Actions, parent: QWidget) -> None:
    actions.add(menu, tr("&Keys"), lambda: KeysDialog(parent, actions.key_list()).open(), "F1")
    about = actions.add(menu, tr("&About Kingfisher"), lambda: show_about(parent))
    about.setMenuRole(QAction.MenuRole.AboutRole)
