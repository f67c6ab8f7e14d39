"""From a game's tokens to its lines, before any move is tried on the board."""

import re
from dataclasses import dataclass, field

from kingfisher.i18n import tr
from kingfisher.pdn.errors import MOST_NESTING, BrokenGameError, too_deep
from kingfisher.pdn.figures import is_jump, settle_figures
from kingfisher.pdn.footnotes import place_footnotes
from kingfisher.pdn.tokens import Token, number_at, unescape_comment, with_punctuation
from kingfisher.pdn.tree import MARKS

Span = tuple[int, int]

_NAGS = {mark: nag for nag, mark in MARKS.items()} | {"*": 7}
_REMARKS = ("score", "code", "aside")
_SIDE = re.compile(r"(?i:black|white|red|[bwr]):?")


@dataclass(slots=True)
class Written:
    """A move as written, with all that follows it up to the next move.

    `start` and `end` take in its number and its marks. `lead` and `trail` are the prose that
    touches it. `resumes` is set on the first move after a footnote's text.
    """

    text: str = ""
    offset: int = 0
    squares: tuple[int, ...] = ()
    start: int = 0
    end: int = 0
    guessed: bool = False
    resumes: bool = False
    lead: Span | None = None
    trail: Span | None = None
    comments: list[str] = field(default_factory=list)
    nags: list[int] = field(default_factory=list)
    variations: list["Line"] = field(default_factory=list)

    @property
    def numbered(self) -> bool:
        return self.start < self.offset


@dataclass(slots=True)
class Line:
    """`head` holds what comes before the first move. `fault` is why the moves stop early.

    `kind` is that of the token that opened it. `prose` is its text outside braces.
    """

    start: int
    end: int = 0
    kind: str = "open"
    head: Written = field(default_factory=Written)
    moves: list[Written] = field(default_factory=list)
    prose: list[Span] = field(default_factory=list)
    fault: BrokenGameError | None = None

    @property
    def last(self) -> Written:
        return self.moves[-1] if self.moves else self.head

    def source(self, text: str) -> str:
        """All of it as it was written, with the footnotes that it names."""
        return " ".join([text[self.start : self.end].strip(), *self._footnotes(text)])

    def _footnotes(self, text: str) -> list[str]:
        inner = (line for written in (self.head, *self.moves) for line in written.variations)
        return [
            note
            for line in inner
            for note in (
                line._footnotes(text) if line.kind == "open" else [f"({line.source(text)})"]
            )
        ]


class Syntax:
    """Reads the tokens of `text[start:]` into `main`."""

    def __init__(self, text: str, tokens: list[Token], start: int) -> None:
        self.main = Line(start, len(text))
        self.text = text
        self._open = [self.main]
        self._words: Span | None = None
        self._prose: Span | None = None  # those words, and the links and signs around them
        self._taken = start  # where the last token that was no prose ended
        # What the next move takes over, if nothing else comes between.
        self._lead: Span | None = None
        self._number: int | None = None
        self._resumes = False
        for token in place_footnotes(text, settle_figures(text, tokens)):
            self._take(token)
            if self.main.fault:
                return
        self._flush_words()
        if len(self._open) > 1:
            opening = self._open[1].start
            cause = tr("A variation opens with {bracket} and is never closed.")
            self._fail(cause.format(bracket=text[opening]), opening)
        self._unwrap()

    def _take(self, token: Token) -> None:
        kind, line = token.kind, self._open[-1]
        if kind in ("word", "lettered", "link", "sign") or (kind == "mark" and self._words):
            self._prose = (self._prose[0] if self._prose else token.start, token.end)
            if kind not in ("link", "sign"):
                self._words = (self._words[0] if self._words else token.start, token.end)
            return
        if self._prose:
            self._flush_words(token)
        self._taken = token.end
        if kind == "move":
            self._take_move(token)
        elif kind == "number":
            self._number = token.start
            return
        elif kind in ("open", "note", "stray_note"):
            self._open_variation(token)
        elif kind == "close":
            if line is self.main:
                return
            self._open.pop().end = token.end
        else:
            self._take_remark(token, line)
        self._lead, self._number, self._resumes = None, None, kind == "resumed"

    def _take_move(self, token: Token) -> None:
        line, squares, text = self._open[-1], token.squares, self.text[token.start : token.end]
        if line.fault:
            return
        last = line.last
        is_parted = self._lead or self.text.startswith(".", last.end)
        if not is_parted and _is_next_hop(last.squares, squares) and not self._changes_column(line):
            last.text, last.end = f"{last.text} {text}", token.end
            last.squares += squares[1:]
            last.guessed |= token.guessed
            return
        start = token.start if self._number is None else self._number
        line.moves.append(
            Written(
                text,
                token.start,
                squares,
                start,
                token.end,
                token.guessed,
                self._resumes,
                self._lead,
            )
        )

    def _changes_column(self, line: Line) -> bool:
        """Whether the number just read is far from the last, as across a page of columns."""
        last = next((move for move in line.moves[:-3:-1] if move.numbered), None)
        if self._number is None or last is None:
            return False
        before, now = (number_at(self.text, start) for start in (last.start, self._number))
        hops = line.last.text.count(" ") + 1  # Some sites number each one.
        return not 0 <= now - before <= hops

    def _take_remark(self, token: Token, line: Line) -> None:
        kind, text, last = token.kind, self.text[token.start : token.end], line.last
        if kind == "comment":
            if not text.endswith("}"):
                self._fail(tr("A comment opens with { and is never closed."), token.start)
            last.comments.append(unescape_comment(text[1:].removesuffix("}")))
        elif kind == "line_comment":
            last.comments.append(text[1:].strip())
        elif kind == "mark":
            last.nags.append(_NAGS[text.strip("()")[:2]])
            last.end = token.end if token.start == last.end else last.end
        elif kind == "nag":
            last.nags.append(int(text[1:]))
        elif kind in _REMARKS or (kind == "result" and line is not self.main):
            last.comments.append(text)
        elif kind in ("tag", "setup") and line is self.main and not line.moves:
            return  # The splitter has read it.
        elif kind == "tag":
            last.comments.append(text)
        elif kind in ("garbled", "light", "setup"):
            line.fault = line.fault or BrokenGameError(_why_unplayable(kind, text), token.start)

    def _open_variation(self, token: Token) -> None:
        if len(self._open) > MOST_NESTING:
            self._fail(too_deep(), token.start)
        variation = Line(token.start, kind=token.kind)
        self._open[-1].last.variations.append(variation)
        self._open.append(variation)

    def _flush_words(self, following: Token | None = None) -> None:
        if not self._prose:
            return
        (start, end), words, line = self._prose, self._words, self._open[-1]
        self._prose = self._words = None
        if following and following.kind == "move":
            if following.start - end < 4 and _SIDE.fullmatch(self.text, start, end):
                return
        elif self._number is not None:  # It numbers no move, so it is one of the words.
            start = self._number
        # Footnotes have been moved, so the tokens beside these may stand anywhere in the text.
        floor = self._taken if self._taken <= start else start
        ceiling = following.start if following and following.start >= end else len(self.text)
        bounds = (floor, ceiling) if words else (start, end)
        line.last.comments.append(with_punctuation(self.text, start, end, *bounds))
        if words:
            self._lead, self._number = words, None
            line.last.trail = line.last.trail or words
            line.prose.append(words)

    def _unwrap(self) -> None:
        """A game that stands wholly in brackets is no variation."""
        main = self.main
        if not main.moves and len(lines := main.head.variations) == 1 and lines[0].moves:
            inner = lines.pop()
            if self.text[inner.start] != "[":
                lines.append(inner)
                return
            main.moves, main.fault = inner.moves, main.fault or inner.fault
            main.prose += inner.prose
            main.head.comments += inner.head.comments
            lines += inner.head.variations

    def _fail(self, cause: str, offset: int) -> None:
        self.main.fault = BrokenGameError(cause, offset)


def _is_next_hop(jump: tuple[int, ...], squares: tuple[int, ...]) -> bool:
    """No reply can start where the last move ended, so such a jump is more of that move."""
    goes_on = bool(jump) and jump[-1] == squares[0] and len(jump) <= 12
    return goes_on and is_jump(*jump[-2:]) and is_jump(*squares[:2])


def _why_unplayable(kind: str, text: str) -> str:
    if kind == "setup":
        return tr("A new position is set up between moves, which Kingfisher cannot follow.")
    if kind == "light":
        return tr("{text!r} names a light square, where no piece can stand.").format(text=text[:40])
    return tr("{text!r} is not a move. Write one like 11-15 or 9x18x25.").format(text=text[:40])
