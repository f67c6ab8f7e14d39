"""What happens in a game that Otis has something to say about."""

from enum import Enum, auto

from msgspec import Struct

from kingfisher.canal.keepers import Place
from kingfisher.rules import Ending, Move, Outcome, Side
from kingfisher.ui.stage.otis_faces import Face


class Occasion(Enum):
    HELLO = auto()  # a keeper's, at a new game
    YOUR_LONG_JUMP = auto()
    HIS_LONG_JUMP = auto()
    YOUR_KING = auto()
    HIS_KING = auto()
    HIS_BLUNDER = auto()
    YOU_TOOK_ALL = auto()
    YOU_BLOCKED_HIM = auto()
    HE_TOOK_ALL = auto()
    HE_BLOCKED_YOU = auto()
    YOU_RESIGNED = auto()
    YOUR_FLAG = auto()
    HIS_FLAG = auto()
    DRAW_AGREED = auto()
    DRAW_BY_RULE = auto()
    WINNING_RUN = auto()
    LOSING_RUN = auto()


_FACES = {
    Occasion.YOUR_LONG_JUMP: Face.AMAZED,
    Occasion.HIS_LONG_JUMP: Face.PLEASED,
    Occasion.YOUR_KING: Face.CHEERING,
    Occasion.HIS_KING: Face.PLEASED,
    Occasion.HIS_BLUNDER: Face.SHEEPISH,
    Occasion.HIS_FLAG: Face.SHEEPISH,
    Occasion.YOU_TOOK_ALL: Face.CHEERING,
    Occasion.YOU_BLOCKED_HIM: Face.AMAZED,
    Occasion.DRAW_AGREED: Face.WINKING,
    Occasion.DRAW_BY_RULE: Face.WINKING,
    Occasion.WINNING_RUN: Face.CHEERING,
}


class Reaction(Struct, frozen=True):
    """`line` counts through what he can say on that occasion. With none, he only makes the face."""

    occasion: Occasion
    line: int | None = None
    keeper: Place | None = None  # who speaks, if Otis does not

    @property
    def face(self) -> Face:
        return _FACES.get(self.occasion, Face.KIND)


def occasion_of_move(move: Move, *, his: bool) -> Occasion | None:
    if move.captured[1:]:
        return Occasion.HIS_LONG_JUMP if his else Occasion.YOUR_LONG_JUMP
    if move.crowns:
        return Occasion.HIS_KING if his else Occasion.YOUR_KING
    return None


def occasion_of_end(outcome: Outcome, person: Side) -> Occasion:
    blocked = outcome.reason is Ending.BLOCKED
    if outcome.winner is None:
        return Occasion.DRAW_AGREED if outcome.reason is Ending.AGREEMENT else Occasion.DRAW_BY_RULE
    if outcome.reason is Ending.TIME:
        return Occasion.HIS_FLAG if outcome.winner is person else Occasion.YOUR_FLAG
    if outcome.winner is person:
        return Occasion.YOU_BLOCKED_HIM if blocked else Occasion.YOU_TOOK_ALL
    if outcome.reason is Ending.RESIGNATION:
        return Occasion.YOU_RESIGNED
    return Occasion.HE_BLOCKED_YOU if blocked else Occasion.HE_TOOK_ALL
