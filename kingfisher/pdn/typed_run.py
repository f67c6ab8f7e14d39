"""Moves as a player types them from a score sheet: `1. 11-15 23-19! {safe} 2. 8 11 1/2-1/2`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from kingfisher.pdn.tags import DASHES, RESULT, standard_result
from kingfisher.pdn.tree import MARKS, join_comments
from kingfisher.rules import Move, MoveError, Position
from kingfisher.rules.move_text import find_move, parse_squares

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


@dataclass
class Step:
    move: Move | None = None
    mark: str = ""
    comment: str = ""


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
        return not (self.result or self.fault or any(s.mark or s.comment for s in self.steps))


def read_run(
    text: str, position: Position, captures_optional: bool, numbered: Callable[[str], str] = str
) -> Run:
    """As far as it can be played. `numbered` turns lettered squares into numbers."""

    def find(words: list[str]) -> Move:
        return find_move(parse_squares(numbered(" ".join(words))), position, captures_optional)

    run = Run()
    for token in _TOKEN.finditer(text):
        step = run.steps[-1]
        step.mark = token["mark"] or step.mark
        step.comment = join_comments(step.comment, (token["comment"] or "").strip())
        run.result = standard_result(token["result"] or "")
        words = (token["squares"] or "").split() or [*filter(None, [token["move"] or token["odd"]])]
        while words:
            try:
                move, words = _longest_move(words, find)
            except MoveError as error:
                run.fault, run.rest = error, " ".join(words) + text[token.end() :]
                return run
            run.steps.append(Step(move))
            position = position.play(move)
    return run


def _longest_move(words: list[str], find: Callable[[list[str]], Move]) -> tuple[Move, list[str]]:
    """Spaces part the squares of a jump as well as the moves."""
    for count in range(min(len(words), 13), 2, -1):
        try:
            return find(words[:count]), words[count:]
        except MoveError:
            continue
    return find(words[:2]), words[2:]
