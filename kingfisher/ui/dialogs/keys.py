"""The list of every key."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.ui.dialogs.nonblocking import Dialog
from kingfisher.ui.widgets import RowList


class KeysDialog(Dialog):
    size_in_lines = QSize(34, 36)

    def __init__(self, parent: QWidget, menu_keys: Iterable[tuple[str, str]]) -> None:
        super().__init__(parent, tr("Keys"))
        board_keys = [
            (tr("Arrows"), tr("Move among the dark squares")),
            (tr("Enter or Space"), tr("Pick up a piece, or move it here")),
            (
                tr("Escape"),
                tr("Put the piece down, take back an unfinished jump, or return to the board"),
            ),
            (tr("Tab"), tr("Go to the controls beside the board")),
        ]
        self.keys = RowList(tr("Keys"))
        self.keys.setSpacing(2)
        self.keys.addItems([f"{keys}:  {meaning}" for keys, meaning in (*board_keys, *menu_keys)])
        self.keys.setCurrentRow(0)
        self.column.addWidget(self.keys)
        self.finish()
