"""Translation for code that must not load Qt. The window plugs Qt's translator in."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Return `text` in the player's language. Pass a literal, so that lupdate finds it."""
    return _translate(text)


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
