"""Save, Save As and Export for the games under study, and saving a diagram."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kingfisher.disk import real_path
from kingfisher.i18n import tr
from kingfisher.library import Changes, Saved, saving
from kingfisher.library.backups import replace_file
from kingfisher.library.game_file import portable_text
from kingfisher.narration.phrases import sentences
from kingfisher.pdn import Record
from kingfisher.pdn.export import Dialect, export_game
from kingfisher.play.jobs import Task
from kingfisher.play.study.controller import StudyController
from kingfisher.play.study.document import Document
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile
from kingfisher.ui.board.diagram import diagram
from kingfisher.ui.dialogs.files import (
    cannot_save,
    choose_to_save,
    pdn_kind,
    saved_as,
    shown_name,
)
from kingfisher.ui.dialogs.nonblocking import ask
from kingfisher.ui.dialogs.progress import ProgressDialog
from kingfisher.ui.stage import Stage

Then = Callable[[], object]

_STEP = 200  # games between two reports of progress


class StudySaving:
    """Each way of saving is bound to the document that it began with."""

    def __init__(
        self, study: StudyController, profile: Profile, stage: Stage, worker: Worker
    ) -> None:
        self._study, self._profile, self._stage, self._worker = study, profile, stage, worker

    @property
    def folder(self) -> Path:
        return next((path.parent for path in self._profile.settings.recent_files), Path.home())

    def remember(self, path: Path) -> None:
        # The settings file cannot hold a name that is not Unicode.
        storable = str(path).encode(errors="replace").decode() == str(path)
        if storable and path != self._profile.my_games.path:
            self._profile.settings.remember_file(path)

    def save(self, document: Document, then: Then) -> None:
        if path := document.path:
            alone = document.excerpt and document.count == 1 and not document.changes().deleted
            update = saving.update_excerpt if alone else saving.update
            self._save(document, path, lambda changes, _: update(path, changes), then)
        else:
            self.save_as(document, then)

    def save_as(self, document: Document, then: Then) -> None:
        def add(path: Path) -> None:
            def write(changes: Changes, texts: _Texts) -> Saved:
                return saving.add(path, texts(changes.records(), portable_text))

            self._save(document, path, write, then, added=True)

        def replace(path: Path) -> None:
            def write(changes: Changes, texts: _Texts) -> Saved:
                if document.path:
                    return saving.replace(path, changes.applied())
                return saving.replace(
                    path, saving.new_file(texts(changes.records(), portable_text))
                )

            self._save(document, path, write, then)

        def taken(path: Path) -> None:
            if document.path and real_path(path) == real_path(document.path):
                self.save(document, then)
            else:
                self._add_or_replace(path, document.count, add, replace)

        suggestion = document.path or self.folder / tr("game")
        choose_to_save(self._stage, suggestion, pdn_kind(), replace, taken)

    def export(self, document: Document, dialect: Dialect, chosen: Sequence[int] = ()) -> None:
        """A copy of the chosen games, or all. The study keeps its file, and its edits unsaved."""

        def start(path: Path, *, added: bool = False) -> None:
            changes = document.changes()

            def write(texts: _Texts) -> Saved:
                records = changes.records()
                records = [records[index] for index in chosen] or records
                games = texts(records, lambda record: export_game(record, dialect))
                if added:
                    return saving.add(path, games, dialect.encoding)
                return saving.replace(path, saving.new_file(games, dialect.encoding))

            self._run(path, write, lambda saved: self._report(path, saved, added=added))

        def taken(path: Path) -> None:
            count = len(chosen) or document.count
            self._add_or_replace(path, count, lambda _: start(path, added=True), start)

        source = document.path or self.folder / tr("game")
        suggestion = source.with_name(tr("{name}-export").format(name=source.stem))
        choose_to_save(self._stage, suggestion, pdn_kind(), start, taken)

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
        state, fen = stage.board.state(), stage.board.game.fen()

        def save(path: Path) -> None:
            data = diagram(state, stage.theme, fen, svg=path.suffix.lower() == ".svg")
            ProgressDialog(stage, tr("Save"), self._worker).run(
                lambda _: replace_file(path, data),
                lambda old: stage.say(saved_as(path, old)),
                cannot_save(path),
            )

        kinds = {"png": tr("PNG picture"), "svg": tr("SVG drawing")}
        choose_to_save(stage, Path.home() / tr("diagram"), kinds, save)

    def _add_or_replace(
        self, path: Path, count: int, add: Callable[[Path], None], replace: Callable[[Path], None]
    ) -> None:
        question = tr(
            "{name} already exists. Add this game to it, or replace all that it holds?|"
            "{name} already exists. Add these {count} games, or replace all that it holds?",
            "",
            count,
        )
        adding = tr("&Add to It")
        answers = {adding: lambda: add(path), tr("&Replace It"): lambda: replace(path)}
        question = question.format(name=shown_name(path), count=count)
        ask(self._stage, tr("Save"), question, answers, tr("&Cancel"), default=adding)

    def _save(
        self,
        document: Document,
        path: Path,
        write: Callable[[Changes, "_Texts"], Saved],
        then: Then,
        *,
        added: bool = False,
    ) -> None:
        changes, finish = document.begin_saving()

        def done(saved: Saved) -> None:
            finish(path, saved)
            self._study.follow_document()
            self._report(path, saved, added=added)
            then()

        self._run(path, lambda texts: write(changes, texts), done)

    def _run(
        self, path: Path, write: Callable[["_Texts"], Saved], done: Callable[[Saved], None]
    ) -> None:
        dialog = ProgressDialog(self._stage, tr("Save"), self._worker)
        dialog.run(lambda task: write(_Texts(task, dialog.show_progress)), done, cannot_save(path))

    def _report(self, path: Path, saved: Saved, *, added: bool) -> None:
        self.remember(path)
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
