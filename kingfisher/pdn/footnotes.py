"""Books print a letter at a move, and its note below the game. This puts each note at its move."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from kingfisher.pdn.errors import MOST_NESTING
from kingfisher.pdn.tags import DASHES
from kingfisher.pdn.tokens import NOTE_WORD, SUPERSCRIPTS, Token, squares_of

_VERSUS = r" ?[A-Z]\w{1,30}(?: \(\w{1,9}\))? (?:vs?|versus|-)\.? [A-Z]"  # "A. Smith v B. Jones"
# How a note begins, where nothing else could. B, R and W may be the sides, as in "W: 23-19".
NOTE_HEAD = (
    rf"{NOTE_WORD}(?:(?<![^\W\d])[A-Za-z]|[0-9]{{1,2}})(?!\w)|\([A-Za-z]\)|\[[A-Za-z]\] "
    rf"|(?![BRW])[A-Za-z] ?(?:[{DASHES}:)=](?![a-z])|\.(?! ?[A-Z]\.|{_VERSUS}))|[{SUPERSCRIPTS}]"
)
_HEAD = re.compile(NOTE_HEAD)
_AFTER_HEAD = re.compile(rf"[^\S\n]?[{DASHES}.:)=]{{1,2}}")
_NAME = re.compile(rf"[(\[{{ ]*(?i:see )?(?:{NOTE_WORD}(?=\w))?(.*?)[)\]}} ]*")
_SUPERSCRIPTS = str.maketrans(SUPERSCRIPTS, "123456789")
_LINE_START = re.compile(r"\n[^\w\n]{0,12}\Z")
_SENTENCE_START = re.compile(r"[.!?;]\s{1,3}\Z")
_BLANK_LINE = re.compile(r"\n[^\w\n]{0,80}\n")
_WORD_FOLLOWS = re.compile(r" [a-z]{2}")


@dataclass
class _Note:
    start: int = 0
    items: list["Token | _Note"] = field(default_factory=list)
    end: int = 0
    depth: int = 0
    stray_from: int | None = None  # where its heading begins, if no move names it


def place_footnotes(text: str, tokens: list[Token]) -> list[Token]:
    """The tokens, with each note between `note` and `close` after the move that names it.

    A note that no move names begins with `stray_note`. Labels of no note become words or comments.
    """
    if all(token.kind != "label" for token in tokens):
        return tokens
    return _flatten(_Footnotes(text, tokens).gather())


class _Footnotes:
    def __init__(self, text: str, tokens: list[Token]) -> None:
        self._text, self._tokens = text, tokens
        self._game = self._current = _Note()
        self._awaited: dict[str, _Note] = {}
        self._number = 0  # the game's last move number
        self._has_moves = False
        labels = [token for token in tokens if token.kind == "label"]
        self._heads_to_come = Counter(self._names(t)[0] for t in labels if self._could_head(t))
        self._marked_to_come = Counter(
            self._names(t)[0] for t in labels if self._could_head(t) and self._is_marked(t)
        )

    def gather(self) -> _Note:
        previous, skip_to = Token("", 0, 0), 0
        for token in self._tokens:
            if token.start < skip_to:
                continue
            if token.kind == "label" and self._take_label(token, previous):
                skip_to = self._current.start
                previous = replace(previous, end=token.end) if skip_to < token.start else token
                continue
            if self._current is not self._game and self._resumes_game(token, previous):
                self._current = self._game
                self._game.items.append(Token("resumed", token.start, token.start))
            self._add(self._plain(token) if token.kind == "label" else token)
            previous = token
        return self._game

    def _add(self, token: Token) -> None:
        self._current.items.append(token)
        self._current.end = token.end + self._text.startswith(".", token.end)
        self._has_moves |= token.kind == "move"
        if token.kind == "number" and self._current is self._game:
            self._number = squares_of(self._written(token))[0]

    def _take_label(self, label: Token, previous: Token) -> bool:
        names = self._names(label)
        name, could_head, marked = names[0], self._could_head(label), self._is_marked(label)
        self._heads_to_come[name] -= could_head
        self._marked_to_come[name] -= could_head and marked
        if could_head and name in self._awaited and (marked or not self._marked_to_come[name]):
            self._begin(self._awaited.pop(name), label)
        elif self._refers(label, previous) and self._heads_to_come[name] > 0:
            if previous.kind == "word" and self._written(label)[0].isalpha():
                self._add(self._plain(label))  # "see Note B" stays a sentence.
            self._current.end = label.end
            for each in names:
                self._awaited[each] = _Note(depth=self._current.depth + 1)
                self._current.items.append(self._awaited[each])
        elif self._has_moves and self._starts_line(label) and self._is_sure_head(label):
            self._game.items.append(stray := _Note(stray_from=label.start))
            self._begin(stray, label)
        else:
            return False
        return True

    def _begin(self, note: _Note, label: Token) -> None:
        mark = _AFTER_HEAD.match(self._text, label.end)
        note.start = note.end = mark.end() if mark else label.end
        self._current = note

    def _refers(self, label: Token, previous: Token) -> bool:
        """Whether it stands at a move, and is not the first word of "A good move"."""
        could_be_word = self._written(label) in ("A", "a", "I") and previous.end < label.start
        is_word = could_be_word and _WORD_FOLLOWS.match(self._text, label.end)
        at_move = previous.kind in ("move", "mark", "nag", "sign", "number", "comment", "close")
        named = label.end - label.start > 1 and previous.kind == "word"
        is_side = self._written(label) in ("B", "R", "W") and self._starts_line(label)
        is_side = is_side and not self._awaited
        fits = self._current.depth < MOST_NESTING
        return (at_move or named) and fits and not (is_word or is_side)

    def _is_sure_head(self, label: Token) -> bool:
        among_notes = self._current is not self._game and self._is_marked(label)
        in_order = among_notes and self._written(label) in ("B", "R", "W")
        return in_order or bool(_HEAD.match(self._text, label.start))

    def _resumes_game(self, token: Token, previous: Token) -> bool:
        """Whether the game goes on here, after a note that was printed among its moves."""
        if token.kind not in ("number", "move") or not self._current.items:
            return False
        gap = self._text[previous.end - 1 : token.start]
        closed = previous.kind == "word" or "." in gap
        if token.kind == "move":
            return previous.kind != "number" and closed and bool(_BLANK_LINE.search(gap))
        due = squares_of(self._written(token))[0] - self._number in (0, 1)
        return due and (bool(_BLANK_LINE.search(gap)) or ("." in gap and "\n" in gap))

    def _could_head(self, label: Token) -> bool:
        if self._text[label.start] == "{":
            return False
        return self._starts_line(label) or (
            self._is_marked(label) and self._preceded_by(_SENTENCE_START, label)
        )

    def _starts_line(self, label: Token) -> bool:
        return self._preceded_by(_LINE_START, label)

    def _preceded_by(self, pattern: re.Pattern[str], label: Token) -> bool:
        return bool(pattern.search(self._text, max(0, label.start - 14), label.start))

    def _is_marked(self, label: Token) -> bool:
        return label.end - label.start > 1 or bool(_AFTER_HEAD.match(self._text, label.end))

    def _written(self, token: Token) -> str:
        return self._text[token.start : token.end]

    def _names(self, label: Token) -> list[str]:
        found = _NAME.fullmatch(self._written(label))
        assert found
        return found[1].translate(_SUPERSCRIPTS).upper().replace(" ", "").split(",")

    def _plain(self, label: Token) -> Token:
        bracket = self._text[label.start]
        if bracket in "{([":
            return replace(label, kind="comment" if bracket == "{" else "aside")
        end = label.end + (self._text[label.end : label.end + 1] in (".", ",", ":"))
        return Token("word", label.start, end)


def _flatten(note: _Note) -> list[Token]:
    """A note's brackets are balanced, so that a slip in it cannot reach the game."""
    tokens, depth, inner = [], 0, bool(note.start)
    for item in note.items:
        if isinstance(item, _Note):
            if item.items:
                kind = "stray_note" if item.stray_from else "note"
                tokens.append(Token(kind, item.stray_from or item.start, item.start))
                tokens += [*_flatten(item), Token("close", item.end, item.end)]
        elif not inner or item.kind != "close" or depth:
            depth += inner * ((item.kind == "open") - (item.kind == "close"))
            tokens.append(item)
    return tokens + [Token("close", note.end, note.end)] * depth
