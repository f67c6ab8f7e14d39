"""Answers to the board's letter keys, for a player who cannot see it."""

from kingfisher.coach import facts
from kingfisher.coach.facts import Fact
from kingfisher.narration.narrator import Cast
from kingfisher.play.move_input import MoveInput


def last_move(board: MoveInput) -> Fact:
    move = board.last_move
    return facts.Moved(board.game.turn.opponent, move) if move else facts.Remark.NO_MOVE_YET


def legal_moves(board: MoveInput) -> Fact:
    selection = board.selection
    if selection.mid_jump:
        return facts.JumpAgain(selection.path[-1], selection.landings)
    return facts.LegalMoves(board.game.turn, selection.moves)


def threats(board: MoveInput, cast: Cast) -> Fact:
    attacker = (cast.listener or board.game.turn).opponent
    return facts.Threats(attacker, board.game.position.with_turn(attacker).jumps())


def score(board: MoveInput) -> tuple[Fact, Fact]:
    return facts.Score(board.game.position), board.game.outcome or facts.ToMove(board.game.turn)
