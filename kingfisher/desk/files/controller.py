"""Opening the games under study and putting them away, without ever dropping an edit unasked."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from kingfisher.desk.file_dialogs import choose_to_open, shown_name
from kingfisher.desk.files.encoding_dialog import Purpose
from kingfisher.desk.files.encodings import StudyEncodings
from kingfisher.desk.files.game_list import GameListDialog, ListActions, ListSearch
from kingfisher.desk.files.open_tabs import OpenTabs
from kingfisher.desk.files.queue import FileQueue
from kingfisher.desk.files.saving import StudySaving, Then
from kingfisher.desk.files.tab import Tab, open_games
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.document import Document
from kingfisher.i18n import tr
from kingfisher.pdn import GameTree, Node
from kingfisher.pdn.decoding import MisreadError
from kingfisher.pdn.export import Dialect
from kingfisher.play.jobs import Task
from kingfisher.play.own_games import my_games_path
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile
from kingfisher.ui.commands import Commands
from kingfisher.ui.dialog import ask, tell
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import label

Show = Callable[[Callable[[], object], Then], None]


def _nothing() -> None:
    pass


def no_game_beyond(direction: int) -> str:
    return tr("This is the last game.") if direction > 0 else tr("This is the first game.")


class StudyFiles(QObject):
    def __init__(self, study: StudyController, profile: Profile, stage: Stage, show: Show) -> None:
        """`show(prepare, then)` brings the study board up, if the player lets it."""
        super().__init__(study)
        self._study, self._profile, self._stage, self._show = study, profile, stage, show
        self._files, self._searches = Worker(self), Worker(self)
        self._queue = FileQueue(stage, self._files)
        self.encodings = StudyEncodings(study, profile, stage, self._files)
        self.encodings.settled.connect(self._withdraw_warning)
        self._saving = StudySaving(study, profile, stage, self._files, self.encodings)
        self.tabs = OpenTabs(study, profile)
        self._stepping = False
        self._searched: WeakKeyDictionary[Document, ListSearch] = WeakKeyDictionary()
        self._steps: WeakKeyDictionary[Document, Callable[[int], None]] = WeakKeyDictionary()

    @property
    def busy(self) -> bool:
        return self._files.busy

    @property
    def folder(self) -> Path:
        return self._saving.folder

    def fill_menu(self, menu: QMenu, anywhere: Commands, in_study: Commands) -> dict[str, QAction]:
        """Returns the items for the toolbar, by the names of their icons."""

        def choose() -> None:
            choose_to_open(self._stage, self._saving.folder, self.open)

        def can_reopen() -> bool:
            return (
                bool(self._study.document.path)
                and not self._study.document.file.encoding.is_unicode
            )

        def in_turn(step: Callable[[Document, Then], None]) -> Then:
            return lambda: self._queue.take(lambda: step(self._study.document, _nothing))

        entry, add, standard = (
            partial(anywhere.add, menu),
            partial(in_study.add, menu),
            QKeySequence.StandardKey,
        )
        opening = entry(tr("&Open…"), choose, standard.Open)
        recent = menu.addMenu(tr("Open R&ecent"))
        recent.aboutToShow.connect(lambda: self._list_recent_files(recent))
        add(tr("Reopen wit&h Encoding…"), self.reopen_with_encoding, when=can_reopen)
        entry(tr("&My Games"), self.open_my_games, "Ctrl+G")
        entry(tr("&List of Games…"), in_turn(self._list), "Ctrl+L")
        saving = add(tr("&Save"), in_turn(self._saving.save), standard.Save)
        add(tr("Save &As…"), in_turn(self._saving.save_as), "Ctrl+Shift+S")
        exports = menu.addMenu(tr("E&xport"))
        in_study.add(exports, tr("As &Standard PDN…"), self.export)
        in_study.add(
            exports, tr("For &CheckerBoard…"), partial(self.export, None, Dialect.CHECKERBOARD)
        )
        entry(tr("Save a &Diagram…"), self._saving.save_diagram)
        return {"open": opening, "save": saving}

    def open(self, path: Path, encoding: str | None = None, index: int = 0) -> None:
        def read(_: Task) -> Document:
            document = open_games(path, named)
            if 0 < index < document.count:
                document.select(index)
            return document

        def shown() -> None:
            self._saving.remember(path)
            if encoding:
                self.encodings.remember(path, encoding)

        def misread(cause: str) -> None:
            choose = partial(self.encodings.choose, path, Purpose.REOPEN, partial(self.open, path))
            ask(self._stage, tr("Open"), cause, {tr("Name the &Encoding…"): choose}, tr("&Close"))

        path = path.absolute()
        named = encoding or self.encodings.of(path)
        failure = tr("{name} cannot be opened.").format(name=shown_name(path))
        self._read(
            tr("Open"),
            read,
            lambda document: self._present(document, shown),
            failure,
            {MisreadError: misread},
        )

    def reopen_with_encoding(self) -> None:
        document = self._study.document
        if (path := document.path) and not (document.unsaved or document.excerpt):
            reopen = partial(self.open, path, index=document.index)
            self.encodings.choose(path, Purpose.REOPEN, reopen)
        elif path:
            self.encodings.ask(document, Purpose.REOPEN, lambda _: self._study.activate())

    def open_my_games(self) -> None:
        if my_games_path(self._profile).is_file():
            self.open(my_games_path(self._profile))
        else:
            tell(self._stage, tr("My Games"), tr("Each game that you finish will be kept here."))

    def open_tree(self, tree: GameTree, ply: int, then: Then = _nothing) -> None:
        self.open_document(Document.of_tree(tree), ply, then)

    def open_document(
        self,
        document: Document,
        ply: int,
        then: Then = _nothing,
        step: Callable[[int], None] | None = None,
    ) -> None:
        """`step` goes to the next game or the one before, if those are not the document's own."""
        if step:
            self._steps[document] = step
        self._queue.take(partial(self._load, document, ply, then, in_place=self._stepping))

    def step(self, direction: int) -> None:
        """To the next game or the one before, as the list last showed them."""
        document, search = self._study.document, self._searched.get(self._study.document)
        if document in self._steps:
            self._stepping = True
            self._steps[document](direction)
            self._stepping = False
            return
        listed = document.order.indexes_of(search.found) if search and search.found else []
        indexes = listed if document.index in listed else range(document.count)
        if 0 <= (place := indexes.index(document.index) + direction) < len(indexes):
            document.select(indexes[place])
            position = search.query.position if search and indexes is listed else None
            self._study.turn_to(document.tree.ply_of(position) if position else 0)
        else:
            self._stage.refuse(no_game_beyond(direction))

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._read(
            tr("Paste"),
            lambda _: Document.pasted(text),
            lambda document: self._present(document, _nothing),
            tr("That cannot be pasted."),
        )

    def come_back(self) -> None:
        """To the tab that the last run ended in, unless the player has begun something by then."""

        def resume(tab: Tab) -> None:
            if self._study.document.is_blank:
                self.tabs.resume(tab)
                if not self._stage.is_away():
                    self._study.activate()
                    self._warn_of_encoding()

        if tab := self.tabs.last_used:
            self._with_read(tab, partial(resume, tab))

    def turn_to(self, tab: Tab, then: Then = _nothing) -> None:
        self._with_read(tab, lambda: self._resume(tab, then))

    def read_every_tab(self, then: Then) -> None:
        if unread := next((tab for tab in self.tabs.all if not tab.document), None):
            self._with_read(unread, partial(self.read_every_tab, then))
        else:
            then()

    def close_tab(self, tab: Tab) -> None:
        """Unsaved edits are shown, and asked about."""

        def close() -> None:
            self._stage.speaker.say(tr("The tab is closed."), worth_repeating=False)
            if tab is not self.tabs.current:
                self.tabs.discard(tab)
                return
            index, others = self.tabs.all.index(tab), [t for t in self.tabs.all if t is not tab]
            following = others[min(index, len(others) - 1)] if others else None
            if following and following.document:
                self._resume(following, _nothing, instead_of=tab)
            else:
                self._blank_out(tab, lambda: self.turn_to(following) if following else None)

        def decide() -> None:
            if tab in self.tabs.all:
                self._confirm_close(tab, close)

        # After a crash, only the kept file knows whether there are edits.
        if tab.file.exists:
            self._with_read(tab, decide)
        else:
            self._queue.take(decide)

    def export(self, document: Document | None = None, dialect: Dialect = Dialect.STANDARD) -> None:
        """The study's games, or `document`, which was made from them."""
        if document:
            self._queue.take(lambda: self._saving.export_made(document, dialect))
        else:
            self._queue.take(lambda: self._saving.export(self._study.document, dialect))

    def export_chosen(self, document: Document, chosen: Sequence[int]) -> None:
        self._queue.take(lambda: self._saving.export_chosen(document, chosen))

    def confirm_quit(self, then: Then) -> bool:
        """True if nothing would be lost: the tabs come back, with their edits.

        Otherwise waits for a save, or asks about edits that the disk has refused, and calls `then`.
        """
        if self.busy:
            self._queue.take(then)
        elif at_risk := next((tab for tab in self.tabs.all if tab.at_risk), None):
            self._confirm_close(at_risk, partial(self._blank_out, at_risk, then))
        else:
            return True
        return False

    def _blank_out(self, tab: Tab, then: Then) -> None:
        self._show(lambda: self.tabs.open(Document.of_tree(GameTree()), 0, instead_of=tab), then)

    def _with_read(self, tab: Tab, then: Then) -> None:
        """A tab from an earlier run is read when it is first wanted. One that cannot be, goes."""

        def begin() -> None:
            if tab not in self.tabs.all:
                return
            if tab.document:
                then()
                return
            kept, named = tab.file.load(), self.encodings.of(tab.path) if tab.path else None
            ProgressDialog(self._stage, tr("Open"), self._files).run(
                lambda _: tab.read(kept, named), done, failure, failed=failed
            )

        def done(read: tuple[Document, Node]) -> None:
            tab.hold(*read)
            then()

        def failed(message: str) -> None:
            self.tabs.drop(tab)
            self._stage.show_notice(message)

        name = shown_name(tab.path) if tab.path else tab.title
        failure = tr("{name} cannot be opened.").format(name=name)
        self._queue.take(begin)

    def _resume(self, tab: Tab, then: Then, instead_of: Tab | None = None) -> None:
        def shown() -> None:
            self._warn_of_encoding()
            then()

        self._show(lambda: self.tabs.resume(tab, instead_of=instead_of), shown)

    def _read(
        self,
        title: str,
        job: Callable[[Task], Document],
        done: Callable[[Document], None],
        failure: str,
        remedies: Mapping[type, Callable[[str], object]] | None = None,
    ) -> None:
        for stale in self._stage.window().findChildren(GameListDialog):
            if stale.isVisible():
                stale.reject()
        self._queue.take(
            lambda: ProgressDialog(self._stage, title, self._files).run(
                job, done, failure, remedies
            )
        )

    def _confirm_close(self, tab: Tab, then: Then) -> None:
        document = tab.document
        if not (document and document.unsaved):
            then()
            return
        # The player may edit again while the file is being written.
        again = partial(self._queue.take, lambda: self._confirm_close(tab, then))
        answers = {tr("&Save"): lambda: self._saving.save(document, again), tr("&Discard"): then}
        question = tr("Save your changes to the game that you were studying?")
        if document.path:
            question = tr("Save your changes to {name}?").format(name=shown_name(document.path))
        self._resume(
            tab, lambda: ask(self._stage, tr("Unsaved Changes"), question, answers, tr("&Cancel"))
        )

    def _present(self, document: Document, then: Then) -> None:
        """Of several games one is chosen first, so that leaving the list changes nothing."""
        if document.count > 1:
            self._queue.take(lambda: self._list(document, then))
        else:
            self._load(document, 0, then)

    def _load(
        self,
        document: Document,
        ply: int,
        then: Then,
        index: int | None = None,
        *,
        in_place: bool = False,
        must: bool = False,
    ) -> None:
        """In a new tab, or `in_place` of the current one if that has no edits.

        A game that is open already gets no second tab, unless it is edited there and this `must`.
        """

        def load() -> None:
            document.select(game)
            self.tabs.open(document, ply, instead_of=spare)

        def shown() -> None:
            if is_new:
                self._warn_of_encoding()
            then()

        is_new, game = not self.tabs.holding(document), document.index if index is None else index
        twin = spare = None
        if is_new:
            document.select(game)
            twin = next((tab for tab in self.tabs.all if tab.has_game_of(document)), None)
            spare = twin or (self.tabs.current if in_place else None)
        if spare and (spare.unsaved or (spare.path and spare.file.exists)):
            spare = None
        if twin and not (spare or must):
            self.turn_to(twin, then)
        else:
            self._show(load, shown)

    def _withdraw_warning(self) -> None:
        self._stage.withdraw_offer(self.reopen_with_encoding)

    def _warn_of_encoding(self) -> None:
        self._withdraw_warning()
        file = self._study.document.file
        if file.encoding.is_risked_by(record.text for record in file.records):
            warning = tr("Letters look wrong? They are read as Windows-1252.")
            self._stage.offer(warning, tr("Reopen with E&ncoding…"), self.reopen_with_encoding)

    def _list(self, document: Document, then: Then) -> None:
        if document.excerpt and document.path:
            self.open(document.path, index=document.file.records[0].number - 1)
            return
        self._steps.pop(document, None)

        def take_back_search() -> bool:
            played = self._stage.board is self._study.board and document is self._study.document
            return dialog.searched_position and played and self._study.take_back_search()

        def choose(index: int, ply: int) -> None:
            self._load(document, ply, tell_of_search if take_back_search() else then, index=index)

        def edit(change: Then) -> None:
            """Games that are changed are under study, where they are kept safe and saved."""

            def make() -> None:
                change()
                self._study.follow_document(same_game=False)

            if document is self._study.document and self._stage.board is self._study.board:
                make()
            else:
                with QSignalBlocker(self._study.announcer):  # The board is behind the list.
                    self._load(document, 0, make, must=True)
                dialog.rejected.connect(self._study.activate)
                dialog.rejected.connect(then)

        def left() -> None:
            if take_back_search():
                tell_of_search()

        told = tr(
            "The moves that you played for the search are not kept in game {number}. "
            "Redo there puts them back."
        )
        tell_of_search = partial(self._stage.say, told.format(number=document.index + 1))
        title = shown_name(document.path) if document.path else tr("Games")
        search = self._searched.setdefault(document, ListSearch())
        actions = ListActions(choose, edit, partial(self._saving.export_chosen, document))
        dialog = GameListDialog(self._stage, title, document, search, self._searches, actions)
        if warning := document.file.encoding.warning:
            dialog.column.insertWidget(0, label(warning, "trouble"))
        dialog.rejected.connect(left)
        dialog.start(search.order)

    def _list_recent_files(self, menu: QMenu) -> None:
        menu.clear()
        for number, path in enumerate(self._profile.settings.recent_files, 1):
            action = menu.addAction(f"&{number} {path.name.replace('&', '&&')}")
            action.triggered.connect(lambda _=False, path=path: self.open(path))
        if menu.isEmpty():
            menu.addAction(tr("No recent files")).setEnabled(False)
