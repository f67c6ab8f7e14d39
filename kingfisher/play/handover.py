"""What the desk hands to the canal. Neither window imports the other."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from kingfisher.play.engine_list import ListedEngine
from kingfisher.players.clock import TimeControl
from kingfisher.rules import Position, Side

if TYPE_CHECKING:
    from kingfisher.coach.review import Verdict


class PositionToPlay(NamedTuple):
    """The person takes `side`, against Otis or else that added `engine`."""

    position: Position
    side: Side
    captures_optional: bool
    control: TimeControl | None = None
    engine: ListedEngine | None = None


class Mistakes(NamedTuple):
    """A review of a game in which the person had `side`."""

    verdicts: "Sequence[Verdict]"
    side: Side
    captures_optional: bool
