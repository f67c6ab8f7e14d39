"""Text that is not the narrator's own: a comment, or a lesson with fields to fill."""

import re

from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.rules import Move, Side

_WRITTEN_MOVE = re.compile(r"(?<![\w/-])[a-h]?[1-9][0-9]?(?:[-x][a-h]?[1-9][0-9]?)+(?![\w/-])")
_FIELD = re.compile(r"\{([0-9][0-9x-]*|[Bb]lack|[Ww]hite)\}")
_KEY = re.compile(r"\{((?:Shift\+|Ctrl\+)*(?:[A-Z?]|F[0-9]+))\}")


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
