"""Games as one HTML file that replays them, and asks the network for nothing."""

import base64
import hashlib
from html import escape
from importlib.resources import files
from string import Template

from kingfisher.desk.paper.article import Article, Diagram, Look, Newsletter, Passage
from kingfisher.desk.paper.print_diagram import diagram_svg
from kingfisher.i18n import tr
from kingfisher.pdn import Node
from kingfisher.rules import Piece, Side
from kingfisher.rules.geometry import SQUARES

_SIGNS: dict[Piece | None, str] = {
    None: "-",
    Piece(Side.BLACK): "b",
    Piece(Side.BLACK, True): "B",
    Piece(Side.WHITE): "w",
    Piece(Side.WHITE, True): "W",
}


def web_page(newsletter: Newsletter) -> str:
    page, style, script = (
        (files("kingfisher.resources") / "publishing" / f"replay.{suffix}").read_text("utf-8")
        for suffix in ("html", "css", "js")
    )
    articles, title = newsletter.articles, newsletter.title
    ids = {node: place for place, node in enumerate(n for a in articles for n in _nodes(a))}
    words = {
        "title": title or articles[0].title,
        "board": tr("Board"),
        "first": tr("First move"),
        "previous": tr("Previous move"),
        "next": tr("Next move"),
        "last": tr("Last move"),
        "flip": tr("Flip the board"),
    }
    return Template(page).substitute(
        {name: escape(text) for name, text in words.items()},
        banner=f"<h1>{escape(title)}</h1>" if title else "",
        columns=newsletter.columns,
        games="\n".join(_article(each, ids) for each in articles),
        style=style,
        script=script,
        # The page's policy lets this one script run, and no other.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _nodes(game: Article) -> list[Node]:
    paragraphs = (block for block in game.blocks if not isinstance(block, Diagram))
    return [game.root, *(each.node for text in paragraphs for each in text if each.node)]


def _article(game: Article, ids: dict[Node, int]) -> str:
    start = _passage(Passage(tr("Start"), Look.PLAIN, game.root), ids)
    heading = f"<header><h2>{escape(game.title)}</h2><p>{escape(game.details)} {start}</p></header>"
    blocks = (
        _figure(block)
        if isinstance(block, Diagram)
        else f"<p>{' '.join(_passage(each, ids) for each in block)}</p>"
        for block in game.blocks
    )
    return "\n".join(["<article>", heading, *blocks, "</article>"])


def _figure(diagram: Diagram) -> str:
    drawing = base64.b64encode(diagram_svg(diagram.node.position, Side.WHITE)).decode()
    return (
        f'<figure><img alt="{escape(diagram.description)}"'
        f' src="data:image/svg+xml;base64,{drawing}">'
        f"<figcaption>{escape(diagram.caption)}</figcaption></figure>"
    )


def _passage(passage: Passage, ids: dict[Node, int]) -> str:
    node, look = passage.node, passage.look.name.lower()
    lead = passage.lead and f'<span class="lead">{passage.lead}</span>'
    text = lead + escape(passage.text)
    if node is None:
        return f'<span class="{look}">{text}</span>'
    board = "".join(_SIGNS[node.position.piece_at(square)] for square in SQUARES)
    path = " ".join(map(str, node.move.path if node.move else ()))
    before, after = node.parent or node, next(node.line(), node)
    return (
        f'<button class="{look}" id="m{ids[node]}" data-board="{board}" data-path="{path}" '
        f'data-previous="m{ids[before]}" data-next="m{ids[after]}">{text}</button>'
    )
