"""What a player can do in a game: move, or end it by resigning, agreeing or running out of time."""

from kingfisher.rules.game import Game
from kingfisher.rules.move import Move
from kingfisher.rules.outcome import Ending, Outcome
from kingfisher.rules.piece import Side

Act = Move | Outcome

AGREED_DRAW = Outcome(None, Ending.AGREEMENT)


def resignation(loser: Side) -> Outcome:
    return Outcome(loser.opponent, Ending.RESIGNATION)


def flag_fall(loser: Side) -> Outcome:
    return Outcome(loser.opponent, Ending.TIME)


def perform(game: Game, act: Act) -> None:
    if isinstance(act, Move):
        game.push(act)
    else:
        game.declare(act)


def acts_of(game: Game) -> list[Act]:
    outcome = game.outcome
    declared = outcome and outcome.reason in (Ending.RESIGNATION, Ending.AGREEMENT, Ending.TIME)
    return [*game.moves, outcome] if outcome and declared else [*game.moves]
