"""What the reader refuses, and how it says so."""

from kingfisher.i18n import tr

MOST_BYTES = 64_000_000
MOST_GAMES = 250_000
MOST_GAME_CHARACTERS = 1_000_000
MOST_TAG_CHARACTERS = 100_000
MOST_NESTING = 100


class PdnError(ValueError):
    """A whole file or a pasted text cannot be read. The message names the cause."""


class BrokenGameError(PdnError):
    """One game cannot be played. `offset` is where in its text, and `move` is as in `12. 9-14`."""

    def __init__(self, cause: str, offset: int, move: str = "") -> None:
        super().__init__(cause)
        self.cause, self.offset, self.move = cause, offset, move


def locate(cause: str, number: int, line: int, move: str = "") -> str:
    pattern = (
        tr("Game {number}, line {line}, move {move}: {cause}")
        if move
        else tr("Game {number}, line {line}: {cause}")
    )
    return pattern.format(number=number, line=line, move=move, cause=cause)


def too_large() -> PdnError:
    return PdnError(
        tr("The file is larger than {size} MB. Split it into smaller files.").format(
            size=MOST_BYTES // 1_000_000
        )
    )


def tag_too_long() -> str:
    return tr("A tag is longer than {size:,} characters.").format(size=MOST_TAG_CHARACTERS)


def too_deep() -> str:
    return tr("Variations are nested more than {depth} deep.").format(depth=MOST_NESTING)
