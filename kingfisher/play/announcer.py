"""Where one mode's facts become a message, for the eye and for the ear."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.facts import AtBottom, Fact
from kingfisher.coach.pointing import pointing_of
from kingfisher.narration.narrator import Cast, Narrator
from kingfisher.narration.phrases import sentences
from kingfisher.narration.square_names import SquareNames
from kingfisher.rules import Side
from kingfisher.storage.preferences import Settings

Facts = Sequence["Fact | None"]


class Cue(StrEnum):
    """A sound, named as its file is."""

    STEP = "step"
    JUMP = "jump"
    CROWN = "crown"
    REFUSAL = "refusal"
    LOW_TIME = "low-time"
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


class Message(NamedTuple):
    shown: str
    spoken: str  # by a screen reader
    read: str = ""  # by Read to me
    is_answer: bool = False  # to a question, and so no news to repeat
    facts: "Facts" = ()  # what is shown, to be worded again if the preferences change


class Announcer(QObject):
    said = Signal(object)  # a Message
    pointed = Signal(object)  # the Pointing of the message that is about to be said
    cued = Signal(object)  # a Cue
    reworded = Signal()  # the preferences have changed, or the board is turned round

    def __init__(self, settings: Settings, parent: QObject, *, in_notation: bool = False) -> None:
        """`in_notation` is the desk's way: squares are always named, and sides have its names."""
        super().__init__(parent)
        self._settings, self.in_notation = settings, in_notation
        self.introduce(Cast())
        settings.changed.connect(self.reworded)

    @property
    def narrator(self) -> Narrator:
        preferences = self._settings.preferences
        squares = SquareNames(
            self._bottom, preferences.letter_squares, self._cast.listener or Side.BLACK
        )
        sides = preferences.desk_sides if self.in_notation else preferences.theme.side_names
        plain = not (preferences.label_squares or self.in_notation)
        return Narrator(
            self._cast,
            squares,
            sides,
            preferences.brief_speech,
            plain=plain,
            keys=self._settings.keys,
            own_moves=preferences.hear_own_moves,
            reminds=preferences.direction_reminders,
        )

    @property
    def exact_narrator(self) -> Narrator:
        """For the eye, but always naming squares."""
        return replace(self.narrator, plain=False)

    @property
    def narrator_aloud(self) -> Narrator:
        narrator, phonetic = self.narrator, self._settings.preferences.phonetic_letters
        squares = replace(narrator.squares, phonetic=phonetic)
        return replace(narrator, squares=squares, aloud=True, plain=False)

    def introduce(self, cast: Cast) -> None:
        self._cast, self._bottom = cast, cast.listener or Side.BLACK

    def flip(self) -> None:
        self._bottom = self._bottom.opponent
        self.reworded.emit()
        self.tell(AtBottom(self._bottom))

    def tell(
        self, *facts: "Fact | None", spoken: "Facts | None" = None, read: "Facts | None" = None
    ) -> None:
        """The ear gets the same facts as the eye, unless it is given its own."""
        heard = self.narrator_aloud.say(*(facts if spoken is None else spoken))
        reader = self.narrator if self.narrator.plain else self.narrator_aloud
        read_out = reader.say(*(read or facts))
        self.pointed.emit(pointing_of(facts))
        self.said.emit(Message(self.narrator.say(*facts), heard, read_out, facts=facts))

    def answer(self, *facts: Fact, preface: str = "") -> None:
        """Whoever asks about the board is told its squares, whose names then show on it."""
        shown, spoken = (
            sentences(preface, narrator.say(*facts))
            for narrator in (self.exact_narrator, self.narrator_aloud)
        )
        self.pointed.emit(pointing_of(facts)._replace(by_name=self.narrator.plain))
        self.said.emit(Message(shown, spoken, spoken, is_answer=True))

    def refuse(self, *facts: "Fact | None") -> None:
        self.cued.emit(Cue.REFUSAL)
        self.tell(*facts)
