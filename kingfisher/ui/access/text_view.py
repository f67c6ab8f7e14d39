"""The board and the game's log as plain text, for a braille display or a caret."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QKeyEvent, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from kingfisher.coach.facts import ToMove
from kingfisher.i18n import tr
from kingfisher.narration.board_words import board_lines, place_in_lines
from kingfisher.play.questions import numbered_moves
from kingfisher.rules.geometry import SQUARES
from kingfisher.ui.speech.roles import GroupRole
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import TextBox
from kingfisher.ui.widgets import stack

LINES_SHOWN = 13
_PRESSES = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class TextGroup(QWidget, GroupRole):
    """It bears the view's name, which Orca would otherwise braille before every row."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.setAccessibleName(tr("The board as text"))
        self.setProperty("look", "clear")
        self.view = TextView(stage)
        stack(self, self.view)


class TextView(TextBox):
    """A routing key comes as nothing but a move of the caret that no key or click explains."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage, self._caret_is_explained = stage, False
        self.setReadOnly(True)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.setFont(QFont([fixed]))
        self.setMinimumHeight(LINES_SHOWN * self.fontMetrics().lineSpacing())
        stage.updated.connect(self.refresh)
        self.cursorPositionChanged.connect(self._caret_moved)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PRESSES:
            if not event.isAutoRepeat():
                self._press()
        elif event.key() == Qt.Key.Key_Escape and self._stage.board.selection.held:
            self._stage.board.cancel()
        else:
            with self._explained():
                super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        with self._explained():
            super().mousePressEvent(event)

    def refresh(self) -> None:
        if not self._stage.preferences.text_view:
            return
        game, narrator = self._stage.game, self._stage.announcer.exact_narrator
        log = [game.outcome or ToMove(game.turn), *numbered_moves(game)]
        rows = board_lines(narrator, self._stage.board.selection.shown_position())
        with self._explained():
            self._rewrite(rows + [narrator.say(each) for each in log])

    @contextmanager
    def _explained(self) -> Iterator[None]:
        before, self._caret_is_explained = self._caret_is_explained, True
        try:
            yield
        finally:
            self._caret_is_explained = before

    def _square(self) -> int | None:
        """The one under the caret. The end of a row counts as its last."""
        caret, narrator = self.textCursor(), self._stage.narrator
        column = min(caret.positionInBlock(), caret.block().length() - 2)
        for square in SQUARES:
            line, columns = place_in_lines(narrator, square)
            if line == caret.blockNumber() and column in columns:
                return square
        return None

    def _caret_moved(self) -> None:
        if not (square := self._square()):
            return
        self._stage.squares.make_current(square)  # for the questions about "this square"
        caret = self.textCursor()
        if not (self._caret_is_explained or caret.hasSelection()) and self.hasFocus():
            # To the blank before the square, or the same key would next time move nothing.
            columns = place_in_lines(self._stage.narrator, square)[1]
            caret.setPosition(caret.block().position() + columns.start)
            with self._explained():
                self.setTextCursor(caret)
            self._press()

    def _press(self) -> None:
        if square := self._square():
            self._stage.mode.press(square)
        else:
            self._stage.refuse(tr("The caret is on no square."))

    def _rewrite(self, lines: list[str]) -> None:
        """Only the lines that differ, so that the caret and a braille display keep their place."""
        document, caret = self.document(), self.textCursor()
        place = caret.blockNumber(), caret.positionInBlock()
        pen, keep = QTextCursor(document), QTextCursor.MoveMode.KeepAnchor
        pen.beginEditBlock()
        for number, line in enumerate(lines):
            if number == document.blockCount():
                pen.movePosition(QTextCursor.MoveOperation.End)
                pen.insertBlock()
            block = document.findBlockByNumber(number)
            pen.setPosition(block.position())
            pen.movePosition(QTextCursor.MoveOperation.EndOfBlock, keep)
            if block.text() != line:
                pen.insertText(line)
        pen.clearSelection()
        pen.movePosition(QTextCursor.MoveOperation.End, keep)
        pen.removeSelectedText()
        pen.endEditBlock()
        block = document.findBlockByNumber(min(place[0], len(lines) - 1))
        wanted = block.position() + min(place[1], block.length() - 1)
        if self.textCursor().position() != wanted:
            caret.setPosition(wanted)
            self.setTextCursor(caret)
