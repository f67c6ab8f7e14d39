"""How well Otis plays, and what that is called."""

from typing import NamedTuple

from kingfisher.canal.keepers import Place
from kingfisher.i18n import tr
from kingfisher.players.levels import STEPS, stepped, strength
from kingfisher.storage.preferences import Level


class Difficulty(NamedTuple):
    """A level, and a rung from 0 to 10 in quarters, which matters only to Custom and Match me."""

    level: Level
    rung: float = 0

    @classmethod
    def parse(cls, text: str) -> "Difficulty":
        name, rung = text.split(":")
        difficulty = cls(Level(name), float(rung))
        if difficulty.has_rungs and difficulty.rung not in STEPS:
            raise ValueError(f"no rung {rung}")
        return difficulty

    @property
    def has_rungs(self) -> bool:
        return self.level in (Level.CUSTOM, Level.MATCH_ME)

    @property
    def engine_level(self) -> str | float:
        return self.rung if self.has_rungs else self.level.value

    @property
    def place(self) -> float:
        """Where it stands on the ladder, whatever it is called."""
        return strength(self.engine_level)

    @property
    def keeper(self) -> Place | None:
        return Place.nearest(self.rung) if self.level is Level.CUSTOM else None

    def stepped(self, steps: int) -> "Difficulty":
        """That many quarter steps harder, or below zero, easier."""
        level = self.level if self.has_rungs else Level.CUSTOM
        return Difficulty(level, stepped(self.place, steps))

    def or_easier(self, other: "Difficulty | None") -> "Difficulty":
        return min(other or self, self, key=lambda each: each.place)

    def __str__(self) -> str:
        return f"{self.level}:{self.rung:g}"


# As a game's own level. The statistics give its rung.
MATCHED = Difficulty(Level.MATCH_ME)


def level_name(level: Level) -> str:
    return {
        Level.GENTLE: tr("Gentle"),
        Level.STEADY: tr("Steady"),
        Level.SHARP: tr("Sharp"),
        Level.CUSTOM: tr("Lock keepers"),
        Level.MATCH_ME: tr("Match me"),
    }[level]


def level_sentence(level: Level) -> str:
    """What it is like, for somebody who is choosing."""
    return {
        Level.GENTLE: tr("Otis takes it easy, and makes lots of mistakes."),
        Level.STEADY: tr("Otis thinks ahead, and takes what you leave out."),
        Level.SHARP: tr("Otis tries his hardest. Even a draw is a triumph."),
        Level.CUSTOM: tr("Each keeper plays better than the one before."),
        Level.MATCH_ME: tr("Otis tries harder when you win, and less when you lose."),
    }[level]
