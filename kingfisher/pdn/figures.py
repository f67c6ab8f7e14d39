"""Tells what loose figures are: a move such as `17 13` or `17.13`, a move's number, or prose."""

import re
from dataclasses import dataclass, replace

from kingfisher.pdn.tokens import Token, squares_of
from kingfisher.rules.geometry import SQUARES, column_of, row_of

_LOOK_ALIKES = str.maketrans("lIO", "110")
_FIGURE = re.compile(r"[0-9]+")
_YEAR = re.compile(r"(?:1[89]|20)[0-9]{2}")
_MOVES = ("move", "misread", "figures", "lettered")


def is_jump(origin: int, end: int) -> bool:
    """Whether one or more jumps could lead from one square to the other."""
    rows, columns = _distance(origin, end)
    return rows + columns > 0 and rows % 2 == 0 and (rows + columns) % 4 == 0


def is_step(origin: int, end: int) -> bool:
    return _distance(origin, end) == (1, 1)


def _is_move(origin: int, end: int) -> bool:
    return is_step(origin, end) or is_jump(origin, end)


def _distance(origin: int, end: int) -> tuple[int, int]:
    if origin not in SQUARES or end not in SQUARES:
        return -1, -1
    return abs(row_of(origin) - row_of(end)), abs(column_of(origin) - column_of(end))


@dataclass
class _Count:
    """How far a line of play has come, to tell which number is due."""

    number: int | None = None
    plies: int = 0
    undotted: bool = False
    since_number: int = 0  # plies

    def is_due(self, number: int) -> bool:
        return number == (self.number + 1 if self.number else self.plies // 2 + 1)

    def fits(self, number: int) -> bool:
        unstarted = self.number is None and not self.plies
        return unstarted or self.is_due(number) or number in (self.number, self.plies // 2 + 1)


def settle_figures(text: str, tokens: list[Token]) -> list[Token]:
    """The tokens, with each doubtful run of figures made into moves, numbers and words."""
    if all(token.kind not in ("figures", "misread", "date", "listed", "word") for token in tokens):
        return tokens
    return _Figures(text).settle(tokens)


class _Figures:
    def __init__(self, text: str) -> None:
        self._text = text
        self._settled: list[Token] = []
        self._counts = [_Count()]

    def settle(self, tokens: list[Token]) -> list[Token]:
        for token, following in zip(tokens, [*tokens[1:], None], strict=True):
            written = self._text[token.start : token.end]
            if token.kind == "figures":
                self._take_figures(token, following)
            elif token.kind == "listed":
                self._add(replace(token, kind="number"))
            elif token.kind == "misread":
                squares = squares_of(written.translate(_LOOK_ALIKES))
                is_move = any(map(str.isdigit, written))
                self._add(
                    Token("move" if is_move else "word", token.start, token.end, squares, True)
                )
            elif token.kind == "date" or self._is_prose(token, following):
                self._add(replace(token, kind="word"))
            else:
                self._add(token)
        return self._settled

    def _is_prose(self, token: Token, following: Token | None) -> bool:
        ends_line = token.kind == "number" and not self._joined(token, following)
        return (ends_line or token.kind == "garbled") and self._follows("word", token)

    def _joined(self, first: Token, second: Token | None) -> bool:
        return second is not None and self._text.find("\n", first.end, second.start) < 0

    def _follows(self, kind: str, token: Token) -> bool:
        last = self._settled[-1] if self._settled else None
        return last is not None and last.kind == kind and self._joined(last, token)

    def _add(self, token: Token) -> None:
        self._settled.append(token)
        count = self._counts[-1]
        if token.kind in ("move", "lettered"):
            count.plies += 1
            count.since_number += 1
        elif token.kind == "number":
            count.number = squares_of(self._text[token.start : token.end])[0]
            count.since_number = 0
            count.undotted = self._text.find(".", token.start, token.end) < 0
        elif token.kind == "open":
            self._counts.append(replace(count))
        elif token.kind == "close" and len(self._counts) > 1:
            self._counts.pop()

    def _take_figures(self, run: Token, following: Token | None) -> None:
        figures = list(_FIGURE.finditer(self._text, run.start, run.end))
        next_kind = following.kind if following and self._joined(run, following) else ""
        # How many figures there are from each one up to the next that looks like a move's number.
        left = [1] * len(figures)
        for index in reversed(range(len(figures) - 1)):
            after = self._text[figures[index + 1].end() : figures[index + 1].end() + 2]
            gap = self._text[figures[index].end() : figures[index + 1].start()]
            is_number = after == ". " and gap.isspace() and len(figures) - index > 3
            left[index] = 1 if is_number else left[index + 1] + 1
        index = 0
        while index < len(figures):
            more = "figures" if index + left[index] < len(figures) else next_kind
            token = self._read(figures[index : index + 3], left[index], more)
            self._add(token)
            index += max(1, len(_FIGURE.findall(self._text, token.start, token.end)))

    def _read(self, figures: list[re.Match[str]], left: int, next_kind: str) -> Token:
        """The token that begins at the first of the `left` figures of a run."""
        first, count = figures[0], self._counts[-1]
        values = [int(figure[0]) for figure in figures]
        after = self._text[first.end() : first.end() + 1]
        lone = Token("word", first.start(), first.end() + (after in (".", ",", ":")))
        in_prose = self._follows("word", lone)
        pair_follows = left > 2 and _is_move(values[1], values[2])
        is_due = count.is_due(values[0]) and (count.undotted or not count.plies or after == ".")
        could_number = pair_follows and not in_prose and not self._follows("number", lone)
        if could_number and (is_due or (left % 2 and self._spaced_after(figures))):
            return replace(lone, kind="number")
        if left > 1:
            plain = left % 2 == 0 and not in_prose and next_kind != "word" and max(values[:2]) < 100
            glued = figures[1].start() == first.end() + 1 and not count.is_due(values[0])
            if _is_move(*values[:2]) or (plain and (after == " " or glued)):
                hops = left % 2 and is_jump(*values[:2]) and is_jump(*values[1:])
                hops = hops and not (count.undotted and left > 3)
                return self._move(figures[: 3 if hops else 2])
        moves_follow = left > 1 or next_kind in _MOVES
        # In columns the numbers come out of order, each before its pair of moves.
        in_column = count.undotted and count.since_number <= 2 and next_kind == "move" and left == 1
        if in_column and not in_prose and len(first[0]) < 3 and not self._follows("number", lone):
            return replace(lone, kind="number")
        if not in_prose and len(first[0]) < 4 and self._is_number(values[0], after, moves_follow):
            return replace(lone, kind="number")
        among_moves = moves_follow or self._follows("move", lone) or self._follows("number", lone)
        could_be_prose = in_prose or _YEAR.fullmatch(first[0]) or len(first[0]) < 3
        in_prose |= next_kind == "word" and len(first[0]) < 3
        is_aside = next_kind == "close" and self._follows("open", lone)  # as a rating is
        if not is_aside and ((among_moves and not in_prose) or not could_be_prose):
            for cut in (2, 1):
                squares = int(first[0][:cut]), int(first[0][cut:] or 0)
                if _is_move(*squares):
                    return Token("move", *first.span(), squares, guessed=True)
        return lone

    def _spaced_after(self, figures: list[re.Match[str]]) -> bool:
        """Whether they stand as in `7. 11 15`."""
        return bool(re.match(r"[0-9]+\.+ *[0-9]+ +[0-9]", self._span(figures)))

    def _is_number(self, value: int, after: str, moves_follow: bool) -> bool:
        fits = self._counts[-1].fits(value)
        return (after in (".", ")", ":") and (fits or moves_follow)) or (fits and moves_follow)

    def _span(self, figures: list[re.Match[str]]) -> str:
        return self._text[figures[0].start() : figures[-1].end()]

    def _move(self, figures: list[re.Match[str]]) -> Token:
        written = self._span(figures)
        spaced = "".join(written.split()).isdigit()
        return Token("move", figures[0].start(), figures[-1].end(), squares_of(written), not spaced)
