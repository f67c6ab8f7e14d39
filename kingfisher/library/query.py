"""What a player looks for in the library, read from what they typed."""

import re
from dataclasses import dataclass, field

from kingfisher.core.board import turned
from kingfisher.i18n import tr
from kingfisher.library.database import RESULTS, search_key
from kingfisher.library.game_filter import GameFilter, years_in
from kingfisher.library.material import letter_of, letters_for
from kingfisher.pdn import GameTree
from kingfisher.pdn.openings import numbered_openings, opening_names
from kingfisher.pdn.tags import BLACK_WON, WHITE_WON
from kingfisher.pdn.typed_run import read_run
from kingfisher.rules import START, Position

PLAYER_WON, PLAYER_LOST = "won", "lost"
_MOST_WORDS = 20
_BALLOT = re.compile(r"(?:acf|ballot|opening|number|no|[#. ])*([0-9]{1,3})\.?")


Condition = tuple[str, list[object]]  # SQL of ours, and the values for its question marks


@dataclass(frozen=True)
class LibraryQuery:
    """A game must fit every field that is filled in. Words may come in any order.

    `either_colour` also finds the position and the material with the colours reversed.
    """

    player: str = ""
    event: str = ""
    result: str = ""
    years: str = ""
    opening: str = ""
    comment: str = ""
    material: str = ""
    position: Position | None = None
    either_colour: bool = False
    among: GameFilter = field(default_factory=GameFilter)

    def conditions(self) -> list[Condition]:
        """On the table of games. Raises ValueError at a field that cannot be understood."""
        comment, words = _has_words("key", self.comment)
        conditions = [
            _has_words("black_key || ' ' || white_key", self.player),
            _has_words("event_key", self.event),
            self._result(),
        ]
        if years := years_in(self.years):
            conditions.append(("year BETWEEN ? AND ?", [years[0], years[-1]]))
        if words:
            conditions.append((f"id IN (SELECT id FROM comments WHERE {comment})", words))
        if self.material.strip():
            letters = letters_for(self.material, self.either_colour)
            conditions.append(("materials GLOB ?", [f"*[{letters}]*"]))
        return conditions

    def opening_positions(self) -> list[Position] | None:
        """A game must reach one of them. The opening is given by its number, name or moves."""
        if not (text := self.opening.strip()):
            return None
        if numbered := _BALLOT.fullmatch(search_key(text)):
            if position := numbered_openings().get(number := int(numbered[1])):
                return [position]
            cause = tr("The tournament deck has no opening number {number}.")
            raise ValueError(cause.format(number=number))
        if text[0].isdigit():
            run = read_run(text, START, False)
            if run.fault:
                raise run.fault
            return [GameTree().root.add_line(run.moves).position]
        keys = {at: search_key(tr(name)) for at, name in opening_names().items()}
        named = [at for at, key in keys.items() if key == search_key(text)] or [
            at for at, key in keys.items() if all(word in key for word in _words(text))
        ]
        if not named:
            cause = tr("No opening is named {text!r}. Give its moves, like 11-15 23-19.")
            raise ValueError(cause.format(text=text[:40]))
        return named

    def ply_in(self, tree: GameTree) -> int:
        """Where a game that was found shows what was sought."""
        if position := self.position:
            return tree.ply_of(position, *[colours_reversed(position)] * self.either_colour)
        nodes = [tree.root, *tree.root.line()]
        if self.material.strip():
            letters = letters_for(self.material, self.either_colour)
            resting = (n for n in nodes if not (n.parent and n.children and n.position.jumps()))
            return next((node.ply for node in resting if letter_of(node.position) in letters), 0)
        if words := _words(self.comment):
            return next((node.ply for node in nodes if words[0] in search_key(node.comment)), 0)
        return tree.ply_of(*self.opening_positions() or ())

    def _result(self) -> Condition:
        if self.result not in (PLAYER_WON, PLAYER_LOST):
            return ("result = ?", [RESULTS.index(self.result)]) if self.result else ("1", [])
        if not _words(self.player):
            raise ValueError(tr("Name the player who won or lost."))
        # The first word names the player. The others may be more of that name, or the opponent's.
        sides, words = ["black_key", "white_key"], _words(self.player)
        cases, values = [], list[object]()
        for result in (BLACK_WON, WHITE_WON):
            own, other = (
                sides if (result == BLACK_WON) == (self.result == PLAYER_WON) else sides[::-1]
            )
            (all_own, _), (all_other, _) = (_has_words(key, self.player) for key in (own, other))
            cases.append(f"result = ? AND instr({own}, ?) AND ({all_own} OR NOT ({all_other}))")
            values += [RESULTS.index(result), words[0], *words, *words]
        return f"({' OR '.join(cases)})", values


def colours_reversed(position: Position) -> Position:
    black, white, kings, turn = position
    return Position(turned(white), turned(black), turned(kings), turn.opponent)


def _words(text: str) -> list[str]:
    return search_key(text.replace(",", " ")).split()[:_MOST_WORDS]


def _has_words(column: str, text: str) -> Condition:
    """`instr` knows no wild cards, so every letter stands for itself."""
    words = _words(text)
    return " AND ".join([f"instr({column}, ?)"] * len(words)) or "1", [*words]
