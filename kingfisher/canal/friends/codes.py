"""The few words that one friend gives the other."""

import difflib
import re
import secrets
import unicodedata
from functools import cache
from importlib.resources import files

from kingfisher.i18n import tr

WORDS = 6
LONGEST_TYPED = 2000  # characters: a whole message may be pasted


@cache
def vocabulary() -> tuple[str, ...]:
    """Words may be added, but none taken away: an older Kingfisher may still give it out."""
    return tuple((files("kingfisher.resources") / "code-words.txt").read_text("utf-8").split())


def new_code() -> str:
    return " ".join(secrets.choice(vocabulary()) for _ in range(WORDS))


def read_code(typed: str) -> str:
    """In any case and with any punctuation, alone or among other words. Raises ValueError."""
    words = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", typed).casefold())
    known = set(vocabulary())
    runs = {" ".join(words[at : at + WORDS]) for at in range(len(words) - WORDS + 1)}
    if len(codes := [run for run in runs if known.issuperset(run.split())]) == 1:
        return codes[0]
    if len(words) != WORDS:
        raise ValueError(tr("A code is six words. Type those, and no others."))
    word = next(word for word in words if word not in known)
    if near := difflib.get_close_matches(word, vocabulary(), 1):
        problem = tr("No code has the word “{word}”. Could it be “{other}”?")
        raise ValueError(problem.format(word=word, other=near[0]))
    raise ValueError(tr("No code has the word “{word}”.").format(word=word[:30]))
