"""How a player has done at puzzles, and which one should come next."""

import random
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from kingfisher.coach.review import Verdict
from kingfisher.learner.puzzles import GRADES, OwnPuzzle, Puzzle
from kingfisher.rules import Game, Side, format_fen

# Skill is in hundredths of a grade. It settles where about two puzzles in three are solved.
_LEAST_SKILL, _MOST_SKILL = 100 * GRADES[0], 100 * GRADES[-1] + 99
_RISE, _FALL = 15, 30
_RETURN_AFTER = 5  # other puzzles
_SPACING = 3
_OWN_PER_GAME = 3
_MOST_OWN = 200

_Count = Annotated[int, Meta(ge=0)]


class PuzzleRecord(Struct):
    """Puzzles are known by their FEN. `due` holds the count of attempts at which each returns."""

    # No member has a default, since one that is missing from a file is damage.
    skill: Annotated[int, Meta(ge=_LEAST_SKILL, le=_MOST_SKILL)]
    attempts: _Count
    solved: list[str]
    due: dict[str, _Count]
    own: list[OwnPuzzle]

    def __post_init__(self) -> None:
        for own in self.own:
            legal = map(str, Game(own.fen, own.captures_optional).legal_moves())
            if not (own.answers and {own.played, *own.answers}.issubset(legal)):
                raise ValueError(f"impossible moves in the puzzle {own.fen}")

    @classmethod
    def new(cls) -> "PuzzleRecord":
        return cls(_LEAST_SKILL, 0, [], {}, [])

    @property
    def grade(self) -> int:
        return self.skill // 100

    def next_puzzle(self, puzzles: Sequence[Puzzle], *, own: bool = True) -> Puzzle | OwnPuzzle:
        """One that is due back, or else a new one at the player's grade. The same until `note`.

        `puzzles` come easiest first, and a newcomer is given the earlier ones.
        """
        known: dict[str, Puzzle | OwnPuzzle] = {puzzle.fen: puzzle for puzzle in puzzles}
        known |= {puzzle.fen: puzzle for puzzle in self.own if own}
        for fen in sorted(self.due, key=self.due.__getitem__):
            if fen in known and self.due[fen] <= self.attempts:
                return known[fen]
        seen = {*self.solved, *self.due}
        if fresh := [puzzle for puzzle in puzzles if puzzle.fen not in seen]:
            grade = min(
                {p.grade for p in fresh}, key=lambda grade: (abs(grade - self.grade), grade)
            )
            return self.new_puzzle([puzzle for puzzle in fresh if puzzle.grade == grade], puzzles)
        # All have been seen: go round again, from the one solved longest ago.
        return next(known[fen] for fen in (*self.solved, *self.due) if fen in known)

    def new_puzzle(self, among: Sequence[Puzzle], puzzles: Sequence[Puzzle]) -> Puzzle:
        """One of `among`: unseen if there is one, and with another theme than its neighbours."""
        latest = [*self.solved[-1:], *list(self.due)[-1:]]
        coming = [fen for fen, when in self.due.items() if when == self.attempts + 1]
        seen, themes = {*self.solved, *self.due}, {puzzle.fen: puzzle.theme for puzzle in puzzles}
        among = [puzzle for puzzle in among if puzzle.fen not in seen] or among
        for fen in (*latest, *coming, *self.solved[-2:-1]):
            among = [puzzle for puzzle in among if puzzle.theme is not themes.get(fen)] or among
        # Each theme has the same chance, however few its puzzles. A newcomer gets the easiest.
        chance, reach = random.Random(self.attempts), self.attempts + 1
        theme = chance.choice(list(dict.fromkeys(puzzle.theme for puzzle in among))[:reach])
        return chance.choice([puzzle for puzzle in among if puzzle.theme is theme][:reach])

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
