"""List the moves played from a position in PDN files, how often, and with what results."""

import argparse
import hashlib
import json
import os
import sys
import tempfile
from pathlib import Path

import platformdirs
from tqdm import tqdm

from kingfisher.arguments import BAD_INPUT, expanded
from kingfisher.library import database, indexing
from kingfisher.library.game_filter import GameFilter, years_in
from kingfisher.library.index import Explored, Index
from kingfisher.library.sources import Survey, Trouble, survey
from kingfisher.pdn import GameTree, opening_name
from kingfisher.pdn.record import start_position
from kingfisher.pdn.typed_run import read_run
from kingfisher.rules import Side
from kingfisher.version import APP_NAME

KEPT_INDEXES = 4


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="a PDN file, or a folder of them")
    add("--moves", default="", help='that lead to the position, such as "11-15 23-19"')
    add("--fen", default="", help="the position, or the one that --moves start from")
    add("--player", default="", help="count only this player's games, such as Hellman")
    sides = [side.name.lower() for side in Side]
    add("--side", type=str.lower, choices=sides, help="the colour that --player had")
    add("--years", default="", help="count only these years, such as 1955 or 1946-1958")
    add("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> int:
    if args.side and not args.player.strip():
        raise ValueError("--side needs --player")
    years_in(args.years)  # A slip is named before the files are read.
    among = GameFilter(args.player, Side[args.side.upper()] if args.side else None, args.years)
    root = GameTree(start_position(args.fen)).root
    typed = read_run(args.moves, root.position, False)
    if typed.fault:
        raise typed.fault
    files = [Path(name) for name in expanded(args.files)]
    node, found = root.add_line(typed.moves), survey(files)
    with tempfile.TemporaryDirectory() as spare:
        # A cache that is damaged is made afresh, and one that cannot be written is done without.
        for path in (cached := _cache_for(files), cached, Path(spare, cached.name)):
            try:
                index = _brought_up_to_date(path, found)
                explored, names = index.explore(node.position, among), index.spellings(among)
                troubles, total = index.troubles(), index.total()
                break
            except (database.UnusableIndexError, OSError) as error:
                database.discard(path)
                failure = error
        else:
            raise ValueError(f"no index can be written: {failure}")
    _warn([*found.troubles, *troubles])
    if not total:
        raise ValueError("there is no playable game in these files")
    if args.player.strip() and not names:
        print(f"kingfisher-cli explore: no player is named {args.player!r}", file=sys.stderr)
    if args.json:
        print(json.dumps(_report(explored)))
    else:
        if names:
            print(f"Player: {'; '.join(names)}")
        _print(explored, opening_name(step.position for step in node.path()))
    return BAD_INPUT if found.troubles else 0


def _cache_for(sources: list[Path]) -> Path:
    names = b"\0".join(sorted({os.fsencode(os.path.realpath(path)) for path in sources}))
    folder = platformdirs.user_cache_path(APP_NAME, appauthor=False)
    return folder / f"explore-{hashlib.sha256(names).hexdigest()[:16]}.sqlite"


def _brought_up_to_date(path: Path, found: Survey) -> Index:
    if not indexing.is_current(path, found.files):
        others = sorted(set(path.parent.glob("explore-*.sqlite")) - {path}, key=os.path.getmtime)
        for old in others[: 1 - KEPT_INDEXES]:
            database.discard(old)
        with tqdm(
            desc="Indexing", unit="B", unit_scale=True, delay=1, leave=False, disable=None
        ) as bar:

            def progress(done: int, total: int) -> None:
                bar.total = total
                bar.update(done - bar.n)

            indexing.update(path, found.files, progress)
    return Index(path)


def _warn(troubles: list[Trouble]) -> None:
    for path, cause in troubles:
        print(f"kingfisher-cli explore: {path}: {cause}", file=sys.stderr)


def _report(explored: Explored) -> dict[str, object]:
    moves = [
        {
            "move": str(t.move),
            "games": len(t.games),
            "black": t.black,
            "draws": t.draws,
            "white": t.white,
        }
        for t in explored.tallies
        if t.move
    ]
    return {"games": explored.games, "moves": moves}


def _print(explored: Explored, opening: str | None) -> None:
    print(f"Games: {explored.games}" + (f" ({opening})" if opening else ""))
    row = "{:<12}{:>8}{:>8}{:>8}{:>8}".format
    if explored.tallies:
        print(row("Move", "Games", "Black", "Draws", "White"))
    for tally in explored.tallies:
        print(
            row(
                str(tally.move or "(ends here)"),
                len(tally.games),
                tally.black,
                tally.draws,
                tally.white,
            )
        )
