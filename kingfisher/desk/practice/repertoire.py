"""A file of lines, joined by position, so that an order of moves makes no difference."""

from collections.abc import Iterator
from typing import NamedTuple

from kingfisher.coach.ballots import Ballot, ballot_in
from kingfisher.pdn import GameTree, Node, Reading
from kingfisher.rules import Game, Move, Position, Side, format_fen

_WEAK = ("?", "??")
_BALLOT_PLIES = 3  # at most


class Step(NamedTuple):
    position: Position
    move: Move

    @property
    def key(self) -> str:
        """What it is remembered by, whichever file it is in."""
        return f"{format_fen(self.position)} {self.move}"


class Repertoire:
    def __init__(self) -> None:
        self.captures_optional = self.from_book = False
        self.weak: set[Step] = set()
        self.balloted: set[Step] = set()
        self.also_sound: set[Step] = set()  # but not in the lines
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
            self.add_step(step)
            if node.ply <= _BALLOT_PLIES:
                self._note_ballot(tree, node)
            if node.mark in _WEAK:
                self.weak.add(step)
            if node.comment and node is not fault:
                self.comments.setdefault(step, node.comment)
            waiting += node.children[::-1]

    def add_step(self, step: Step) -> None:
        self._moves.setdefault(step.position, {})[step.move] = step.position.play(step.move)

    def add_ballot(self, ballot: Ballot) -> None:
        self.add(Reading(GameTree.from_game(ballot.game())))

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

    def _note_ballot(self, tree: GameTree, node: Node) -> None:
        game = tree.game(node)
        if not tree.captures_optional and (ballot := ballot_in(game)):
            self.balloted.update(map(Step, game.positions, game.moves[: len(ballot.moves)]))

    def game(self, start: Position) -> Game:
        return Game(start, self.captures_optional)
