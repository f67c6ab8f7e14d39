"""From a game's tokens to its lines, before any move is tried on the board."""

import re
from dataclasses import dataclass, field

from kingfisher.i18n import tr
from kingfisher.pdn.errors import MOST_NESTING, BrokenGameError, too_deep
from kingfisher.pdn.tokens import squares_of, tokenize, unescape_comment
from kingfisher.pdn.tree import MARKS

_NAGS = {mark: nag for nag, mark in MARKS.items()} | {"*": 7}


@dataclass(slots=True)
class Written:
    """A move as written, with all that follows it up to the next move."""

    text: str = ""
    offset: int = 0
    squares: tuple[int, ...] = ()
    comments: list[str] = field(default_factory=list)
    nags: list[int] = field(default_factory=list)
    variations: list["Line"] = field(default_factory=list)


@dataclass(slots=True)
class Line:
    """`head` holds what comes before the first move. `fault` is why the moves stop early."""

    start: int
    end: int = 0
    head: Written = field(default_factory=Written)
    moves: list[Written] = field(default_factory=list)
    fault: BrokenGameError | None = None

    @property
    def last(self) -> Written:
        return self.moves[-1] if self.moves else self.head


class Syntax:
    """Reads `text[start:end]` into `main`. `prose` lists the text found outside braces."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.main = Line(start, end)
        self.prose: list[tuple[int, str]] = []
        self.text = text
        self._open = [self.main]
        self._words: list[re.Match[str]] = []
        for token in tokenize(text, start, end):
            self._take(token)
            if self.main.fault:
                return
        self._flush_words()
        if len(self._open) > 1:
            self._fail(tr("A variation opens with ( and is never closed."), self._open[1].start)

    def _take(self, token: re.Match[str]) -> None:
        kind, text, line = token.lastgroup, token[0], self._open[-1]
        if kind == "word":
            self._words.append(token)
            return
        if self._words:
            self._flush_words(token)
        if kind == "move":
            if not line.fault:
                line.moves.append(Written(text, token.start(), squares_of(text)))
        elif kind == "comment":
            if not text.endswith("}"):
                self._fail(tr("A comment opens with { and is never closed."), token.start())
            line.last.comments.append(unescape_comment(text[1:].removesuffix("}")))
        elif kind == "line_comment":
            line.last.comments.append(text[1:].strip())
        elif kind == "result" and line is not self.main:
            line.last.comments.append(text)
        elif kind == "mark":
            line.last.nags.append(_NAGS[text.strip("()")[:2]])
        elif kind == "nag":
            line.last.nags.append(int(text[1:]))
        elif kind == "open":
            self._open_variation(token.start())
        elif kind == "close" and line is not self.main:
            self._open.pop().end = token.end()
        elif kind == "garbled" or (kind == "setup" and (line.moves or line is not self.main)):
            line.fault = line.fault or _unplayable(token)

    def _open_variation(self, offset: int) -> None:
        if len(self._open) > MOST_NESTING:
            self._fail(too_deep(), offset)
        variation = Line(offset)
        self._open[-1].last.variations.append(variation)
        self._open.append(variation)

    def _flush_words(self, following: re.Match[str] | None = None) -> None:
        if not self._words:
            return
        start, end = self._words[0].start(), self._words[-1].end()
        # The 3 in "game 3." looks like a move number, but no move follows it.
        if following and following.lastgroup == "number":
            rest = self.text[following.end() : following.end() + 4].lstrip(" )")
            end = end if rest[:1].isdigit() else following.end()
        prose = " ".join(self.text[start:end].split())
        self._words.clear()
        self._open[-1].last.comments.append(prose)
        if len(self._open) == 1:
            self.prose.append((start, prose))

    def _fail(self, cause: str, offset: int) -> None:
        self.main.fault = BrokenGameError(cause, offset)


def _unplayable(token: re.Match[str]) -> BrokenGameError:
    if token.lastgroup == "setup":
        cause = tr("A new position is set up between moves, which Kingfisher cannot follow.")
    else:
        cause = tr("{text!r} is not a move. Write one like 11-15 or 9x18x25.").format(
            text=token[0][:40]
        )
    return BrokenGameError(cause, token.start())
