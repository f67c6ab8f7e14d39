"""A lesson or a puzzle on the board. The game in progress is another controller's, and is safe."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.exercise import Exercise, Hint, Judgement
from kingfisher.coach.tasks import Task
from kingfisher.coach.wording import sentences
from kingfisher.i18n import tr
from kingfisher.play.board_state import BoardState, Cue, Message
from kingfisher.play.controller import Controller
from kingfisher.rules import Move, Side
from kingfisher.storage.preferences import Settings


class ExerciseController(Controller):
    missed = Signal()
    finished = Signal()  # its last task is solved
    next_requested = Signal()

    def __init__(self, tasks: Sequence[Task], settings: Settings, parent: QObject) -> None:
        super().__init__(settings, parent)
        self.exercise = Exercise(tasks)
        self._introduction = ""
        self._judging = False

    @property
    def you(self) -> Side:
        return self.exercise.side

    @property
    def thinking(self) -> bool:
        return self._judging

    @property
    def can_go_on(self) -> bool:
        return self.exercise.solved

    @property
    def prompt(self) -> str:
        return self.wording.with_names(self._voiced().prompt)

    def load(self, tasks: Sequence[Task], introduction: str) -> None:
        self.exercise, self._introduction, self.flipped = Exercise(tasks), introduction, False

    def activate(self) -> None:
        self.active = True
        self._begin(self._introduction)

    def deactivate(self) -> None:
        self._stop_judging()
        super().deactivate()

    def state(self) -> BoardState:
        """The text names squares, so their names are always shown."""
        return replace(super().state(), labelled=True)

    def go_on(self) -> None:
        if self.exercise.finished:
            self.next_requested.emit()
        elif self.exercise.solved:
            self.exercise.advance()
            self._begin("")

    def restart(self) -> None:
        self.exercise.restart()
        self._begin(tr("From the start."))

    def repeat_prompt(self) -> None:
        self.say("", sentences(self.prompt, self.wording.position(self.game.position)))

    def hint(self, *, play_out: bool = False) -> None:
        if self.selection.moves:
            exercise = self._voiced()
            self._worker.start(lambda task: exercise.find_hints(task.stop), self._take_hint)
        else:
            self.refuse(self._why_no_move())

    def _playable_moves(self) -> list[Move]:
        return [] if self._judging or self.exercise.solved else self.game.legal_moves()

    def _why_no_move(self) -> str:
        if self.exercise.solved:
            return tr("That one is done. Go on with G.")
        return super()._why_no_move()

    def _play(self, move: Move, motion: Move, told: Message) -> None:
        exercise, self._judging = self._voiced(), True
        self.game.record(move)
        self._refresh(motion)
        self._tell(told)
        self._worker.start(
            lambda task: exercise.judge(move, task.stop),
            self._pronounce,
            least_milliseconds=self.preferences.speed.hop_milliseconds * (len(motion.path) + 1),
        )

    def _voiced(self) -> Exercise:
        self.exercise.voice = self.wording.voice()
        return self.exercise

    def _begin(self, introduction: str) -> None:
        self._stop_judging()
        self.game = self.exercise.game
        self._refresh()
        # A listener cannot glance at a new position, so it is read out after the task.
        position = self.wording.position(self.game.position)
        shown = sentences(self.wording.your_side(), self._duty())
        self.say(shown, sentences(introduction, self.prompt, position, self._duty()))

    def _stop_judging(self) -> None:
        self._worker.cancel()
        self._judging = False

    def _pronounce(self, judgement: Judgement) -> None:
        exercise, wording = self.exercise, self.wording
        tried, prompt = self.game.position, self.prompt
        self._stop_judging()
        exercise.apply(judgement)
        self.game = exercise.game
        self._refresh(judgement.reply)
        text = wording.with_names(judgement.text)
        if not judgement.accepted:
            self.show_line(tried, judgement.refutation)
            self.refuse(text)
            self.missed.emit()
            return
        reply = wording.move(self.you.opponent, judgement.reply) if judgement.reply else ""
        in_panel = text == self.prompt != prompt
        onward = tr("Go on with G.") if exercise.solved else ""
        self.say(sentences(reply, "" if in_panel else text), sentences(reply, text, onward))
        if exercise.solved:
            self.cued.emit(Cue.WIN)
        if exercise.finished:
            self.finished.emit()

    def _take_hint(self, hints: tuple[Hint, Hint]) -> None:
        hint = self.exercise.take_hint(hints)
        self._preview.stop()
        self.arrows = (hint.move,) if hint.move else ()
        self._hold(hint.square)
        self.say(self.wording.with_names(hint.text))
