"""How a player has done at puzzles, and which one should come next."""

import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from kingfisher.coach.puzzles import GRADES, OwnPuzzle, Puzzle
from kingfisher.coach.review import Verdict
from kingfisher.rules import Game, Side, format_fen

# Skill is in hundredths of a grade. It settles where about two puzzles in three are solved.
_LEAST_SKILL, _MOST_SKILL = 100 * GRADES[0], 100 * GRADES[-1] + 99
_RISE, _FALL = 15, 30
_RETURN_AFTER = 5  # other puzzles
_SPACING = 3
_OWN_PER_GAME = 3
_MOST_OWN = 200


@dataclass
class PuzzleRecord:
    """Puzzles are known by their FEN. `due` holds the count of attempts at which each returns."""

    skill: int = _LEAST_SKILL
    attempts: int = 0
    solved: list[str] = field(default_factory=list)
    due: dict[str, int] = field(default_factory=dict)
    own: list[OwnPuzzle] = field(default_factory=list)

    @property
    def grade(self) -> int:
        return self.skill // 100

    def next_puzzle(self, puzzles: Sequence[Puzzle]) -> Puzzle | OwnPuzzle:
        """One that is due back, or else a new one at the player's grade. The same until `note`.

        `puzzles` come easiest first, and a newcomer is given the earlier ones.
        """
        known: dict[str, Puzzle | OwnPuzzle] = {puzzle.fen: puzzle for puzzle in puzzles}
        known |= {puzzle.fen: puzzle for puzzle in self.own}
        for fen in sorted(self.due, key=self.due.__getitem__):
            if fen in known and self.due[fen] <= self.attempts:
                return known[fen]
        seen = {*self.solved, *self.due}
        if fresh := [puzzle for puzzle in puzzles if puzzle.fen not in seen]:
            grade = min(
                {p.grade for p in fresh}, key=lambda grade: (abs(grade - self.grade), grade)
            )
            easiest = [puzzle for puzzle in fresh if puzzle.grade == grade][: self.attempts + 1]
            return random.Random(self.attempts).choice(easiest)
        # All have been seen: go round again, from the one solved longest ago.
        return next(known[fen] for fen in (*self.solved, *self.due) if fen in known)

    def note(self, puzzle: Puzzle | OwnPuzzle, *, solved: bool, helped: bool = False) -> None:
        """Record an attempt. A wrong move or giving up is not `solved`; a hint is `helped`."""
        first_time = puzzle.fen not in self.due and puzzle.fen not in self.solved
        self.attempts += 1
        self.due.pop(puzzle.fen, None)
        self.solved = [fen for fen in self.solved if fen != puzzle.fen]
        if solved and not helped:
            self.solved.append(puzzle.fen)
            self.own = [own for own in self.own if own.fen != puzzle.fen]
        else:
            self._schedule(puzzle.fen, _RETURN_AFTER)
        if first_time and not (solved and helped):
            skill = self.skill + (_RISE if solved else -_FALL)
            self.skill = max(_LEAST_SKILL, min(_MOST_SKILL, skill))

    def add_mistakes(self, verdicts: Sequence[Verdict], side: Side, house_rule: bool) -> int:
        """Take in the worst of `side`'s mistakes in a reviewed game. Returns how many are new."""
        mistakes = [verdict for verdict in verdicts if verdict.side is side and verdict.is_serious]
        mistakes.sort(key=lambda verdict: verdict.after - verdict.before)
        count = len(self.own)
        for verdict in mistakes[:_OWN_PER_GAME]:
            fen = format_fen(verdict.position)
            if fen not in self.due and fen not in self.solved and len(self.own) < _MOST_OWN:
                answers = tuple(map(str, dict.fromkeys((verdict.best, *verdict.good_moves))))
                self.own.append(OwnPuzzle(fen, str(verdict.move), answers, house_rule))
                self._schedule(fen, 0)
        return len(self.own) - count

    def _schedule(self, fen: str, wait: int) -> None:
        """Those that come back are spaced out, so that new puzzles keep coming too."""
        taken, when = set(self.due.values()), self.attempts + wait
        while taken.intersection(range(when - _SPACING + 1, when + _SPACING)):
            when += 1
        self.due[fen] = when

    def to_data(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        return asdict(self)

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "PuzzleRecord":
        """Raises ValueError, with the cause, for anything that `to_data` could not have made."""
        skill, attempts, solved, due, own = (
            data.get(name, "") for name in ("skill", "attempts", "solved", "due", "own")
        )
        _require(_is_count(skill) and _LEAST_SKILL <= skill <= _MOST_SKILL, "skill")
        _require(_is_count(attempts), "attempts")
        _require(_is_texts(solved), "solved")
        _require(isinstance(due, dict) and all(map(_is_count, due.values())), "due")
        _require(isinstance(own, list), "own")
        return cls(skill, attempts, list(solved), dict(due), list(map(_own_puzzle, own)))


def _own_puzzle(data: Any) -> OwnPuzzle:
    _require(isinstance(data, dict), "own")
    fen, played, answers, optional = map(
        data.get, ("fen", "played", "answers", "captures_optional")
    )
    _require(_is_texts([fen, played]) and _is_texts(answers) and type(optional) is bool, "own")
    try:
        legal = set(map(str, Game(fen, captures_optional=optional).legal_moves()))
    except ValueError:
        legal = set()
    _require(bool(answers) and legal.issuperset([played, *answers]), "own")
    return OwnPuzzle(fen, played, tuple(answers), optional)


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _is_texts(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, str) for item in value)


def _require(condition: bool, name: str) -> None:
    if not condition:
        raise ValueError(f"The puzzle record is damaged: check {name!r}.")
