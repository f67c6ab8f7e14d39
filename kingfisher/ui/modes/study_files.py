"""Opening and saving the games under study, without ever dropping an edit unasked."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from kingfisher.i18n import tr
from kingfisher.pdn import Collection, GameTree, PdnError
from kingfisher.play.study.controller import StudyController
from kingfisher.play.study.document import Document, write_collection
from kingfisher.play.worker import Task, Worker
from kingfisher.storage.profile import Profile
from kingfisher.ui.dialogs.common import ask, tell
from kingfisher.ui.dialogs.files import choose_to_open, choose_to_save, pdn_kind
from kingfisher.ui.dialogs.game_list import GameListDialog
from kingfisher.ui.dialogs.progress import ProgressDialog
from kingfisher.ui.stage import Stage

Then = Callable[[], object]
Show = Callable[[Callable[[], object], Then], None]


def _nothing() -> None:
    pass


class StudyFiles(QObject):
    def __init__(self, study: StudyController, profile: Profile, stage: Stage, show: Show) -> None:
        """`show(prepare, then)` brings the study board up, if the player lets it."""
        super().__init__(study)
        self._study, self._profile, self._stage, self._show = study, profile, stage, show
        self._files, self._searches = Worker(self), Worker(self)

    @property
    def folder(self) -> Path:
        return next((path.parent for path in self._profile.settings.recent_files), Path.home())

    @property
    def busy(self) -> bool:
        return self._files.busy

    def choose_file(self) -> None:
        choose_to_open(self._stage, self.folder, self.open)

    def open(self, path: Path) -> None:
        def read(_: Task) -> Document:
            collection = Collection.open(path)
            if not collection.records:
                raise PdnError(tr("It is empty."))
            return Document(collection, path)

        def opened(document: Document) -> None:
            if path != self._profile.my_games.path:
                self._profile.settings.remember_file(path)
            self._replace(document, 0, self._offer_list)

        path = path.absolute()
        failure = tr("{name} cannot be opened.").format(name=path.name)
        ProgressDialog(self._stage, tr("Open"), self._files).run(read, opened, failure)

    def open_my_games(self) -> None:
        if self._profile.my_games.check():
            self.open(self._profile.my_games.path)
        else:
            tell(self._stage, tr("My Games"), tr("Each game that you finish will be kept here."))

    def open_tree(self, tree: GameTree, ply: int, then: Then = _nothing) -> None:
        self._replace(Document.of_tree(tree), ply, then)

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        ProgressDialog(self._stage, tr("Paste"), self._files).run(
            lambda _: Document(Collection.pasted(text)),
            lambda document: self._replace(document, 0, self._offer_list),
            tr("That cannot be pasted."),
        )

    def show_list(self) -> None:
        study, document = self._study, self._study.document

        def choose(index: int, ply: int) -> None:
            def load() -> None:
                document.select(index)
                study.load(document, ply)

            self._show(load, _nothing)

        document.commit()
        title = document.path.name if document.path else tr("Games")
        position = self._stage.controller.game.position
        dialog = GameListDialog(
            self._stage, title, document.collection, position, self._searches, choose
        )
        dialog.show_game(document.index)

    def save(self, then: Then = _nothing) -> None:
        document = self._study.document
        if document.path is None:
            self.save_as(then)
        elif document.changed_on_disk:
            question = tr("{name} has changed since you opened it. Saving over it would lose that.")
            answers = {tr("Save a &Copy…"): lambda: self.save_as(then)}
            ask(
                self._stage,
                tr("Save"),
                question.format(name=document.path.name),
                answers,
                tr("C&ancel"),
            )
        else:
            self._write(document, document.path, then)

    def save_as(self, then: Then = _nothing) -> None:
        self.export(self._study.document, then)

    def export(self, document: Document, then: Then = _nothing) -> None:
        suggestion = document.path or self.folder / tr("game")
        choose_to_save(
            self._stage, suggestion, pdn_kind(), lambda path: self._write(document, path, then)
        )

    def confirm_close(self, then: Then) -> None:
        if not self._study.document.unsaved:
            then()
            return
        answers = {tr("&Save"): lambda: self.save(then), tr("&Discard"): then}
        question = tr("Save your changes to the game that you were studying?")
        ask(self._stage, tr("Unsaved Changes"), question, answers, tr("&Cancel"))

    def _replace(self, document: Document, ply: int, then: Then) -> None:
        self.confirm_close(lambda: self._show(lambda: self._study.load(document, ply), then))

    def _offer_list(self) -> None:
        if len(self._study.document.collection.records) > 1:
            self.show_list()

    def _write(self, document: Document, path: Path, then: Then) -> None:
        def saved(_: None) -> None:
            document.mark_saved(path)
            self._profile.settings.remember_file(path)
            self._stage.redraw()
            self._stage.controller.say(tr("Saved as {name}.").format(name=path.name))
            then()

        document.commit()
        dialog = ProgressDialog(self._stage, tr("Save"), self._files)
        dialog.run(
            lambda task: write_collection(
                document.collection, path, task.stop, task.relay(dialog.show_progress)
            ),
            saved,
            tr("{name} cannot be saved.").format(name=path.name),
        )
