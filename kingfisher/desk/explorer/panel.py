"""The Explorer tab: the library's moves from this position, their results, and their games."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from kingfisher.desk.explorer import words as library_words
from kingfisher.desk.explorer.controller import Library
from kingfisher.desk.explorer.indexing_bar import IndexingBar, failure_of
from kingfisher.desk.game_table import short_result
from kingfisher.desk.study.controller import StudyController
from kingfisher.i18n import tr
from kingfisher.library.index import Explored, Index, Listed, Tally
from kingfisher.library.query import LibraryQuery
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.phrases import sentences
from kingfisher.play.worker import Worker
from kingfisher.rules import Position
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, RowList, label, page

MOST_GAMES = 30  # The library lists them all.
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Row:
    """A move's figures, or with `game` one of its games."""

    move: str
    tally: Tally
    game: Listed | None = None

    def words(self, narrator: Narrator) -> str:
        if self.game:
            return library_words.listed_game(narrator, self.game, self.tally)
        return library_words.tally(narrator, self.tally)


def _look_up(index: Index, position: Position) -> tuple[Explored, dict[int, Listed]]:
    """The games to name are shared out among the moves, so that a rare move has its own."""
    explored = index.explore(position)
    rounds = zip_longest(*(tally.games[: -MOST_GAMES - 1 : -1] for tally in explored.tallies))
    return explored, index.listed([game for games in rounds for game in games if game][:MOST_GAMES])


def _drop_cause(_: QListWidgetItem | None, left: QListWidgetItem | None) -> None:
    if left:
        left.setData(_SPOKEN, None)


def _surname(name: str) -> str:
    return name.partition(",")[0] if "," in name else name.rpartition(" ")[2]


class ExplorerTab(QWidget):
    def __init__(
        self,
        study: StudyController,
        library: Library,
        stage: Stage,
        open_game: Callable[[Sequence[int], int, LibraryQuery], None],
        list_games: Callable[[Position], None],
    ) -> None:
        super().__init__()
        self._study, self._library, self._open_game = study, library, open_game
        self._worker, self._speaker, self._cause = Worker(self), stage.speaker, ""
        self._asked: Position | None = None
        self._answer: tuple[Explored, dict[int, Listed]] | None = None
        self.rows: list[Row] = []
        self.count, self.lines = label(look="quiet"), RowList(tr("Moves played here, then games"))
        self.lines.setItemDelegate(_RowPainter(self.rows, stage, self))
        self.lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.lines.setMinimumHeight(5 * self.fontMetrics().height())
        self.lines.itemClicked.connect(self._activate)
        self.lines.currentItemChanged.connect(_drop_cause)
        self.button = Button(tr("L&ibrary…"), lambda: list_games(study.node.position))
        top = QHBoxLayout()
        top.addWidget(self.count, 1)
        top.addWidget(self.button)
        column = page(self)
        column.setSpacing(4)
        column.addLayout(top)
        column.addWidget(bar := IndexingBar(library))
        column.addWidget(self.lines, 1)
        bar.follow()
        study.updated.connect(self._follow_board)
        study.announcer.reworded.connect(self._show)
        library.changed.connect(self._ask)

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
        if self._study.node.position != self._asked:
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
        position = self._asked = self._study.node.position
        if self._library.sources and not self._library.holdings.failure:
            self._library.ask(self._worker, lambda index: _look_up(index, position), self._take)
        else:
            self._take(None)

    def _take(self, answer: tuple[Explored, dict[int, Listed]] | None) -> None:
        if answer is None or answer != self._answer:
            if answer and self.lines.hasFocus():
                self._cause = self._speaker.hand_over() or self._cause
            self._answer = answer
            self._show()
        self._speaker.say(self._take_cause(), worth_repeating=False)

    def _show(self) -> None:
        announcer, aloud = self._study.announcer, self._study.announcer.narrator_aloud
        self.lines.clear()
        self.rows.clear()
        if not self._answer:
            empty = tr("Name your PDN files in the library, and the moves played here will show.")
            self.count.setText(failure_of(self._library) or empty)
            self.lines.setAccessibleDescription(self.count.text())
            return
        explored, listed = self._answer
        self.count.setText(library_words.game_count(explored.games))
        self.lines.setAccessibleDescription("")  # The rows give the counts.
        for tally in explored.tallies:
            self.rows.append(
                Row(announcer.narrator.notation(tally.move) if tally.move else tr("End"), tally)
            )
        for row in list(self.rows):
            games = (listed[id] for id in row.tally.games[: -MOST_GAMES - 1 : -1] if id in listed)
            self.rows += [Row(row.move, row.tally, game) for game in games]
        for row in self.rows:
            words, shown = row.words(aloud), row.words(announcer.narrator)
            QListWidgetItem(words, self.lines).setToolTip(f"<p>{html.escape(shown)}</p>")
        if not self.rows:
            self.lines.addItem(tr("No game in the library reaches this position."))
        if self.lines.hasFocus() and self._cause:
            first = self.lines.item(0)
            first.setData(_SPOKEN, sentences(self._take_cause(), first.text()))
        self.lines.setCurrentRow(0)

    def _activate(self) -> None:
        position = self._study.node.position
        if not (self.rows and self._answer and self._answer[0].position == position):
            return
        row = self.rows[self.lines.currentRow()]
        if row.game:
            games = [each.game.id for each in self.rows if each.game]
            self._open_game(games, row.game.id, LibraryQuery(position=position))
        elif row.tally.move:
            self._study.take_typed(str(row.tally.move))


class _RowPainter(QStyledItemDelegate):
    """A row's own text is for the ear. The eye gets columns, and a bar of the results."""

    def __init__(self, rows: list[Row], stage: Stage, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows, self._stage = rows, stage

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return (
            QSize(0, option.fontMetrics.height() + 6)
            if self._rows
            else super().sizeHint(option, index)
        )

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if not self._rows:
            super().paint(painter, option, index)
            return
        row, theme, metrics = self._rows[index.row()], self._stage.theme, option.fontMetrics
        wanted = QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus
        current = option.state & wanted == wanted
        painter.save()
        if current:
            painter.fillRect(option.rect, QColor(theme.accent))
        painter.setPen(QColor(theme.on_accent if current else theme.text))
        rest = option.rect.adjusted(4, 0, -4, 0)

        def column(text: str, width: int, alignment: Qt.AlignmentFlag) -> None:
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width)
            painter.drawText(QRect(rest.x(), rest.y(), width, rest.height()), alignment, shown)
            rest.setLeft(rest.x() + width + 6)

        column(
            row.move, max(metrics.horizontalAdvance(f"{each.move}0") for each in self._rows), _LEFT
        )
        if game := row.game:
            year, result = map(metrics.horizontalAdvance, ("00000", "\u00bd-\u00bd0"))
            names = (
                f"{_surname(game.black)} \u2013 {_surname(game.white)}"
                if game.black and game.white
                else library_words.pairing(game)
            )
            column(names, rest.width() - year - result - 12, _LEFT)
            column(short_result(game.result), result, _LEFT)
            column(str(game.year or ""), year, _RIGHT)
        else:
            column(f"{len(row.tally.games):,}", metrics.horizontalAdvance("000,0000"), _RIGHT)
            self._draw_results(painter, rest.adjusted(0, 2, 0, -3), row.tally)
        painter.restore()

    def _draw_results(self, painter: QPainter, bar: QRect, tally: Tally) -> None:
        theme, total, left = self._stage.theme, tally.black + tally.draws + tally.white, 0
        parts = (
            (tally.black, theme.black.face, theme.mark if theme.cookies else theme.ink),
            (tally.draws, "#a9a497", theme.ink),
            (tally.white, theme.white.face, theme.ink),
        )
        for count, fill, ink in parts:
            if count:
                start, end = (bar.width() * n // total for n in (left, left + count))
                part, text = (
                    QRect(bar.x() + start, bar.y(), end - start, bar.height()),
                    f"{count / total:.0%}",
                )
                painter.fillRect(part, QColor(fill))
                painter.setPen(QColor(ink))
                if painter.fontMetrics().horizontalAdvance(text) <= part.width():
                    painter.drawText(part, Qt.AlignmentFlag.AlignCenter, text)
                left += count
        painter.setPen(QColor(theme.outline))
        painter.drawRect(bar)
