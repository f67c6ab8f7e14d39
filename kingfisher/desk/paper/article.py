"""A game as a checkers book sets it: a heading, the moves with letters, and the lettered notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count, product
from string import ascii_uppercase
from typing import NamedTuple

from kingfisher.coach.ballots import ballot_in
from kingfisher.coach.facts import Pieces
from kingfisher.i18n import tr
from kingfisher.narration import board_words  # noqa: F401
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.tag_words import proper_name
from kingfisher.pdn import GameTree, Node, opening_name
from kingfisher.pdn.tags import BLACK_WON, DRAWN, WHITE_WON
from kingfisher.pdn.tree import number_text
from kingfisher.rules import START, Side

DIAGRAM_SIGN = "[#]"  # in a comment, as ChessBase has it
_UNKNOWN = "?.*- "


class Look(Enum):
    MAIN = auto()  # the game's own moves, and its result
    PLAIN = auto()
    LETTER = auto()


class Passage(NamedTuple):
    """A move if it has a `node`, and otherwise words. `lead` is never bold: the move's number."""

    text: str
    look: Look = Look.PLAIN
    node: Node | None = None
    lead: str = ""


class Diagram(NamedTuple):
    node: Node
    caption: str
    description: str  # for someone who cannot see it


@dataclass(frozen=True)
class Article:
    """Each of `blocks` is a diagram or a paragraph."""

    root: Node
    title: str
    details: str
    blocks: Sequence[Diagram | list[Passage]]


@dataclass(frozen=True)
class Newsletter:
    articles: Sequence[Article]
    title: str = ""
    columns: int = 1


def has_diagram(node: Node) -> bool:
    return DIAGRAM_SIGN in node.comment


def without_sign(comment: str) -> str:
    return " ".join(filter(None, map(str.strip, comment.split(DIAGRAM_SIGN))))


def article(tree: GameTree, narrator: Narrator) -> Article:
    """The narrator gives the sides their names."""
    root, letters = tree.root, _letters()
    opening = [*_words(root.comment), *(p for n in root.children[:1] for p in _words(n.lead_in))]
    if root.position != START:
        opening.insert(0, Passage(narrator.say(Pieces(root.position))))
    moves, notes = list[Passage](), list[list[Passage]]()
    for node in root.line():
        resumes = node.parent is root or has_diagram(node.parent or root)
        move = _move(node, Look.MAIN, numbered=resumes)
        if note := [*_words(node.comment), *_alternatives(node, bracketed=bool(_said(node)))]:
            letter = next(letters)
            notes.append([Passage(f"{letter}.", Look.LETTER), *note])
            moves += move, Passage(f"({letter})", Look.LETTER)
        else:
            moves.append(move)
    moves += _result(tree, narrator)
    blocks: list[Diagram | list[Passage]] = [opening] if opening else []
    blocks += [_diagram(root, narrator)] * has_diagram(root)
    blocks += [block for each in (moves, *notes) for block in _with_diagrams(each, narrator)]
    return Article(root, title_of(tree, narrator), _details(tree), blocks)


def title_of(tree: GameTree, narrator: Narrator) -> str:
    black, white = (proper_name(tree.tags, side) for side in Side)
    if not (black or white):
        return _tag(tree, "Event") or tr("Study", "the title of a nameless game")
    first, second = map(narrator.side, Side)
    return tr("{black} ({first}) against {white} ({second})").format(
        black=black or "?", white=white or "?", first=first, second=second
    )


def passages(root: Node) -> Iterator[Passage]:
    """With each comment and variation in its place, as the answer to a problem is printed."""
    yield from _words(root.comment)
    if root.children:
        yield from _line(root.children[0], Look.MAIN)


def _details(tree: GameTree) -> str:
    named = any(proper_name(tree.tags, side) for side in Side)
    number, annotator = _tag(tree, "Round"), _tag(tree, "Annotator")
    ballot = ballot_in(tree.game())
    details = (
        _tag(tree, "Event") * named,
        _tag(tree, "Site"),
        _tag(tree, "Date"),
        tr("Round {number}").format(number=number) if re.match("[0-9]", number) else number,
        tr(opening_name(node.position for node in tree.root.line()) or ""),
        tr("Opening {number}").format(number=ballot.number) if ballot and ballot.number else "",
        tr("House rule") * tree.captures_optional,
        tr("Notes by {annotator}").format(annotator=annotator) * bool(annotator),
    )
    return " · ".join(filter(None, details))


def _tag(tree: GameTree, name: str) -> str:
    values = (value for tag, value in tree.tags.items() if tag.lower() == name.lower())
    value = next(values, "").strip()
    return value.rstrip(_UNKNOWN) if "?" in value or not value.strip(_UNKNOWN) else value


def _result(tree: GameTree, narrator: Narrator) -> list[Passage]:
    result = _tag(tree, "Result")
    if winner := {BLACK_WON: Side.BLACK, WHITE_WON: Side.WHITE}.get(result):
        result = tr("{side} wins.").format(side=narrator.side(winner))
    elif result == DRAWN:
        result = tr("Drawn.")
    return [Passage(result, Look.MAIN)] if result else []


def _letters() -> Iterator[str]:
    return ("".join(each) for size in count(1) for each in product(ascii_uppercase, repeat=size))


def _said(node: Node) -> str:
    return without_sign(node.comment)


def _words(comment: str) -> list[Passage]:
    return [Passage(text)] if (text := without_sign(comment)) else []


def _move(node: Node, look: Look, *, numbered: bool) -> Passage:
    number = number_text(node.ply, node.mover) if numbered or node.mover is Side.BLACK else ""
    return Passage(f"{node.move}{node.mark}", look, node, number and f"{number}\u00a0")


def _alternatives(node: Node, *, bracketed: bool = True) -> Iterator[Passage]:
    """One that is a whole note by itself needs no brackets."""
    siblings = node.parent.children if node.parent else [node]
    for other in siblings[1:] if siblings[0] is node else []:
        aside = list(_line(other, Look.PLAIN))
        if bracketed or len(siblings) > 2:
            aside[0] = aside[0]._replace(lead=f"({aside[0].lead}")
            aside[-1] = aside[-1]._replace(text=f"{aside[-1].text})")
        yield from aside


def _line(first: Node, look: Look) -> Iterator[Passage]:
    yield from _words(first.lead_in)
    numbered = True
    for node in (first, *first.line()):
        yield _move(node, look, numbered=numbered)
        yield from (aside := [*_words(node.comment), *_alternatives(node)])
        numbered = bool(aside) or has_diagram(node)


def _with_diagrams(text: list[Passage], narrator: Narrator) -> Iterator[Diagram | list[Passage]]:
    """A diagram follows its move, and any letter, words or result that go with the move."""
    paragraph, due = list[Passage](), list[Diagram]()
    for passage in text:
        if passage.node and due:
            yield paragraph
            yield from due
            paragraph, due = [], []
        paragraph.append(passage)
        if passage.node and has_diagram(passage.node):
            due = [_diagram(passage.node, narrator)]
    if paragraph:
        yield paragraph
        yield from due


def _diagram(node: Node, narrator: Narrator) -> Diagram:
    caption = (tr("After {move}. {side} to move.") if node.move else tr("{side} to move.")).format(
        move=node.move, side=narrator.side(node.position.turn)
    )
    return Diagram(node, caption, narrator.say(Pieces(node.position)))
