"""Tells the moves that were played from those that a sentence only speaks of.

The wording gives each way to read a run of moves a cost, and the board rules ways out. The cheapest
legal reading of the whole line wins.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from kingfisher.pdn.syntax import Line, Span, Written
from kingfisher.pdn.tags import QUOTES
from kingfisher.pdn.tokens import MOVE, plain_spaces, with_punctuation
from kingfisher.rules import Position
from kingfisher.rules.move_text import matching_moves

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b"
)
_COUNTS = re.compile(
    rf"\b(?:{_MONTH}|(?i:pages?|pp?|rounds?|games|score|scored|aged?|dated?|time|at))[.:]?\Z"
)
_COUNTED = re.compile(rf"{_MONTH}|(?:\w+ )?(?:1[89]|20)[0-9]{{2}}\b|[ap]\.?m\b")
_ADVISES = re.compile(
    r"\b(?:is|was|be|if|not|or|of|than|try|also|instead|better|best|stronger|avoid\w*|prefer\w*"
    r"|threat\w*|prevent\w*|suggest\w*|recommend\w*|consider\w*|expect\w*|miss\w*|against"
    r"|(?:wins?|draws?|loses?) (?:by|with|after|to)|(?:have|[cw]ould|should|can|may) \w+)[:,]?\Z",
    re.IGNORECASE,
)
_CITES = re.compile(r"(?:\b(?i:compare(?: with| to)?|contrast|see(?: also)?|cf\.?)|^Note):?\Z")
_ADVISED = re.compile(
    r"(?:is|was|would|could|might|may|should|also|instead|seems|looks|loses|leads|here)\b"
)
# Said of the move before: "9-13 is better".
_IS = r"(?:is|was|[cw]ould be|would have been|seems|looks)"
_COMPARES = re.compile(rf"{_IS} (?:also \w+|(?:much )?(?:better|\w{{4,}}er))\b|would\b|instead\b")
_VERDICT = re.compile(rf"{_IS} (?:also |much )?\w+,?|best,?")
_GOES_ON = re.compile(
    r"\b(?:then|now|next|finally"
    r"|continu(?:e[ds]?|ing)|went(?: on)?|followed(?: by)?|replied|answered|ended|finished)"
    r"(?: with| was| is)?[:,]?\Z",
    re.IGNORECASE,
)
_TELLS = re.compile(r"^\w+:\Z|\b(?:Black|Red|White) play(?:s|ed)\Z")
_REJECTS = re.compile(r"(?:only (?:draws|loses)|fails|would)\b")
_PROMISES = re.compile(r"(?:wins|draws|holds)\b")
_JUDGES = re.compile(rf"(?:{_IS}|wins|draws|holds|loses|fails|leads|gives|keeps|saves|would) \w")
_CONCLUDES = re.compile(
    r",? (?:etc\b|(?:and )?(?i:drawn|\w+ (?:wins|won|resigns|resigned|lost))(?![^\S\n]\w))"
)
_SENTENCE_END = re.compile(r"\.(?!\.)\s|\n[^\w\n]{0,80}\n")
_CLAUSE_FOLLOWS = re.compile(r",\s[A-Za-z]{2}|;?\s(?:\([^()]{1,80}\)\s)?[a-z]{2}")
# The end of a line in mid-sentence; and one that surely is.
_UNFINISHED = re.compile(r"\w,?\s[a-z]+,?\s+\Z")
_DANGLES = re.compile(r"\b(?:about|after|and|as|by|for|from|nor|or|than|that|the|to|with)\s+\Z")

# The costs. Their sizes matter only beside each other.
_AGAINST_THE_WORDS, _WITHOUT_A_CUE, _MID_PHRASE, _A_GUESS, _EACH_MOVE = 4.0, 2.0, 2.0, 1.0, 0.3
_CLOSE_CALL = 1.5
_LONGEST_QUOTE, _LONGEST_PHRASE, _LONGEST_SLIP, _LONGEST_NUMBERED = 24, 8, 6, 2  # moves
_LONGEST_SUBJECT = 4  # moves
_LONGEST_LINE = 300  # characters
_MOST_READINGS = 8


@dataclass(frozen=True)
class _Quote:
    """`count` moves at one end of a run go to the prose there.

    Unless the words speak for it, it must be a legal line, and the game must go on.
    """

    count: int
    cost: float
    worded: bool = True


@dataclass(frozen=True)
class _Reading:
    position: Position
    previous: Position
    cost: float = 0.0
    unproven: bool = False
    played: int = 0
    read: int = 0  # how many moves, played or not
    unworded: int | None = None  # the first move that only the board gives to the prose
    # The ranges of the moves played, as a linked list from the last.
    choice: tuple[range, "_Reading"] | None = None

    def indexes(self) -> set[int]:
        indexes: set[int] = set()
        reading = self
        while reading.choice:
            played, reading = reading.choice
            indexes.update(played)
        return indexes


@dataclass(frozen=True)
class Doubt:
    """Another reading differs first at this move."""

    move: Written
    played: bool


class Sifter:
    def __init__(self, text: str, captures_optional: bool) -> None:
        self._text, self._captures_optional = plain_spaces(text), captures_optional

    def sift(self, line: Line, start: Position, *, main: bool) -> Doubt | None:
        """Turn the moves of `line` that are prose into comments."""
        moves = line.moves
        if not moves or not (line.prose or any(move.resumes for move in moves)):
            return None
        runs = list(self._runs(moves))
        # In a variation, or a game told as a story, a move among words is nothing odd.
        is_listed = len(runs[0]) > 3 and not self._is_led(moves[0])
        is_story = not is_listed and sum(map(self._is_led, moves)) * 2 > max(len(moves), 2)
        eager, mention = is_story or not main, False
        readings = [_Reading(start, start)]
        for run in runs:
            mention = not eager and self._is_mention(moves, run, mention)
            ways = list(self._ways(moves, run, eager, main, mention))
            further = [
                new for old in readings for way in ways for new in self._read(old, moves, *way)
            ]
            if not further:
                break
            readings = sorted(further, key=lambda reading: reading.cost)[:_MOST_READINGS]
        else:
            if proven := [reading for reading in readings if not reading.unproven]:
                return self._choose(line, proven)
        # No reading is legal. The moves from here on are left in, so that the fault is named.
        best = next((reading for reading in readings if not reading.unproven), None)
        best = best or _last_proven(readings[0])
        self._quote_others(line, best.indexes().union(range(best.read, len(moves))))
        return None

    def _choose(self, line: Line, readings: list[_Reading]) -> Doubt | None:
        best = readings[0]
        doubt = None if best.unworded is None else Doubt(line.moves[best.unworded], False)
        played = best.indexes()
        for rival in readings[1:]:
            if rival.played > best.played or rival.cost - best.cost < _CLOSE_CALL:
                differences = played ^ (others := rival.indexes())
                if not doubt and _squares(line, played) != _squares(line, others):
                    doubt = Doubt(line.moves[min(differences)], min(differences) in played)
        self._quote_others(line, played)
        return doubt

    def _quote_others(self, line: Line, played: set[int]) -> None:
        moves, line.moves = line.moves, []
        for index, move in enumerate(moves):
            if index in played:
                line.moves.append(move)
                continue
            end = move.end + (self._text[move.end : move.end + 1] in (".", ",", ";"))
            floor = move.lead[1] if move.lead else 0
            ceiling = moves[index + 1].start if index + 1 < len(moves) else len(self._text)
            quoted = with_punctuation(self._text, move.start, move.end, floor, ceiling)
            line.last.comments += [quoted, *move.comments]
            line.last.variations += move.variations
            line.prose.append((move.start, end))

    def _runs(self, moves: Sequence[Written]) -> Iterator[range]:
        """The stretches of moves that no prose and no full stop breaks."""
        starts = [
            index
            for index, (last, move) in enumerate(pairwise(moves), 1)
            if last.trail
            or move.lead
            or move.resumes
            or _SENTENCE_END.search(self._gap(last, move))
        ]
        for start, stop in pairwise([0, *starts, len(moves)]):
            subjects = range(max(start + 1, stop - _LONGEST_SUBJECT), stop)
            cut = next((n for n in subjects if self._opens_remark(moves, range(n, stop))), start)
            yield from filter(None, (range(start, cut), range(cut, stop)))

    def _opens_remark(self, moves: Sequence[Written], run: range) -> bool:
        """Whether a line such as `15-18 24-20 holds easily` stands under a list that has ended."""
        before, first, last = moves[run.start - 1], moves[run.start], moves[run.stop - 1]
        if first.numbered or self._text[before.end : first.start].strip(" !?\r") != "\n":
            return False
        if not _JUDGES.match(self._trail(last)) or "\n" in self._text[first.start : last.end]:
            return False
        above = self._text[max(0, before.end - _LONGEST_LINE) : before.end].split("\n")[-2:]
        # In rows, or wrapped to a width, a list goes on after a line that is full.
        has_room = len(above[-1]) + first.end - first.start < len(above[0])
        return len(above) == 1 or has_room or not re.match(rf"\W*(?:[0-9]+\W+)?{MOVE}", above[0])

    def _gap(self, last: Written, move: Written) -> str:
        gap = self._text[last.end : move.start]
        return "\n" * ("\n" in gap) if last.comments or last.variations else gap

    def _lead(self, move: Written) -> str:
        """The end of the words before the move, if they could be of one sentence with it."""
        if not move.lead:
            return ""
        start, end = move.lead
        words, gap = self._text[max(start, end - 40) : end], self._text[end : move.start]
        if not any(map(str.isalpha, words)):
            return ""
        if "\n" in gap:
            words = "" if _VERDICT.fullmatch(words) else words
            return words if gap.count("\n") == 1 and _ADVISES.search(words) else ""
        is_short_form = _COUNTS.search(words) or _CITES.search(words)
        return "" if words[-1] in ".!?" and not is_short_form else words

    def _is_led(self, move: Written) -> bool:
        return bool(self._lead(move))

    def _trail(self, move: Written) -> str:
        """The start of the words after the move, if they could be of one sentence with it."""
        if not move.trail:
            return ""
        start, end = move.trail
        words, gap = self._text[start : min(end, start + 40)], self._text[move.end : start]
        if _COUNTED.match(words) and gap in (" ", ", "):
            return words
        gap = gap.lstrip(QUOTES)
        return words if words[0].islower() and gap.isspace() and gap.count("\n") < 2 else ""

    def _is_mention(self, moves: Sequence[Written], run: range, after_mention: bool) -> bool:
        """Whether these moves stand in a sentence, as opposed to a list with words in it."""
        before, first, last = moves[run.start - 1], moves[run.start], moves[run.stop - 1]
        lead, trail = self._lead(first), self._trail(last)
        is_advice = _ADVISED.match(trail) or _PROMISES.match(trail)
        longest = _LONGEST_QUOTE if lead and is_advice else _LONGEST_PHRASE
        if not run.start or len(run) > (_LONGEST_NUMBERED if first.numbered else longest):
            return False
        if _CITES.search(lead) or self._opens_remark(moves, run):
            return True
        is_told = (
            _GOES_ON.search(lead) or _TELLS.search(lead) or _CONCLUDES.match(self._text, last.end)
        )
        if is_told and not (after_mention or is_advice):
            return False
        gap = self._text[before.end : first.start]
        *earlier, words = _SENTENCE_END.split(gap)
        goes_on = bool(trail or _CLAUSE_FOLLOWS.match(self._text, last.end))
        is_closed = goes_on or self._text.startswith((".", "?"), last.end)
        is_lone = len(run) == 1 and not first.numbered
        has_begun = first.lead and (
            self._begins_sentence(first.lead[0])
            or (goes_on and len(run) == 1 and self._text[first.lead[0]].isupper())
        )
        if not ((earlier or after_mention or has_begun) and (is_closed or is_lone)):
            return False
        if lead:
            return True
        if first.lead and words.strip():  # The line ends between the words and the move.
            is_wrapped = _UNFINISHED.search(words[-40:]) and is_closed and (goes_on or is_lone)
            return bool(_DANGLES.search(words[-40:]) or (is_wrapped and not first.numbered))
        if not earlier:  # A bracket or a sign has cut the sentence.
            return "\n" not in gap or (goes_on and is_lone)
        # The moves begin the sentence. So do those of a solution that is explained one by one.
        if first.numbered:
            return trail.startswith("would")
        return goes_on and is_lone if after_mention else " " in trail and not self._trail(before)

    def _begins_sentence(self, offset: int) -> bool:
        before = self._text[max(0, offset - 12) : offset].rstrip(' \t>*("')
        return not before or before[-1] in ".\n"

    def _ways(
        self, moves: Sequence[Written], run: range, eager: bool, main: bool, mention: bool
    ) -> Iterator[tuple[range, _Quote, _Quote]]:
        written, nothing = moves[run.start : run.stop], _Quote(0, 0)
        if not main and not run.start and not written[0].guessed:
            heads, tails = [nothing], [replace(t, cost=t.count) for t in self._tails(written, True)]
            tails = [tail for tail in tails if tail.count < len(run)]
        else:
            heads = list(self._heads(written, eager, first=not run.start))
            tails = list(self._tails(written, first=not run.start))
        if mention:
            yield run, _Quote(len(run), 0), nothing
            heads = [replace(head, cost=max(head.cost, _A_GUESS)) for head in heads]
        for head in heads:
            if head.count == len(run):
                yield run, head, nothing
            for tail in tails:
                if head.count + tail.count < len(run):
                    yield run, head, tail
        yield from ((run, nothing, tail) for tail in tails if tail.count == len(run))

    def _heads(self, run: Sequence[Written], eager: bool, first: bool) -> Iterator[_Quote]:
        move = run[0]
        lead, trail = self._lead(move), self._trail(run[-1])
        if not lead or not move.lead:
            yield _Quote(0, 0)
            if move.resumes and not move.numbered:
                yield _Quote(len(run), _A_GUESS)
            return
        phrase = next((n for n in range(1, len(run)) if "\n" in self._gap(*run[n - 1 : n + 1])), 0)
        phrase = phrase or len(run)
        goes_on = _GOES_ON.search(lead)
        counts = phrase == 1 and not move.numbered and (_COUNTS.search(lead) or move.guessed)
        advises = _ADVISES.search(lead) and not _VERDICT.fullmatch(lead)
        cued = counts or (advises and not goes_on and not first)
        in_sentence = (
            not (eager or goes_on or move.numbered)
            and (
                phrase == 1
                or (bool(trail or " " in lead) and len(run) <= _LONGEST_PHRASE and not first)
            )
            and (self._begins_sentence(move.lead[0]) or (len(run) == 1 and bool(trail)))
        )
        yield _Quote(0, _AGAINST_THE_WORDS if cued else _A_GUESS if in_sentence else 0)
        for count in range(1, min(len(run), _LONGEST_QUOTE) + 1):
            natural = count in (phrase, len(run)) or self._is_break(run, count)
            if cued:
                cost, worded = _EACH_MOVE * count, natural
            elif in_sentence and count == (len(run) if phrase > 1 else 1):
                cost, worded = 0, True
            else:
                cost = _WITHOUT_A_CUE + _EACH_MOVE * count
                worded = len(run) == 1 and not move.numbered and not goes_on
            yield _Quote(count, cost + (0 if natural else _MID_PHRASE), worded)

    def _tails(self, run: Sequence[Written], first: bool) -> Iterator[_Quote]:
        last = run[-1]
        trail = self._trail(last)
        counts = not last.numbered and (_COUNTED.match(trail) or last.guessed)
        rejects = _REJECTS.match(trail)
        cued = bool(counts or rejects or _ADVISED.match(trail))
        # How many moves are the subject of a sentence, as in "9-13 is better."
        subject = 0
        if trail and cued and not last.numbered and self._begins_sentence(last.start):
            subject = 1 if counts or rejects or len(run) > 1 or not first else 0
        elif trail and cued and not (first or counts or run[0].numbered):
            subject = len(run) if self._begins_sentence(run[0].start) and len(run) <= 10 else 0
        compares = trail.startswith("would") if last.numbered else _COMPARES.match(trail)
        if not subject and len(run) > 1 and compares:
            subject = 1
        yield _Quote(0, _AGAINST_THE_WORDS if subject else 0)
        for count in range(1, min(len(run), _LONGEST_QUOTE) + 1 if trail else 0):
            natural = count == len(run) or self._is_break(run, len(run) - count)
            cost = 0 if count == subject else _WITHOUT_A_CUE + (0 if natural else _MID_PHRASE)
            worded = count == subject or (count == 1 and cued and not last.numbered)
            yield _Quote(count, cost + _EACH_MOVE * count, worded)

    def _is_break(self, run: Sequence[Written], index: int) -> bool:
        gap = self._gap(run[index - 1], run[index])
        return run[index].numbered or "\n" in gap or ";" in gap

    def _read(
        self, reading: _Reading, moves: Sequence[Written], run: range, head: _Quote, tail: _Quote
    ) -> Iterator[_Reading]:
        played = range(run.start + head.count, run.stop - tail.count)
        head_cost = self._cost(head, reading, moves[run.start : played.start])
        if head_cost is None:
            return
        for position, previous in self._play(reading.position, reading.previous, moves, played):
            after = _Reading(position, previous)
            tail_cost = self._cost(tail, after, moves[played.stop : run.stop])
            if tail_cost is not None:
                unproven = not tail.worded or (not played and (reading.unproven or not head.worded))
                within_sentence = _MID_PHRASE if head.count and tail.count else 0
                cost = reading.cost + head_cost + tail_cost + within_sentence
                count = reading.played + len(played)
                unworded = reading.unworded
                if unworded is None and not (head.worded and tail.worded):
                    unworded = played.stop if head.worded else run.start
                yield _Reading(
                    position, previous, cost, unproven, count, run.stop, unworded, (played, reading)
                )

    def _cost(self, quote: _Quote, reading: _Reading, quoted: Sequence[Written]) -> float | None:
        """Advice is legal, in place of the last move or of the next."""
        if not quoted or (len(quoted) == 1 and quote.worded):
            return quote.cost
        for position in (reading.position, reading.previous):
            if self._play(position, position, quoted, range(len(quoted))):
                return quote.cost
        is_a_slip = quote.worded and len(quoted) <= _LONGEST_SLIP
        return quote.cost + _WITHOUT_A_CUE + _A_GUESS if is_a_slip else None

    def _play(
        self, position: Position, previous: Position, moves: Sequence[Written], indexes: range
    ) -> list[tuple[Position, Position]]:
        reached = {position: previous}
        for index in indexes:
            reached = {
                before.play(move): before
                for before in reached
                for move in matching_moves(
                    moves[index].squares, before.legal_moves(self._captures_optional)
                )
            }
            if not reached:
                break
        return list(reached.items())


def _squares(line: Line, indexes: set[int]) -> list[tuple[int, ...]]:
    return [line.moves[index].squares for index in sorted(indexes)]


def _last_proven(reading: _Reading) -> _Reading:
    while reading.unproven and reading.choice:
        reading = reading.choice[1]
    return reading


def remarks(line: Line, text: str) -> list[tuple[int, str]]:
    """Each stretch of the line's prose, with its offset."""
    spans: list[Span] = []
    for start, end in sorted(line.prose):
        joins = spans and not text[spans[-1][1] : start].strip(" ,;!?")
        spans.append((spans.pop()[0] if joins else start, end))
    return [(start, " ".join(text[start:end].split())) for start, end in spans]
