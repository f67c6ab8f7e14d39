"""The ways between the library and the study: its list, its files, and a game chosen there."""

from collections.abc import Sequence

from kingfisher.i18n import tr
from kingfisher.library import GameFile
from kingfisher.library.database import UnusableIndexError
from kingfisher.library.query import LibraryQuery
from kingfisher.pdn import Record
from kingfisher.play.study.controller import StudyController
from kingfisher.play.study.document import Document
from kingfisher.play.study.library import Library
from kingfisher.play.worker import Worker
from kingfisher.rules import Position
from kingfisher.storage.profile import Profile
from kingfisher.ui.dialogs.library_list import LibraryActions, LibraryDialog, LibrarySearch
from kingfisher.ui.dialogs.library_sources import SourcesDialog
from kingfisher.ui.modes.study_files import StudyFiles, no_game_beyond
from kingfisher.ui.panels.explorer_tab import ExplorerTab
from kingfisher.ui.stage import Stage


class StudyLibrary:
    def __init__(
        self, study: StudyController, files: StudyFiles, profile: Profile, stage: Stage
    ) -> None:
        self._study, self._files, self._profile, self._stage = study, files, profile, stage
        self.library, self._search = Library(profile, study), LibrarySearch()
        self._searches, self._exports = Worker(study), Worker(study)

    def make_explorer(self) -> ExplorerTab:
        return ExplorerTab(self._study, self.library, self._stage, self.open_game, self.show)

    def show(self, position: Position | None = None) -> None:
        """With a position, the games that reach it. An empty library first asks for files."""
        if not self.library.sources:
            self.edit_sources(then_list=position is None)
            return
        if position:
            self._search.query = LibraryQuery(position=position)
        self.library.refresh()
        actions = LibraryActions(self.open_game, self._export, self.edit_sources)
        dialog = LibraryDialog(self._stage, self.library, self._search, self._searches, actions)
        dialog.start(self._search.order)

    def edit_sources(self, *, then_list: bool = True) -> None:
        my_games = self._profile.my_games.path
        dialog = SourcesDialog(self._stage, self.library, self._files.folder, my_games)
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

        index = self.library.index
        try:
            listed, file = index.listed([game]).get(game), _as_file(index.records([game]))
        except UnusableIndexError:
            listed = None
            self.library.rebuild()
        if listed and file.records:
            self._search.game = game
            document = Document(file, listed.path, excerpt=True)
            self._files.open_document(document, query.ply_in(document.tree), step=step)
        else:
            self._stage.refuse(tr("The library has changed. Look for the game again."))

    def _export(self, games: Sequence[int]) -> None:
        self.library.ask(self._exports, lambda index: index.records(games), self._export_records)

    def _export_records(self, records: list[Record]) -> None:
        if records:
            self._files.export_chosen(Document(_as_file(records)), range(len(records)))


def _as_file(records: list[Record]) -> GameFile:
    return GameFile(records, [record.text.encode() for record in records])
