"""The moves of a game, one to a row, with variations set in."""

from collections.abc import Iterator

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidgetItem

from kingfisher.i18n import tr
from kingfisher.narration.review_words import GRADE_NAGS
from kingfisher.pdn import Node
from kingfisher.pdn.tree import MARKS, number_text
from kingfisher.play.study.controller import StudyController
from kingfisher.ui.widgets import RowList

COMMENT_PREVIEW = 60
DEEPEST_INDENT = 5


def _in_reading_order(root: Node) -> Iterator[tuple[Node, int]]:
    """Each move with its depth: a move, then its alternatives, then what follows it."""
    pending = [(root, 0)]
    while pending:
        node, depth = pending.pop()
        yield node, depth
        pending += [(child, depth) for child in node.children[:1]]
        if node.parent and node.parent.children[0] is node:
            pending += [(other, depth + 1) for other in reversed(node.parent.children[1:])]


class MoveList(RowList):
    def __init__(self, study: StudyController) -> None:
        super().__init__(tr("Moves"))
        self._study = study
        self._rows: dict[Node, int] = {}
        self._depths: dict[Node, int] = {}
        study.restructured.connect(self._rebuild)
        study.announcer.reworded.connect(self._rebuild)
        study.updated.connect(self._follow)
        self.currentRowChanged.connect(self._row_chosen)
        self._rebuild()

    def _follow(self) -> None:
        row = self._rows[self._study.node]
        with QSignalBlocker(self):
            self._describe(self.item(row), self._study.node)
            self.setCurrentRow(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Left and Right keep to the line, where Up and Down go through every row."""
        node = self._study.node
        if event.key() == Qt.Key.Key_Left:
            self._study.go(node.parent or node, aloud=False)
        elif event.key() == Qt.Key.Key_Right:
            self._study.go(next(node.line(), node), aloud=False)
        else:
            super().keyPressEvent(event)

    def _rebuild(self) -> None:
        self._depths = dict(_in_reading_order(self._study.tree.root))
        self._rows = {node: row for row, node in enumerate(self._depths)}
        with QSignalBlocker(self):
            self.clear()
            for node in self._rows:
                self._describe(QListWidgetItem(self), node)
        self._follow()

    def _describe(self, item: QListWidgetItem, node: Node) -> None:
        depth, announcer = self._depths[node], self._study.announcer
        text = tr("Start")
        if node.move:
            verdict = self._study.verdicts.get(node)
            mark = MARKS.get(GRADE_NAGS.get(verdict.grade, 0), "") if verdict else ""
            move = announcer.narrator.notation(node.move)
            text = f"{number_text(node.ply, node.mover)} {move}{node.mark or mark}"
        if depth:
            opens = node.variation_start() is node
            text = "\u2003" * min(depth, DEEPEST_INDENT) + ("↳ " if opens else "\u2003") + text
        if comment := " ".join(f"{node.lead_in} {node.comment}"[:200].split()):
            text += f"   {comment[:COMMENT_PREVIEW]}{'…' * (len(comment) > COMMENT_PREVIEW)}"
        item.setText(text)
        spoken = announcer.narrator_aloud.say(
            self._study.account_of(node), self._study.ending_at(node)
        )
        item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        font = item.font()
        if font.italic() != bool(depth):
            font.setItalic(bool(depth))
            item.setFont(font)

    def _row_chosen(self, row: int) -> None:
        # A screen reader reads the row by itself.
        if row >= 0:
            self._study.go(list(self._rows)[row], aloud=False)
