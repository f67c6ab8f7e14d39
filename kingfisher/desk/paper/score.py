"""A game as it is read: its heading, and its moves, comments and variations in order."""

from collections.abc import Iterator
from typing import NamedTuple

from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.tag_words import cast_of, title
from kingfisher.pdn import GameTree, Node, opening_name
from kingfisher.pdn.tree import number_text
from kingfisher.rules import Side


class Passage(NamedTuple):
    """A move if it has a `node`, and otherwise a comment. The main line is depth 0."""

    text: str
    depth: int
    node: Node | None = None


def heading(tree: GameTree) -> tuple[str, str]:
    """The title, and the line under it."""
    name = title(Narrator(cast_of(tree.tags)), tree.tags)
    opening = tr(opening_name(node.position for node in tree.root.line()) or "")
    known = (tree.tags.get(tag, "").strip("?.* ") for tag in ("Event", "Site", "Date", "Result"))
    details = (*known, opening, tr("House rule") if tree.captures_optional else "")
    return name, " · ".join(detail for detail in details if detail and detail != name)


def passages(root: Node) -> Iterator[Passage]:
    if root.comment:
        yield Passage(root.comment, 0)
    if root.children:
        yield from _line(root.children[0], 0)


def _line(first: Node, depth: int) -> Iterator[Passage]:
    numbered = True
    if first.lead_in:
        yield Passage(first.lead_in, depth)
    for node in (first, *first.line()):
        number = number_text(node.ply, node.mover) if numbered or node.mover is Side.BLACK else ""
        yield Passage(f"{number}\u00a0{node.move}{node.mark}".lstrip(), depth, node)
        if node.comment:
            yield Passage(node.comment, depth)
        siblings = node.parent.children if node.parent else []
        others = siblings[1:] if siblings[0] is node else []
        for other in others:
            aside = list(_line(other, depth + 1))
            aside[0] = aside[0]._replace(text=f"({aside[0].text}")
            aside[-1] = aside[-1]._replace(text=f"{aside[-1].text})")
            yield from aside
        numbered = bool(node.comment or others)
