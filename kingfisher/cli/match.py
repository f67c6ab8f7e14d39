"""Play a match between two players, and report the score, the Elo and the time used."""

import argparse
import contextlib
import json
import math
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from kingfisher.arguments import positive_float, positive_int
from kingfisher.lab.match import Match, Played, games_so_far, play_game
from kingfisher.lab.openings import read_openings
from kingfisher.lab.parallel import spread
from kingfisher.lab.player_names import is_library, make_player
from kingfisher.lab.rating import SPRT_BOUND, elo_interval, elo_of, log_likelihood_ratio

USUAL_GAMES = 100
MOST_SPRT_GAMES = 100_000
PLAYERS = (
    "random, beginner, gentle, steady, sharp, rung0 to rung10; or, on the clock: engine, "
    "alone (no book or tables), weights:FILE (alone, with other weights), version:PYTHON (alone, "
    "as installed for that interpreter), or a CheckerBoard engine's .so, .dll or .dylib"
)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("first", help=PLAYERS)
    add("second", help="the same")
    add("--games", type=positive_int, help="how many (default: two for each opening, or else 100)")
    add("--seed", type=int, default=1, help="for the players' random choices (default: 1)")
    add("--jobs", type=positive_int, help="games at a time (default: one for each core)")
    add("--seconds", type=positive_float, default=0.05, help="CPU time a move (default: 0.05)")
    add("--odds", type=positive_float, default=1, help="the second player's time, as a multiple")
    add("--openings", type=Path, metavar="FILE", help="a line of moves or a FEN for each opening")
    add("--deck", help="use only the openings that have this word after a tab")
    add("--captures-optional", action="store_true", help="play under the house rule")
    add("--pdn", type=Path, metavar="FILE", help="write the games here; run again to resume")
    add(
        "--sprt",
        type=float,
        nargs=2,
        metavar=("LOW", "HIGH"),
        help="stop once it is 95%% sure that the first player's lead in Elo is one or the other",
    )
    add("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> None:
    match = _match(args)
    usual = 2 * len(match.openings) if args.openings else USUAL_GAMES
    games = _play(match, args.games or (MOST_SPRT_GAMES if args.sprt else usual), args)
    report = _report(match, games) | ({"sprt": _sprt(games, args.sprt)} if args.sprt else {})
    if args.json:
        print(json.dumps(report, indent=2))
    else:
        _print(report)


def _match(args: argparse.Namespace) -> Match:
    players = (args.first, args.second)
    if args.deck and not args.openings:
        raise ValueError("--deck needs --openings")
    if args.sprt and not -math.inf < args.sprt[0] < args.sprt[1] < math.inf:
        raise ValueError("--sprt needs two numbers, the lower first")
    if args.captures_optional and any(map(is_library, players)):
        raise ValueError("CheckerBoard engines do not know the house rule")
    openings = (
        read_openings(args.openings, args.deck, args.captures_optional) if args.openings else [""]
    )
    for name in players:
        make_player(name)
    return Match(
        players, tuple(openings), args.seconds, args.seed, args.captures_optional, args.odds
    )


def _play(match: Match, total: int, args: argparse.Namespace) -> list[Played]:
    def is_settled() -> bool:
        return bool(args.sprt and len(games) % 2 == 0 and _sprt(games, args.sprt)["accepted"])

    games = games_so_far(match, args.pdn)[:total] if args.pdn else []
    remaining = range(len(games), 0 if is_settled() else total)
    with (
        args.pdn.open("a", encoding="utf-8") if args.pdn else contextlib.nullcontext() as file,
        spread(partial(play_game, match), remaining, args.jobs) as played,
    ):
        for game in tqdm(
            played, initial=len(games), total=total, unit="game", delay=1, leave=False, disable=None
        ):
            games.append(game)
            if file:
                print(game.pdn, file=file, flush=True)
            if is_settled():
                break
    return games


def _sprt(games: list[Played], bounds: list[float]) -> dict[str, Any]:
    ratio = log_likelihood_ratio([game.points for game in games], *bounds)
    accepted = "high" if ratio >= SPRT_BOUND else "low" if ratio <= -SPRT_BOUND else None
    return {"low": bounds[0], "high": bounds[1], "llr": round(ratio, 2), "accepted": accepted}


def _report(match: Match, games: list[Played]) -> dict[str, Any]:
    def finite(elo: float) -> int | None:
        return round(elo) if math.isfinite(elo) else None

    results = [game.points for game in games]
    return {
        "players": match.labels(),
        "games": len(games),
        "wins": results.count(1),
        "draws": results.count(0.5),
        "losses": results.count(0),
        "score": sum(results) / len(games),
        "elo": finite(elo_of(sum(results) / len(games))),
        "elo_interval": [finite(end) for end in elo_interval(results)],
        "cpu_seconds": [round(sum(game.cpu_seconds[seat] for game in games), 3) for seat in (0, 1)],
        "moves": [sum(game.moves[seat] for game in games) for seat in (0, 1)],
        "forfeits": [
            f"Game {number}: {game.forfeit}" for number, game in enumerate(games, 1) if game.forfeit
        ],
    }


def _print(report: dict[str, Any]) -> None:
    elo, low, high = (
        "unbounded" if value is None else f"{value:+}"
        for value in (report["elo"], *report["elo_interval"])
    )
    print(
        "{players[0]} against {players[1]}: won {wins}, drew {draws}, lost {losses}, "
        "{score:.1%} of the points".format(**report)
    )
    print(f"Elo {elo} (95% interval {low} to {high})")
    for name, seconds, moves in zip(
        report["players"], report["cpu_seconds"], report["moves"], strict=True
    ):
        print(f"{name} used {seconds:.1f} s of CPU time, {seconds / max(moves, 1):.4f} s a move")
    for forfeit in report["forfeits"]:
        print(forfeit)
    if sprt := report.get("sprt"):
        verdict = f"accepts {sprt[sprt['accepted']]:+g} Elo" if sprt["accepted"] else "is undecided"
        print(f"The SPRT {verdict} (log-likelihood ratio {sprt['llr']})")
