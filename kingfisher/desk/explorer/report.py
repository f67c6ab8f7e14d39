"""What a player's games show: their score in each ballot, their choices, and their worse moves."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from kingfisher.coach.ballots import Ballot, ballot_of
from kingfisher.engine.book import MARGIN, BookMove, book_at
from kingfisher.library.index import Played
from kingfisher.pdn.tags import BLACK_WON, DRAWN, WHITE_WON
from kingfisher.rules import START, Move, Position, Side

_BALLOT_PLIES = 3


@dataclass
class Score:
    """Of some games that one player had with one colour. Some may have no result."""

    side: Side
    games: list[int] = field(default_factory=list)
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def share(self) -> float | None:
        finished = self.won + self.drawn + self.lost
        return (self.won + self.drawn / 2) / finished if finished else None

    def add(self, game: Played) -> None:
        won, lost = (BLACK_WON, WHITE_WON)[:: 1 if self.side is Side.BLACK else -1]
        self.games.append(game.id)
        self.won += game.result == won
        self.drawn += game.result == DRAWN
        self.lost += game.result == lost


class Opening(NamedTuple):
    """`choices` are the ways on from the ballot, each as far as the player's first free move."""

    ballot: Ballot | None
    score: Score
    choices: Counter[tuple[Move, ...]]

    @property
    def position(self) -> Position:
        return self.ballot.game().position if self.ballot else START


class WorseMove(NamedTuple):
    """`line` is one way to `position`."""

    line: tuple[Move, ...]
    position: Position
    played: BookMove
    best: BookMove
    score: Score

    @property
    def loss(self) -> int:
        return self.best.score - self.played.score


class Report(NamedTuple):
    names: Sequence[str]
    totals: Sequence[Score]
    openings: Sequence[Opening]  # the commonest first
    worse_moves: Sequence[WorseMove]  # the unsound first, and then the costliest


def report_on(names: Sequence[str], games: Iterable[Played]) -> Report:
    totals = {side: Score(side) for side in Side}
    openings: defaultdict[Side, dict[Ballot | None, Opening]] = defaultdict(dict)
    worse: dict[tuple[Position, Move], WorseMove] = {}
    known_at = cache(book_at)
    for game in games:
        side, steps = game.side, game.steps()
        totals[side].add(game)
        first = list(islice(steps, _BALLOT_PLIES))
        ballot = ballot_of([move for _, move in first])
        opening = openings[side].setdefault(ballot, Opening(ballot, Score(side), Counter()))
        opening.score.add(game)
        line = [move for _, move in first] if ballot else []
        imposed, has_chosen, in_book = len(line), False, True
        for position, move in chain([] if ballot else first, steps):
            known = known_at(position) if in_book else []
            played = next((each for each in known if each.move == move), None)
            in_book = played is not None
            if position.turn is side and not has_chosen and position.legal_moves()[1:]:
                has_chosen = True
                opening.choices[(*line[imposed:], move)] += 1
            if position.turn is side and played and _is_worse(played, known[0]):
                found = WorseMove(tuple(line), position, played, known[0], Score(side))
                worse.setdefault((position, move), found).score.add(game)
                in_book = False
            if has_chosen and not in_book:
                break
            line.append(move)
    return Report(
        names,
        [score for score in totals.values() if score.games],
        sorted((each for side in Side for each in openings[side].values()), key=_commonest),
        sorted(worse.values(), key=lambda each: (each.played.sound, -each.loss)),
    )


def _is_worse(played: BookMove, best: BookMove) -> bool:
    return not played.sound or (not played.followed and played.score < best.score - MARGIN)


def _commonest(opening: Opening) -> tuple[bool, int, int]:
    ballot = opening.ballot
    return ballot is None, -len(opening.score.games), ballot.number if ballot else 0
