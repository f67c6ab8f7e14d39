"""Plays written moves on the board, and grows a tree from them."""

from collections.abc import Callable, Iterator, Sequence

from kingfisher.i18n import tr
from kingfisher.pdn.errors import BrokenGameError
from kingfisher.pdn.syntax import Line, Written
from kingfisher.pdn.tokens import squares_of, tokenize
from kingfisher.pdn.tree import GameTree, Node, join_comments, number_text
from kingfisher.rules import AmbiguousMoveError, Move, MoveError, Position
from kingfisher.rules.fen import no_such_square
from kingfisher.rules.geometry import SQUARES
from kingfisher.rules.move_text import find_move, matching_moves

Warn = Callable[[str, int], None]


class Replay:
    """A fault in the main line breaks the game. A faulty variation is kept as a comment."""

    def __init__(self, tree: GameTree, text: str, warn: Warn) -> None:
        self._tree, self._text, self._warn = tree, text, warn
        self._captures_optional = tree.captures_optional

    def play(self, main: Line) -> None:
        """Raises BrokenGameError, and leaves in the tree the moves before the fault."""
        root = self._tree.root
        _annotate(root, main.head)
        nodes = self._grow(root, main)
        for variation in main.head.variations:
            self._branch(root, variation)
        self._branch_all(nodes, main)

    def _grow(self, node: Node, line: Line) -> list[Node]:
        nodes = []
        for index, written in enumerate(line.moves):
            node = node.grow(self._find(node, line.moves, index))
            _annotate(node, written)
            nodes.append(node)
        if line.fault:
            raise line.fault
        return nodes

    def _branch_all(self, nodes: list[Node], line: Line) -> None:
        for node, written in zip(nodes, line.moves, strict=True):
            for variation in written.variations:
                self._branch(node, variation)

    def _branch(self, node: Node, line: Line) -> None:
        """A variation replaces the move before it. Some writers replace the move after it."""
        base = node.parent or node
        if line.moves and not self._matches(base.position, line.moves[0]):
            base = node if self._matches(node.position, line.moves[0]) else base
        siblings = len(base.children)
        try:
            if line.moves and siblings and not line.head.variations:
                nodes = self._grow(base, line)
                nodes[0].lead_in = join_comments(*line.head.comments)
                nodes[0].nags += line.head.nags
                self._branch_all(nodes, line)
                return
        except BrokenGameError as error:
            del base.children[siblings:]
            cause = tr("A variation is kept as a comment. {cause}").format(cause=error.cause)
            self._warn(cause, error.offset)
        node.comment = join_comments(node.comment, self._text[line.start : line.end])

    def _find(self, node: Node, moves: Sequence[Written], index: int) -> Move:
        written = moves[index]
        try:
            if strays := [square for square in written.squares if square not in SQUARES]:
                raise MoveError(no_such_square(strays[0]))
            return find_move(written.squares, node.position, self._captures_optional)
        except MoveError as error:
            cause = str(error)
            if isinstance(error, AmbiguousMoveError):
                if move := self._settle(node.position, error.choices, moves[index:]):
                    return move
                cause = tr("{cause} The moves that follow do not settle it.").format(cause=cause)
            label = f"{number_text(node.ply + 1, node.position.turn)} {written.text[:40]}"
            raise BrokenGameError(cause, written.offset, " ".join(label.split())) from None

    def _settle(
        self, position: Position, choices: Sequence[Move], moves: Sequence[Written]
    ) -> Move | None:
        """The one jump after which the most of the following moves can be played."""
        reach = {move: self._playable(position.play(move), moves[1:]) for move in choices}
        best = [move for move in choices if reach[move] == max(reach.values())]
        if len({position.play(move) for move in best}) > 1:
            return None
        if len(best) > 1:
            cause = tr("{text} is read as {move}. The other way round takes the same pieces.")
            self._warn(cause.format(text=moves[0].text, move=best[0]), moves[0].offset)
        return best[0]

    def _playable(self, position: Position, moves: Sequence[Written]) -> int:
        positions = {position}
        for count, written in enumerate(moves):
            positions = {
                before.play(move) for before in positions for move in self._matches(before, written)
            }
            if not positions:
                return count
        return len(moves)

    def _matches(self, position: Position, written: Written) -> list[Move]:
        return matching_moves(written.squares, position.legal_moves(self._captures_optional))


def _annotate(node: Node, written: Written) -> None:
    node.comment, node.nags = join_comments(*written.comments), written.nags


def skim(
    position: Position, captures_optional: bool, text: str, start: int, end: int
) -> Iterator[Position | None]:
    """The main line's positions, one by one, for a caller who may need only the first few.

    Ends with None at a move that is illegal, or that takes the full reader to settle.
    """
    depth = 0
    for token in tokenize(text, start, end):
        kind = token.lastgroup
        if kind == "move" and not depth:
            moves = matching_moves(squares_of(token[0]), position.legal_moves(captures_optional))
            if len(moves) != 1:
                yield None
                return
            position = position.play(moves[0])
            yield position
        elif kind in ("open", "close"):
            depth = max(0, depth + (1 if kind == "open" else -1))
