"""Lists, counts, and text that comes from elsewhere."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from kingfisher.i18n import tr
from kingfisher.rules import Move, Side

if TYPE_CHECKING:
    from kingfisher.narration.narrator import Narrator

_WRITTEN_MOVE = re.compile(r"(?<![\w/-])[a-h]?[1-9][0-9]?(?:[-x][a-h]?[1-9][0-9]?)+(?![\w/-])")
_FIELD = re.compile(r"\{([0-9][0-9x-]*|[Bb]lack|[Ww]hite)\}")
_KEY = re.compile(r"\{((?:Shift\+|Ctrl\+)*(?:[A-Z?]|F[0-9]+))\}")


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def all_of(items: Iterable[str]) -> str:
    return _listed(list(items), tr("{first} and {last}"))


def one_of(items: Iterable[str]) -> str:
    return _listed(list(items), tr("{first} or {last}"))


def _listed(items: list[str], ending: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return ending.format(first=", ".join(items[:-1]), last=items[-1])


def count_text(count: int) -> str:
    words = (tr("one"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six"), tr("seven"))
    return words[count - 1] if 1 <= count <= len(words) else str(count)


def quoted(narrator: "Narrator", text: str) -> str:
    """Text that is not the narrator's, such as a comment. Aloud, its moves are said as his are."""
    to = tr(" to ", "between a move's squares")
    spoken = _WRITTEN_MOVE.sub(lambda found: to.join(re.split("[-x]", found[0])), text)
    return spoken if narrator.aloud else text


def filled(narrator: "Narrator", script: str) -> str:
    """Fill in squares (`{14}`), moves (`{9x18}`), sides (`{Black}`, `{white}`) and keys (`{G}`)."""

    def name(found: re.Match[str]) -> str:
        if found[1].isalpha():
            return narrator.side(Side(found[1].lower()), inside=found[1].islower())
        path = tuple(map(int, re.split("[-x]", found[1])))
        return narrator.notation(Move(path, path[1:] if "x" in found[1] else ()))

    return _KEY.sub(lambda found: narrator.keys[found[1]], _FIELD.sub(name, script))
