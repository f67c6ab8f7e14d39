"""Asking how a file's words read, before any letter is written on a guess."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from kingfisher.desk.file_dialogs import shown_name
from kingfisher.desk.files.encoding_dialog import EncodingDialog, Purpose
from kingfisher.desk.files.library_record import load_encodings, save_encoding
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.document import Document
from kingfisher.disk import real_path
from kingfisher.i18n import tr
from kingfisher.library.rereading import Mend, Rereading, foreign_words, reread
from kingfisher.pdn.decoding import Encoding, read_bytes
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile
from kingfisher.ui.dialog import tell
from kingfisher.ui.stage.stage import Stage


class StudyEncodings(QObject):
    """What the player says of a file is remembered, so that they are asked once."""

    named = Signal()
    settled = Signal()  # for the games on the board

    def __init__(
        self, study: StudyController, profile: Profile, stage: Stage, worker: Worker
    ) -> None:
        super().__init__(study)
        self._study, self._stage, self._worker = study, stage, worker
        self._file = profile.json_file("library.json")

    def of(self, path: Path) -> str | None:
        return load_encodings(self._file).get(real_path(path))

    def remember(self, path: Path, codec: str | None) -> None:
        if save_encoding(self._file, path, codec):
            self.named.emit()

    def choose(self, path: Path, purpose: Purpose, then: Callable[[str], object]) -> None:
        words = foreign_words(_contents(path))
        EncodingDialog(self._stage, path, words, self.of(path), purpose, then).open()

    def change(self, parent: QWidget, path: Path) -> None:
        data, named = _contents(path), self.of(path)
        if words := foreign_words(data):
            remember = partial(self.remember, path)
            EncodingDialog(parent, path, words, named, Purpose.CONFIRM, remember).open()
        else:
            told = tr("{name} needs no encoding to be named.").format(name=shown_name(path))
            tell(parent, tr("Encoding"), told)

    def settle_file(self, path: Path, texts: Sequence[str], then: Callable[[], object]) -> None:
        """Before `texts` are added to it."""

        def chosen(codec: str) -> None:
            self.remember(path, codec)
            then()

        with contextlib.suppress(ValueError):  # Saving will say what is wrong.
            encoding = Encoding.of(_contents(path), self.of(path))
            if encoding.is_risked_by(texts) and all(map(encoding.fits, texts)):
                self.choose(path, Purpose.CONFIRM, chosen)
                return
        then()

    def ask(self, document: Document, purpose: Purpose, then: Callable[[Mend], object]) -> None:
        """The document is read again as the player says, and keeps its edits."""
        path, file = document.path, document.file
        assert path

        def chosen(codec: str) -> None:
            def done(again: Rereading) -> None:
                document.read_as(again)
                self.remember(path, codec)
                if document is self._study.document:
                    self._study.follow_document()
                    self.settled.emit()
                then(again.mend)

            failure = tr("{name} cannot be opened.").format(name=shown_name(path))
            dialog = ProgressDialog(self._stage, tr("Open"), self._worker)
            dialog.run(lambda _: reread(file, codec), done, failure)

        words = foreign_words(file.data) or foreign_words(_contents(path))
        EncodingDialog(self._stage, path, words, file.encoding.codec, purpose, chosen).open()


def _contents(path: Path) -> bytes:
    try:
        return read_bytes(path) if path.is_file() else b""
    except (OSError, ValueError):
        return b""
