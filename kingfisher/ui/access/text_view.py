"""The board and the game's log as plain text, for a braille display or a caret."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontDatabase, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from kingfisher.coach.facts import ToMove
from kingfisher.i18n import tr
from kingfisher.narration.board_words import board_lines
from kingfisher.play.questions import numbered_moves
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import TextBox

LINES_SHOWN = 13


class TextView(TextBox):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self.setAccessibleName(tr("The board as text"))
        self.setReadOnly(True)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        self.setFont(QFont([fixed]))
        self.setMinimumHeight(LINES_SHOWN * self.fontMetrics().lineSpacing())
        stage.updated.connect(self.refresh)

    def refresh(self) -> None:
        if self.isHidden():
            return
        game, narrator = self._stage.game, self._stage.announcer.exact_narrator
        log = [game.outcome or ToMove(game.turn), *numbered_moves(game)]
        self._rewrite(board_lines(narrator, game.position) + [narrator.say(each) for each in log])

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
