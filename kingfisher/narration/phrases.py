"""Lists and counts."""

from collections.abc import Iterable

from kingfisher.i18n import tr


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def read_as_list(labels: Iterable[str]) -> str:
    """Headings and the like, with a pause for the ear after any that has none of its own."""
    return sentences(
        *(
            f"{label}." if label[-1].isalnum() or label[-1] == ")" else label
            for label in labels
            if label
        )
    )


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
