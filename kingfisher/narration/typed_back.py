"""A move as the narrator says it, turned back into a move as it is written."""

import re

from kingfisher.i18n import tr
from kingfisher.narration.square_names import FILES, phonetic_words

_SQUARE = r"[a-h]?[0-9]{1,2}"
_NUMBER_OF_MOVE_OR_NAME = re.compile(r"^[0-9]+\. |(?<=[^\W\d] )[0-9][0-9.]*")
_COMMENT = re.compile(r"(\{[^}]*\}?)")


def as_written(typed: str) -> str:
    """`Otis jumps 22 to 15, taking 18.` is `22-15`, and `charlie 3` is `c3`. Comments stay."""
    parts = _COMMENT.split(typed)
    return "".join(part if part.startswith("{") else _moves_in(part) for part in parts)


def _moves_in(text: str) -> str:
    for letter, word in zip(FILES, phonetic_words(), strict=True):
        text = re.sub(rf"\b{re.escape(word)} ?(?=[1-8]\b)", letter, text, flags=re.IGNORECASE)
    to = re.escape(tr(" to ", "between a move's squares"))
    path = re.compile(rf"\b{_SQUARE}(?:{to}{_SQUARE})+\b", re.IGNORECASE)
    found = list(path.finditer(text))
    if len(found) == 1 and _is_one_sentence(text[: found[0].start()], text[found[0].end() :]):
        text = found[0][0]
    return path.sub(lambda move: re.sub(to, "-", move[0], flags=re.IGNORECASE), text)


def _is_one_sentence(before: str, after: str) -> bool:
    """Whether only who moved, and what was taken, stand round the move."""
    taking = re.escape(tr("taking", "a typed word, as in '22 to 15, taking 18'"))
    rest = re.sub(rf"\b{taking}\b[\w ,]*", "", after, flags=re.IGNORECASE)
    rest = (before + rest).replace(tr("Crowned!"), "")
    return not re.search(r"[0-9!?*]", _NUMBER_OF_MOVE_OR_NAME.sub("", rest))
