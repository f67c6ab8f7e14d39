"""Games between two players. Each opening is played twice, with the sides swapped."""

import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kingfisher.lab.openings import opened_with
from kingfisher.lab.player_names import is_library, make_player
from kingfisher.pdn import read_pdn, write_game
from kingfisher.pdn.tags import result_of
from kingfisher.play.jobs import InlineRunner
from kingfisher.play.live_game import LiveGame
from kingfisher.play.seats import ComputerSeat
from kingfisher.players.clock import Clock, TimeControl, Timing
from kingfisher.players.player import ForfeitError, Player
from kingfisher.rules import Game, Side

BLACK_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


@dataclass(frozen=True)
class Match:
    players: tuple[str, str]
    openings: tuple[str, ...] = ("",)
    seconds: float = 0.05
    seed: int = 1
    captures_optional: bool = False
    odds: float = 1  # the second player's time, as a multiple of the first's

    def labels(self) -> list[str]:
        return [Path(name).name if is_library(name) else name for name in self.players]

    def title(self) -> str:
        return "{} against {}, {} s, seed {}, {} openings{}{}".format(
            *self.labels(),
            self.seconds,
            self.seed,
            len(self.openings),
            ", captures optional" if self.captures_optional else "",
            f", odds of {self.odds:g}" if self.odds != 1 else "",
        )


@dataclass(frozen=True)
class Played:
    """One game. `points` are the first player's, and each pair starts with the first player."""

    points: float
    cpu_seconds: tuple[float, float]
    moves: tuple[int, int]
    forfeit: str
    pdn: str = ""


@cache
def seated(name: str, seat: int) -> Player:
    """A process keeps its players from game to game."""
    return make_player(name)


def _sides(number: int) -> tuple[Side, Side]:
    return (Side.WHITE, Side.BLACK) if number % 2 else (Side.BLACK, Side.WHITE)


def play_game(match: Match, number: int) -> Played:
    """Play the match's game of that number, counting from 0."""
    game = opened_with(match.openings[number // 2 % len(match.openings)], match.captures_optional)
    first, second = (TimeControl(Timing.AVERAGE, match.seconds * n) for n in (1, match.odds))
    sides, clocks, forfeit = _sides(number), (Clock(first), Clock(second)), ""
    runner, seeds, seats = InlineRunner(), random.Random(f"{match.seed} {number}"), {}

    def give_up(error: Exception, side: Side | None = None) -> None:
        nonlocal forfeit
        if not isinstance(error, ForfeitError):
            raise error
        if not game.outcome:
            forfeit = f"{match.labels()[sides.index(side or game.turn)]} {error}"
            game.resign(side)

    for place, side in enumerate(sides):
        player = seated(match.players[place], place)
        seats[side] = ComputerSeat(player, runner)
        try:
            player.begin(seeds.getrandbits(32))
        except ForfeitError as error:
            give_up(error, side)
    live: LiveGame = LiveGame(
        game, seats, lambda *_: live.proceed(), give_up, dict(zip(sides, clocks, strict=True))
    )
    live.proceed()
    runner.run_until_idle()
    tags = _tags(match, number, game, clocks) | ({"Forfeit": forfeit} if forfeit else {})
    return _played(tags, number, write_game(game, tags))


def _tags(match: Match, number: int, game: Game, clocks: tuple[Clock, Clock]) -> dict[str, str]:
    tags = {"Event": match.title(), "Round": str(number + 1), "Result": result_of(game.outcome)}
    for side, label, clock in zip(_sides(number), match.labels(), clocks, strict=True):
        name = side.value.title()
        tags |= {
            name: label,
            f"{name}Seconds": f"{clock.used:.4f}",
            f"{name}Moves": str(clock.moves),
        }
    return tags


def _played(tags: dict[str, str], number: int, pdn: str = "") -> Played:
    first, second = (side.value.title() for side in _sides(number))
    points = BLACK_POINTS[tags["Result"]]
    return Played(
        1 - points if number % 2 else points,
        (float(tags[f"{first}Seconds"]), float(tags[f"{second}Seconds"])),
        (int(tags[f"{first}Moves"]), int(tags[f"{second}Moves"])),
        tags.get("Forfeit", ""),
        pdn,
    )


def games_so_far(match: Match, path: Path) -> list[Played]:
    """The games that an earlier run of the same match left in a file."""
    if not path.exists() or not path.stat().st_size:
        return []
    refusal = ValueError(f"{path} holds something other than this match: choose another file")
    games = []
    try:
        for number, record in enumerate(read_pdn(path)):
            if (record.tags["Event"], record.tags["Round"]) != (match.title(), str(number + 1)):
                raise refusal
            games.append(_played(record.tags, number))
    except (KeyError, ValueError):
        raise refusal from None
    if not games:
        raise refusal
    return games
