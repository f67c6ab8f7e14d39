"""Save, Save As and Export for the games under study, and saving a diagram."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from kingfisher.desk.file_dialogs import (
    cannot_save,
    choose_to_save,
    pdn_kind,
    saved_as,
    shown_name,
)
from kingfisher.desk.files.encoding_dialog import Purpose
from kingfisher.desk.files.encodings import StudyEncodings
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.document import Document
from kingfisher.disk import real_path
from kingfisher.i18n import tr
from kingfisher.library import Changes, Saved, saving
from kingfisher.library.backups import replace_file
from kingfisher.library.game_file import portable_text
from kingfisher.library.rereading import Mend
from kingfisher.narration.phrases import sentences
from kingfisher.pdn import Record
from kingfisher.pdn.decoding import UTF_8, UnfitError
from kingfisher.pdn.export import Dialect, export_game
from kingfisher.play.jobs import Task
from kingfisher.play.own_games import my_games_path
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile
from kingfisher.ui.board.diagram import diagram
from kingfisher.ui.dialog import ask
from kingfisher.ui.stage import Stage

Then = Callable[[], object]
_Add = Callable[[Path, str | None, bool], None]  # the file, its encoding, and whether to convert it

_STEP = 200  # games between two reports of progress


class StudySaving:
    """Each way of saving is bound to the document that it began with."""

    def __init__(
        self,
        study: StudyController,
        profile: Profile,
        stage: Stage,
        worker: Worker,
        encodings: StudyEncodings,
    ) -> None:
        self._study, self._profile, self._stage, self._worker = study, profile, stage, worker
        self._encodings = encodings

    @property
    def folder(self) -> Path:
        return next((path.parent for path in self._profile.settings.recent_files), Path.home())

    def remember(self, path: Path) -> None:
        # The settings file cannot hold a name that is not Unicode.
        storable = str(path).encode(errors="replace").decode() == str(path)
        if storable and path != my_games_path(self._profile):
            self._profile.settings.remember_file(path)

    def save(self, document: Document, then: Then, *, convert: bool = False) -> None:
        if not (path := document.path):
            self.save_as(document, then)
            return
        encoding, changes = document.file.encoding, document.changes()
        texts = changes.texts.values()
        if encoding.is_risked_by(texts) and all(map(encoding.fits, texts)):
            self._encodings.ask(document, Purpose.CONFIRM, lambda _: self.save(document, then))
            return

        def unfit() -> None:
            again = partial(self.save, document, then, convert=True)
            self._encodings.ask(document, Purpose.CONVERT, lambda _: again())

        alone = document.excerpt and document.count == 1 and not changes.deleted
        update = saving.update_excerpt if alone else saving.update
        self._save(document, path, lambda changes, _: update(path, changes, convert), then, unfit)

    def save_as(self, document: Document, then: Then) -> None:
        if self._asks_first(document, (), lambda _: self.save_as(document, then)):
            return

        def add(path: Path, named: str | None, convert: bool) -> None:
            def write(changes: Changes, texts: _Texts) -> Saved:
                games = texts(changes.records(), portable_text)
                return saving.add(path, games, named, convert=convert)

            self._save(document, path, write, then, self._converting(path, add), added=True)

        def replace(path: Path, *, convert: bool = False) -> None:
            def write(changes: Changes, texts: _Texts) -> Saved:
                if document.path and not document.excerpt:
                    return saving.replace(path, changes.applied(convert=convert))
                return saving.replace(
                    path, saving.new_file(texts(changes.records(), portable_text))
                )

            # The encoding is known by now, and the file that has it stays as it is.
            self._save(document, path, write, then, lambda: replace(path, convert=True))

        def taken(path: Path) -> None:
            if document.path and real_path(path) == real_path(document.path):
                self.save(document, then)
            else:
                self._add_or_replace(path, _chosen(document, ()), add, replace)

        suggestion = document.path or self.folder / tr("game")
        choose_to_save(self._stage, suggestion, pdn_kind(), replace, taken)

    def export(self, document: Document, dialect: Dialect, chosen: Sequence[int] = ()) -> None:
        """A copy of the chosen games, or all. The study keeps its file, and its edits unsaved."""
        if self._asks_first(document, chosen, lambda _: self.export(document, dialect, chosen)):
            return

        def games(texts: _Texts) -> list[str]:
            return texts(records, lambda record: export_game(record, dialect))

        def add(path: Path, named: str | None, convert: bool) -> None:
            def write(texts: _Texts) -> Saved:
                plain = dialect.encoding
                return saving.add(path, games(texts), named, if_plain=plain, convert=convert)

            done = partial(self._report, path, added=True)
            self._run(path, write, done, {UnfitError: lambda _: self._converting(path, add)()})

        def start(path: Path, encoding: str | None = dialect.encoding) -> None:
            def write(texts: _Texts) -> Saved:
                return saving.replace(path, saving.new_file(games(texts), encoding))

            done = partial(self._report, path, added=False)
            self._run(path, write, done, {UnfitError: lambda _: start(path, None)})

        def taken(path: Path) -> None:
            self._add_or_replace(path, records, add, start)

        records = _chosen(document, chosen)
        source = document.path or self.folder / tr("game")
        suggestion = source.with_name(tr("{name}-export").format(name=source.stem))
        choose_to_save(self._stage, suggestion, pdn_kind(), start, taken)

    def export_made(self, made: Document, dialect: Dialect) -> None:
        """Games that were made from the study's, and have their letters."""

        def mended(mend: Mend) -> None:
            texts = (mend(record.text) for record in made.collection.records)
            self.export(Document.pasted("".join(texts)), dialect)

        if not self._asks_first(self._study.document, (), mended):
            self.export(made, dialect)

    def export_chosen(self, document: Document, chosen: Sequence[int]) -> None:
        question = tr(
            "Export this game in which form?|Export these {count} games in which form?",
            "",
            len(chosen),
        )
        standard = tr("&Standard PDN")
        answers = {
            standard: lambda: self.export(document, Dialect.STANDARD, chosen),
            tr("For Checker&Board"): lambda: self.export(document, Dialect.CHECKERBOARD, chosen),
        }
        ask(
            self._stage,
            tr("Export"),
            question.format(count=len(chosen)),
            answers,
            tr("&Cancel"),
            standard,
        )

    def save_diagram(self) -> None:
        stage = self._stage
        state, fen = stage.board.state(), stage.game.fen()

        def save(path: Path) -> None:
            data = diagram(state, stage.theme, fen, svg=path.suffix.lower() == ".svg")
            ProgressDialog(stage, tr("Save"), self._worker).run(
                lambda _: replace_file(path, data),
                lambda old: stage.say(saved_as(path, old)),
                cannot_save(path),
            )

        kinds = {"png": tr("PNG picture"), "svg": tr("SVG drawing")}
        choose_to_save(stage, Path.home() / tr("diagram"), kinds, save)

    def _asks_first(
        self, document: Document, chosen: Sequence[int], then: Callable[[Mend], object]
    ) -> bool:
        """Letters that were read on a guess go to no other file until the player has seen them."""
        encoding = document.file.encoding
        if encoding.warning and encoding.is_risked_by(r.text for r in _chosen(document, chosen)):
            self._encodings.ask(document, Purpose.CONFIRM, then)
            return True
        return False

    def _converting(self, path: Path, add: _Add) -> Then:
        return lambda: self._encodings.choose(
            path, Purpose.CONVERT, lambda codec: add(path, codec, True)
        )

    def _add_or_replace(
        self, path: Path, records: Sequence[Record], add: _Add, replace: Callable[[Path], None]
    ) -> None:
        def settle() -> None:
            texts, encodings = [record.text for record in records], self._encodings
            encodings.settle_file(path, texts, lambda: add(path, encodings.of(path), False))

        count = len(records)
        question = tr(
            "{name} already exists. Add this game to it, or replace all that it holds?|"
            "{name} already exists. Add these {count} games, or replace all that it holds?",
            "",
            count,
        )
        adding = tr("&Add to It")
        answers = {adding: settle, tr("&Replace It"): lambda: replace(path)}
        question = question.format(name=shown_name(path), count=count)
        ask(self._stage, tr("Save"), question, answers, tr("&Cancel"), default=adding)

    def _save(
        self,
        document: Document,
        path: Path,
        write: Callable[[Changes, "_Texts"], Saved],
        then: Then,
        unfit: Then,
        *,
        added: bool = False,
    ) -> None:
        changes, finish = document.begin_saving()

        def done(saved: Saved) -> None:
            finish(path, saved)
            self._study.follow_document()
            self._report(path, saved, added=added)
            then()

        def gone(cause: str) -> None:
            elsewhere = tr("Save &As…")
            answers = {elsewhere: lambda: self.save_as(document, then)}
            ask(self._stage, tr("Save"), cause, answers, tr("&Cancel"), elsewhere)

        self._run(
            path,
            partial(write, changes),
            done,
            {UnfitError: lambda _: unfit(), saving.GoneError: gone},
        )

    def _run(
        self,
        path: Path,
        write: Callable[["_Texts"], Saved],
        done: Callable[[Saved], None],
        remedies: Mapping[type, Callable[[str], object]],
    ) -> None:
        def job(task: Task) -> Saved:
            return write(_Texts(task, dialog.show_progress))

        dialog = ProgressDialog(self._stage, tr("Save"), self._worker)
        dialog.run(job, done, cannot_save(path), remedies)

    def _report(self, path: Path, saved: Saved, *, added: bool) -> None:
        self.remember(path)
        encoding = saved.file.encoding
        self._encodings.remember(path, None if encoding.codec == UTF_8 else encoding.named)
        name = shown_name(path)
        if added:
            told = tr("Saved in {name}. Games there now: {count}.")
            self._stage.say(told.format(name=name, count=len(saved.file.records)))
        else:
            self._stage.say(saved_as(path, saved.backup))
        clash = tr(
            "Something else had changed the same game in {name}. Both versions are kept, "
            "and yours is game {number}."
        )
        if told := sentences(*(clash.format(name=name, number=n + 1) for n in saved.clashes)):
            self._stage.show_notice(told)


def _chosen(document: Document, chosen: Sequence[int]) -> list[Record]:
    records = document.changes().records()
    return [records[index] for index in chosen] or records


class _Texts:
    """Writes out games for a job, with progress. A job that is cancelled here saves nothing."""

    def __init__(self, task: Task, on_progress: Callable[[int, int], None]) -> None:
        self._stop, self._on_progress = task.stop, task.relay(on_progress)

    def __call__(self, records: list[Record], write: Callable[[Record], str]) -> list[str]:
        texts = []
        for done, record in enumerate(records):
            if self._stop.stopped:
                raise InterruptedError
            if done % _STEP == 0:
                self._on_progress(done, len(records))
            texts.append(write(record))
        return texts
