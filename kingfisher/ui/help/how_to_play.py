"""How to Play: a picture and a few words for each topic."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextLength,
)
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QTextEdit, QWidget

from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.phrases import sentences
from kingfisher.narration.quoting import filled
from kingfisher.play.board_state import BoardState
from kingfisher.rules import Game
from kingfisher.ui.board.diagram import board_image
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.help.pages import Page, pages
from kingfisher.ui.speech.read_aloud import read_in
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import RowList

PICTURE_SIZE = 340


class HowToPlayDialog(Dialog):
    size_in_lines = QSize(52, 40)

    def __init__(self, parent: QWidget, theme: Theme, narrator: Narrator, topic: int = 0) -> None:
        super().__init__(parent, tr("How to Play"))
        self._theme, self._pages = theme, pages()
        self._narrator = replace(narrator, aloud=True)  # The eye and the ear share this text.
        self.topics = RowList(tr("Topics. Tab goes to the text"))
        self.topics.setProperty("look", "airy")
        self.topics.addItems([each.title for each in self._pages])
        self.text = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(tr("Page"))
        flags = Qt.TextInteractionFlag
        self.text.setTextInteractionFlags(
            flags.TextSelectableByKeyboard | flags.TextSelectableByMouse
        )
        row = QHBoxLayout()
        for share, part in enumerate((self.topics, self.text), 1):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            row.addWidget(part, share)
        self.column.addLayout(row)
        self.finish()
        self.topics.currentRowChanged.connect(lambda row: self._write(self._pages[row]))
        self.topics.setCurrentRow(topic % len(self._pages))

    def _write(self, page: Page) -> None:
        self.text.clear()
        self.text.document().setDocumentMargin(12)
        pen, paragraph = QTextCursor(self.text.document()), QTextBlockFormat()
        heading, body, points = QTextCharFormat(), QTextCharFormat(), self.fontInfo().pointSizeF()
        body.setFontPointSize(1.15 * points)
        heading.setFontWeight(QFont.Weight.Bold)
        heading.setFontPointSize(1.5 * points)
        heading.setForeground(QColor(self._theme.accent))
        pen.insertText(page.title, heading)
        paragraph.setTopMargin(10)
        paragraphs = filled(self._narrator, page.text).split("\n\n")
        read_in(self, sentences(page.title + "." * page.title[-1].isalnum(), *paragraphs))
        for words in paragraphs:
            pen.insertBlock(paragraph, body)
            pen.insertText(words)
        paragraph.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        pen.insertBlock(paragraph)
        pen.insertImage(self._picture(page))
        self.text.moveCursor(QTextCursor.MoveOperation.Start)

    def _picture(self, page: Page) -> QTextImageFormat:
        game = Game(page.fen, captures_optional=True)
        arrows = tuple(game.copy().push(move) for move in page.moves.split())
        state = BoardState(game.position.pieces(), labelled=page.labelled, arrows=arrows)
        image = board_image(state, self._theme, round(PICTURE_SIZE * self.devicePixelRatioF()))
        self.text.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl("b"), image)
        picture = QTextImageFormat()
        picture.setName("b")
        picture.setWidth(PICTURE_SIZE)
        picture.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        return picture
