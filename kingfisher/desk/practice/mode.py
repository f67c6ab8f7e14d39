"""What the modes for drills and for problems have in common: each works on a file of games."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from kingfisher.desk.file_dialogs import choose_to_open, shown_name
from kingfisher.desk.practice.controller import PracticeController
from kingfisher.desk.progress import ProgressDialog
from kingfisher.i18n import tr
from kingfisher.library import GameFile
from kingfisher.pdn import Reading, Record
from kingfisher.play.jobs import Task
from kingfisher.play.worker import Worker
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Handler, Mode, Verb

Readings = Iterator[Reading]

LONGEST_TITLE = 60


class Practising(Mode):
    controller: PracticeController

    def __init__(self, controller: PracticeController, stage: Stage, title: str) -> None:
        super().__init__(controller, stage)
        self._stage = stage
        controller.setParent(self)
        self._title, self._reader = title, Worker(self)
        self.name = ""  # of the file, once there is one
        self.handlers = {
            Verb.UNDO: Handler(self.board.cancel, lambda: self.board.selection.mid_jump),
            Verb.HINT: Handler(controller.hint),
            Verb.PLAY_OUT_HINT: Handler(controller.hint),
            Verb.GO_ON: Handler(controller.go_on, lambda: controller.can_go_on),
            Verb.DESCRIBE: Handler(controller.describe),
        }

    def choose_file(self, folder: Path) -> None:
        """The last one is offered again."""
        last = Path(name) if (name := self.controller.kept.record.file) else None
        choose_to_open(
            self._stage,
            folder,
            lambda path: self.take(lambda: GameFile.open(path).records, path),
            last,
        )

    def take(self, records: Callable[[], Sequence[Record]], path: Path | None) -> None:
        name = shown_name(path) if path else tr("The study")
        dialog, errors = ProgressDialog(self._stage, self._title, self._reader), list[str]()

        def readings(task: Task) -> Readings:
            games, progress = records(), task.relay(dialog.show_progress)
            for done, record in enumerate(games):
                if task.stop.stopped:
                    raise InterruptedError
                if not done % 100:
                    progress(done, len(games))
                reading = record.read()
                errors.extend(filter(None, [reading.error]))
                yield reading

        def gather(task: Task) -> object:
            if found := self._gather(readings(task)):
                return found
            raise ValueError(errors[0] if errors else self._nothing_found())

        def gathered(found: object) -> None:
            if path:
                self.controller.kept.record.file = str(path)
                self.controller.kept.store()
            self._offer(found, name, warn)

        def warn() -> None:
            if errors:
                told = tr(
                    "{name}: one game is broken. {cause}"
                    "|{name}: {count} games are broken. The first: {cause}",
                    "",
                    len(errors),
                )
                self._stage.show_notice(told.format(name=name, count=len(errors), cause=errors[0]))

        dialog.run(gather, gathered, tr("{name} cannot be used.").format(name=name))

    def _gather(self, readings: Readings) -> Sequence[Any]:
        """On the worker's thread."""
        raise NotImplementedError

    def _nothing_found(self) -> str:
        raise NotImplementedError

    def _offer(self, found: Any, name: str, then: Callable[[], None]) -> None:
        raise NotImplementedError
