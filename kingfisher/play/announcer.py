"""Where one mode's facts become a message, for the eye and for the ear."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.facts import AtBottom, Fact
from kingfisher.narration.narrator import Cast, Narrator
from kingfisher.narration.square_names import SquareNames
from kingfisher.rules import Side
from kingfisher.storage.preferences import Settings


class Cue(StrEnum):
    """A sound, named as its file is."""

    STEP = "step"
    JUMP = "jump"
    CROWN = "crown"
    REFUSAL = "refusal"
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


class Message(NamedTuple):
    shown: str
    spoken: str


class Announcer(QObject):
    said = Signal(object)  # a Message
    cued = Signal(object)  # a Cue
    reworded = Signal()  # the preferences have changed, or the board is turned round

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self.introduce(Cast())
        settings.changed.connect(self.reworded)

    @property
    def narrator(self) -> Narrator:
        preferences = self._settings.preferences
        squares = SquareNames(self._bottom, preferences.letter_squares)
        return Narrator(self._cast, squares, preferences.theme.side_names, preferences.brief_speech)

    @property
    def narrator_aloud(self) -> Narrator:
        return replace(self.narrator, aloud=True)

    def introduce(self, cast: Cast) -> None:
        self._cast, self._bottom = cast, cast.listener or Side.BLACK

    def flip(self) -> None:
        self._bottom = self._bottom.opponent
        self.reworded.emit()
        self.tell(AtBottom(self._bottom))

    def tell(self, *facts: "Fact | None", spoken: "Sequence[Fact | None] | None" = None) -> None:
        """The ear gets the same facts as the eye, unless it is given its own."""
        heard = facts if spoken is None else spoken
        self.said.emit(Message(self.narrator.say(*facts), self.narrator_aloud.say(*heard)))

    def refuse(self, *facts: "Fact | None") -> None:
        self.cued.emit(Cue.REFUSAL)
        self.tell(*facts)
