"""The explorer: the book's moves from this position, and the library's, with their games."""

import html
from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QListWidgetItem, QSizePolicy, QWidget

from kingfisher.desk.explorer import words
from kingfisher.desk.explorer.columns import Headings
from kingfisher.desk.explorer.controller import Library
from kingfisher.desk.explorer.indexing_bar import IndexingBar, failure_of
from kingfisher.desk.explorer.rows import Row, RowPainter, rows_of
from kingfisher.desk.panes.small_button import SmallButton
from kingfisher.desk.study.controller import StudyController
from kingfisher.engine.book import BookMove, book
from kingfisher.i18n import tr
from kingfisher.library.game_filter import GameFilter
from kingfisher.library.index import Index, Listed, Tally
from kingfisher.library.query import LibraryQuery
from kingfisher.narration.phrases import sentences
from kingfisher.play.worker import Worker
from kingfisher.rules import Game, Position
from kingfisher.ui.speech.roles import leave_unread
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import FlowOfButtons, RowList, label, page

MOST_GAMES = 30  # The library lists them all.
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole


class ExplorerActions(NamedTuple):
    open_game: Callable[[Sequence[int], int, LibraryQuery], None]
    choose_filter: Callable[[], None]
    report: Callable[[], None]
    list_games: Callable[[Position], None]


class _Answer(NamedTuple):
    position: Position
    known: Sequence[BookMove]
    among: GameFilter | None = None  # with no library
    names: Sequence[str] = ()
    tallies: Sequence[Tally] = ()
    games: Mapping[int, Listed] = {}


def _look_up(index: Index, game: Game, among: GameFilter) -> _Answer:
    """The games to name are shared out among the moves, so that a rare move has its own."""
    tallies = index.explore(game.position, among).tallies
    rounds = zip_longest(*(tally.games[: -MOST_GAMES - 1 : -1] for tally in tallies))
    games = index.listed([id for ids in rounds for id in ids if id][:MOST_GAMES])
    return _Answer(game.position, book(game), among, index.spellings(among), tallies, games)


def _drop_cause(_: QListWidgetItem | None, left: QListWidgetItem | None) -> None:
    if left:
        left.setData(_SPOKEN, None)


class ExplorerPanel(QWidget):
    def __init__(
        self, study: StudyController, library: Library, stage: Stage, actions: ExplorerActions
    ) -> None:
        super().__init__()
        self._study, self._library, self._stage, self._actions = study, library, stage, actions
        self._worker, self._speaker, self._cause = Worker(self), stage.speaker, ""
        self._asked: tuple[object, ...] = ()
        self._answer: _Answer | None = None
        self._tells_count = False
        self.among = GameFilter()
        self.rows: list[Row] = []
        self.count, self.lines = label(look="quiet"), RowList(tr("Moves from here, then games"))
        leave_unread(self.count)
        self.lines.setItemDelegate(painter := RowPainter(self.rows, stage, self))
        self.lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.lines.setMinimumHeight(5 * self.fontMetrics().height())
        self.lines.itemClicked.connect(self._activate)
        self.lines.currentItemChanged.connect(_drop_cause)
        self._headings = Headings(stage, painter.write_headings)
        buttons = FlowOfButtons(
            SmallButton(tr("Filter…"), actions.choose_filter),
            SmallButton(tr("Report…"), actions.report),
            SmallButton(tr("List Games…"), lambda: actions.list_games(study.node.position)),
            abreast=3,
        )
        column = page(self, self.count, bar := IndexingBar(library), self._headings)
        column.setSpacing(3)
        column.addWidget(self.lines, 1)
        column.addWidget(buttons)
        bar.follow()
        study.updated.connect(self._follow_board)
        study.announcer.reworded.connect(self._show)
        library.changed.connect(self._ask)

    def filter_by(self, among: GameFilter, *, aloud: bool = True) -> None:
        self.among, self._tells_count = among, aloud
        self._ask()

    def showEvent(self, event: QShowEvent) -> None:
        self._library.refresh()
        self._ask()

    def hideEvent(self, event: QHideEvent) -> None:
        self._worker.cancel()
        self._speaker.say(self._take_cause(), worth_repeating=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._activate()
        elif event.key() == Qt.Key.Key_Backspace:
            self._study.go_back()
        else:
            super().keyPressEvent(event)

    def _follow_board(self) -> None:
        if (self._study.node, self._study.tree) != self._asked:
            self._ask()
            QTimer.singleShot(0, self, self._await_rows)  # The move is told next.

    def _await_rows(self) -> None:
        """The new first row would cut a message off, so it says the move itself."""
        if self._worker.busy and self.lines.hasFocus():
            self._cause = self._speaker.hand_over() or self._cause

    def _take_cause(self) -> str:
        cause, self._cause = self._cause, ""
        return cause

    def _ask(self) -> None:
        if not self.isVisible():
            return
        self._asked = self._study.node, self._study.tree
        game, among, library = self._study.tree.game(self._study.node), self.among, self._library
        if library.sources and not library.holdings.failure:
            library.ask(self._worker, lambda index: _look_up(index, game, among), self._take)
        else:
            self._worker.start(lambda _: _Answer(game.position, book(game)), self._take)

    def _take(self, answer: _Answer) -> None:
        changed, self._answer = answer != self._answer, answer
        self.count.setText(self._count_text(answer))
        if self._tells_count:
            self._tells_count = False
            self._stage.say(self.count.text())
        if changed:
            if self.lines.hasFocus():
                self._cause = self._speaker.hand_over() or self._cause
            self._show()
        self._speaker.say(self._take_cause(), worth_repeating=False)

    def _count_text(self, answer: _Answer) -> str:
        if answer.among is None:
            alone = tr("The book alone. Name your PDN files in the library to see their games.")
            return failure_of(self._library) or alone
        total = sum(len(tally.games) for tally in answer.tallies)
        return words.counted(self._study.announcer.narrator, total, answer.among, answer.names)

    def _show(self) -> None:
        if not (answer := self._answer):
            return
        announcer = self._study.announcer
        self.lines.clear()
        self.rows[:] = rows_of(answer.position.turn, answer.tallies, answer.known, answer.games)
        self.count.setText(self._count_text(answer))
        # The rows give the counts, but not whose games those are.
        is_news = answer.among != GameFilter() and self.count.text() not in self._cause
        name = tr("Moves from here, then games")
        self.lines.setAccessibleName(sentences(self.count.text() if is_news else "", name))
        for row in self.rows:
            heard, shown = row.words(announcer.narrator_aloud), row.words(announcer.narrator)
            QListWidgetItem(heard, self.lines).setToolTip(f"<p>{html.escape(shown)}</p>")
        if not self.rows:
            self.lines.addItem(tr("This position is not in the book, and no game reaches it."))
        if self.lines.hasFocus() and self._cause:
            first = self.lines.item(0)
            first.setData(_SPOKEN, sentences(self._take_cause(), first.text()))
        self.lines.setCurrentRow(0)
        self._headings.update()

    def _activate(self) -> None:
        position = self._study.node.position
        if not (self.rows and self._answer and self._answer.position == position):
            return
        row = self.rows[self.lines.currentRow()]
        if row.game:
            games = [each.game.id for each in self.rows if each.game]
            self._actions.open_game(games, row.game.id, LibraryQuery(position=position))
        elif row.tally.move:
            self._study.take_typed(str(row.tally.move))
