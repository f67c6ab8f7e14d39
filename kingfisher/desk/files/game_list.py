"""The games of a collection: to sort, search and choose from, and to delete, move and export."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtGui import QKeySequence, QShortcut

from kingfisher.desk.game_table import (
    GameTableDialog,
    PositionChoice,
    result_names,
    short_result,
)
from kingfisher.desk.study.document import Document
from kingfisher.desk.study.facts import Rearranged
from kingfisher.desk.study.game_order import Entry
from kingfisher.i18n import tr
from kingfisher.narration.tag_words import proper_name
from kingfisher.pdn import Query
from kingfisher.pdn.searching import ply_of
from kingfisher.play.jobs import Task
from kingfisher.play.worker import Worker
from kingfisher.rules import Side
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Choice

FILE_ORDER = (0, False)


@dataclass
class ListSearch:
    """What a collection's list last showed. `found` is None for all its games, in their order."""

    query: Query = field(default_factory=Query)
    order: tuple[int, bool] = FILE_ORDER
    found: list[Entry] | None = None


@dataclass(frozen=True)
class ListActions:
    choose: Callable[[int, int], None]  # a game's index, and the ply at which to open it
    edit: Callable[[Callable[[], object]], None]  # calls this once the games may be changed
    export: Callable[[Sequence[int]], None]


class GameListDialog(GameTableDialog):
    def __init__(
        self,
        stage: Stage,
        title: str,
        document: Document,
        memory: ListSearch,
        worker: Worker,
        actions: ListActions,
    ) -> None:
        black, white = map(stage.narrator.side, Side)
        columns = [(tr("No."), 4), (black, 9), (white, 9), (tr("Result"), 5), (tr("Date"), 6)]
        super().__init__(stage, title, [*columns, (tr("Event"), 9)], worker)
        self._document, self._memory, self._actions = document, memory, actions
        self._collection, self._results = document.collection, result_names(self.narrator)
        self._wanted: Sequence[int] = [document.index]
        query = memory.query
        self.player = self.add_field(tr("&Player:"), query.player)
        self.event_name = self.add_field(tr("&Event:"), query.event)
        self.result_choice = Choice(tr("&Result"), {"": tr("Any")} | self._results, query.result)
        self.position = PositionChoice(stage.game.position, query.position)
        self.reaching, self.searched_position = self.position.reaching, False
        self.reaching.toggled.connect(lambda: setattr(self, "searched_position", True))
        self.search_on(self.result_choice.changed, self.position.changed)
        self.side.addWidget(self.result_choice)
        self.side.addWidget(self.position)
        self.side.addSpacing(8)
        standard = QKeySequence.StandardKey
        self._add_button(tr("Move &Up"), lambda: self._move(-1), "Alt+Up")
        self._add_button(tr("Move Do&wn"), lambda: self._move(1), "Alt+Down")
        self._add_button(tr("&Keep This Order"), self._keep_order)
        self._add_button(tr("&Delete"), self._delete, "Del")
        self._add_button(tr("U&ndo"), self._undo, standard.Undo)
        self._add_button(tr("Do &Again"), self._redo, "Ctrl+Y", "Ctrl+Shift+Z")
        self._add_button(tr("E&xport…"), self._export)
        self.accepted.connect(self._choose)

    def cell(self, key: int, column: int, aloud: bool) -> str:
        tags = self._collection.records[key].tags
        match column:
            case 0:
                return str(key + 1)
            case 1 | 2:
                return proper_name(tags, Side.BLACK if column == 1 else Side.WHITE)
            case 3:
                result = tags.get("Result", "")
                return self._results.get(result, result) if aloud else short_result(result)
        return tags.get("Date", "").strip("?.") if column == 4 else tags.get("Event", "")

    def search(self) -> None:
        texts = (self.player.text(), self.event_name.text(), self.result_choice.chosen)
        query, collection = Query(*texts, self.position.chosen), self._collection
        is_new, self._memory.query = query != self._memory.query, query

        def search(task: Task) -> list[int]:
            found: list[int] = []
            for done, indexes in collection.search(query):
                if task.stop.stopped:
                    break
                found += indexes
                task.relay(self._show_progress)(done)
            return found

        def found(rows: list[int]) -> None:
            self._show(rows)
            if is_new or (query != Query() and not self.table.hasFocus()):
                self.speaker.say(self.count.text())

        if query == Query():
            self._worker.cancel()
            found(list(range(len(collection.records))))
        else:
            self._worker.start(search, found)

    def _show_progress(self, done: int) -> None:
        percent = 100 * done // len(self._collection.records)
        self.count.setText(tr("Searching… {percent}%").format(percent=percent))

    def _show(self, rows: list[int]) -> None:
        column, falling = self._memory.order = self.order
        if column:
            rows.sort(key=lambda row: self.cell(row, column, False).casefold())
        rows, entries = rows[::-1] if falling else rows, self._document.order.entries
        whole = len(rows) == len(entries) and self.order == FILE_ORDER
        self._memory.found = None if whole else [entries[row] for row in rows]
        chosen, self._wanted = self._wanted or self.chosen[:1], []
        self.show_rows(rows, len(entries), chosen)

    def _add_button(
        self, text: str, run: Callable[[], object], *keys: str | QKeySequence.StandardKey
    ) -> None:
        self.side.addWidget(Button(text, run))
        for key in keys:
            QShortcut(QKeySequence(key), self).activated.connect(run)

    def _move(self, step: int) -> None:
        indexes = sorted(self.chosen)
        if indexes and 0 <= (to := indexes[0] + step) <= self._document.count - len(indexes):
            self._change(lambda: self._document.move_games(indexes, to), in_file_order=True)
        else:
            self.refuse(tr("Edge.") if indexes else tr("No game is chosen."))

    def _keep_order(self) -> None:
        """The games that are shown come first, as they are sorted."""
        if (rows := list(self.games.rows)) == list(range(len(rows))):
            self.refuse(tr("They are in this order already. Sort by a column first."))
        else:
            self._change(lambda: self._document.move_games(rows, 0), in_file_order=True)

    def _delete(self) -> None:
        indexes, rows = self.chosen, self.games.rows
        if len(indexes) == self._document.count:
            self.refuse(tr("A collection keeps at least one game."))
        elif indexes:
            gone, entries = set(indexes), self._document.order.entries
            at = rows.index(indexes[0])
            near = next((row for row in (*rows[at:], *rows[:at][::-1]) if row not in gone), 0)
            self._change(lambda: self._document.delete_games(indexes), entries[near])
        else:
            self.refuse(tr("No game is chosen."))

    def _undo(self) -> None:
        if self._document.order.done:
            self._change(self._document.undo_in_list)
        else:
            self.refuse(tr("The list has no change to undo."))

    def _redo(self) -> None:
        if self._document.order.undone:
            self._change(self._document.redo_in_list)
        else:
            self.refuse(tr("The list has no change to make again."))

    def _export(self) -> None:
        if indexes := self.chosen:
            self.reject()
            self._actions.export(indexes)
        else:
            self.refuse(tr("No game is chosen."))

    def _change(
        self,
        change: Callable[[], Rearranged],
        then_at: Entry | None = None,
        *,
        in_file_order: bool = False,
    ) -> None:
        def make() -> None:
            fact, order = change(), self._document.order
            entries = [then_at] if then_at else list(order.since_saving[-1].put)
            self.games.show_rows([])  # Their indexes are another game's now.
            self._collection = self._document.collection
            if in_file_order:
                self.sort_by(*FILE_ORDER)
            self._wanted = order.indexes_of(entries) or [fact.number - 1]
            self.search()
            self.speaker.say(self.narrator.say(fact))

        self._actions.edit(make)

    def _choose(self) -> None:
        if (index := self.current) is not None:
            position, record = self.position.chosen, self._collection.records[index]
            self._actions.choose(index, (position and ply_of(position, record)) or 0)
