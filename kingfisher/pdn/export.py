"""Games in the forms that other programs read."""

import re
import unicodedata
from collections import deque
from enum import Enum
from itertools import takewhile

from kingfisher.pdn.folding import CONTINUED, ENCODING, FOLDED, FOLDED_TAG, escape
from kingfisher.pdn.record import Record
from kingfisher.pdn.tags import BLACK_WON, DRAWN, UNFINISHED, WHITE_WON
from kingfisher.pdn.tree import Node, join_comments
from kingfisher.pdn.writer import Writer, glyphs, remark
from kingfisher.rules import START

# CheckerBoard keeps 1,021 bytes of a comment.
_LONGEST_NOTE = 1000


class Dialect(Enum):
    STANDARD = "standard"
    CHECKERBOARD = "checkerboard"

    @property
    def encoding(self) -> str:
        """What to save the exported text in. Every letter of that text can be encoded."""
        return ENCODING if self is Dialect.CHECKERBOARD else "utf-8"


def export_game(record: Record, dialect: Dialect) -> str:
    """One game's text, ending in a line feed.

    A broken game keeps the moves before the fault, and then its whole text as a comment.
    """
    reading = record.read()
    tree = reading.tree
    if reading.error:
        last = tree.root.end()
        last.comment = join_comments(last.comment, f"\n{reading.error}")
        if tree.root.position == START:
            tree.tags.pop("FEN", None)
    writer = _CheckerBoardWriter if dialect is Dialect.CHECKERBOARD else _StandardWriter
    return writer(tree).text()


class _StrictWriter(Writer):
    """Moves into tags what the standard has no place for."""

    results: tuple[str, ...] = (BLACK_WON, WHITE_WON, DRAWN, UNFINISHED)

    def tags(self) -> dict[str, str]:
        tags: dict[str, str] = {}
        for written, value in super().tags().items():
            name = _identifier(written)
            kept = value if name else f"{written}: {value}"
            tags[name if name and name not in tags else f"{name or 'Tag'}_{len(tags)}"] = kept
        if closing := self.tree.closing_result:
            tags["ResultAfterMoves"] = closing
        if (result := tags.get("Result", UNFINISHED)) not in self.results:
            tags["Result"] = UNFINISHED
            if result.strip("? "):
                tags["ResultAsWritten"] = result
        return tags

    def ending(self) -> str:
        return UNFINISHED


class _StandardWriter(_StrictWriter):
    results = (*_StrictWriter.results, "0-0")

    def move(self, node: Node) -> str:
        """The standard wants a jump's whole path only where its ends would fit another."""
        assert node.move
        assert node.parent
        origin, *stops, end = node.move.path
        if stops:
            legal = node.parent.position.legal_moves(self.tree.captures_optional)
            if sum((move.path[0], move.path[-1]) == (origin, end) for move in legal) == 1:
                return f"{origin}x{end}"
        return str(node.move)


class _CheckerBoardWriter(_StrictWriter):
    """CheckerBoard has no variations or marks, and keeps only the last comment after a move."""

    def tags(self) -> dict[str, str]:
        tags = super().tags()
        if FOLDED_TAG in tags:
            tags[f"{FOLDED_TAG}_{len(tags)}"] = tags[FOLDED_TAG]
        return tags | {FOLDED_TAG: FOLDED}

    def tag_value(self, value: str) -> str:
        # Any double quote ends a value there, and a backslash escapes nothing.
        return escape(value, r'["\\\u201c\u201d]')

    def enclose(self, comment: str) -> str:
        # It takes a [ for a tag even inside a comment. The other signs mark a note's parts.
        return "<{}>".format(escape(comment, r"[\[{}<>|]|\A[!?$]"))

    def body(self) -> list[str]:
        root = self.tree.root
        played = list(takewhile(_obeys_compulsory_jumps, root.line()))
        last = played[-1] if played else root
        unplayable = self.line(last.children[0]) if last.children else []
        if not played:
            note = self._note([], remark(root), unplayable)
            return [f"{{{note}}}"] if note else []
        words: list[str] = []
        waiting: deque[str] = deque()
        note = ""
        for node in played:
            words.append(self.numbered(node, node is played[0] or bool(note)))
            opening = self.comment(remark(root)) if node is played[0] else []
            lines = self.variations(node) + (unplayable if node is last else [])
            if note := self._note(opening + glyphs(node), remark(node), lines):
                note, *rest = _cut(note)
                waiting += rest
            elif waiting:
                note = waiting.popleft()
            words += [f"{{{note}}}"] if note else []
        return [f"{{{part}}}" for part in waiting] + words

    def _note(self, before: list[str], comment: str, lines: list[str]) -> str:
        bare = (enclosed[1:-1] for enclosed in self.comment(comment))
        return join_comments(*before, *bare, "|" if lines else "", *lines)


def _identifier(name: str) -> str:
    """A tag's name as the standard wants it. Nothing if it is in another script."""
    letters = unicodedata.normalize("NFD", name.replace("-", "_"))
    name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return name[0].upper() + name[1:] if re.fullmatch(r"\w+", name, re.ASCII) else ""


def _obeys_compulsory_jumps(node: Node) -> bool:
    return node.parent is not None and node.move in node.parent.position.legal_moves(False)


def _cut(note: str) -> list[str]:
    """Parts that CheckerBoard keeps whole, cut between words where there are any."""
    parts, start = [], 0
    while len(note) - start > _LONGEST_NOTE:
        limit = start + _LONGEST_NOTE
        end = note.rfind(" ", start + 1, limit)
        end = end if end > 0 else limit
        parts.append(note[start:end])
        start = end
    return f"{CONTINUED}\0{CONTINUED}".join([*parts, note[start:]]).split("\0")
