"""The game that `analyse` and `review` work on: from a file, or given on the command line."""

import argparse
import os
import re
import sys

from kingfisher.arguments import positive_int
from kingfisher.pdn import Collection, GameTree
from kingfisher.pdn.collection import decode_games
from kingfisher.pdn.errors import MOST_BYTES
from kingfisher.pdn.tags import HOUSE_RULE, HOUSE_RULE_TAG

_FILE_NAME = re.compile(r"\.[A-Za-z]{2,4}$")
# Anything meant as a FEN is read as one, so that a fault in it is named.
_FEN = re.compile(r"\s*[A-Za-z]\s*:\S*\s*")


def add_game_arguments(parser: argparse.ArgumentParser, *, required: bool) -> None:
    parser.add_argument(
        "source",
        nargs=None if required else "?",
        metavar="GAME",
        help='a PDN file, - for standard input, a FEN, or moves such as "11-15 22-18"',
    )
    parser.add_argument(
        "--game", type=positive_int, metavar="N", help="which game, if the file has several"
    )
    add_encoding_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def add_encoding_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding", metavar="NAME", help="of a file that is not Unicode, such as cp1251"
    )


def chosen_tree(args: argparse.Namespace, *, captures_optional: bool = False) -> GameTree:
    if args.source is None:
        return GameTree(captures_optional=captures_optional)
    records = _collection(args.source, args.encoding).records
    if not records:
        raise ValueError(f"{args.source}: The file is empty.")
    if (args.game is None and len(records) > 1) or (args.game or 1) > len(records):
        raise ValueError(f"choose a game from 1 to {len(records)} with --game")
    record = records[(args.game or 1) - 1]
    if captures_optional:
        record.tags[HOUSE_RULE_TAG] = HOUSE_RULE
    reading = record.read()
    if reading.error:
        raise ValueError(reading.error)
    for warning in reading.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    return reading.tree


def _collection(source: str, encoding: str | None) -> Collection:
    if source == "-":
        if sys.stdin is None:
            raise ValueError("standard input is closed")
        return Collection.of(decode_games(sys.stdin.buffer.read(MOST_BYTES + 1), encoding))
    # Unlike pathlib's, this test takes a list of moves too long to be a file's name.
    if os.path.exists(source) or _FILE_NAME.search(source):  # noqa: PTH110
        return Collection.open(source, encoding)
    return Collection.pasted(f'[FEN "{source}"]' if _FEN.fullmatch(source) else source)
