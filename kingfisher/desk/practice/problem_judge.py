"""Sets a problem's goal, judges the solver's moves and defends. It changes nothing."""

from dataclasses import dataclass
from typing import NamedTuple

from kingfisher.coach.exercise import opening_of
from kingfisher.coach.facts import Fact
from kingfisher.coach.problems import Goal, Problem
from kingfisher.coach.tasks import StillWinning, TaskRemark
from kingfisher.desk.practice.facts import PracticeRemark as Remark
from kingfisher.endgames import move_verdicts
from kingfisher.engine import SHARP_NODES, Engine, StopToken
from kingfisher.engine.scores import expected_result, is_decided, plies_to_end
from kingfisher.rules import Game, Move, Position, Side

# Shares of the point.
_HOPELESS, _WINNING, _AHEAD, _LEVEL, _LOSING = 0.95, 0.7, 0.6, 0.43, 0.3
_MISTAKE = 0.17
_SECOND_LOOK = 2  # times the nodes, before a move is doubted
CALM_MOVES, HOLDING_MOVES = 3, 20
_EXCHANGE_PLIES, _QUICK_PLIES = 3, 6


class Outlook(NamedTuple):
    share: float
    known: bool  # from the tables or a proof
    line: tuple[Move, ...] = ()
    plies: int | None = None


class Setting(NamedTuple):
    """With no `goal` the player must be asked. `first` is Otis's move, if he starts."""

    goal: Goal | None
    corrected: bool = False
    first: Move | None = None


@dataclass(frozen=True)
class Ruling:
    """A move that is `doubted` is refused on Otis's opinion alone, and may be insisted on."""

    accepted: bool
    fact: "Fact | None" = None
    reply: Move | None = None
    refutation: tuple[Move, ...] = ()
    solves: bool = False
    calm: bool = False
    doubted: bool = False


@dataclass(frozen=True)
class Judge:
    problem: Problem
    engine: Engine
    stop: StopToken | None = None

    def set(self, chosen: Goal | None = None) -> Setting:
        """A goal that is proved to be out of reach gives way to the true one."""
        game, goal = self.problem.game(), chosen or self.problem.goal
        mover, outlook = game.turn, self._look(game, game.turn)
        if goal and not (chosen or self.problem.terms or goal.wins) and outlook.share >= _AHEAD:
            goal = Goal(mover.opponent, False)  # A draw is the weaker side's task.
        corrected = False
        if outlook.known:
            share = outlook.share if not goal or goal.side is mover else 1 - outlook.share
            if not (goal and _meets(goal, share)):
                corrected = goal is not None
                goal = Goal(mover if outlook.share else mover.opponent, outlook.share != 0.5)
        first = self._move(game, outlook) if goal and goal.side is not mover else None
        return Setting(goal, corrected, first)

    def hint(self, game: Game, goal: Goal) -> Move:
        best = self._look(game, goal.side).line[0]
        written = next(iter(self.problem.solution_from(game) or ()), best)
        outlook = self._look(_after(game, written), goal.side) if written != best else None
        return best if outlook and _fails(goal, outlook) else written

    def rule(
        self, before: Game, move: Move, goal: Goal, *, calm_moves: int = 0, insists: bool = False
    ) -> Ruling:
        after = _after(before, move)
        outlook, rest = self._look(after, goal.side), self.problem.solution_from(after)
        if _fails(goal, outlook):
            return self._refusal(before, after, goal, outlook)
        trusted = insists or rest is not None or outlook.known
        if not trusted and (doubt := self._doubt(before, move, goal, outlook)):
            return doubt
        if after.outcome:
            return Ruling(True, after.outcome, solves=True)
        reply = self._move(after, outlook)
        outcome = _after(after, reply).outcome
        if outcome and not _meets(goal, _final_share(outcome.winner, goal.side)):
            return self._refusal(before, _after(after, reply), goal, outlook)
        if outcome:
            return Ruling(True, outcome, reply, solves=True)
        if rest is not None and not rest[1:]:
            return Ruling(True, Remark.END_OF_SOLUTION, next(iter(rest), None), solves=True)
        if goal.wins:
            return self._toward_win(after, goal.side, outlook, reply)
        return self._toward_draw(before, move, outlook, reply, calm_moves)

    def _toward_win(self, after: Game, side: Side, outlook: Outlook, reply: Move) -> Ruling:
        """As a book does, Otis stops once the point is made. A quick finish is played out."""
        gained = _lead(after.position, side) > max(0, _lead(self.problem.start, side))
        exchanging = any(move.captured for move in outlook.line[:_EXCHANGE_PLIES])
        quick = outlook.plies is not None and outlook.plies <= _QUICK_PLIES
        if gained and outlook.share >= _HOPELESS and not (exchanging or quick):
            return Ruling(True, Remark.OTIS_RESIGNS, solves=True)
        to_go = outlook.plies // 2 if outlook.plies else None
        return Ruling(True, StillWinning(to_go) if outlook.known else None, reply)

    def _toward_draw(
        self, before: Game, move: Move, outlook: Outlook, reply: Move, calm_moves: int
    ) -> Ruling:
        """A move is calm if the danger has passed: the pieces are level, and another would do."""
        quiet = not (move.captured or reply.captured)
        calm = quiet and outlook.share >= _LEVEL and _lead(before.position, before.turn) >= 0
        if calm := calm and len(before.legal_moves()) > 1:
            other = self.engine.search_others(before, move, nodes=SHARP_NODES, stop=self.stop)
            calm = expected_result(other.score) >= _LEVEL
        held = len(before.moves) // 2 + 1 >= HOLDING_MOVES and quiet and outlook.share > _LOSING
        if held or calm_moves + calm >= CALM_MOVES:
            return Ruling(True, Remark.OTIS_AGREES, solves=True)
        return Ruling(True, Remark.DRAW_HOLDS if outlook.known else None, reply, calm=calm)

    def _refusal(self, before: Game, after: Game, goal: Goal, outlook: Outlook) -> Ruling:
        if after.outcome and not after.outcome.winner:
            return Ruling(False, TaskRemark.RUNS_INTO_DRAW)
        best = self._look(before, goal.side)
        fact: Fact = TaskRemark.WIN_SLIPS if goal.wins else TaskRemark.DRAW_SLIPS
        if _fails(goal, best) or best.share <= (0.5 if goal.wins else 0):
            fact = Remark.WIN_HAS_GONE if goal.wins else Remark.DRAW_HAS_GONE
        return Ruling(False, fact, refutation=opening_of(outlook.line))

    def _doubt(self, before: Game, move: Move, goal: Goal, outlook: Outlook) -> Ruling | None:
        enough = _WINNING if goal.wins else _LOSING
        if outlook.share >= enough:
            return None
        for effort in (1, _SECOND_LOOK):
            best = self._look(before, goal.side, effort)
            if best.line[0] == move:
                return None
            if effort > 1:
                outlook = self._look(_after(before, move), goal.side, effort)
            if outlook.share >= enough or best.share - outlook.share < _MISTAKE:
                return None
        if _fails(goal, outlook):
            return self._refusal(before, _after(before, move), goal, outlook)
        fact = Remark.NO_WIN_SEEN if goal.wins else Remark.NO_DRAW_SEEN
        return Ruling(False, fact, refutation=opening_of(outlook.line), doubted=True)

    def _move(self, game: Game, outlook: Outlook) -> Move:
        return (self.problem.solution_from(game) or outlook.line)[0]

    def _look(self, game: Game, side: Side, effort: int = 1) -> Outlook:
        if outcome := game.outcome:
            return Outlook(_final_share(outcome.winner, side), True)
        found = self.engine.search(game, nodes=effort * SHARP_NODES, stop=self.stop)
        outlook = Outlook(
            expected_result(found.score),
            is_decided(found.score),
            found.line or (found.move,),
            plies_to_end(found.score),
        )
        if verdicts := move_verdicts(game, self.stop):
            share = {"win": 1.0, "draw": 0.5, "loss": 0.0}[verdicts[0].result]
            outlook = outlook._replace(share=share, known=True)
        return outlook if game.turn is side else outlook._replace(share=1 - outlook.share)


def _after(game: Game, move: Move) -> Game:
    game = game.copy()
    game.record(move)
    return game


def _final_share(winner: Side | None, side: Side) -> float:
    return float(winner is side) if winner else 0.5


def _meets(goal: Goal, share: float) -> bool:
    return share >= (1 if goal.wins else 0.5)


def _fails(goal: Goal, outlook: Outlook) -> bool:
    return outlook.known and not _meets(goal, outlook.share)


def _lead(position: Position, side: Side) -> int:
    return position.piece_count(side) - position.piece_count(side.opponent)
