"""The list of every key, in groups."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QDialogButtonBox, QListWidgetItem, QMenu, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.commands import commands_in
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.stage.key_map import shown
from kingfisher.ui.widgets import RowList, label, plain_name


class Group(NamedTuple):
    title: str
    actions: list[QAction]
    fixed: Sequence[tuple[str, str]] = ()  # keys that are no menu's, and what they do


def groups(menus: Sequence[QMenu], by_ear: QMenu) -> list[Group]:
    """The By Ear menu's first section, which asks, then the rest of it, then the other menus."""
    asking = list(takewhile(lambda action: not action.isSeparator(), by_ear.actions()))
    fixed = [
        (tr("Arrows"), tr("Move among the dark squares")),
        (tr("Enter or Space"), tr("Pick up a piece, or move it here")),
        (
            tr("Escape"),
            tr("Put the piece down, take back an unfinished jump, or go back"),
        ),
        (tr("Tab"), tr("Go to the controls beside the board")),
        ("F10", tr("Open the menus")),
    ]
    return [
        Group(tr("Asking"), list(commands_in(asking))),
        Group(tr("On the board"), list(commands_in(by_ear.actions()[len(asking) :])), fixed),
        *(
            Group(plain_name(menu.title()), list(commands_in(menu.actions())))
            for menu in menus
            if menu is not by_ear
        ),
    ]


class GroupedList(RowList):
    """Rows under headings. Left and Right go from heading to heading."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setSpacing(1)
        self._headings: list[int] = []

    def add_group(self, title: str, rows: Sequence[str]) -> None:
        if not rows:
            return
        self._headings.append(self.count())
        heading, font = QListWidgetItem(title, self), self.font()
        font.setBold(True)
        heading.setFont(font)
        heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
        spoken = tr("{group}: {count} key|{group}: {count} keys", "", len(rows))
        heading.setData(
            Qt.ItemDataRole.AccessibleTextRole, spoken.format(group=title, count=len(rows))
        )
        self.addItems([f"    {row}" for row in rows])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentRow()
        if event.key() == Qt.Key.Key_Right:
            self.setCurrentRow(min((each for each in self._headings if each > row), default=0))
        elif event.key() == Qt.Key.Key_Left:
            earlier = [each for each in self._headings if each < row] or self._headings
            self.setCurrentRow(earlier[-1])
        else:
            super().keyPressEvent(event)


class KeysDialog(Dialog):
    size_in_lines = QSize(34, 36)

    def __init__(self, parent: QWidget, listed: list[Group], change: Callable[[], object]) -> None:
        super().__init__(parent, tr("Keys"))
        self.keys = GroupedList(tr("Keys"))
        for title, actions, fixed in listed:
            rows = [*fixed, *((_keys_of(each), plain_name(each.text())) for each in actions)]
            self.keys.add_group(title, [f"{keys}:  {meaning}" for keys, meaning in rows if keys])
        self.keys.setCurrentRow(0)
        self.column.addWidget(self.keys, 1)
        self.column.addWidget(label(tr("Left and Right go from group to group."), "quiet"))
        self.buttons.addButton(tr("C&hange Keys…"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.accepted.connect(change)
        self.finish()


def _keys_of(action: QAction) -> str:
    names = (shown(key.toString()) for key in action.shortcuts()[:2])
    return tr(" or ", "between keys").join(names)
