"""Translation for code that must not load Qt. The window plugs Qt's translator in."""

from collections.abc import Callable

Translate = Callable[[str, str, int], str]

_translate: Translate | None = None


def tr(text: str, context: str = "", count: int = -1, /) -> str:
    """Return `text` in the player's language. Pass literals, so that lupdate finds them.

    `context` tells a translator where the text is used. With a `count`, `text` is the singular
    and the plural with a bar between them, and a translation has as many forms as its language.
    """
    translated = _translate(text, context, count) if _translate else text
    return text.split("|")[count != 1] if count >= 0 and translated == text else translated


def use_translator(translate: Translate | None) -> None:
    global _translate
    _translate = translate
