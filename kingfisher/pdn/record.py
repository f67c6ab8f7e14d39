"""One game of a file. Its tags are at hand, and its moves are read when first asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from kingfisher.i18n import tr
from kingfisher.pdn.errors import MOST_GAME_CHARACTERS, BrokenGameError, locate
from kingfisher.pdn.folding import is_folded, unfold
from kingfisher.pdn.other_games import apparent_kind, declared_kind
from kingfisher.pdn.replay import Replay
from kingfisher.pdn.syntax import Syntax
from kingfisher.pdn.tags import UNFINISHED, has_house_rule
from kingfisher.pdn.tree import GameTree, Node, join_comments
from kingfisher.rules import START, FenError, Game, Position, parse_fen

_MOST_WARNINGS = 50


@dataclass
class Reading:
    """A fresh tree. With an `error`, it has the moves before the fault, then the game's text."""

    tree: GameTree
    error: str | None = None
    warnings: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Record:
    """`text[start:end]` is the game. Around it lies loose text, which is kept as comments."""

    number: int
    tags: dict[str, str]
    text: str = field(repr=False)
    start: int = field(repr=False)
    end: int = field(repr=False)
    first_line: int = field(repr=False)
    closing_result: str = field(default=UNFINISHED, repr=False)
    file_warning: str = field(default="", repr=False, kw_only=True)

    @cached_property
    def game(self) -> Game | None:
        """The main line, played. None if the game is broken."""
        return None if self.error else self._reading.tree.game()

    @property
    def error(self) -> str | None:
        """Why the game cannot be played, with its number, line and move."""
        return self._reading.error

    @property
    def warnings(self) -> list[str]:
        """What had to be mended or assumed."""
        return self._reading.warnings

    @cached_property
    def _reading(self) -> Reading:
        return self.read()

    def read(self) -> Reading:
        """Read the moves afresh. Editing the tree changes nothing here."""
        reading = Reading(GameTree(captures_optional=has_house_rule(self.tags), tags=self.tags))
        reading.warnings += filter(None, [self.file_warning])
        try:
            self._fill(reading)
        except BrokenGameError as error:
            reading.error = self._locate(error.cause, error.offset, error.move)
            last = reading.tree.root.end()
            original = tr("The rest cannot be played. The game was written as:\n{text}")
            last.comment = join_comments(
                last.comment, original.format(text=self.text[self.start : self.end].strip())
            )
        root = reading.tree.root
        root.comment = join_comments(_loose(self.text[: self.start]), root.comment)
        if closing := _loose(self.text[self.end :]):
            root.end().comment = join_comments(root.end().comment, closing)
        return reading

    def _fill(self, reading: Reading) -> None:
        def warn(cause: str, offset: int) -> None:
            if len(reading.warnings) < _MOST_WARNINGS:
                reading.warnings.append(self._locate(cause, offset))

        def crowned(square: int) -> None:
            cause = tr("The man on {square} stood on its crowning row, and is read as a king.")
            warn(cause.format(square=square), self.start)

        syntax, tree = self._syntax(), reading.tree
        fen = self.tags.get("FEN", "").strip()
        try:
            tree.root = Node(start_position(fen, crowned))
            Replay(tree, syntax.text, warn).play(syntax.main)
        except FenError as error:
            cause = apparent_kind(fen, syntax) or tr("The FEN is wrong. {cause}").format(
                cause=error
            )
            raise BrokenGameError(cause, self.start) from None
        except BrokenGameError:
            self._refuse_other_kind(fen, syntax)
            raise
        if not tree.root.children:
            self._refuse_other_kind(fen, syntax)
        for offset, prose in syntax.prose:
            warn(tr("{text!r} is kept as a comment.").format(text=prose[:60]), offset)
        if self.closing_result not in (UNFINISHED, self.tags.get("Result")):
            cause = tr("The moves end with {closing}, but the Result tag says {result}.")
            warn(cause.format(closing=self.closing_result, result=self.tags["Result"]), self.end)

    def _syntax(self) -> Syntax:
        if kind := declared_kind(self.tags):
            raise BrokenGameError(kind, self.start)
        if self.end - self.start > MOST_GAME_CHARACTERS:
            cause = tr("The game is longer than {size:,} characters.")
            raise BrokenGameError(cause.format(size=MOST_GAME_CHARACTERS), self.start)
        if is_folded(self.tags):
            text = self.text[: self.start] + unfold(self.text[self.start : self.end])
            return Syntax(text, self.start, len(text))
        return Syntax(self.text, self.start, self.end)

    def _refuse_other_kind(self, fen: str, syntax: Syntax) -> None:
        if kind := apparent_kind(fen, syntax):
            raise BrokenGameError(kind, self.start)

    def _locate(self, cause: str, offset: int, move: str = "") -> str:
        return locate(cause, self.number, self.first_line + self.text.count("\n", 0, offset), move)


def start_position(fen: str, on_crowned: Callable[[int], None] = lambda _: None) -> Position:
    if fen.count(":") == 2 and not fen.strip("BW:. "):
        raise FenError(tr("The board is empty."))
    return parse_fen(fen, on_crowned=on_crowned) if fen.strip() else START


def _loose(text: str) -> str:
    lines = (line.strip("%{} \t") for line in text.strip().splitlines())
    return "\n".join(line for line in lines if any(map(str.isalnum, line)))
