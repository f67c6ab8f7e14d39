"""Finds the games that a player is looking for."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from kingfisher.pdn.record import Record, start_position
from kingfisher.pdn.skimming import skim
from kingfisher.pdn.tags import UNFINISHED, has_house_rule, player_name
from kingfisher.rules import FenError, Position, Side

# For each side, its nearest one, two, ... seven rows.
_REAR = {
    Side.BLACK: [(1 << 4 * rows) - 1 for rows in range(1, 8)],
    Side.WHITE: [(1 << 32) - (1 << 32 - 4 * rows) for rows in range(1, 8)],
}


@dataclass(frozen=True)
class Query:
    """A game must fit every field that is filled in.

    `player` and `event` are words to find in any order and letter case. `result` is as in the tag.
    """

    player: str = ""
    event: str = ""
    result: str = ""
    position: Position | None = None

    def matches(self, record: Record) -> bool:
        tags = record.tags
        return (
            _has_words(self.player, (player_name(tags, side) for side in Side))
            and _has_words(self.event, (tags.get(name, "") for name in ("Event", "Site", "Date")))
            and self.result in ("", tags.get("Result") or UNFINISHED)
            and (self.position is None or ply_of(self.position, record) is not None)
        )


def _has_words(words: str, values: Iterable[str]) -> bool:
    if not words:
        return True
    text = " ".join(values).casefold()
    return all(word in text for word in words.replace(",", " ").casefold().split())


def ply_of(target: Position, record: Record) -> int | None:
    """After how many plies the main line first reaches `target`, if it does."""
    try:
        start = start_position(record.tags.get("FEN", ""))
    except FenError:
        return _ply_in_full(target, record)  # Its squares may have letters.
    later = skim(start, has_house_rule(record.tags), record.text, record.start, record.end)
    needs = _needs(target)
    for ply, position in enumerate(chain([start], later)):
        if position is None:
            return _ply_in_full(target, record)
        if position == target:
            return ply
        if ply % 4 == 3 and any(map(int.__lt__, _needs(position), needs)):
            break
    return None


def _ply_in_full(target: Position, record: Record) -> int | None:
    reading = record.read()
    positions = reading.tree.game().positions
    if reading.error and len(positions) == 1:
        return None
    return positions.index(target) if target in positions else None


def _needs(position: Position) -> list[int]:
    """Counts that no move can raise: pieces never return, and men never go back."""
    counts = []
    for side, rear in _REAR.items():
        pieces = position.occupied_by(side)
        men = pieces & ~position.kings
        counts += [pieces.bit_count(), *((men & rows).bit_count() for rows in rear)]
    return counts
