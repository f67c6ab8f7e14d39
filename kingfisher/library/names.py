"""Players' names, which files spell in many ways: `W Hellman`, `Hellman, Walter`."""

import re
from collections.abc import Iterable

from kingfisher.library.database import search_key

_MOST_WORDS = 20
_SHORTEST_PART = 3  # letters
_WORD = re.compile(r"[^\s.,;]+")


def name_key(name: str) -> str:
    """The same whatever the order of its words, and its commas and full stops."""
    return " ".join(sorted(_WORD.findall(search_key(name))))


def spellings_of(typed: str, names: Iterable[str]) -> list[str]:
    """Those that have its whole words, so that Lee is not Leeson. If none has, parts will do."""
    wanted = _words(typed)
    names = list(names) if wanted else []
    whole = [name for name in names if _is_called(_words(name), wanted)]
    if whole or sum(map(len, wanted)) < _SHORTEST_PART:
        return whole
    return [name for name in names if all(word in search_key(name) for word in wanted)]


def _words(name: str) -> dict[str, bool]:
    """Each word's key, and whether it is only initials."""
    return {
        search_key(word): len(word) == 1 or (len(word) <= 3 and word.isupper() > name.isupper())
        for word in _WORD.findall(name)[:_MOST_WORDS]
    }


def _is_called(own: dict[str, bool], wanted: dict[str, bool]) -> bool:
    """Beside a surname, initials stand for any first name that begins with their first."""
    shared = own.keys() & wanted.keys()
    return shared == wanted.keys() or (
        not all(own[word] for word in shared)
        and all(
            any(
                (own[other] or wanted[word]) and other[:1] == word[:1]
                for other in own.keys() - shared
            )
            for word in wanted.keys() - shared
        )
    )
