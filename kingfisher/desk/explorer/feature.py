"""The ways between the library and the study: its list, its files, and a game chosen there."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import Qt

from kingfisher.desk.explorer.controller import Library
from kingfisher.desk.explorer.filter_dialog import FilterDialog
from kingfisher.desk.explorer.indexing_bar import failure_of
from kingfisher.desk.explorer.library_dialog import LibraryActions, LibraryDialog, LibrarySearch
from kingfisher.desk.explorer.panel import ExplorerActions, ExplorerPanel
from kingfisher.desk.explorer.report import Report, report_on
from kingfisher.desk.explorer.report_dialog import ReportDialog
from kingfisher.desk.explorer.sources_dialog import SourcesDialog
from kingfisher.desk.explorer.words import counted
from kingfisher.desk.files.controller import no_game_beyond
from kingfisher.desk.files.encoding_dialog import Purpose
from kingfisher.desk.panes.pane import Place
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.study.document import Document
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.library.database import UnusableIndexError
from kingfisher.library.game_filter import GameFilter, Owner
from kingfisher.library.query import LibraryQuery
from kingfisher.pdn import Record
from kingfisher.play.jobs import Task
from kingfisher.play.own_games import my_games_path
from kingfisher.play.worker import Worker
from kingfisher.rules import Position
from kingfisher.ui.commands import Commands


class Feature:
    def __init__(self, desk: Desk) -> None:
        study, stage = desk.study.controller, desk.stage
        self._study, self._files, self._profile, self._stage = (
            desk.study,
            desk.files,
            desk.profile,
            stage,
        )
        self.library, self._search = Library(desk.profile, study), LibrarySearch()
        self._searches, self._exports = Worker(study), Worker(study)
        self._reports = Worker(study)
        actions = ExplorerActions(
            self.open_game, self._choose_filter, self._choose_report, self.show
        )
        self.panel = ExplorerPanel(study, self.library, stage, actions)
        self.panel.setFocusProxy(self.panel.lines)
        self._pane = desk.panes.add("explorer", tr("E&xplorer"), self.panel, Place.BOTTOM_RIGHT)
        add = partial(Commands(stage).add, desk.add_menu(tr("&Library")))
        search = add(tr("&Search the Library…"), self.show, "Ctrl+Shift+L")
        desk.add_tool(search, "library", tr("Library"))
        add(tr("Opening E&xplorer"), self.explore, "Ctrl+Shift+X")
        add(tr("Filter the Explorer by &Player…"), self._choose_filter)
        add(tr("&Report on a Player…"), self._choose_report)
        add(tr("&Files and Folders…"), partial(self.edit_sources, then_list=False))
        desk.files.encodings.named.connect(self.library.follow_encodings)

    def explore(self) -> None:
        self._stage.go_home()
        self._pane.take_focus()

    def show(self, position: Position | None = None) -> None:
        """With a position, the games that reach it. An empty library first asks for files."""
        if not self.library.sources:
            self.edit_sources(then_list=position is None)
            return
        if position:
            self._search.query = LibraryQuery(position=position, among=self.panel.among)
        self.library.refresh()
        actions = LibraryActions(self.open_game, self._export, self.edit_sources)
        dialog = LibraryDialog(self._stage, self.library, self._search, self._searches, actions)
        dialog.start(self._search.order)

    def edit_sources(self, *, then_list: bool = True) -> None:
        my_games = my_games_path(self._profile)
        dialog = SourcesDialog(
            self._stage, self.library, self._files.folder, my_games, self._files.encodings.change
        )
        if then_list:
            dialog.finished.connect(lambda: self.show() if self.library.sources else None)
        dialog.open()

    def open_game(self, games: Sequence[int], game: int, query: LibraryQuery) -> None:
        """By itself, however large its file. Next Game then goes through `games`."""

        def step(direction: int) -> None:
            if 0 <= (place := games.index(game) + direction) < len(games):
                self.open_game(games, games[place], query)
            else:
                self._stage.refuse(no_game_beyond(direction))

        try:
            found = self.library.index.excerpt(game)
        except UnusableIndexError:
            found = None
            self.library.rebuild()
        if found:
            self._search.game = game
            document = Document(found[1], found[0])
            self._files.open_document(document, query.ply_in(document.tree), step=step)
        else:
            self._refuse_stale()

    def _choose_filter(self) -> None:
        def chosen(among: GameFilter) -> None:
            self._include_own_games(among)
            self.explore()
            self.panel.filter_by(among)

        FilterDialog(self._stage, self.panel.among, self._owner(), chosen).open()

    def _choose_report(self) -> None:
        def chosen(among: GameFilter) -> None:
            self._include_own_games(among)
            self.panel.filter_by(among, aloud=False)
            self._report(among)

        FilterDialog(self._stage, self.panel.among, self._owner(), chosen, for_report=True).open()

    def _owner(self) -> Owner:
        names = (self._profile.person.name, tr("You"))
        return Owner(my_games_path(self._profile), tuple(filter(None, names)))

    def _include_own_games(self, among: GameFilter) -> None:
        sources = self.library.sources
        if among.owner and among.owner.file not in sources and among.owner.file.exists():
            self.library.set_sources([*sources, among.owner.file])

    def _report(self, among: GameFilter) -> None:
        library, narrator = self.library, self._stage.narrator
        if not library.sources:
            self._stage.refuse(tr("The library has no games. Name your PDN files in it first."))
            return
        if cause := failure_of(library):
            self._stage.refuse(cause)
            return
        if library.busy:  # A report on half of the files would mislead.
            once = Qt.ConnectionType.SingleShotConnection
            library.progressed.connect(lambda: self._report(among), once)
            return
        progress = ProgressDialog(self._stage, tr("Report on a Player"), self._reports)

        def gather(task: Task) -> Report | None:
            try:
                names, games = library.index.spellings(among), library.index.games_of(among)
            except UnusableIndexError:
                return None
            if not games:
                raise ValueError(counted(narrator, 0, among, names))
            return report_on(names, takewhile(lambda _: not task.stop.stopped, games))

        def show(report: Report | None) -> None:
            if report:
                ReportDialog(self._stage, report, among.years, self.open_game).open()
            else:
                library.rebuild()
                self._report(among)

        progress.run(gather, show, tr("There is no report."))

    def _refuse_stale(self) -> None:
        self._stage.refuse(tr("The library has changed. Look for the game again."))

    def _export(self, games: Sequence[int]) -> None:
        def named(path: Path, codec: str) -> None:
            once = Qt.ConnectionType.SingleShotConnection
            self.library.changed.connect(lambda: self._export(games), once)
            self._files.encodings.remember(path, codec)

        def found(answer: Path | list[Record]) -> None:
            if isinstance(answer, Path):
                self._files.encodings.choose(answer, Purpose.CONFIRM, partial(named, answer))
            elif len(answer) == len(games):
                self._files.export_chosen(Document.of_records(answer), range(len(games)))
            else:
                self._refuse_stale()

        self.library.ask(
            self._exports, lambda index: index.in_doubt(games) or index.records(games), found
        )
