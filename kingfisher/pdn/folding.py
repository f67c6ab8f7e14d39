"""All that is said of a move, folded into the one comment that CheckerBoard keeps for it.

A folded note is `{<the game's opening comment> marks comment | variations}`, each part optional.
"""

import re
import sys
from collections import deque
from collections.abc import Mapping

from kingfisher.pdn.tags import TAG
from kingfisher.pdn.tokens import escape_comment

FOLDED_TAG, FOLDED = "Notes", "folded for CheckerBoard"
ENCODING = "cp1252"
# Ends a note that goes on at a later move, and begins the rest of it there.
CONTINUED = ">>"

_REFERENCE = re.compile("&#([0-9]{1,7});")
_NOTE = re.compile(rf"{TAG}|\{{(?P<note>[^{{}}]*)\}}")
_PARTS = re.compile(r"(?:<([^<>]*)>)?((?:[!? ]|\$[0-9]+)*)([^|]*)\|?(.*)", re.DOTALL)
_INNER_COMMENT = re.compile("<([^<>]*)>")
# A move with its number, just before a note.
_LAST_MOVE = re.compile(r"(?:[0-9]{1,4}\.{1,3}\s[0-9x-]{3,60}\s{0,9})?\Z")


def is_folded(tags: Mapping[str, str]) -> bool:
    return tags.get(FOLDED_TAG) == FOLDED


def escape(text: str, forbidden: str) -> str:
    """Write as `&#91;` what matches `forbidden`, and the letters that the encoding lacks."""
    text = re.sub(f"&(?=#)|{forbidden}", lambda found: f"&#{ord(found[0])};", text)
    return text.encode(ENCODING, "xmlcharrefreplace").decode(ENCODING)


def unescape(text: str) -> str:
    def letter(found: re.Match[str]) -> str:
        code = int(found[1])
        return found[0] if code > sys.maxunicode or 0xD800 <= code <= 0xDFFF else chr(code)

    return _REFERENCE.sub(letter, text)


def unfold(game: str) -> str:
    """The game's text in ordinary PDN."""
    notes = [found for found in _NOTE.finditer(game) if found["note"] is not None]
    rests = deque(found["note"] for found in notes if found["note"].startswith(CONTINUED))
    # The parts that found no free move stand before the first, and come last in order.
    first_move = re.search("[0-9][-x][0-9]", _NOTE.sub(lambda found: " " * len(found[0]), game))
    if first_move:
        early = (found["note"] for found in notes if found.start() < first_move.start())
        rests.rotate(-sum(note.startswith(CONTINUED) for note in early))
    parts, taken = [], 0
    for found in notes:
        between, taken = game[taken : found.start()], found.end()
        pieces = [found["note"]]
        if pieces[0].startswith(CONTINUED):
            parts.append(between)
            continue
        while pieces[-1].endswith(CONTINUED) and rests:
            pieces[-1] = pieces[-1].removesuffix(CONTINUED)
            pieces.append(rests.popleft().removeprefix(CONTINUED))
        parts.append(_unfold_note(between, "".join(pieces)))
    return "".join([*parts, *map(_comment, rests), game[taken:]])


def _unfold_note(before: str, note: str) -> str:
    parts, move = _PARTS.fullmatch(note), _LAST_MOVE.search(before)
    assert parts
    assert move
    opening, marks, comment, variations = parts.groups("")
    variations = _INNER_COMMENT.sub(lambda found: _comment(found[1]), variations)
    head = before[: move.start()] + _comment(opening)
    return f"{head}{move[0]} {marks} {_comment(comment)} {variations} "


def _comment(text: str) -> str:
    return f"{{{escape_comment(unescape(text))}}}" if text.strip() else ""
