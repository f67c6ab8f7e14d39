"""Engines take the time given as a mere average, so each is held to it over the game."""

from dataclasses import dataclass

# A clock spreads what it has saved, or overspent, over about this many moves.
MOVES_TO_SETTLE = 6


@dataclass
class Clock:
    seconds: float
    used: float = 0.0
    moves: int = 0

    def allowance(self) -> float:
        saved = self.moves * self.seconds - self.used
        return min(max(self.seconds + saved / MOVES_TO_SETTLE, self.seconds / 5), 3 * self.seconds)

    def charge(self, cpu_seconds: float) -> None:
        self.used += cpu_seconds
        self.moves += 1
