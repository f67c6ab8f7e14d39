"""What lessons and puzzles are made of, and what there is to tell of them."""

import re
from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct, field
from msgspec.structs import replace

from kingfisher.coach.pointing import Pointing
from kingfisher.rules import Game, Move, Piece, Position, Side, format_fen


class Theme(Enum):
    DOUBLE = "double jump"
    CHOICE = "right jump"
    FORK = "fork"
    SQUEEZE = "squeeze"
    TWO_FOR_ONE = "two for one"
    BIG_SHOT = "big shot"
    IN_AND_OUT = "in and out"
    BLOCK = "block"
    BREAKTHROUGH = "breakthrough"
    KING_TRAP = "king trap"
    SAVING_DRAW = "saving draw"
    QUIET = "quiet move"
    OWN = "own game"


class TaskRemark(Enum):
    FIND_THE_WIN = auto()
    FIND_THE_DRAW = auto()
    FIND_THE_NEXT = auto()
    MAKE_THE_MOVE = auto()
    CHOOSE_THE_JUMP = auto()
    MAKE_THE_JUMP = auto()
    FIND_BETTER = auto()
    AS_IN_YOUR_GAME = auto()
    BETTER_THAN_YOUR_GAME = auto()
    STILL_AHEAD = auto()
    WIN_SLIPS = auto()
    DRAW_SLIPS = auto()
    BETTER_EXISTS = auto()
    RUNS_INTO_DRAW = auto()
    TRY_AGAIN = auto()
    YOUR_TURN = auto()
    GOT_AWAY = auto()
    OTIS_WON = auto()
    NOBODY_WON = auto()
    FROM_THE_START = auto()
    DONE = auto()
    GO_ON = auto()


class Sign(Enum):
    """What a lesson puts on a square. Each has one meaning."""

    STAR = "star"  # Go here.
    TARGET = "target"  # Take this.
    ANCHOR = "anchor"  # Leave this where it is.
    FLAG = "flag"  # Keep an eye on this.
    HAND = "hand"  # What a passing message calls "this" or "here".


class Goal(Enum):
    """What wins a small game."""

    CAPTURE = "capture"  # any, before Otis has a king
    CROWN = "crown"  # the first
    WIN = "win"  # as in a whole game


class Script(Struct, frozen=True):
    """A lesson's own words, in English, with fields for squares, moves and sides.

    `plain` says it for a board with no numbers, where the `sign` stands on each of `marks`.
    """

    text: str
    plain: str = ""
    marks: tuple[int, ...] = ()
    sign: Sign = Sign.HAND

    @property
    def needs_numbers(self) -> bool:
        return not self.plain and bool(re.search(r"\{[0-9]", self.text))

    @property
    def pointing(self) -> Pointing:
        return Pointing(self.marks if self.sign is Sign.HAND else ())

    @property
    def signs(self) -> dict[int, Sign]:
        return {} if self.sign is Sign.HAND else dict.fromkeys(self.marks, self.sign)


class Solved(Struct, frozen=True):
    theme: Theme


class StillWinning(Struct, frozen=True):
    moves_to_go: int | None


class Refuted(Struct, frozen=True):
    line: tuple[Move, ...]


class Clue(Struct, frozen=True):
    """The first hint points at the piece. The second gives the `whole` move."""

    move: Move
    whole: bool

    @property
    def pointing(self) -> Pointing:
        return Pointing(() if self.whole else (self.move.origin,))


# A Theme, told by itself, is the idea behind it.
TaskFact = TaskRemark | Script | Theme | Solved | StillWinning | Refuted | Clue


class Claim(Enum):
    """What is true of a turn's answers. The tests have the engine confirm it."""

    NONE = "none"
    SOUND = "sound"  # None of them loses.
    SAVES = "saves"  # None of them loses, and every other move does.
    WINS = "wins"  # They all win, and no other move does.


class Turn(Struct, frozen=True):
    """One move of the learner's, and Otis's reply. The first of `answers` is the one hinted.

    `wrong` explains particular moves, and `otherwise` explains the rest.
    """

    answers: tuple[str, ...]
    reply: str = ""
    claim: Claim = Claim.NONE
    prompt: TaskFact | None = None
    hint: TaskFact | None = None
    wrong: Mapping[str, TaskFact] = field(default_factory=dict)
    otherwise: TaskFact | None = None


class Task(Struct, frozen=True):
    """A position with the learner to move.

    With no `turns` it must be won against best defence, or with a `goal`, against the easiest Otis.
    """

    fen: str
    prompt: TaskFact
    praise: TaskFact
    turns: tuple[Turn, ...] = ()
    hint: TaskFact | None = None
    captures_optional: bool = False
    goal: Goal | None = None

    def start(self) -> Game:
        return Game(self.fen or None, captures_optional=self.captures_optional)

    def played_by(self, side: Side) -> "Task":
        """The same task for `side`: if need be, the board is turned round and the colours swapped.

        A Script's squares would not follow, so this is for puzzles.
        """
        position = self.start().position
        if position.turn is side:
            return self
        pieces = {
            33 - square: Piece(piece.side.opponent, piece.king)
            for square, piece in position.pieces().items()
        }
        turns = tuple(
            replace(
                turn,
                answers=tuple(map(_turned, turn.answers)),
                reply=_turned(turn.reply),
                wrong={_turned(move): fact for move, fact in turn.wrong.items()},
            )
            for turn in self.turns
        )
        return replace(self, fen=format_fen(Position.from_pieces(pieces, side)), turns=turns)


def _turned(move: str) -> str:
    return re.sub(r"\d+", lambda square: str(33 - int(square[0])), move)
