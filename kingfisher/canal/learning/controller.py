"""A lesson or a puzzle on the board. The game in progress is another controller's, and is safe."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from kingfisher.canal.learning import words  # noqa: F401
from kingfisher.coach import facts
from kingfisher.coach.exercise import Exercise, Judgement
from kingfisher.coach.facts import Fact
from kingfisher.coach.tasks import Script, Task, TaskRemark
from kingfisher.learner.lessons import Lesson
from kingfisher.narration import hint_words  # noqa: F401
from kingfisher.narration.narrator import Cast
from kingfisher.play.announcer import Announcer, Cue
from kingfisher.play.engines import Engines
from kingfisher.play.move_input import MoveInput
from kingfisher.play.worker import Worker
from kingfisher.players.otis import Otis
from kingfisher.rules import Move
from kingfisher.storage.preferences import Settings


class ExerciseController(QObject):
    updated = Signal()
    missed = Signal()
    finished = Signal()  # its last task is solved
    next_requested = Signal()

    def __init__(self, settings: Settings, engines: Engines) -> None:
        super().__init__()
        self._settings, self._engines = settings, engines
        self._judge, self._hinter = Worker(self), Worker(self)
        self.announcer = Announcer(settings, self)
        self.board = MoveInput(settings, self.announcer)
        self.board.chosen.connect(self._try)
        self.board.moved_on.connect(self._hinter.cancel)
        self._judge.failed.connect(self._show)

    @property
    def thinking(self) -> bool:
        return self._judge.busy

    @property
    def _script(self) -> Script:
        prompt = self.exercise.prompt
        return prompt if isinstance(prompt, Script) else Script("")

    def load(self, tasks: Sequence[Task], title: Fact) -> None:
        self.exercise, self._title = Exercise(tasks, self._engines.adviser()), title

    def activate(self) -> None:
        self._begin(self._title)

    def deactivate(self) -> None:
        self._judge.cancel()
        self.board.show(self.board.game)

    def go_on(self) -> None:
        if self.exercise.finished:
            self.next_requested.emit()
        elif self.exercise.solved:
            self.exercise.advance()
            self._begin()

    def restart(self) -> None:
        self.exercise.restart()
        self._begin(TaskRemark.FROM_THE_START)

    def repeat_prompt(self) -> None:
        self.announcer.tell(spoken=self._task_in_full(), read=[self.exercise.prompt])

    def hint(self) -> None:
        exercise = self.exercise
        if self.board.selection.moves:
            self._hinter.start(lambda task: exercise.right_move(task.stop), self._give_hint)
        else:
            self.announcer.refuse(self.board.why_no_moves)

    def _begin(self, heading: "Fact | None" = None) -> None:
        side, board = self.exercise.side, self.board
        self._judge.cancel()
        self.announcer.introduce(Cast({side.opponent: Otis().name}, side))
        self._show()
        # A listener cannot glance at a new position, so it is read out after the task.
        notes = heading.for_listeners if isinstance(heading, Lesson) else ""
        spoken = [heading, *self._task_in_full(), board.duty, Script(notes) if notes else None]
        read = [heading, self.exercise.prompt]
        self.announcer.tell(facts.YouPlay(side), board.duty, spoken=spoken, read=read)

    def _task_in_full(self) -> list[Fact]:
        side, position = self.exercise.side, self.board.game.position
        return [self.exercise.prompt, facts.YouPlay(side), facts.Pieces(position)]

    def _show(self, played: Move | None = None) -> None:
        game = self.exercise.game
        moves = [] if self.exercise.solved else game.legal_moves()
        script = self._script
        self.board.show(
            game,
            moves,
            TaskRemark.DONE,
            played=played,
            signs=script.signs,
            labelled=script.needs_numbers,
        )
        self.updated.emit()

    def _try(self, move: Move) -> None:
        exercise, game, moved = self.exercise, self.exercise.game, self.board.account_of(move)
        hops = len(self.board.motion_of(move).path) + 1
        pause = self._settings.preferences.speed.hop_milliseconds * hops
        self._judge.start(
            lambda task: exercise.judge(move, task.stop), self._pronounce, pause=pause
        )
        game.record(move)
        signs = self._script.signs
        self.board.show(game, (), facts.StillThinking(game.turn), played=move, signs=signs)
        self.updated.emit()
        self.announcer.tell(moved)

    def _pronounce(self, judgement: Judgement) -> None:
        exercise, tried, prompt = self.exercise, self.board.game.position, self.exercise.prompt
        exercise.apply(judgement)
        self._show(judgement.reply)
        if not judgement.accepted:
            if judgement.refutation:
                self.board.show_line(tried, judgement.refutation)
            if judgement.lost:
                afresh = [*judgement.facts, *self._task_in_full()]
                self.announcer.tell(*judgement.facts, spoken=afresh)
            else:
                self.announcer.refuse(*judgement.facts)
            self.missed.emit()
            return
        reply = facts.Moved(tried.turn, judgement.reply, before=tried) if judgement.reply else None
        not_in_panel = [fact for fact in judgement.facts if not fact == exercise.prompt != prompt]
        duty = self.board.duty if exercise.task.goal and not exercise.solved else None
        onward = TaskRemark.GO_ON if exercise.solved else None
        told = [reply, *judgement.facts, duty]
        self.announcer.tell(reply, *not_in_panel, duty, spoken=[*told, onward], read=told)
        if exercise.solved:
            self.announcer.cued.emit(Cue.WIN)
        if exercise.finished:
            self.finished.emit()

    def _give_hint(self, move: Move) -> None:
        clue = self.exercise.take_hint(move)
        self.board.arrows = (move,) if clue.whole else ()
        self.board.hold()
        idea = None if clue.whole else self.exercise.idea
        # Two hands on the board would leave "this" in doubt.
        points = isinstance(idea, Script) and idea.marks
        self.announcer.tell(idea, None if points else clue, spoken=[idea, clue])
