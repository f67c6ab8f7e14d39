"""Score every legal move of a position, or of a game's last position."""

import argparse
import json
from typing import Any

from tqdm import tqdm

from kingfisher.arguments import positive_float, positive_int
from kingfisher.cli.game_source import add_game_arguments, chosen_tree
from kingfisher.engine import Engine, SearchResult
from kingfisher.engine.scores import is_decided, plies_to_end

_USUAL_SECONDS = 2.0


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser, required=False)
    parser.add_argument("--seconds", type=positive_float, help="how long to think (default 2)")
    parser.add_argument("--nodes", type=positive_int, help="stop after this many positions")
    parser.add_argument("--depth", type=positive_int, help="stop at this many plies")
    parser.add_argument("--captures-optional", action="store_true", help="use the house rule")


def run(args: argparse.Namespace) -> None:
    game = chosen_tree(args, captures_optional=args.captures_optional).game()
    seconds = args.seconds or (None if args.nodes or args.depth else _USUAL_SECONDS)
    with tqdm(total=args.depth, unit="ply", delay=1, leave=False, disable=None) as bar:
        results = Engine(book=False).analyse(
            game,
            seconds=seconds,
            nodes=args.nodes,
            depth=args.depth,
            on_progress=lambda so_far: bar.update(so_far[0].depth - bar.n),
        )
    rows = [_row(result) for result in results]
    if args.json:
        print(json.dumps({"fen": game.fen(), "depth": results[0].depth, "moves": rows}, indent=2))
        return
    print(f"{game.fen()}, {game.turn.value} to move, depth {results[0].depth}")
    for row in rows:
        score = row["result"] or f"{row['score'] / 100:+.2f}"
        distance = f" in {row['plies']}" if row["plies"] else ""
        print(f"{row['move']:<10} {score + distance:>11}  {' '.join(row['line'][1:12])}".rstrip())


def _row(result: SearchResult) -> dict[str, Any]:
    return {
        "move": str(result.move),
        "score": result.score,
        "result": ("win" if result.score > 0 else "loss") if is_decided(result.score) else None,
        "plies": plies_to_end(result.score),
        "line": [str(move) for move in result.line],
    }
