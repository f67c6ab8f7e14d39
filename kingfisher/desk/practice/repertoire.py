"""A file of lines, joined by position, so that an order of moves makes no difference."""

from collections.abc import Iterator
from typing import NamedTuple

from kingfisher.pdn import Reading
from kingfisher.rules import Game, Move, Position, Side, format_fen

_WEAK = ("?", "??")


class Step(NamedTuple):
    position: Position
    move: Move

    @property
    def key(self) -> str:
        """What it is remembered by, whichever file it is in."""
        return f"{format_fen(self.position)} {self.move}"


class Repertoire:
    def __init__(self) -> None:
        self.captures_optional = False
        self.weak: set[Step] = set()
        self.comments: dict[Step, str] = {}
        self._starts: dict[Position, None] = {}
        self._moves: dict[Position, dict[Move, Position]] = {}

    def add(self, reading: Reading) -> None:
        """Of a broken game, the moves before the fault."""
        tree = reading.tree
        self.captures_optional |= tree.captures_optional
        self._starts[tree.root.position] = None
        fault = tree.root.end() if reading.error else None
        waiting = tree.root.children[::-1]
        while waiting:
            node = waiting.pop()
            assert node.parent
            assert node.move
            step = Step(node.parent.position, node.move)
            self._moves.setdefault(step.position, {})[step.move] = node.position
            if node.mark in _WEAK:
                self.weak.add(step)
            if node.comment and node is not fault:
                self.comments.setdefault(step, node.comment)
            waiting += node.children[::-1]

    def onward(self, position: Position, side: Side) -> dict[Move, Position]:
        """`side` avoids its own weak moves, but must be ready for the other's."""
        return {
            move: after
            for move, after in self._moves.get(position, {}).items()
            if position.turn is not side or Step(position, move) not in self.weak
        }

    def walk(self, side: Side) -> Iterator[tuple[Step, Step | None]]:
        """Each step that `side` can meet, line after line, with the step that first led to it."""
        seen = set[Position]()
        waiting = list[tuple[Step, Step | None]]()

        def reach(position: Position, by: Step | None) -> None:
            if position not in seen:
                seen.add(position)
                moves = reversed(self.onward(position, side))
                waiting.extend((Step(position, move), by) for move in moves)

        for start in self._starts:
            reach(start, None)
            while waiting:
                step, by = waiting.pop()
                yield step, by
                reach(self._moves[step.position][step.move], step)

    def game(self, start: Position) -> Game:
        return Game(start, self.captures_optional)
