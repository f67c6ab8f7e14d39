"""Writes games in the PDN 3.0 writing grammar."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from kingfisher.pdn.decoding import plain_lines
from kingfisher.pdn.errors import MOST_NESTING, PdnError, too_deep
from kingfisher.pdn.tags import HOUSE_RULE, HOUSE_RULE_TAG, has_house_rule
from kingfisher.pdn.tokens import escape_comment
from kingfisher.pdn.tree import MARKS, GameTree, Node, number_text
from kingfisher.rules import START, Game, Side, format_fen

_LINE_WIDTH = 80
_STANDARD = re.compile(
    r'\s*(?:\[[A-Z]\w* "(?:[^"\\\n]|\\.)*"\]\s*)+'
    r"(?:(?:(?:[0-9]+\.(?:\.\.)?\s*)?[1-9][0-9]?(?:-[1-9][0-9]?|(?:x[1-9][0-9]?)+)[!?]*(?=[\s)])"
    r"|\$[0-9]+(?=[\s)])|\{[^}]*\}|\((?=[0-9{])|\))\s*)*\*\s*",
    re.ASCII,
)


def write_game(game: Game, tags: Mapping[str, str] | None = None) -> str:
    """One game's text, ending in a line feed. Join several with a blank line between them."""
    return write_tree(GameTree.from_game(game, tags))


def write_tree(tree: GameTree) -> str:
    header = [f'[{name} "{_escape(value)}"]' for name, value in _tags(tree).items()]
    root = tree.root
    words = [*(f"${nag}" for nag in root.nags), *_comment(root.comment)]
    if root.children:
        words += _line(root.children[0], 0)
    return "\n".join([*header, *_wrap([*words, "*"])]) + "\n"


def is_standard(text: str) -> bool:
    """Whether one game's text is made only of what the writing grammar allows."""
    return bool(_STANDARD.fullmatch(text))


def _tags(tree: GameTree) -> dict[str, str]:
    tags: dict[str, str] = {}
    for name, value in tree.tags.items():
        name = _identifier(name)
        tags[f"{name}_{len(tags)}" if name in tags else name] = value
    tags.setdefault("GameType", "21")
    if tree.root.position != START or "FEN" in tags:
        tags["FEN"] = format_fen(tree.root.position)
    if tree.captures_optional:
        tags[HOUSE_RULE_TAG] = HOUSE_RULE
    elif has_house_rule(tags):
        del tags[HOUSE_RULE_TAG]
    return tags


def _identifier(name: str) -> str:
    unaccented = "".join(
        letter for letter in unicodedata.normalize("NFD", name) if not unicodedata.combining(letter)
    )
    name = re.sub(r"\W", "_", unaccented, flags=re.ASCII)
    return name[0].upper() + name[1:] if name[:1].isalpha() else f"Tag{name}"


def _escape(value: str) -> str:
    return plain_lines(value).replace("\n", " ").replace("\\", "\\\\").replace('"', '\\"')


def _comment(comment: str) -> list[str]:
    comment = plain_lines(comment).strip()
    return [f"{{{escape_comment(comment)}}}"] if comment else []


def _line(first: Node, depth: int) -> list[str]:
    if depth > MOST_NESTING:
        raise PdnError(too_deep())
    words = _comment(first.lead_in)
    numbered = True
    for node in (first, *first.line()):
        words += _move(node, numbered or node.mover is Side.BLACK)
        length = len(words)
        words += _comment(node.comment)
        if node.parent and node.parent.children[0] is node:
            for sibling in node.parent.children[1:]:
                variation = _line(sibling, depth + 1)
                variation[0] = "(" + variation[0]
                variation[-1] += ")"
                words += variation
        numbered = len(words) > length
    return words


def _move(node: Node, numbered: bool) -> list[str]:
    number = f"{number_text(node.ply, node.mover)} " if numbered else ""
    mark = MARKS.get(node.nags[0], "") if node.nags else ""
    return [f"{number}{node.move}{mark}", *(f"${nag}" for nag in node.nags[bool(mark) :])]


def _wrap(words: Iterable[str]) -> Iterator[str]:
    """A comment is never broken, as its line ends are part of it."""
    line = ""
    for word in words:
        if line and len(line) + len(word) >= _LINE_WIDTH:
            yield line
            line = ""
        line = f"{line} {word}" if line else word
    yield line
