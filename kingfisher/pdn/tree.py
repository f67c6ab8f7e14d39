"""A game with its variations and comments, open to editing."""

import re
from collections.abc import Iterable, Iterator, Mapping

from kingfisher.pdn.tags import result_of
from kingfisher.pdn.tokens import CODE
from kingfisher.rules import START, Game, Move, Position, Side

MARKS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}
_CODE = re.compile(CODE)


class Node:
    """The position after `move`. The root has no move. `children[0]` continues the line.

    `comment` follows the move, and `lead_in` is a comment that opens a variation. `codes` is what
    programs embed in a comment, such as `[%clk 0:09:58]`: data to be saved, and not to be shown.
    """

    __slots__ = (
        "children",
        "codes",
        "comment",
        "lead_in",
        "move",
        "nags",
        "parent",
        "ply",
        "position",
    )

    def __init__(
        self, position: Position, move: Move | None = None, parent: "Node | None" = None
    ) -> None:
        self.position, self.move, self.parent = position, move, parent
        self.ply: int = parent.ply + 1 if parent else 0
        self.children: list[Node] = []
        self.comment = self.lead_in = self.codes = ""
        self.nags: list[int] = []

    @property
    def mover(self) -> Side:
        return self.position.turn.opponent

    @property
    def number(self) -> int:
        """The move's number, as books print it."""
        return move_number(self.ply, self.mover)

    @property
    def mark(self) -> str:
        """`!`, `?` and the like, or nothing."""
        return next((MARKS[nag] for nag in self.nags if nag in MARKS), "")

    @property
    def in_main_line(self) -> bool:
        return self.variation_start() is None

    def add(self, move: Move) -> "Node":
        """The child that a legal `move` leads to. A new one comes last among its siblings."""
        return next((child for child in self.children if child.move == move), None) or self.grow(
            move
        )

    def grow(self, move: Move) -> "Node":
        """A new child, even if another has the same move, as files sometimes have it."""
        child = Node(self.position.play(move), move, self)
        self.children.append(child)
        return child

    def add_line(self, moves: Iterable[Move]) -> "Node":
        """Add moves one after another, and return the last node."""
        node = self
        for move in moves:
            node = node.add(move)
        return node

    def keep_codes(self, comment: str) -> str:
        """Take the codes out of a comment from a file, and return its prose."""
        if "[%" not in comment:
            return comment
        self.codes = join_comments(self.codes, *_CODE.findall(comment))
        return join_comments(*(prose.strip() for prose in _CODE.split(comment)))

    def set_mark(self, mark: str) -> None:
        """Replace `!`, `?` and the like. The other NAGs stay."""
        marked = [nag for nag, sign in MARKS.items() if sign == mark]
        self.nags = marked + [nag for nag in self.nags if nag not in MARKS]

    def promote(self) -> None:
        """Make the variation that holds this node the line that it branched from."""
        start = self.variation_start()
        if start and start.parent:
            start.parent.children.remove(start)
            start.parent.children.insert(0, start)
            start.comment = join_comments(start.lead_in, start.comment)
            start.lead_in = ""

    def remove(self) -> "Node":
        """Cut off this move with all that follows it, and return its parent."""
        if not self.parent:
            raise ValueError("the root cannot be removed")
        if self.parent.children[0] is self and len(self.parent.children) > 1:
            self.parent.children[1].promote()
        self.parent.children.remove(self)
        return self.parent

    def variation_start(self) -> "Node | None":
        """The first node of the innermost variation that holds this one."""
        node = self
        while node.parent:
            if node.parent.children[0] is not node:
                return node
            node = node.parent
        return None

    def path(self) -> list["Node"]:
        """The nodes from the root to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def line(self) -> Iterator["Node"]:
        """The nodes that follow this one, without their variations."""
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def end(self) -> "Node":
        return [self, *self.line()][-1]


class GameTree:
    """The writer takes the FEN and the house rule from the tree, whatever `tags` say of them."""

    def __init__(
        self,
        start: Position = START,
        *,
        captures_optional: bool = False,
        tags: Mapping[str, str] | None = None,
    ) -> None:
        self.root = Node(start)
        self.captures_optional = captures_optional
        self.tags = dict(tags or {})
        # A Result tag, and the other result that its file put after the moves.
        self.disputed_result: tuple[str, str] | None = None

    @classmethod
    def from_game(cls, game: Game, tags: Mapping[str, str] | None = None) -> "GameTree":
        """The Result tag comes from the game's outcome, unless `tags` has one."""
        tree = cls(game.positions[0], captures_optional=game.captures_optional, tags=tags)
        tree.tags.setdefault("Result", result_of(game.outcome))
        tree.root.add_line(game.moves)
        return tree

    @property
    def closing_result(self) -> str:
        """The result after the moves that contradicts the tag, until the tag is changed."""
        tag, closing = self.disputed_result or ("", "")
        return closing if self.tags.get("Result") == tag else ""

    def ply_of(self, *positions: Position) -> int:
        """Where the main line first reaches one of these, or else 0."""
        nodes = (self.root, *self.root.line())
        return next((node.ply for node in nodes if node.position in positions), 0)

    def game(self, node: Node | None = None) -> Game:
        """A new Game played as far as `node`, by default the end of the main line."""
        game = Game(self.root.position, captures_optional=self.captures_optional)
        for step in node.path() if node else self.root.line():
            if step.move:
                game.record(step.move)
        return game


def move_number(ply: int, mover: Side) -> int:
    """The number of the `ply`th move, from 1. Each number starts with Black's move."""
    return ply // 2 + 1 if mover is Side.BLACK else (ply + 1) // 2


def number_text(ply: int, mover: Side) -> str:
    return f"{move_number(ply, mover)}{'.' if mover is Side.BLACK else '...'}"


def join_comments(*comments: str) -> str:
    return " ".join(filter(None, comments))
