"""Writes games in the PDN 3.0 writing grammar, but for what that would lose of a file's own."""

import re
from collections.abc import Iterable, Iterator, Mapping

from kingfisher.pdn.decoding import plain_lines
from kingfisher.pdn.errors import (
    MOST_NESTING,
    MOST_TAG_CHARACTERS,
    PdnError,
    tag_too_long,
    too_deep,
)
from kingfisher.pdn.folding import FOLDED_TAG, is_folded
from kingfisher.pdn.other_games import declared_kind, game_type
from kingfisher.pdn.tags import HOUSE_RULE, HOUSE_RULE_TAG, TAG_NAME, UNFINISHED, has_house_rule
from kingfisher.pdn.tokens import escape_comment
from kingfisher.pdn.tree import MARKS, GameTree, Node, join_comments, number_text
from kingfisher.rules import START, Game, Side, format_fen

_LINE_WIDTH = 80
_FULL_TYPE = "21,B,8,8,N1,0"


def write_game(game: Game, tags: Mapping[str, str] | None = None) -> str:
    """One game's text, ending in a line feed. Join several with a blank line between them."""
    return write_tree(GameTree.from_game(game, tags))


def write_tree(tree: GameTree) -> str:
    return Writer(tree).text()


class Writer:
    """Writes one tree. An exported form overrides the parts that it spells otherwise."""

    def __init__(self, tree: GameTree) -> None:
        self.tree = tree

    def text(self) -> str:
        header = [
            f'[{name} "{self.tag_value(_one_line(value))}"]' for name, value in self.tags().items()
        ]
        words = [*(f"${nag}" for nag in self.tree.root.nags), *self.body(), self.ending()]
        return "\n".join([*header, *_wrap(words)]) + "\n"

    def tags(self) -> dict[str, str]:
        return _tags(self.tree)

    def ending(self) -> str:
        return self.tree.closing_result or UNFINISHED

    def tag_value(self, value: str) -> str:
        return value.replace("\\", "\\\\").replace('"', '\\"')

    def body(self) -> list[str]:
        root = self.tree.root
        return self.comment(remark(root)) + (self.line(root.children[0]) if root.children else [])

    def enclose(self, comment: str) -> str:
        return f"{{{escape_comment(comment)}}}"

    def move(self, node: Node) -> str:
        return str(node.move)

    def comment(self, comment: str) -> list[str]:
        comment = plain_lines(comment).strip()
        return [self.enclose(comment)] if comment else []

    def line(self, first: Node, depth: int = 0) -> list[str]:
        if depth > MOST_NESTING:
            raise PdnError(too_deep())
        words = self.comment(first.lead_in)
        numbered = True
        for node in (first, *first.line()):
            mark, *nags = glyphs(node)
            words += [self.numbered(node, numbered) + mark, *nags]
            notes = self.comment(remark(node)) + self.variations(node, depth)
            words += notes
            numbered = bool(notes)
        return words

    def numbered(self, node: Node, always: bool) -> str:
        if always or node.mover is Side.BLACK:
            return f"{number_text(node.ply, node.mover)} {self.move(node)}"
        return self.move(node)

    def variations(self, node: Node, depth: int = 0) -> list[str]:
        words = []
        if node.parent and node.parent.children[0] is node:
            for sibling in node.parent.children[1:]:
                variation = self.line(sibling, depth + 1)
                variation[0] = "(" + variation[0]
                variation[-1] += ")"
                words += variation
        return words


def remark(node: Node) -> str:
    """All that stands in the comment after the move."""
    return join_comments(node.codes, node.comment)


def glyphs(node: Node) -> list[str]:
    """The mark that is joined to the move, which may be empty, and then the other NAGs."""
    mark = MARKS.get(node.nags[0], "") if node.nags else ""
    return [mark, *(f"${nag}" for nag in node.nags[bool(mark) :])]


def _tags(tree: GameTree) -> dict[str, str]:
    tags: dict[str, str] = {}
    for name, value in tree.tags.items():
        if len(value) > MOST_TAG_CHARACTERS:
            raise PdnError(tag_too_long())
        name = _readable(name)
        tags[f"{name}_{len(tags)}" if name in tags else name] = value
    if is_folded(tags):
        del tags[FOLDED_TAG]
    # Squares are written as numbers, whatever notation the tag named before.
    if not declared_kind(tags):
        tags["GameType"] = _FULL_TYPE if tags.get("GameType") == _FULL_TYPE else "21"
    elif not tags.get("GameType", "")[:1].isdigit():
        tags["GameType"] = game_type(tags) or "21"
    if tree.root.position != START or "FEN" in tags:
        tags["FEN"] = format_fen(tree.root.position)
    if tree.captures_optional:
        tags[HOUSE_RULE_TAG] = HOUSE_RULE
    elif has_house_rule(tags):
        del tags[HOUSE_RULE_TAG]
    return tags


def _readable(name: str) -> str:
    """Any name that a file can hold stays as it is."""
    if re.fullmatch(TAG_NAME, name):
        return name
    name = re.sub(r"\W", "_", name)
    return name[0].upper() + name[1:] if name[:1].isalpha() else f"Tag{name}"


def _one_line(value: str) -> str:
    return plain_lines(value).replace("\n", " ")


def _wrap(words: Iterable[str]) -> Iterator[str]:
    """A comment is never broken, as its line ends are part of it."""
    line = ""
    for word in words:
        if line and len(line) + len(word) >= _LINE_WIDTH:
            yield line
            line = ""
        line = f"{line} {word}" if line else word
    yield line
