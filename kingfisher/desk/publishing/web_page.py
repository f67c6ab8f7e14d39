"""A game as one HTML file that replays itself, and asks the network for nothing."""

import base64
import hashlib
from html import escape
from importlib.resources import files
from string import Template

from kingfisher.desk.paper.score import Passage, heading, passages
from kingfisher.i18n import tr
from kingfisher.pdn import GameTree, Node
from kingfisher.rules import Piece, Side
from kingfisher.rules.geometry import SQUARES

_SIGNS: dict[Piece | None, str] = {
    None: "-",
    Piece(Side.BLACK): "b",
    Piece(Side.BLACK, True): "B",
    Piece(Side.WHITE): "w",
    Piece(Side.WHITE, True): "W",
}


def web_page(tree: GameTree) -> str:
    page, style, script = (
        (files("kingfisher.resources") / "publishing" / f"replay.{suffix}").read_text("utf-8")
        for suffix in ("html", "css", "js")
    )
    score = list(passages(tree.root))
    ids = {
        node: place for place, node in enumerate([tree.root, *(p.node for p in score if p.node)])
    }
    title, details = heading(tree)
    words = {
        "title": title,
        "details": details,
        "board": tr("Board"),
        "first": tr("First move"),
        "previous": tr("Previous move"),
        "next": tr("Next move"),
        "last": tr("Last move"),
        "flip": tr("Flip the board"),
    }
    return Template(page).substitute(
        {name: escape(text) for name, text in words.items()},
        score="\n".join(_html(each, ids) for each in [Passage(tr("Start"), 0, tree.root), *score]),
        style=style,
        script=script,
        # The page's policy lets this one script run, and no other.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _html(passage: Passage, ids: dict[Node, int]) -> str:
    node, look = passage.node, "aside" if passage.depth else "main"
    if node is None:
        return f'<span class="{look}">{escape(passage.text)}</span>'
    board = "".join(_SIGNS[node.position.piece_at(square)] for square in SQUARES)
    path = " ".join(map(str, node.move.path if node.move else ()))
    before, after = node.parent or node, next(node.line(), node)
    return (
        f'<button class="{look}" id="m{ids[node]}" data-board="{board}" data-path="{path}" '
        f'data-previous="m{ids[before]}" data-next="m{ids[after]}">{escape(passage.text)}</button>'
    )
