"""A file's problems on the board, with Otis defending."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from PySide6.QtCore import Signal

from kingfisher.coach import facts
from kingfisher.coach.facts import Fact
from kingfisher.coach.problems import Goal, Problem, Terms
from kingfisher.coach.tasks import Refuted, TaskRemark
from kingfisher.desk.practice.controller import PracticeController
from kingfisher.desk.practice.facts import PracticeRemark, ProblemNumber
from kingfisher.desk.practice.problem_judge import Judge, Line, Ruling, Setting
from kingfisher.desk.practice.record import Kept, ProblemRecord
from kingfisher.desk.study.facts import Quoted
from kingfisher.play.announcer import Cue
from kingfisher.play.engines import Engines
from kingfisher.play.jobs import Receiver
from kingfisher.play.worker import Worker
from kingfisher.rules import Move, Position
from kingfisher.storage.preferences import Settings


class _Accepted(NamedTuple):
    """One of the solver's moves, and the number of plies before it."""

    plies: int
    ruling: Ruling


class ProblemController(PracticeController):
    kept: Kept[ProblemRecord]
    _accepted: list[_Accepted]
    _doubted: Move | None

    goal_wanted = Signal()

    def __init__(self, settings: Settings, engines: Engines, kept: Kept[ProblemRecord]) -> None:
        super().__init__(settings)
        self._engines, self.kept, self._hinter = engines, kept, Worker(self)
        self.board.moved_on.connect(self._hinter.cancel)
        self._otis.failed.connect(self._show)

    @property
    def problem(self) -> Problem:
        return self.problems[self.index]

    @property
    def goal(self) -> Goal | None:
        return self._setting.goal if self._setting else None

    @property
    def prompt(self) -> list[Fact]:
        terms = Terms(self.problem.start.turn, self.goal)
        if self.solved:
            praise = PracticeRemark.SOLVED_WITH_HELP if self._helped else PracticeRemark.SOLVED
            return [praise, Quoted(self.problem.comment)]
        return [terms, PracticeRemark.NO_GOAL] if self._setting and not self.goal else [terms]

    @property
    def can_go_on(self) -> bool:
        return self.solved or bool(self._setting and not self.goal)

    @property
    def can_undo(self) -> bool:
        return bool(self._accepted)

    def load(self, problems: Sequence[Problem]) -> None:
        """At the first that is not solved."""
        self.problems, solved = problems, self.kept.record.solved
        self._take(next((i for i, each in enumerate(problems) if each.key not in solved), 0))

    def activate(self) -> None:
        if self._setting:
            self._introduce()
        else:
            self._consult(lambda judge: judge.set(self._chosen), self._set)
            self._seat((self._chosen or self.problem.goal or Goal(self._game.turn, True)).side)
            self._show()

    def go_to(self, index: int, goal: Goal | None = None) -> None:
        if 0 <= index < len(self.problems):
            self._take(index, goal)
            self.activate()
        else:
            edge = PracticeRemark.FIRST_PROBLEM if index < 0 else PracticeRemark.LAST_PROBLEM
            self.announcer.refuse(edge)

    def step(self, direction: int) -> None:
        self.go_to(self.index + direction)

    def go_on(self) -> None:
        if self.solved:
            self.step(1)
        else:
            self.goal_wanted.emit()

    def restart(self) -> None:
        if self._setting:
            self._helped &= not self.solved
            self._set(self._setting)

    def undo(self) -> None:
        """The solver's last move, with Otis's answer."""
        self._otis.cancel()
        played, length = self._game.moves, self._accepted[-1].plies
        self._go_back(length)
        self.announcer.tell(facts.TookBack(self._game.turn, played[length:]), self.board.duty)

    def hint(self) -> None:
        def give(move: Move) -> None:
            self._helped = True
            self._give_hint(move)

        game = self._game.copy()
        if (goal := self.goal) and self.board.selection.moves:
            self._consult(lambda judge: judge.hint(game, goal), give, self._hinter)
        else:
            self.announcer.refuse(self.board.why_no_moves)

    def _go_back(self, plies: int) -> None:
        while len(self._game.moves) > plies:
            self._game.undo()
        self._accepted = [each for each in self._accepted if each.plies < plies]
        self.solved, self._doubted = False, None
        self._show()

    def _take(self, index: int, goal: Goal | None = None) -> None:
        self.index, self._chosen, self._helped = index, goal, False
        self._setting: Setting | None = None
        self._disproved: frozenset[Line] = frozenset()
        self._begin()

    def _begin(self) -> None:
        self._game, self.solved = self.problem.game(), False
        self._accepted = []
        self._doubted = None

    def _consult(
        self,
        job: Callable[[Judge], object],
        then: Receiver,
        worker: Worker | None = None,
        pause: int = 0,
    ) -> None:
        problem, engine, disproved = self.problem, self._engines.adviser, self._disproved
        (worker or self._otis).start(
            lambda task: job(Judge(problem, engine(), task.stop, disproved)), then, pause=pause
        )

    def _set(self, setting: Setting) -> None:
        self._otis.cancel()
        self._setting = setting
        self._begin()
        if setting.first:
            self._game.record(setting.first)
        self._introduce(setting.first, corrected=setting.corrected)

    def _introduce(self, played: Move | None = None, *, corrected: bool = False) -> None:
        game, side = self._game, self.goal.side if self.goal else self._game.turn
        self._seat(side)
        self._show(played)
        told = [
            PracticeRemark.GOAL_CORRECTED if corrected else None,
            facts.YouPlay(side) if self.goal else None,
            facts.PlayedLast(game.turn.opponent, game.moves[-1:]) if game.moves else None,
        ]
        number, duty = ProblemNumber(self.index + 1, len(self.problems)), self.board.duty
        # A listener cannot glance at a new position, so it is read out after the task.
        spoken = [number, *self.prompt, *told, facts.Pieces(game.position), duty]
        self.announcer.tell(*told, duty, spoken=spoken, read=[number, *self.prompt, *told, duty])

    def _show(self, played: Move | None = None) -> None:
        game = self._game.copy()
        why_no_moves: Fact = TaskRemark.DONE if self.solved else PracticeRemark.NO_GOAL
        if not self._setting:
            why_no_moves = facts.StillThinking(game.turn.opponent)
        moves = game.legal_moves() if self.goal and not self.solved else []
        self.board.show(game, moves, why_no_moves, played=played)
        self.updated.emit()

    def _try(self, move: Move) -> None:
        game, goal, insists = self._game.copy(), self.goal, move == self._doubted
        rulings = [each.ruling for each in reversed(self._accepted)]
        calm = sum(each.calm for each in rulings)
        unproved = len(list(takewhile(lambda each: not each.proved, rulings)))
        assert goal
        self._consult(
            lambda judge: judge.rule(
                game, move, goal, calm_moves=calm, unproved_moves=unproved, insists=insists
            ),
            partial(self._pronounce, move),
            pause=self._pause_after(move),
        )
        self._show_tried(move)

    def _pronounce(self, move: Move, ruling: Ruling) -> None:
        tried, self._doubted = self.board.game.position, move if ruling.doubted else None
        if not ruling.accepted:
            self._helped |= not ruling.doubted
            self._refuse(tried, ruling)
            return
        self._accepted.append(_Accepted(len(self._game.moves), ruling))
        for each in filter(None, (move, ruling.reply)):
            self._game.record(each)
        self.solved = ruling.solves
        if self.solved:
            solved, key = self.kept.record.solved, self.problem.key
            solved[key] = solved.get(key) or not self._helped
            self.kept.store()
            self.announcer.cued.emit(Cue.WIN)
        self._show(ruling.reply)
        reply = facts.Moved(tried.turn, ruling.reply, before=tried) if ruling.reply else None
        if self.solved:
            told = [reply, ruling.fact, None if ruling.proved else PracticeRemark.RESULT_UNPROVED]
            self.announcer.tell(*told, spoken=[*told, *self.prompt, TaskRemark.GO_ON])
        else:
            unproved = None if ruling.proved else PracticeRemark.MOVE_UNPROVED
            self.announcer.tell(ruling.fact, unproved, reply, self.board.duty)

    def _refuse(self, tried: Position, ruling: Ruling) -> None:
        if ruling.back_to is not None:
            self._disproved |= {ruling.disproved}
            self._go_back(ruling.back_to)
            self.announcer.cued.emit(Cue.REFUSAL)
            # A listener cannot glance at the earlier position, so it is read out.
            position, duty = facts.Pieces(self._game.position), self.board.duty
            self.announcer.tell(ruling.fact, duty, spoken=[ruling.fact, position, duty])
            return
        self._show()
        self.board.show_line(tried, ruling.refutation)
        shown, onward = Refuted(ruling.refutation) if ruling.refutation else None, None
        if ruling.doubted:
            onward = PracticeRemark.MAY_INSIST
        elif self._accepted and ruling.fact in (PracticeRemark.DOES_NOT_WIN, PracticeRemark.LOSES):
            onward = PracticeRemark.MAY_HAVE_GONE_EARLIER
        self.announcer.refuse(ruling.fact, shown, onward)
