"""Count the sequences of moves from a position, to check and time the move generator."""

import argparse
import json

from kingfisher.arguments import positive_int
from kingfisher.lab.bench import perft
from kingfisher.rules import START, parse_fen

DEEPEST = 30


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("depth", type=positive_int, help="count each depth up to this many plies")
    parser.add_argument("--fen", help="the position (default: the start)")
    parser.add_argument("--captures-optional", action="store_true", help="use the house rule")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> None:
    if args.depth > DEEPEST:
        raise ValueError(f"the depth can be at most {DEEPEST}")
    position = START if args.fen is None else parse_fen(args.fen)
    rows = []
    for depth in range(1, args.depth + 1):
        leaves, seconds = perft(position, depth, args.captures_optional)
        rows.append({"depth": depth, "leaves": leaves, "cpu_seconds": round(seconds, 4)})
        if not args.json:
            speed = f"  {leaves / seconds / 1e6:.0f} M a second" if seconds > 0.05 else ""
            print(f"{depth:2} {leaves:15,}{speed}", flush=True)
    if args.json:
        print(json.dumps(rows, indent=2))
