"""Opening the games under study and putting them away, without ever dropping an edit unasked."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from kingfisher.i18n import tr
from kingfisher.library import GameFile
from kingfisher.pdn import GameTree, PdnError
from kingfisher.pdn.export import Dialect
from kingfisher.play.study.controller import StudyController
from kingfisher.play.study.document import Document
from kingfisher.play.study.recovery import Safekeeper, restore
from kingfisher.play.worker import Task, Worker
from kingfisher.storage.profile import Profile
from kingfisher.storage.unsaved import UnsavedFile
from kingfisher.ui.dialogs.common import ask, tell
from kingfisher.ui.dialogs.encodings import EncodingDialog
from kingfisher.ui.dialogs.files import choose_to_open, shown_name
from kingfisher.ui.dialogs.game_list import GameListDialog
from kingfisher.ui.dialogs.progress import ProgressDialog
from kingfisher.ui.modes.study_saving import StudySaving, Then
from kingfisher.ui.modes.turns import Turns
from kingfisher.ui.stage import Stage

Show = Callable[[Callable[[], object], Then], None]


def _nothing() -> None:
    pass


class StudyFiles(QObject):
    def __init__(self, study: StudyController, profile: Profile, stage: Stage, show: Show) -> None:
        """`show(prepare, then)` brings the study board up, if the player lets it."""
        super().__init__(study)
        self._study, self._profile, self._stage, self._show = study, profile, stage, show
        self._files, self._searches = Worker(self), Worker(self)
        self._turns = Turns(stage, self._files)
        self._saving = StudySaving(study, profile, stage, self._files)
        self._safekeeper = Safekeeper(study.document, profile.unsaved.new_file())
        self._given_up: Document | None = None

    @property
    def busy(self) -> bool:
        return self._files.busy

    @property
    def can_reopen(self) -> bool:
        document = self._study.document
        return document.path is not None and not document.file.encoding.is_unicode

    def choose_file(self) -> None:
        choose_to_open(self._stage, self._saving.folder, self.open)

    def open(self, path: Path, encoding: str | None = None) -> None:
        def read(_: Task) -> Document:
            file = GameFile.open(path, encoding)
            if not file.records:
                raise PdnError(tr("It is empty."))
            return Document(file, path)

        def shown() -> None:
            self._saving.remember(path)
            self._warn_of_encoding()
            self._offer_list()

        def opened(document: Document) -> None:
            # What the player saves on the way may go into this very file.
            self._replace(document, 0, shown, after_saving=lambda: self.open(path, encoding))

        path = path.absolute()
        failure = tr("{name} cannot be opened.").format(name=shown_name(path))
        self._read(tr("Open"), read, opened, failure)

    def reopen_with_encoding(self) -> None:
        document = self._study.document
        if path := document.path:
            EncodingDialog(self._stage, document.file, lambda name: self.open(path, name)).open()

    def open_my_games(self) -> None:
        if self._profile.my_games.check():
            self.open(self._profile.my_games.path)
        else:
            tell(self._stage, tr("My Games"), tr("Each game that you finish will be kept here."))

    def open_tree(self, tree: GameTree, ply: int, then: Then = _nothing) -> None:
        self._replace(Document.of_tree(tree), ply, then)

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._read(
            tr("Paste"),
            lambda _: Document.pasted(text),
            lambda document: self._replace(document, 0, self._offer_list),
            tr("That cannot be pasted."),
        )

    def recover(self, file: UnsavedFile, then: Then) -> None:
        """Open the edits that an earlier run left unsaved."""

        def restored(document: Document) -> None:
            self._replace(document, 0, then, kept_in=file)

        if study := file.load():
            failure = tr("The unsaved changes cannot be opened.")
            self._read(tr("Open"), lambda _: restore(study), restored, failure)
        else:
            then()

    def show_list(self) -> None:
        self._turns.take(self._show_list)

    def save(self) -> None:
        self._turns.take(lambda: self._saving.save(self._study.document, _nothing))

    def save_as(self) -> None:
        self._turns.take(lambda: self._saving.save_as(self._study.document, _nothing))

    def export(self, document: Document | None = None, *, for_checkerboard: bool = False) -> None:
        dialect = Dialect.CHECKERBOARD if for_checkerboard else Dialect.STANDARD
        self._turns.take(lambda: self._saving.export(document or self._study.document, dialect))

    def confirm_quit(self, then: Then) -> bool:
        """True if nothing would be lost. Otherwise asks, and calls `then` if the player agrees."""

        def agreed() -> None:
            self._given_up = self._study.document
            then()

        document, given_up, self._given_up = self._study.document, self._given_up, None
        if document is given_up or not (document.unsaved or self.busy):
            self._safekeeper.discard()
            return True
        self._confirm_close(agreed)
        return False

    def _read(
        self,
        title: str,
        job: Callable[[Task], Document],
        done: Callable[[Document], None],
        failure: str,
    ) -> None:
        for stale in self._stage.window().findChildren(GameListDialog):
            if stale.isVisible():
                stale.reject()
        self._turns.take(
            lambda: ProgressDialog(self._stage, title, self._files).run(job, done, failure)
        )

    def _confirm_close(self, then: Then, after_saving: Then | None = None) -> None:
        def confirm() -> None:
            document = self._study.document
            if not document.unsaved:
                then()
                return
            # The player may edit again while the file is being written.
            saved = after_saving or (lambda: self._confirm_close(then))
            answers = {
                tr("&Save"): lambda: self._saving.save(document, saved),
                tr("&Discard"): then,
            }
            question = tr("Save your changes to the game that you were studying?")
            if document.path:
                question = tr("Save your changes to {name}?").format(name=shown_name(document.path))
            ask(self._stage, tr("Unsaved Changes"), question, answers, tr("&Cancel"))

        self._turns.take(confirm)

    def _replace(
        self,
        document: Document,
        ply: int,
        then: Then,
        *,
        after_saving: Then | None = None,
        kept_in: UnsavedFile | None = None,
    ) -> None:
        def load() -> None:
            self._safekeeper.discard()
            self._safekeeper = Safekeeper(document, kept_in or self._profile.unsaved.new_file())
            self._stage.notice.withdraw(self.reopen_with_encoding)
            self._study.load(document, ply)

        self._confirm_close(lambda: self._show(load, then), after_saving)

    def _warn_of_encoding(self) -> None:
        if self._study.document.file.encoding.warning:
            warning = tr("Letters look wrong? They are read as Windows-1252.")
            self._stage.offer(warning, tr("Reopen with E&ncoding…"), self.reopen_with_encoding)

    def _offer_list(self) -> None:
        if self._study.document.count > 1:
            self.show_list()

    def _show_list(self) -> None:
        study, document = self._study, self._study.document

        def take_back_search() -> None:
            number = document.index + 1
            if dialog.searched_position and study.active and study.take_back_search():
                told.append(
                    tr(
                        "The moves that you played for the search are not kept in game {number}. "
                        "Redo there puts them back."
                    ).format(number=number)
                )

        def tell_of_search() -> None:
            for text in told:
                self._stage.controller.say(text)

        def choose(index: int, ply: int) -> None:
            def load() -> None:
                document.select(index)
                study.load(document, ply)

            take_back_search()
            self._show(load, tell_of_search)

        told: list[str] = []
        title = shown_name(document.path) if document.path else tr("Games")
        position = self._stage.controller.game.position
        dialog = GameListDialog(
            self._stage, title, document.collection, position, self._searches, choose
        )
        dialog.rejected.connect(take_back_search)
        dialog.rejected.connect(tell_of_search)
        dialog.show_game(document.index)
