"""The Coach's question after each move: was a piece just thrown away?"""

from kingfisher.coach.shots import Shot, shot_allowed
from kingfisher.engine import Engine, StopToken
from kingfisher.engine.scores import is_decided
from kingfisher.rules import Game, Move

_NODES = 150_000
# A sacrifice that scores this close to the best move is a plan, not a slip.
_SOUND = 25


def find_slip(game: Game, move: Move, engine: Engine, stop: StopToken | None = None) -> Shot | None:
    """How `move`, not yet played, loses pieces by force where another move loses fewer."""
    position, optional = game.position, game.captures_optional
    shot = shot_allowed(position, move, optional)
    if shot is None:
        return None
    ranked = engine.analyse(game, nodes=_NODES, stop=stop)
    score = next(result.score for result in ranked if result.move == move)
    margin = 0 if is_decided(score) else _SOUND
    for better in (result.move for result in ranked if result.score > score + margin):
        other = shot_allowed(position, better, optional)
        if other is None or other.gain < shot.gain:
            return shot
    return None
