"""What lessons and puzzles are made of. Texts are kept in English, and worded when shown."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from kingfisher.coach.voice import Voice
from kingfisher.i18n import tr
from kingfisher.rules import Game, Move
from kingfisher.rules.move_text import parse_squares

_FIELD = re.compile(r"\{([0-9][0-9x-]*)\}")


class Claim(Enum):
    """What is true of a turn's answers. The tests have the engine confirm it."""

    NONE = "none"
    SOUND = "sound"  # None of them loses.
    SAVES = "saves"  # None of them loses, and every other move does.
    WINS = "wins"  # They all win, and no other move does.


@dataclass(frozen=True)
class Turn:
    """One move of the learner's, and Otis's reply. The first of `answers` is the one hinted.

    `wrong` explains particular moves, and `otherwise` explains the rest.
    """

    answers: tuple[str, ...]
    reply: str = ""
    claim: Claim = Claim.NONE
    prompt: str = ""
    hint: str = ""
    wrong: Mapping[str, str] = field(default_factory=dict)
    otherwise: str = ""


@dataclass(frozen=True)
class Task:
    """A position with the learner to move. With no `turns`, it must be won against best defence."""

    fen: str
    prompt: str
    praise: str
    turns: tuple[Turn, ...] = ()
    hint: str = ""
    captures_optional: bool = False

    def start(self) -> Game:
        return Game(self.fen or None, captures_optional=self.captures_optional)


def worded(text: str, voice: Voice) -> str:
    """Translate a lesson's text, and name its squares (`{14}`) and moves (`{9x18}`)."""

    def name(found: re.Match[str]) -> str:
        if found[1].isdigit():
            return voice.square_text(int(found[1]))
        path = parse_squares(found[1])
        # Naming a move needs only its path, and whether it jumps.
        return voice.move_text(Move(path, path[1:] if "x" in found[1] else ()))

    return _FIELD.sub(name, tr(text)) if text else ""
