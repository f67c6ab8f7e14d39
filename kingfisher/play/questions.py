"""Answers to the questions of a player who cannot see the board."""

from kingfisher.coach import board_facts, facts
from kingfisher.coach.facts import Fact
from kingfisher.play.announcer import Announcer
from kingfisher.play.move_input import MoveInput
from kingfisher.rules import Game, Side

RECENT_PLIES = 6


class Questions:
    def __init__(self, board: MoveInput, announcer: Announcer) -> None:
        self._game, self._selection = board.game, board.selection
        self._listener = announcer.narrator.cast.listener
        self._asker = self._listener or board.game.turn
        self._shown = board.selection.shown_position()

    def bearings(self) -> list[Fact]:
        number = _move_number(self._game.positions[0].turn, len(self._game.moves))
        return [board_facts.Bearings(self._listener, number), self._turn()]

    def last_move(self) -> list[Fact]:
        moves = numbered_moves(self._game)[-1:]
        told = [facts.Moved(each.before.turn, each.move, before=each.before) for each in moves]
        return [*told] or [facts.Remark.NO_MOVE_YET]

    def history(self) -> list[Fact]:
        return [board_facts.History(numbered_moves(self._game)[-RECENT_PLIES:])]

    def position(self) -> list[Fact]:
        return [facts.Pieces(self._shown)]

    def mine(self) -> list[Fact]:
        return [board_facts.SidePieces(self._shown, self._asker)]

    def theirs(self) -> list[Fact]:
        return [board_facts.SidePieces(self._shown, self._asker.opponent)]

    def kings(self) -> list[Fact]:
        return [board_facts.Kings(self._shown)]

    def row(self, number: int) -> list[Fact]:
        return [board_facts.Row(self._shown, number)]

    def diagonals(self, square: int) -> list[Fact]:
        return [board_facts.Diagonals(self._shown, square)]

    def surroundings(self, square: int) -> list[Fact]:
        return [facts.Surroundings(square, self._shown)]

    def legal_moves(self) -> list[Fact]:
        if self._selection.mid_jump:
            return [facts.JumpAgain(self._selection.path[-1], self._selection.landings)]
        return [facts.LegalMoves(self._game.turn, self._selection.moves, self._game.position)]

    def threats(self) -> list[Fact]:
        attacker = self._asker.opponent
        position = self._game.position.with_turn(attacker)
        return [facts.Threats(attacker, position.jumps(), position)]

    def score(self) -> list[Fact]:
        return [facts.Score(self._game.position), self._turn()]

    def _turn(self) -> Fact:
        return self._game.outcome or facts.ToMove(self._game.turn)


def numbered_moves(game: Game) -> list[board_facts.NumberedMove]:
    plies, first = enumerate(zip(game.positions, game.moves, strict=False)), game.positions[0].turn
    return [board_facts.NumberedMove(_move_number(first, ply), *played) for ply, played in plies]


def _move_number(first: Side, plies_before: int) -> int:
    return (plies_before + (first is Side.WHITE)) // 2 + 1
