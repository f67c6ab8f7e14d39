"""A game laid out as running text: its moves, their marks, its comments and its variations."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)

from kingfisher.coach.review import Verdict
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.review_notes import GRADE_NAGS
from kingfisher.pdn import GameTree, Node
from kingfisher.pdn.tags import UNFINISHED
from kingfisher.pdn.tree import MARKS, number_text
from kingfisher.rules import Side
from kingfisher.ui.theme import Theme

DEEPEST_INDENT = 4
LONGEST_COMMENT = 2000  # characters. The Comment pane has it all.
_UNBROKEN = str.maketrans({" ": "\u00a0", "-": "-\u2060"})


def in_reading_order(root: Node) -> Iterator[tuple[Node, int]]:
    """Each move with its depth: a move, then its alternatives, then what follows it."""
    pending = [(root, 0)]
    while pending:
        node, depth = pending.pop()
        yield node, depth
        pending += [(child, depth) for child in node.children[:1]]
        if node.parent and node.parent.children[0] is node:
            pending += [(other, depth + 1) for other in reversed(node.parent.children[1:])]


class ScoreText(QTextDocument):
    """Everything goes in by `insertText`, so that nothing from a file is taken for markup."""

    def __init__(self) -> None:
        super().__init__(undoRedoEnabled=False, documentMargin=6)
        self._spans: dict[Node, tuple[int, int, int]] = {}  # its start, its end, its comment's end

    def write(
        self, tree: GameTree, narrator: Narrator, verdicts: Mapping[Node, Verdict], theme: Theme
    ) -> None:
        self.clear()
        self._spans.clear()
        cursor = QTextCursor(self)
        cursor.beginEditBlock()
        main, aside = _style(theme.text, bold=True), _style(theme.text)
        remark, graded = _style(theme.accent), _style(theme.call, bold=True)
        quiet = _style(theme.quiet_text)
        previous: Node | None = None
        for node, depth in in_reading_order(tree.root):
            if resumes := node.parent is not previous or not previous:
                self._begin_paragraph(cursor, depth)
            if node.lead_in:
                cursor.insertText(f"{_flowing(node.lead_in)} ", remark)
            start = cursor.position()
            if node.move and previous:
                if resumes or previous.comment or not previous.move or node.mover is Side.BLACK:
                    cursor.insertText(f"{number_text(node.ply, node.mover)}\u00a0", quiet)
                move = narrator.notation(node.move) + node.mark
                cursor.insertText(move.translate(_UNBROKEN), aside if depth else main)
                if (verdict := verdicts.get(node)) and not node.mark:
                    cursor.insertText(MARKS.get(GRADE_NAGS.get(verdict.grade, 0), ""), graded)
            else:
                cursor.insertText(tr("Start"), quiet)
            end = cursor.position()
            cursor.insertText(f" {_flowing(node.comment)}  " if node.comment else "  ", remark)
            self._spans[node], previous = (start, end, cursor.position()), node
        if (result := tree.tags.get("Result", "")) not in ("", UNFINISHED):
            if previous and not previous.in_main_line:
                self._begin_paragraph(cursor, 0)
            cursor.insertText(_flowing(result).translate(_UNBROKEN), main)
        cursor.endEditBlock()

    def selection_of(self, node: Node) -> QTextCursor:
        start, end, _ = self._spans[node]
        cursor = QTextCursor(self)
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def rect_of(self, node: Node) -> QRectF:
        start, end, _ = self._spans[node]
        block = self.findBlock(start)
        corner = self.documentLayout().blockBoundingRect(block).topLeft()
        line = block.layout().lineForTextPosition(start - block.position())
        if not line.isValid():
            return QRectF()
        left, right = (line.cursorToX(at - block.position())[0] for at in (start, end))  # type: ignore[index]
        return QRectF(left, line.y(), right - left, line.height()).translated(corner)

    def node_at(self, point: QPointF) -> Node | None:
        """A comment counts as part of its move."""
        at = self.documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
        return next((node for node, span in self._spans.items() if 0 <= at < span[2]), None)

    def _begin_paragraph(self, cursor: QTextCursor, depth: int) -> None:
        paragraph = QTextBlockFormat()
        paragraph.setLeftMargin(min(depth, DEEPEST_INDENT) * 16)
        paragraph.setLineHeight(120, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        if cursor.position():
            cursor.insertBlock(paragraph)
        else:
            cursor.setBlockFormat(paragraph)


def _flowing(comment: str) -> str:
    return " ".join(comment[:LONGEST_COMMENT].split()) + "…" * (len(comment) > LONGEST_COMMENT)


def _style(colour: str, *, bold: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    style.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return style
