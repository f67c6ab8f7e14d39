"""Cuts a text into games, reading tags and results but, as a rule, no moves."""

import re
from collections.abc import Iterator
from itertools import islice

from kingfisher.i18n import tr
from kingfisher.pdn import landmarks
from kingfisher.pdn.decoding import plain_lines
from kingfisher.pdn.errors import (
    MOST_BYTES,
    MOST_GAMES,
    MOST_TAG_CHARACTERS,
    PdnError,
    tag_too_long,
    too_large,
)
from kingfisher.pdn.folding import is_folded, unescape
from kingfisher.pdn.headings import Headings
from kingfisher.pdn.other_games import declared_kind
from kingfisher.pdn.record import Reading, Record
from kingfisher.pdn.results import is_a_result, result_in_words
from kingfisher.pdn.settings import NO_TURN, says_turn, setting_fen, with_turn
from kingfisher.pdn.skimming import skim
from kingfisher.pdn.tags import TAG, UNFINISHED, find_tags, player_name, standard_result
from kingfisher.pdn.tokens import MOVE, plain_spaces, squares_of, without_colours
from kingfisher.rules import START, Side

_SURELY_A_NEW_GAME = 12  # plies that can be played from the start
_LONGEST_LOOK = 20_000  # characters
_A_WORD = re.compile(r"[^\W\d]{3}")
_A_MOVE = re.compile(MOVE)
_SEATS = (("P1", "Black", Side.BLACK), ("P2", "White", Side.WHITE))


def split_games(text: str) -> Iterator[Record]:
    """Each game in turn. Their texts, joined, are the whole text, unless it has no game."""
    if len(text) > MOST_BYTES:
        raise too_large()
    text = plain_lines(text)
    if "<setup>" in text and landmarks.RAVEN.search(text):
        raise PdnError(
            tr("This is a training file of Raven Checkers, not PDN. Save the game as PDN first.")
        )
    return map(_complete, _Splitter(text).records())


def _complete(record: Record) -> Record:
    """Fill in the missing tags that the game's other tags, or its words, give."""
    tags, text = record.tags, record.text
    for seat, name, side in _SEATS:
        if seat in tags and not (player_name(tags, side) or declared_kind(tags)):
            tags[name] = tags[seat]
    if record.setting:
        start, end = record.setting
        tags["FEN"] = with_turn(tags["FEN"], text[:start], text[end:])
        if tags["FEN"].startswith(NO_TURN):
            record.fault = tr(
                "Nothing says whose move it is. Add “Black to play” or “White to play”."
            )
    if result := result_in_words(record):
        tags["Result"] = result
    return record


class _Splitter:
    def __init__(self, text: str) -> None:
        self._original, self._uncoloured = text, without_colours(text)
        self._text = plain_spaces(self._uncoloured)
        self._bare_game = landmarks.SURE_GAME if re.search(TAG, text) else landmarks.LIKELY_GAME
        self._done: list[Record] = []
        self._count = 0
        self._taken, self._line = 0, 1  # where the next record's text begins
        self._headings = Headings(self._text)
        self._shared_out = 0  # up to where the text between games has been
        self._last_had_moves = False
        self._begin(0)

    def _begin(self, offset: int) -> None:
        self._start = self._unsearched = self._header_end = offset
        self._setting: tuple[int, int] | None = None
        self._is_tagged = False
        self._tags: dict[str, str] = {}
        self._has_moves = False
        self._depth = 0
        self._result = UNFINISHED  # held while footnotes follow it
        self._last_note: int | None = None
        self._doubts: list[tuple[int, str]] = []

    def records(self) -> Iterator[Record]:
        for found in landmarks.LANDMARKS.finditer(self._text):
            if found.lastgroup:
                self._take(found)
                # The last one is held back: loose text at the end of the file will join it.
                while len(self._done) > 1:
                    yield self._done.pop(0)
        self._finish(len(self._text))
        if self._done:
            self._done[-1].text += self._original[self._taken :]
        yield from self._done

    def _take(self, found: re.Match[str]) -> None:
        kind = found.lastgroup
        if kind == "tags":
            self._take_tags(found)
        elif kind == "open":
            self._depth += 1
        elif self._depth and not (kind == "opening" and self._begins_afresh(found)):
            self._depth -= kind == "close"
        elif kind == "note":
            self._last_note = found.end() if self._moves_before(found.start()) else None
        elif kind == "result":
            self._take_result(found)
        elif kind == "star":
            self._take_star(found)
        elif kind == "fen" or (kind == "setup" and not self._moves_before(found.start())):
            fen = found[0].split('"')[1] if kind == "setup" else found[0]
            self._take_position(found, fen, self._line_start(found.start()))
        elif kind == "setting":
            self._take_setting(found)
        elif kind == "opening" and self._opens_game(found):
            self._begin_moves(
                found.start(), found.end("number") if found["number"][:1].isalpha() else None
            )
        elif kind == "told" and self._follows_solution(found.start(), found.end("lead")):
            self._begin_moves(found.start(), found.end("lead"))

    def _begin_moves(self, line: int, after_words: int | None) -> None:
        self._finish_before(line)
        if after_words is not None:
            number = re.compile(r"1\. ?\Z").search(self._text, line, after_words)
            self._start, self._has_moves = number.start() if number else after_words, True

    def _finish_before(self, offset: int, *, tags: bool = False) -> None:
        """Close the game, if there is one, above the heading of the one that begins here."""
        has_moves = self._moves_before(offset)
        if has_moves or self._tags:
            end = self._before_title(offset, has_moves, tags)
            self._finish(end)
            self._shared_out = end
        self._begin(offset)

    def _take_result(self, found: re.Match[str]) -> None:
        if self._last_note is None:
            self._result = standard_result(found[0])
        if not (self._note_follows(found.end()) and self._moves_before(found.end())):
            self._finish(found.end())

    def _note_follows(self, offset: int) -> bool:
        """A title such as "A. Smith v B. Jones" is no note: no move before it has its letter."""
        if not (head := landmarks.NOTE_FOLLOWS.match(self._text, offset)):
            return False
        line = head[0][head[0].rindex("\n") :]
        letter = re.match(r"\W*([A-Za-z])\b", line)
        game = self._text[max(self._start, offset - _LONGEST_LOOK) : offset]
        return not letter or bool(re.search(rf"(?i)[0-9!?*][ (\[{{,-]{{0,3}}{letter[1]}\b", game))

    def _take_star(self, found: re.Match[str]) -> None:
        """Before one of Black's first moves, a star may end a game or mark an only move."""
        if not self._moves_before(found.start()):
            return
        end = self._line_end(found.end(), "*")
        if not self._plies(found.end(), end):
            return
        spaced = self._text[found.start() - 1].isspace()
        goes_on = self._plies(self._start, end, self._tags) is not None
        if spaced and goes_on:
            cause = tr("This * could mark an only move, or end the game. It ends the game.")
            self._doubts.append((found.start(), cause))
        if spaced or not goes_on:
            self._finish(found.end())

    def _take_tags(self, found: re.Match[str]) -> None:
        if landmarks.REMARK_IN_BRACKETS.fullmatch(found[0]) and self._moves_before(found.start()):
            return
        tags = find_tags(self._uncoloured[found.start() : found.end()])
        repeats = self._tags and any(name in self._tags for _, name, _ in tags)
        if not self._tags or repeats or self._moves_before(found.start()):
            self._finish_before(found.start(), tags=True)
        for offset, name, value in tags:
            if name in self._tags and name in ("FEN", tags[0][1]):
                self._finish(found.start() + offset)
            # A tag given twice keeps both values.
            self._tags[f"{name}_{len(self._tags)}" if name in self._tags else name] = value
        self._unsearched = self._header_end = found.end()
        self._is_tagged = True

    def _take_setting(self, found: re.Match[str]) -> None:
        """Lists of squares begin a position, unless they only describe the game around them."""
        line = self._line_start(found.start())
        has_moves = self._moves_before(found.start())
        if self._is_tagged and (has_moves or "FEN" in self._tags):
            return
        if has_moves and not (self._setting or says_turn(self._text, *found.span())):
            return
        if fen := setting_fen(self._text, *found.span()):
            self._take_position(found, fen, line)
            self._setting = found.span()

    def _line_start(self, offset: int) -> int:
        """Where its line begins, unless a part of that line has been taken already."""
        return self._text.rfind("\n", self._unsearched, offset) + 1 or offset

    def _take_position(self, found: re.Match[str], fen: str, line: int) -> None:
        """A position outside the tags. It becomes the FEN tag."""
        if not self._tags or "FEN" in self._tags or self._moves_before(found.start()):
            self._finish_before(line)
            self._start = found.start()
        self._tags["FEN"] = fen
        self._unsearched = self._header_end = found.end()

    def _moves_before(self, offset: int) -> bool:
        if not self._has_moves:
            finder = landmarks.MOVES if self._tags else self._bare_game
            first = self._find(finder, self._unsearched, offset)
            self._has_moves, self._unsearched = first is not None, offset
            if first is not None and not self._tags:
                self._start = first
        return self._has_moves

    def _find(self, finder: re.Pattern[str], start: int, end: int) -> int | None:
        matches = finder.finditer(self._text, start, end)
        return next((found.start() for found in matches if found.lastgroup), None)

    def _begins_afresh(self, found: re.Match[str]) -> bool:
        """Whether it is a new game even after a bracket that was never closed."""
        after_gap = self._text.endswith("\n\n", 0, found.start())
        return after_gap and found["number"].strip() == "1." and not self._tags

    def _opens_game(self, found: re.Match[str]) -> bool:
        """Whether a line that starts with one of Black's first moves begins another game."""
        text, start, number = self._text, found.start(), found["number"].strip()
        if not self._moves_before(start):
            return False
        if number[:1].isalpha():
            return True
        if self._last_note is not None:
            return self._opens_game_after_notes(start, number, self._last_note)
        if self._was_a_title(start):
            if not self._tags:
                self._begin(start)
            return False
        if number in ("1.", "1)"):
            return True
        if self._tags:
            return self._follows_solution(start, start)
        columns = landmarks.COLUMNS.match(text, start, start + 200)
        if columns and int(columns[2]) > int(columns[1]) + 1:
            return columns[1] == "1"
        end, after_gap = self._line_end(start), text[start - 2] == "\n"
        if _is_surely_a_game(text, start, end):
            return True
        alone = self._plies(start, end) or 0
        line_above = text[max(0, start - 200) : start - 1].rpartition("\n")[2]
        if alone and is_a_result(_A_MOVE.split(line_above)[-1]):
            return True
        if alone < (3 if re.search("[0-9]", line_above) and not line_above[0].isalpha() else 1):
            return False
        if alone >= _SURELY_A_NEW_GAME or self._plies(self._start, end) is None:
            return True
        if after_gap and alone > 2:
            cause = tr("This line could begin a new game. It is read as more of this one.")
            self._doubts.append((start, cause))
        return False

    def _follows_solution(self, line: int, start: int) -> bool:
        """Whether these are the first moves of a game, and no more of a position's solution."""
        if "FEN" not in self._tags or self._last_note is not None:
            return False
        played, end = self._opening(start)
        if played < 4 or line - self._start > _LONGEST_LOOK:
            return False
        begin, tags = self._header_end, dict(self._tags)
        if self._setting:
            tags["FEN"] = with_turn(tags["FEN"], "", self._text[begin:end])
        solved = self._plies(begin, line, tags)
        return solved is None or self._plies(begin, end, tags) != solved + played

    def _opening(self, start: int) -> tuple[int, int]:
        """How many of the paragraph's first moves can open a game, and where they end."""
        gap = landmarks.BLANK_LINE.search(self._text, start, start + 300)
        found = _A_MOVE.finditer(self._text, start, gap.start() if gap else start + 300)
        moves = list(islice(found, 8))
        played = _read(" ".join(move[0] for move in moves), {}).tree.root.end().ply
        return played, moves[played - 1].end() if played else start

    def _opens_game_after_notes(self, start: int, number: str, note: int) -> bool:
        before = self._text[max(note, start - 2000) : start]
        *_, since_move = _A_MOVE.split(before)
        if since_move == before and len(before.strip()) < len("Variation 10."):
            return False  # These are the note's own moves, below its heading.
        if number:
            return number in ("1.", "1)")
        played, _ = self._opening(start)
        if landmarks.BLANK_LINE.search(since_move):
            return played >= 2
        return played >= (8 if not since_move.strip(" ,\n") else 3)

    def _was_a_title(self, offset: int) -> bool:
        """Whether the only moves so far were a date, or named the opening of the game here."""
        if offset - self._start > 2000 or (
            self._is_tagged and not _A_WORD.search(self._text, self._header_end, offset)
        ):
            return False
        begin = self._text.rfind("\n", max(0, self._start - 200), self._start) + 1 or self._taken
        lines = self._text[max(begin, self._taken) : offset].splitlines()
        lines = [line for line in lines if _A_MOVE.search(line) and not re.match(TAG, line)]
        if len(lines) != 1 or not _A_WORD.search(lines[0]) or "{" in lines[0]:
            return False
        named = [squares_of(move) for move in _A_MOVE.findall(lines[0])]
        coming = [squares_of(move) for move in _A_MOVE.findall(self._text, offset, offset + 300)]
        is_lone = len(named) == 1 and not lines[0].startswith("1.")
        return is_lone or (len(named) < len(coming) and named == coming[: len(named)])

    def _line_end(self, start: int, also: str = "") -> int:
        found = re.compile(f"[\n{also}]").search(self._text, start, start + 1000)
        if found or start + 1000 >= len(self._text):
            return found.start() if found else len(self._text)
        return max(start, self._text.rfind(" ", start, start + 1000))

    def _plies(self, start: int, end: int, tags: dict[str, str] | None = None) -> int | None:
        """How long a game that part of the text is. None if it is broken."""
        if end - start > _LONGEST_LOOK:
            return None
        reading = _read(self._text[start:end], tags or {})
        return None if reading.error else reading.tree.root.end().ply

    def _before_title(self, offset: int, has_moves: bool, tags: bool) -> int:
        """Back up over the lines that introduce the next game, but not over the last one's end."""
        text, title = self._text, offset
        if text[offset - 1] != "\n":
            return offset
        floor = max(self._start, self._header_end, self._last_note or 0)
        while previous := text.rfind("\n", floor, title - 1) + 1:
            line = text[previous:title]
            moves = _A_MOVE.findall(line)
            heads_paragraph = len(moves) == 1 and line[:1].isalpha() and title == offset
            heads_paragraph &= not tags
            if not heads_paragraph and (
                moves or re.search(r"(?<![\w.])[0-9]{1,2} [0-9]{1,2}\b", line)
            ):
                break
            if any(
                line.count(closing) > line.count(opening) for opening, closing in ("{}", "()", "[]")
            ):
                break
            title = previous
        is_parted = landmarks.BLANK_LINE.search(text, title - 1, offset)
        if not is_parted and (self._last_note or _A_MOVE.search(text, title, offset)):
            return offset
        return self._headings.cut(title, offset, after_moves=has_moves, before_tags=tags)

    def _finish(self, end: int) -> None:
        """Close the game that ends here. Text that is no game waits to join the next one."""
        if self._tags or self._moves_before(end):
            self._add(end, self._result)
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
        text = self._original[origin:end]
        record = Record(
            self._count, tags, text, self._start - origin, len(text), self._line, result
        )
        if self._setting:
            record.setting = self._setting[0] - origin, self._setting[1] - origin
        record.doubts = tuple((offset - origin, cause) for offset, cause in self._doubts)
        for name, value in tags.items():
            if len(value) > MOST_TAG_CHARACTERS:
                tags[name], record.fault = value[:MOST_TAG_CHARACTERS], tag_too_long()
        self._done.append(record)
        self._taken, self._line = end, self._line + text.count("\n")
        self._last_had_moves = self._moves_before(end)

    def _hand_back_remarks(self) -> None:
        """The rest of a result's line, and the notes under it, belong to the game before."""
        if not self._done or self._shared_out == self._taken:
            return
        rest = landmarks.REST_OF_LINE.match(self._text, self._taken, self._start)
        assert rest
        cut = self._headings.cut(
            rest.end(), self._start, after_moves=self._last_had_moves, before_tags=self._is_tagged
        )
        remarks = self._original[self._taken : cut]
        self._done[-1].text += remarks
        self._taken, self._line = cut, self._line + remarks.count("\n")


def _is_surely_a_game(text: str, start: int, end: int) -> bool:
    """A short cut for files with a game on each line, which spares the full reader."""
    positions = list(islice(skim(START, False, text, start, end), _SURELY_A_NEW_GAME))
    return len(positions) == _SURELY_A_NEW_GAME and None not in positions


def _read(text: str, tags: dict[str, str]) -> Reading:
    return Record(0, tags, text, 0, len(text), 0).read()
