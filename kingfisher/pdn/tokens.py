"""The pieces that a game's text is made of. Every pattern here runs in linear time."""

import re
from collections.abc import Iterator

from kingfisher.pdn.tags import DASHES, RESULT, TAG

SEPARATOR = rf"[{DASHES}xX\u00d7\u0445\u2192]"
_SQUARE = r"[0-9]{1,2}(?![0-9])"
# In `11-15 - 23-19` the spaced dash parts two moves, so a move is spaced throughout or not at all.
MOVE = (
    rf"{_SQUARE}(?:(?:{SEPARATOR}{{1,2}}\s{{0,2}}{_SQUARE}|:{_SQUARE})+"
    rf"|(?:[^\S\n]{{1,2}}{SEPARATOR}\s{{0,2}}{_SQUARE})+)(?!{SEPARATOR}[0-9])"
)
# Old books print `11 15`.
SPACED_MOVE = rf"{_SQUARE}[^\S\n]{_SQUARE}(?![.)][^\S\n]?[0-9])"
# A comment left open stops at the next game's tags, so that it breaks one game only.
TAG_LINE = r'\n\[[A-Za-z]\w{0,40} ?"'
COMMENT = rf"\{{[^}}\n]*(?:(?!{TAG_LINE})\n[^}}\n]*)*\}}?"
LINE_COMMENT = r"(?<!\S)%[^\n]*"
SETUP = r'/\s?FEN\s?"[^"\n]{0,300}"\s?/'
_GAP = r"[^\S\n]{0,3}"
_ENTRY = r"K?[0-9]+(?:-K?[0-9]+)?"
_PIECES = rf"{_GAP}:{_GAP}[BW](?:{_GAP}{_ENTRY}(?:{_GAP},{_GAP}{_ENTRY})*)?"
FEN = rf"(?<!\w)(?i:[BW]{_PIECES}{_PIECES})\.?"

# The standard has no escape inside a comment, so these are written as their full-width twins.
_CLOSING_BRACE, _OPENING_BRACKET = "\uff5d", "\uff3b"


def _tokens(move: str) -> re.Pattern[str]:
    kinds = {
        "result": RESULT,
        "move": move,
        "number": r"[0-9]{1,4}(?:\.+|(?=\s+[0-9]|[):]))",
        "comment": COMMENT,
        "line_comment": LINE_COMMENT,
        "tag": TAG,
        "setup": f"{SETUP}|{FEN}",
        "mark": r"[!?]+|\([!?]+\)|(?<=[0-9!?])\*(?=[\s,;]*[0-9{($])",
        "nag": r"\$[0-9]{1,3}(?![0-9])",
        "open": r"\(",
        "close": r"\)",
        "garbled": rf"[0-9]{{1,2}}{SEPARATOR}(?![^\W\d]{{3}})[^\s,;(){{}}]*",
        "word": rf"\w[\w'\u2019/{DASHES}]*[.,;:]?",
    }
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items()))


_USUAL, _SPACED = _tokens(MOVE), _tokens(SPACED_MOVE)
_NUMBERS = re.compile("[0-9]+")


def tokenize(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Each token's kind is its `lastgroup`. Spaces and stray punctuation are passed over."""
    usual = any(token.lastgroup == "move" for token in _USUAL.finditer(text, start, end))
    return (_USUAL if usual else _SPACED).finditer(text, start, end)


def squares_of(move: str) -> tuple[int, ...]:
    return tuple(map(int, _NUMBERS.findall(move)))


def escape_comment(comment: str) -> str:
    comment = re.sub(rf"(?={TAG_LINE})\n\[", "\n" + _OPENING_BRACKET, comment)
    return comment.replace("}", _CLOSING_BRACE)


def unescape_comment(comment: str) -> str:
    return comment.replace(_CLOSING_BRACE, "}").replace("\n" + _OPENING_BRACKET, "\n[").strip()
