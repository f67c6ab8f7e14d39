"""A problem from a player's file, and the goal that the file sets."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from kingfisher.pdn import GameTree
from kingfisher.pdn.tags import BLACK_WON, DRAWN, WHITE_WON
from kingfisher.rules import Game, Move, Position, Side, format_fen

# "White to play and win", "Red moves, White draws", "W. to move & draw", "Black to play. What?"
_TERMS = re.compile(
    r"\b(black|red|white|[brw](?=\.? to))\b\.?"
    r"(?:\s+(?:to\s+)?(?:play|move)s?\W*(?:and\s+)?|\s+)(?:to\s+|can\s+)?(win|draw)s?\b",
    re.IGNORECASE,
)


class Goal(NamedTuple):
    side: Side
    wins: bool  # or else draws


class Terms(NamedTuple):
    """The task, as a book prints it under a diagram."""

    mover: Side
    goal: Goal | None


@dataclass(frozen=True)
class Problem:
    """`solution` is the file's main line, and may be empty."""

    name: str
    start: Position
    captures_optional: bool
    result: str
    terms: Goal | None
    solution: tuple[Move, ...]
    comment: str

    @classmethod
    def of(cls, tree: GameTree) -> "Problem | None":
        """Any game from a set-up position in which there is a move."""
        root, tags = tree.root, tree.tags
        if not (tags.get("FEN", "").strip() and root.position.legal_moves()):
            return None
        lead_in = root.children[0].lead_in if root.children else ""
        found = _TERMS.search(" | ".join([root.comment, lead_in, *tags.values()]))
        terms = None
        if found:
            side = Side.WHITE if found[1][0] in "Ww" else Side.BLACK
            terms = Goal(side, found[2].lower() == "win")
        return cls(
            tags.get("Event", "").strip("? "),
            root.position,
            tree.captures_optional,
            tags.get("Result", ""),
            terms,
            tuple(node.move for node in root.line() if node.move),
            root.comment,
        )

    @property
    def key(self) -> str:
        """What it is remembered by, whichever file it is in."""
        return format_fen(self.start)

    @property
    def goal(self) -> Goal | None:
        """Words come before the Result tag, which programs write either way round."""
        return self.terms or {
            BLACK_WON: Goal(Side.BLACK, True),
            WHITE_WON: Goal(Side.WHITE, True),
            DRAWN: Goal(self.start.turn, False),
        }.get(self.result)

    def game(self) -> Game:
        return Game(self.start, self.captures_optional)

    def solution_from(self, game: Game) -> tuple[Move, ...] | None:
        """The rest of it, or None if the game has left it."""
        played = len(game.moves)
        on_it = self.solution and tuple(game.moves) == self.solution[:played]
        return self.solution[played:] if on_it else None
