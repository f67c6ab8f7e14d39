"""Moves as a player types them: `1. 11-15 23-19! {safe} (22-18) 2. 8 11 1/2-1/2`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from kingfisher.i18n import tr
from kingfisher.pdn.tags import DASHES, RESULT, standard_result
from kingfisher.pdn.tree import MARKS, join_comments
from kingfisher.rules import Move, MoveError, Position
from kingfisher.rules.move_text import MalformedMoveError, find_move, parse_squares

_SQUARE = r"(?:[0-9]+|[a-h][1-8])"
_SIGN = rf"[{DASHES}x:\u00d7]"
_NUMBER = r"[0-9]+(?:\.+|\)|\u2026)"
_MARK = "|".join(map(re.escape, sorted(MARKS.values(), key=len, reverse=True)))
_TOKEN = re.compile(
    rf"[\s,;]*(?:(?P<result>{RESULT})\s*$|{_NUMBER}(?![0-9]+(?!{_SIGN})\b)|\.+|\*"
    rf"|(?P<mark>{_MARK})|\{{(?P<comment>[^}}]*)\}}?"
    rf"|(?P<move>{_SQUARE}(?:\s*{_SIGN}\s*{_SQUARE}|[a-h][1-8])+)"
    rf"|(?P<squares>{_SQUARE}(?:\s+(?!{_NUMBER}|{RESULT}){_SQUARE}\b(?!{_SIGN}))+)"
    r"|(?P<odd>[^\s,;]+))",
    re.IGNORECASE,
)
_BRACKET = re.compile(r"\{[^}]*\}?|(?P<opens>[(\[])|(?P<closes>[)\]])")


@dataclass
class Step:
    move: Move | None = None
    mark: str = ""
    comment: str = ""
    variations: list["Run"] = field(default_factory=list)  # instead of this move


@dataclass
class Run:
    """The first step has no move: it is what was typed about the move before the run.

    `rest` is the text from the `fault` on.
    """

    steps: list[Step] = field(default_factory=lambda: [Step()])
    result: str = ""
    fault: MoveError | None = None
    rest: str = ""

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps if step.move]

    @property
    def is_bare(self) -> bool:
        """Whether it is moves alone."""
        noted = any(step.mark or step.comment or step.variations for step in self.steps)
        return not (self.result or self.fault or noted)


@dataclass
class _Line:
    """A run that is being read, with the positions before and after its last move."""

    run: Run
    position: Position
    before: Position | None = None


def read_run(
    text: str,
    position: Position,
    captures_optional: bool,
    numbered: Callable[[str], str] = str,
    before: Position | None = None,
) -> Run:
    """As far as it can be played. `numbered` turns lettered squares into numbers.

    With the position `before`, it may begin with a variation. One with a slip is left out whole.
    """

    def find(words: list[str]) -> Move:
        squares = parse_squares(numbered(" ".join(words)))
        return find_move(squares, lines[-1].position, captures_optional)

    run, opened_at = Run(), 0
    lines = [_Line(run, position, before)]
    for start, end, bracket in _stretches(text):
        fault = _read_stretch(text, start, end, lines[-1], find)
        if not fault and bracket == "opens":
            opened_at = end if len(lines) == 1 else opened_at
            if origin := lines[-1].before:
                lines[-1].run.steps[-1].variations.append(variation := Run())
                lines.append(_Line(variation, origin))
            else:
                cause = tr("A variation in brackets comes after the move that it is instead of.")
                fault = MalformedMoveError(cause), text[end:]
        elif not fault and bracket == "closes":
            lines.pop()
        if fault:
            run.fault, run.rest = fault
            if len(lines) > 1:
                run.steps[-1].variations.pop()
                run.rest = text[opened_at:]
            break
    return run


def _stretches(text: str) -> Iterator[tuple[int, int, str | None]]:
    """Each ends at a bracket that opens or closes a variation. Outside one, `1)` is a number."""
    start = depth = 0
    for found in _BRACKET.finditer(text):
        if found["opens"] or (found["closes"] and depth):
            yield start, found.start(), found.lastgroup
            start, depth = found.end(), depth + (1 if found["opens"] else -1)
    yield start, len(text), None


def _read_stretch(
    text: str, start: int, end: int, line: _Line, find: Callable[[list[str]], Move]
) -> tuple[MoveError, str] | None:
    """Returns any fault, with the text from there on."""
    run = line.run
    for token in _TOKEN.finditer(text, start, end):
        step = run.steps[-1]
        step.mark = token["mark"] or step.mark
        step.comment = join_comments(step.comment, (token["comment"] or "").strip())
        run.result = standard_result(token["result"] or "")
        words = (token["squares"] or "").split() or [*filter(None, [token["move"] or token["odd"]])]
        while words:
            try:
                move, words = _longest_move(words, find)
            except MoveError as error:
                return error, " ".join(words) + text[token.end() :]
            run.steps.append(Step(move))
            line.before, line.position = line.position, line.position.play(move)
    return None


def _longest_move(words: list[str], find: Callable[[list[str]], Move]) -> tuple[Move, list[str]]:
    """Spaces part the squares of a jump as well as the moves."""
    for count in range(min(len(words), 13), 2, -1):
        try:
            return find(words[:count]), words[count:]
        except MoveError:
            continue
    return find(words[:2]), words[2:]
