"""A lesson or a puzzle being played: whose move is right, what Otis answers, and what comes next.

`judge` and `right_move` may search, and change nothing, so they can run on a worker thread.
`apply`, `take_hint`, `advance` and `restart` are instant, and are the only ones that change it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from kingfisher.coach.ending_judge import prospect
from kingfisher.coach.facts import Fact
from kingfisher.coach.shots import shot_allowed
from kingfisher.coach.small_games import SmallGame
from kingfisher.coach.tasks import (
    Claim,
    Clue,
    Goal,
    Refuted,
    StillWinning,
    Task,
    TaskFact,
    TaskRemark,
    Turn,
)
from kingfisher.engine import Engine, StopToken
from kingfisher.players.otis import Otis
from kingfisher.rules import Game, Move, Side

_REFUTATION_NODES = 300_000
_MOST_SHOWN = 7  # plies


@dataclass(frozen=True)
class Judgement:
    """An accepted move is followed by `reply`. After a wrong one, show `refutation` and go back.

    A small game that is `lost` goes back to its start.
    """

    move: Move
    accepted: bool
    facts: tuple["Fact | None", ...] = ()
    reply: Move | None = None
    refutation: tuple[Move, ...] = ()
    solves: bool = False
    lost: bool = False


class Exercise:
    """`hints` counts over all its tasks."""

    def __init__(self, tasks: Sequence[Task], engine: Engine) -> None:
        self.tasks = tuple(tasks)
        self.index = self.hints = self._starts = 0
        self._engine = engine
        self.restart()

    @property
    def task(self) -> Task:
        return self.tasks[self.index]

    @property
    def game(self) -> Game:
        """A copy, with the learner to move unless the task is solved."""
        return self._game.copy()

    @property
    def side(self) -> Side:
        return self._game.positions[0].turn

    @property
    def prompt(self) -> TaskFact:
        """What to do now, or the praise once the task is solved."""
        if self.solved:
            return self.task.praise
        return (self._turn().prompt if self.task.turns else None) or self.task.prompt

    @property
    def idea(self) -> TaskFact | None:
        return self._turn().hint if self.task.turns else self.task.hint

    @property
    def finished(self) -> bool:
        return self.solved and self.index == len(self.tasks) - 1

    def restart(self) -> None:
        """Set the present task up afresh."""
        self._game = self.task.start()
        self._starts += 1
        self.solved = self._hinted = False

    def advance(self) -> None:
        """Go on to the next task, if there is one."""
        if self.index + 1 < len(self.tasks):
            self.index += 1
            self.restart()

    def judge(self, move: Move, stop: StopToken | None = None) -> Judgement:
        """Judge a legal move. If `stop` was used, throw the judgement away."""
        before, after = self.game, self.game
        after.push(move)
        if self.task.goal:
            return self._judge_small_game(SmallGame(self.task.goal, self.side), move, after)
        if not self.task.turns:
            return self._judge_ending(before, move, after, stop)
        turn = self._turn()
        if str(move) not in turn.answers:
            usual = TaskRemark.WIN_SLIPS if turn.claim is Claim.WINS else TaskRemark.BETTER_EXISTS
            objection = turn.wrong.get(str(move)) or turn.otherwise or usual
            if turn.claim is Claim.NONE and not shot_allowed(before.position, move):
                # It only misses what was asked for, so Otis has no answer worth watching.
                return Judgement(move, False, (objection, TaskRemark.TRY_AGAIN))
            return self._refuse(move, objection, stop)
        reply = after.push(turn.reply) if turn.reply else None
        following = self.task.turns[len(before.moves) // 2 + 1 :]
        fact = following[0].prompt if following else self.task.praise
        return Judgement(move, True, (fact,), reply, solves=not following)

    def apply(self, judgement: Judgement) -> None:
        if judgement.accepted:
            for move in filter(None, (judgement.move, judgement.reply)):
                self._game.push(move)
            self.solved, self._hinted = judgement.solves, False
        elif judgement.lost:
            self.restart()

    def right_move(self, stop: StopToken | None = None) -> Move:
        if self.task.turns:
            return self.game.push(self._turn().answers[0])
        if self.task.goal in (Goal.CAPTURE, Goal.CROWN):
            return SmallGame(self.task.goal, self.side).advice(self._game.position)
        return prospect(self.game, self._engine, stop).move

    def take_hint(self, right_move: Move) -> Clue:
        whole, self._hinted = self._hinted, True
        self.hints += 1
        return Clue(right_move, whole)

    def _turn(self) -> Turn:
        return self.task.turns[len(self._game.moves) // 2]

    def _judge_small_game(self, contest: SmallGame, move: Move, game: Game) -> Judgement:
        reply = None
        if not (game.outcome or contest.winner(move, self.side)):
            # Each new start is another game.
            reply = game.push(Otis(0, seed=1000 * self._starts + len(game.moves)).choose(game))
        winner = contest.winner(reply or move, game.turn.opponent)
        if (winner or (game.outcome and game.outcome.winner)) is self.side:
            return Judgement(move, True, (self.task.praise,), reply, solves=True)
        if not (winner or game.outcome):
            return Judgement(move, True, (TaskRemark.YOUR_TURN,), reply)
        why = TaskRemark.OTIS_WON if game.outcome and game.outcome.winner else TaskRemark.NOBODY_WON
        told = (TaskRemark.GOT_AWAY if winner else why, TaskRemark.TRY_AGAIN)
        return Judgement(move, False, told, refutation=(reply,) if reply else (), lost=True)

    def _judge_ending(
        self, before: Game, move: Move, after: Game, stop: StopToken | None
    ) -> Judgement:
        defence = None if after.outcome else prospect(after, self._engine, stop)
        if defence:
            after.push(defence.move)
        if after.outcome and after.outcome.winner is self.side:
            return Judgement(move, True, (self.task.praise,), solves=True)
        if defence and defence.seems_lost and not after.outcome:
            to_go = defence.plies // 2 if defence.plies else None
            fact = StillWinning(to_go) if defence.proved else TaskRemark.STILL_AHEAD
            return Judgement(move, True, (fact,), defence.move)
        slow = after.outcome and not after.outcome.winner
        if slow or prospect(before, self._engine, stop).expected <= 0.5:
            return Judgement(move, False, (TaskRemark.RUNS_INTO_DRAW,))
        proved = not defence or defence.proved
        return self._refuse(
            move, TaskRemark.WIN_SLIPS if proved else TaskRemark.BETTER_EXISTS, stop
        )

    def _refuse(self, move: Move, objection: TaskFact, stop: StopToken | None) -> Judgement:
        game = self.game
        shot = shot_allowed(game.position, move, game.captures_optional)
        game.push(move)
        line = shot.line if shot else ()
        if not (shot or game.outcome):
            line = opening_of(self._engine.search(game, nodes=_REFUTATION_NODES, stop=stop).line)
        shown = shot or (Refuted(line) if line else None)
        return Judgement(move, False, (objection, shown, TaskRemark.TRY_AGAIN), refutation=line)


def opening_of(line: tuple[Move, ...]) -> tuple[Move, ...]:
    """Otis's answer, and any exchange that it starts or invites. Later steps would only blur it."""
    end = 1
    while any(move.captured for move in line[end : end + 2]) and end < _MOST_SHOWN:
        end += 1
    return line[:end]
