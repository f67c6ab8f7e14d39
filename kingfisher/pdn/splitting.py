"""Cuts a text into games, reading tags and results but, as a rule, no moves."""

import re
from collections.abc import Iterator
from itertools import islice

from kingfisher.i18n import tr
from kingfisher.pdn.decoding import plain_lines
from kingfisher.pdn.errors import MOST_BYTES, MOST_GAMES, PdnError, too_large
from kingfisher.pdn.folding import is_folded, unescape
from kingfisher.pdn.record import Record
from kingfisher.pdn.replay import skim
from kingfisher.pdn.tags import RESULT, TAG, UNFINISHED, find_tags, standard_result
from kingfisher.pdn.tokens import COMMENT, FEN, LINE_COMMENT, MOVE, SEPARATOR, SETUP, SPACED_MOVE
from kingfisher.rules import START

_NUMBER = r"(?:[0-9]{1,4}(?:[.)]{1,3}[^\S\n]{0,9}|[^\S\n]{1,9}))?"
_MARGIN = r"[^\w\n{(%]{0,40}"
_ASIDE = f"{COMMENT}|{LINE_COMMENT}"
_OPENING_MOVE = rf"(?:0?9|1[012]) ?{SEPARATOR} ?1[3-6](?![0-9])"
_LANDMARKS = re.compile(
    # The first choice passes over ordinary moves in one stride, which is most of the speed.
    r"(?: (?:[0-9]+\.(?= )|(?![012]-[012]\b)[0-9]+[-x][0-9]+))+"
    rf"|{_ASIDE}|(?P<setup>{SETUP})"
    rf"|(?P<tags>{TAG}(?:[^\S\n]{{0,80}}\n?[^\S\n]{{0,80}}{TAG})*)"
    rf"|(?P<result>(?<![0-9/])(?<![0-9]{SEPARATOR})(?<![0-9]{SEPARATOR} ){RESULT}"
    r"|(?<![^\s\]})])\*(?![^\s\[])(?![^\S\n]{1,9}(?!1\.)[0-9]))"
    rf"|(?P<opening>(?m:^)(?=[^\S\n]{{0,40}}(?P<number>{_NUMBER}){_OPENING_MOVE}))"
    rf"|(?P<fen>{FEN})|(?P<open>\()|(?P<close>\))"
)
_ANY_MOVE = rf"(?!{RESULT})(?:{MOVE}|[a-h][1-8][-x:]?[a-h][1-8])"
_TWO_MOVES = rf"{_ANY_MOVE}[^\w\n]{{1,9}}{_NUMBER}{_ANY_MOVE}"
_CHESS = r"1\. ?(?:[a-h][34]|N[a-h]3)\b|(?:[1-8pnbrqkPNBRQK]{1,8}/){7}"


def _finder(pattern: str) -> re.Pattern[str]:
    return re.compile(f"{_ASIDE}|(?P<found>{pattern})")


_MOVES = _finder(rf"(?<![0-9]){_ANY_MOVE}")
# Among tagged games, a title such as "11-15 games" must not pass for a game of its own.
_SURE_GAME = _finder(
    rf"(?<![^\n]){_MARGIN}{_NUMBER}(?:{_TWO_MOVES}|{_ANY_MOVE} (?:\*|{RESULT}))"
    rf"|(?<!\S)[0-9]{{1,3}}\.{{1,3}} ?{_ANY_MOVE}"
)
_LIKELY_GAME = _finder(
    rf"(?<![^\n}}]){_MARGIN}{_NUMBER}(?:{_ANY_MOVE}(?! \w\w\w)|{SPACED_MOVE}(?! ?[^\W\d]))"
    rf"|(?<!\w){_OPENING_MOVE}(?:[!?]|\s?[{{($])"
    rf"|(?<!\w)(?:{_NUMBER}{_TWO_MOVES}|1\. ?{_ANY_MOVE}|{_CHESS})"
)
_REST_OF_GAME = re.compile(rf"(?:\s*{COMMENT})*(?:[^\n\[0-9]*\n)?")
_SURELY_A_NEW_GAME = 12  # plies that can be played from the start


def split_games(text: str) -> Iterator[Record]:
    """Each game in turn. Their texts, joined, are the whole text, unless it has no game."""
    if len(text) > MOST_BYTES:
        raise too_large()
    return _Splitter(plain_lines(text)).records()


class _Splitter:
    def __init__(self, text: str) -> None:
        self._text = text
        self._bare_game = _SURE_GAME if re.search(TAG, text) else _LIKELY_GAME
        self._done: list[Record] = []
        self._count = 0
        self._taken, self._line = 0, 1  # where the next record's text begins
        self._begin(0)

    def _begin(self, offset: int) -> None:
        self._start = self._unsearched = offset
        self._tags: dict[str, str] = {}
        self._has_moves = False
        self._depth = 0

    def records(self) -> Iterator[Record]:
        for found in _LANDMARKS.finditer(self._text):
            if found.lastgroup:
                self._take(found)
                # The last one is held back: loose text at the end of the file will join it.
                while len(self._done) > 1:
                    yield self._done.pop(0)
        self._finish(len(self._text))
        if self._done:
            self._done[-1].text += self._text[self._taken :]
        yield from self._done

    def _take(self, found: re.Match[str]) -> None:
        kind = found.lastgroup
        if kind == "tags":
            self._take_tags(found)
        elif kind == "open":
            self._depth += 1
        elif self._depth:
            self._depth -= kind == "close"
        elif kind == "result":
            self._finish(found.end(), standard_result(found[0]))
        elif kind == "fen" or (kind == "setup" and not self._moves_before(found.start())):
            self._take_fen(found)
        elif kind == "opening" and self._opens_game(found):
            self._finish(self._before_title(found.start()))

    def _take_tags(self, found: re.Match[str]) -> None:
        tags = find_tags(found[0])
        repeats = any(name in self._tags for _, name, _ in tags)
        if not self._tags or repeats or self._moves_before(found.start()):
            self._finish(found.start())
        for offset, name, value in tags:
            if name in self._tags and name in ("FEN", tags[0][1]):
                self._finish(found.start() + offset)
            # A tag given twice keeps both values.
            self._tags[f"{name}_{len(self._tags)}" if name in self._tags else name] = value
        self._unsearched = found.end()

    def _take_fen(self, found: re.Match[str]) -> None:
        """A position on a line of its own. It becomes the FEN tag."""
        line_start = self._text.rfind("\n", self._unsearched, found.start()) + 1
        if not self._tags or "FEN" in self._tags or self._moves_before(found.start()):
            self._finish(line_start or found.start())
            self._start = found.start()
        self._tags["FEN"] = found[0].split('"')[1] if found.lastgroup == "setup" else found[0]
        self._unsearched = found.end()

    def _moves_before(self, offset: int) -> bool:
        if not self._has_moves:
            finder = _MOVES if self._tags else self._bare_game
            first = self._find(finder, self._unsearched, offset)
            self._has_moves, self._unsearched = first is not None, offset
            if first is not None and not self._tags:
                self._start = first
        return self._has_moves

    def _find(self, finder: re.Pattern[str], start: int, end: int) -> int | None:
        matches = finder.finditer(self._text, start, end)
        return next((found.start() for found in matches if found.lastgroup), None)

    def _opens_game(self, found: re.Match[str]) -> bool:
        """Whether a line that starts with one of Black's first moves begins another game."""
        text, start = self._text, found.start()
        if not self._moves_before(start):
            return False
        if found["number"].strip() in ("1.", "1)"):
            return True
        if self._tags:
            return False
        end = text.find("\n", start) % (len(text) + 1)
        alone = list(islice(skim(START, False, text, start, end), _SURELY_A_NEW_GAME))
        if None in alone or (len(alone) < 3 and text[start - 2] != "\n"):
            return False
        return len(alone) == _SURELY_A_NEW_GAME or None in skim(
            START, False, text, self._start, end
        )

    def _before_title(self, offset: int) -> int:
        """Back up over the lines without a move: they introduce the next game."""
        while (previous := self._text.rfind("\n", self._start, offset - 1) + 1) and not re.search(
            rf"{MOVE}|[}})\]]", self._text[previous:offset]
        ):
            offset = previous
        return offset

    def _finish(self, end: int, result: str = UNFINISHED) -> None:
        """Close the game that ends here. Text that is no game waits to join the next one."""
        if self._tags or self._moves_before(end):
            self._add(end, result)
        self._begin(end)

    def _add(self, end: int, result: str) -> None:
        self._count += 1
        if self._count > MOST_GAMES:
            raise PdnError(
                tr("The file has more than {count:,} games. Split it into smaller files.").format(
                    count=MOST_GAMES
                )
            )
        self._hand_back_remarks()
        tags, origin = self._tags, self._taken
        if is_folded(tags):
            tags = {name: unescape(value) for name, value in tags.items()}
        if "Result" in tags:
            tags["Result"] = standard_result(tags["Result"])
        if result != UNFINISHED and tags.get("Result", "").strip() in ("", "?", UNFINISHED):
            tags["Result"] = result
        text = self._text[origin:end]
        self._done.append(
            Record(self._count, tags, text, self._start - origin, len(text), self._line, result)
        )
        self._taken, self._line = end, self._line + text.count("\n")

    def _hand_back_remarks(self) -> None:
        """Comments just after a result, and the rest of its line, belong to the game before."""
        if self._done and (rest := _REST_OF_GAME.match(self._text, self._taken, self._start)):
            self._done[-1].text += rest[0]
            self._taken, self._line = rest.end(), self._line + rest[0].count("\n")
