"""Every game of the library, to search, sort and choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtWidgets import QCheckBox

from kingfisher.desk.explorer.controller import Library
from kingfisher.desk.explorer.indexing_bar import IndexingBar, failure_of
from kingfisher.desk.file_dialogs import shown_name
from kingfisher.desk.game_table import (
    GameTableDialog,
    PositionChoice,
    result_names,
    short_result,
)
from kingfisher.i18n import tr
from kingfisher.library.database import UnusableIndexError
from kingfisher.library.game_filter import GameFilter
from kingfisher.library.index import SORT_KEYS, Listed
from kingfisher.library.query import PLAYER_LOST, PLAYER_WON, LibraryQuery
from kingfisher.play.worker import Worker
from kingfisher.rules import Side
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Choice

BY_FILE = len(SORT_KEYS)
_MOST_KEPT = 2000  # games' cells


@dataclass
class LibrarySearch:
    """What the library last showed, and the game that was chosen there."""

    query: LibraryQuery = field(default_factory=LibraryQuery)
    order: tuple[int, bool] = (BY_FILE, False)
    game: int = 0


@dataclass(frozen=True)
class LibraryActions:
    choose: Callable[[Sequence[int], int, LibraryQuery], None]  # the games shown, and one of them
    export: Callable[[Sequence[int]], None]
    edit_sources: Callable[[], None]


class LibraryDialog(GameTableDialog):
    def __init__(
        self,
        stage: Stage,
        library: Library,
        memory: LibrarySearch,
        worker: Worker,
        actions: LibraryActions,
    ) -> None:
        black, white = map(stage.narrator.side, Side)
        headings = (
            black,
            white,
            tr("Result"),
            tr("Year"),
            tr("Event"),
            tr("Opening"),
            tr("Moves"),
            tr("File"),
        )
        columns = list(zip(headings, (9, 9, 4, 3, 14, 10, 4, 7), strict=True))
        super().__init__(stage, tr("Library"), columns, worker)
        self._library, self._memory, self._actions = library, memory, actions
        self._results, self._listed = result_names(self.narrator), dict[int, Listed]()
        self._shown_for = memory.query
        query, add = memory.query, self.add_field
        self.fields = {
            "player": add(tr("&Player:"), query.player),
            "event": add(tr("&Event:"), query.event),
            "years": add(tr("&Years:"), query.years, tr("like 1946-1958")),
            "opening": add(tr("Openin&g:"), query.opening, tr("number, name or moves")),
            "comment": add(tr("Co&mment:"), query.comment),
            "material": add(tr("Ma&terial:"), query.material, tr("like 4 v 3, or 3K v 2K")),
        }
        self.position = PositionChoice(stage.game.position, query.position)
        self.either_colour = QCheckBox(tr("Colours re&versed too"))
        self.either_colour.setChecked(query.either_colour)
        self._among, self.filtered = query.among, QCheckBox(tr("Use the explorer's f&ilter"))
        self.filtered.setChecked(bool(query.among))
        self.filtered.setEnabled(bool(query.among))
        own = {PLAYER_WON: tr("The player won"), PLAYER_LOST: tr("The player lost")}
        self.result_choice = Choice(
            tr("&Result"), {"": tr("Any")} | self._results | own, query.result
        )
        self.search_on(
            self.result_choice.changed,
            self.position.changed,
            self.either_colour.toggled,
            self.filtered.toggled,
        )
        for widget in (self.filtered, self.position, self.either_colour, self.result_choice):
            self.side.addWidget(widget)
        self.side.addWidget(Button(tr("Cle&ar the Search"), self._clear))
        self.buttons.addButton(
            Button(tr("E&xport…"), self._export), self.buttons.ButtonRole.ActionRole
        )
        self.side.insertWidget(0, Button(tr("&Files and Folders…"), self._edit_sources))
        self.main.addWidget(bar := IndexingBar(library))
        bar.follow()
        library.changed.connect(self._follow_library)
        self.accepted.connect(self._choose)

    def cell(self, key: int, column: int, aloud: bool) -> str:
        if not (game := self._game(key)):
            return ""
        result = self._results[game.result] if aloud else short_result(game.result)
        facts = (game.black, game.white, result, game.year or "", game.event, tr(game.opening))
        return str(
            (*facts, (game.plies + 1) // 2, f"{shown_name(game.path)} {game.number}")[column]
        )

    def search(self) -> None:
        query = self._memory.query = LibraryQuery(
            **{name: field.text() for name, field in self.fields.items()},
            result=self.result_choice.chosen,
            position=self.position.chosen,
            either_colour=self.either_colour.isChecked(),
            among=self._among if self.filtered.isChecked() else GameFilter(),
        )
        column, falling = self._memory.order = self.order

        def found(answer: tuple[list[int], int]) -> None:
            ids, total = answer
            is_new, self._shown_for = query != self._shown_for, query
            current = self._memory.game if self.current is None else self.current
            self._listed.clear()
            self.show_rows(ids[::-1] if falling else ids, total, [current])
            if is_new and not self.table.hasFocus():  # or it says its own count
                self.speaker.say(self.count.text())

        def refused(error: ValueError) -> None:
            self.show_rows([], 0, [])
            self.refuse(str(error))

        if failure := failure_of(self._library):
            refused(ValueError(failure))
            return
        key = None if column == BY_FILE else column
        self._library.ask(
            self._worker,
            lambda index: (index.search(query, key), index.total()),
            found,
            refused,
        )

    def _follow_library(self) -> None:
        if self.isVisible():
            self.search()

    def _game(self, key: int) -> Listed | None:
        """Its neighbours in the file are fetched with it, as they are often the next rows."""
        if key not in self._listed:
            if len(self._listed) > _MOST_KEPT:
                self._listed.clear()
            try:
                self._listed |= self._library.index.listed(range(key, key + 40))
            except UnusableIndexError:
                self._library.rebuild()
        return self._listed.get(key)

    def _clear(self) -> None:
        for each in self.fields.values():
            each.clear()
        self.position.clear()
        self.filtered.setChecked(False)
        self.either_colour.setChecked(False)
        self.result_choice.choose("")

    def _edit_sources(self) -> None:
        self.reject()
        self._actions.edit_sources()

    def _export(self) -> None:
        if chosen := self.chosen:
            self.reject()
            self._actions.export(chosen)
        else:
            self.refuse(tr("No game is chosen."))

    def _choose(self) -> None:
        if (game := self.current) is not None:
            self._memory.game = game
            self._actions.choose(self.games.rows, game, self._shown_for)
