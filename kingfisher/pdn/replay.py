"""Plays written moves on the board, and grows a tree from them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, islice, zip_longest

from kingfisher.i18n import tr
from kingfisher.pdn.errors import BrokenGameError
from kingfisher.pdn.prose import Sifter
from kingfisher.pdn.syntax import Line, Written
from kingfisher.pdn.tokens import number_at
from kingfisher.pdn.tree import GameTree, Node, join_comments, number_text
from kingfisher.rules import START, AmbiguousMoveError, Move, MoveError, Position
from kingfisher.rules.fen import no_such_square
from kingfisher.rules.geometry import SQUARES
from kingfisher.rules.move_text import find_move, matching_moves

Warn = Callable[[str, int], None]

_MOST_PLACES_TRIED = 300


class Replay:
    """A fault in the main line breaks the game. A faulty variation is kept as a comment."""

    def __init__(self, tree: GameTree, text: str, warn: Warn) -> None:
        self._tree, self._text, self._warn = tree, text, warn
        self._captures_optional = tree.captures_optional
        self._sifter = Sifter(text, tree.captures_optional)
        self._end = tree.root
        self._last_move: Written | None = None
        # Joined once, as one move may gather thousands.
        self._remarks: defaultdict[Node, list[str]] = defaultdict(list)

    def play(self, main: Line) -> None:
        """Raises BrokenGameError, and leaves in the tree the moves before the fault."""
        root = self._tree.root
        self._read_down_columns(main)
        if doubt := self._sifter.sift(main, root.position, main=True):
            cause = (
                tr("{text!r} could be a move of the game or part of a remark. It is played.")
                if doubt.played
                else tr(
                    "{text!r} could be a move of the game or part of a remark. It is not played."
                )
            )
            self._warn(cause.format(text=doubt.move.text), doubt.move.offset)
        _annotate(root, main.head)
        self._last_move = None if main.fault else main.last
        nodes = self._grow(root, main)
        self._end = root.end()
        for variation in main.head.variations:
            self._branch(root, variation)
        self._branch_all(nodes, main)
        for node, remarks in self._remarks.items():
            node.comment = join_comments(node.comment, *remarks)

    def _read_down_columns(self, main: Line) -> None:
        """Old books print a game in columns. Its numbers show it, or only that order is legal."""
        start, moves = self._tree.root.position, main.moves
        if [move.numbered for move in moves[:3]] == [True, False, True]:
            if number_at(self._text, moves[2].start) <= number_at(self._text, moves[0].start) + 1:
                return
        elif self._playable(start, moves[:6]) == len(moves[:6]):
            return
        rows: list[list[list[Written]]] = []
        for index, move in enumerate(moves):
            if not index or "\n" in self._text[moves[index - 1].end : move.start]:
                rows.append([])
            if rows[-1] and rows[-1][-1][0].numbered and not move.numbered:
                rows[-1][-1].append(move)
            else:
                rows[-1].append([move])
        if len(rows) * max(map(len, rows)) > 2 * len(moves):
            return
        down = [move for column in zip_longest(*rows) for cell in column for move in cell or ()]
        if down != moves and self._playable(start, down) >= min(len(down), 8) > 3:
            main.moves = down
            down[-1].comments, moves[-1].comments = moves[-1].comments, down[-1].comments
            self._warn(tr("The moves are read down the columns."), moves[0].offset)

    def _grow(self, node: Node, line: Line) -> list[Node]:
        nodes = []
        for index, written in enumerate(line.moves):
            move, *rivals = self._find(node, line.moves, index)
            before, node = node, node.grow(move)
            for rival in rivals:
                before.grow(rival)
            if written.guessed:
                cause = tr("{text!r} is read as {move}.")
                self._warn(cause.format(text=written.text, move=node.move), written.offset)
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
        source = line.source(self._text) if line.kind != "open" else ""
        base = node.parent or node
        if line.kind == "stray_note":
            base, node = self._place(line), self._end
        elif line.moves and not self._matches(base.position, line.moves[0]):
            base = node if self._matches(node.position, line.moves[0]) else base
        siblings = len(base.children)
        try:
            if siblings and not line.head.variations and self._grow_variation(base, line):
                return
        except BrokenGameError as error:
            del base.children[siblings:]
            cause = tr("A variation is kept as a comment. {cause}").format(cause=error.cause)
            self._warn(cause, error.offset)
        self._remarks[node].append(source or line.source(self._text))

    def _grow_variation(self, base: Node, line: Line) -> bool:
        self._sifter.sift(line, base.position, main=False)
        if not line.moves or line.head.variations:
            return False
        is_note_on_one_move = line.kind != "open" and len(line.moves) == 1
        if is_note_on_one_move and base.children[0].move in self._matches(
            base.position, line.moves[0]
        ):
            return False  # It speaks of the move that was played.
        nodes = self._grow(base, line)
        nodes[0].lead_in = nodes[0].keep_codes(join_comments(*line.head.comments))
        nodes[0].nags += line.head.nags
        self._branch_all(nodes, line)
        return True

    def _place(self, note: Line) -> Node:
        """Where a note that no move names branches off, if only one place fits. Else the end."""
        root, moves = self._tree.root, note.moves[:8]
        places = [
            node
            for node in islice(chain([root], root.line()), _MOST_PLACES_TRIED)
            if len(moves) > 1
            and node.children
            and node.children[0].move not in self._matches(node.position, moves[0])
            and self._playable(node.position, moves) == len(moves)
        ]
        if len(places) == 1:
            cause = tr("No move names this note. It is put at the one place where it fits.")
        else:
            cause = tr("No move names this note. It is kept as a comment at the end.")
        self._warn(cause, note.start)
        return places[0] if len(places) == 1 else self._end

    def _find(self, node: Node, moves: Sequence[Written], index: int) -> list[Move]:
        """The move, and then any others that it could as well be."""
        written = moves[index]
        try:
            if strays := [square for square in written.squares if square not in SQUARES]:
                raise MoveError(no_such_square(strays[0]))
            return [find_move(written.squares, node.position, self._captures_optional)]
        except MoveError as error:
            cause = str(error)
            if isinstance(error, AmbiguousMoveError):
                if move := self._settle(node.position, error.choices, moves[index:]):
                    return [move]
                # Nothing hangs on a game's last move. A solution's may be its problem's point.
                if written is self._last_move and self._tree.root.position == START:
                    choices = sorted(error.choices, key=lambda move: move.path, reverse=True)
                    cause = tr("{cause} It is read as {move}, with the rest as variations.").format(
                        cause=cause, move=choices[0]
                    )
                    self._warn(cause, written.offset)
                    return choices
                cause = tr("{cause} The moves that follow do not settle it.").format(cause=cause)
            if written.guessed:
                cause = tr("{text!r} is read as a move. {cause}").format(
                    text=written.text, cause=cause
                )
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
    node.comment, node.nags = node.keep_codes(join_comments(*written.comments)), written.nags
