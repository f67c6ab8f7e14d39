"""Choosing a three-move opening or an eleven-man ballot."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidgetItem,
    QWidget,
)

from kingfisher.coach.ballot_search import find_ballots
from kingfisher.coach.ballots import Ballot, Deck, all_ballots, eleven_man_ballots
from kingfisher.engine.book import book_score
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.opening_words import listed, with_hardness
from kingfisher.play.board_state import BoardState
from kingfisher.rules import START, MoveError
from kingfisher.ui.board.diagram import board_image
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Choice, RowList, label, label_for

Use = Callable[[Ballot | Deck], object]

PICTURE_SIZE = 230
TYPING_PAUSE_MILLISECONDS = 600


class OpeningsDialog(Dialog):
    size_in_lines = QSize(52, 34)

    def __init__(
        self,
        stage: Stage,
        uses: Mapping[str, Use],
        parent: QWidget,
        decline: Callable[[], object] | None = None,
    ) -> None:
        """Each of `uses` gets a button. Enter presses the first. `decline` wants no opening."""
        super().__init__(parent, tr("Choose an Opening"))
        self._stage = stage
        self._found: list[Ballot | Deck] = []
        kinds = {Deck.STANDARD: tr("&Three-move"), Deck.ELEVEN_MAN: tr("&Eleven-man")}
        self.kind = Choice(tr("&Kind of ballot"), kinds, Deck.STANDARD, columns=2)
        self.search, self.rows, self.count = (
            QLineEdit(),
            RowList(tr("Openings")),
            label("", "quiet"),
        )
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        self._picture.setAccessibleName(tr("The position after the opening"))
        beside = QHBoxLayout()
        beside.addWidget(self.rows, 1)
        beside.addWidget(self._picture)
        for part in (self.kind, label_for(tr("&Find:"), self.search), self.search):
            self.column.addWidget(part)
        self.column.addLayout(beside, 1)
        self.column.addWidget(self.count)
        (first, self._use), *others = uses.items()
        self.finish(first, tr("&Cancel"))
        for text, use in others:
            button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
            button.clicked.connect(partial(self._accept_for, use))
        if decline:
            usual = self.buttons.addButton(
                tr("&Usual Start"), QDialogButtonBox.ButtonRole.RejectRole
            )
            usual.clicked.connect(lambda: decline())
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._tell_found)
        self.search.textEdited.connect(lambda: self._pause.start())
        self.search.textChanged.connect(self._fill)
        self.kind.changed.connect(self._fill)
        self.rows.currentRowChanged.connect(self._draw)
        self.rows.itemDoubleClicked.connect(self.accept)
        self.accepted.connect(lambda: self._use(self._found[self.rows.currentRow()]))
        self._fill()
        self.search.setFocus()

    @property
    def chosen(self) -> list[Ballot | Deck]:
        rows = sorted(index.row() for index in self.rows.selectedIndexes())
        return [self._found[row] for row in rows or [self.rows.currentRow()]]

    def accept(self) -> None:
        self._pause.stop()
        if self._found:
            super().accept()
        else:
            self._tell_found()

    def _accept_for(self, use: Use) -> None:
        if self._found:
            self._use = use
        self.accept()

    def _fill(self) -> None:
        announcer, text, deck = self._stage.announcer, self.search.text(), self.kind.chosen
        shown, aloud = announcer.exact_narrator, announcer.narrator_aloud
        with suppress(MoveError):
            text = shown.squares.to_numbers(text)
        if deck is Deck.ELEVEN_MAN:
            ballots = eleven_man_ballots()
            prompt = tr("The squares of the two men removed, or moves")
            none = tr("No ballot matches. Those that lose a man at once are left out.")
        else:
            ballots, prompt = all_ballots(), tr("A number, moves or a name")
            none = tr("No opening matches. The barred ones are not in the deck.")
        found = find_ballots(text, ballots, lambda ballot: tr(ballot.name) + ballot.name)
        self.rows.clear()
        self._found = [*found] if text.strip() else [deck, *found]
        for opening in self._found:
            row = QListWidgetItem(self._words(shown, opening))
            row.setData(Qt.ItemDataRole.AccessibleTextRole, self._words(aloud, opening))
            self.rows.addItem(row)
        self.rows.setCurrentRow(0)
        self.search.setPlaceholderText(prompt)
        self.search.setAccessibleDescription(prompt)
        count = tr("One opening.|{count} openings.", "", len(found)).format(count=len(found))
        self.count.setText(count if found else none)

    def _words(self, narrator: Narrator, opening: Ballot | Deck) -> str:
        if isinstance(opening, Ballot) and opening.number:
            position = opening.game().position
            if (score := book_score(position)) is not None:
                return with_hardness(narrator, opening, position.turn, score)
        return listed(narrator, opening)

    def _tell_found(self) -> None:
        aloud = self._stage.announcer.narrator_aloud
        first = [self._words(aloud, each) for each in self._found[:1]]
        self._stage.speaker.say(" ".join([self.count.text(), *first]))

    def _draw(self, row: int) -> None:
        opening = self._found[row] if 0 <= row < len(self._found) else None
        position = opening.game().position if isinstance(opening, Ballot) else START
        state = BoardState(position.pieces(), self._stage.narrator.squares, True)
        scale, theme = self.devicePixelRatioF(), self._stage.theme
        picture = QPixmap.fromImage(board_image(state, theme, round(PICTURE_SIZE * scale)))
        picture.setDevicePixelRatio(scale)
        self._picture.setPixmap(picture)
