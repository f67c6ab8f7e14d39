"""Play through every game of PDN files, and report the broken ones."""

import argparse
import json
import sys
from typing import Any

from tqdm import tqdm

from kingfisher.arguments import BAD_INPUT, expanded
from kingfisher.cli.game_source import add_encoding_argument
from kingfisher.pdn import Collection, PdnError

BROKEN_GAMES = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a PDN file")
    add_encoding_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> int:
    reports, files = [], expanded(args.files)
    for path in files:
        try:
            reports.append(_check(path, args.encoding))
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            print(f"kingfisher-cli check: {path}: {cause}", file=sys.stderr)
        else:
            if not args.json:
                _print(reports[-1])
    if args.json and reports:
        print(json.dumps(reports, indent=2))
    if len(reports) < len(files):
        return BAD_INPUT
    return BROKEN_GAMES if any(report["errors"] for report in reports) else 0


def _check(path: str, encoding: str | None) -> dict[str, Any]:
    records = Collection.open(path, encoding).records
    if not records:
        raise PdnError("The file is empty.")
    errors, warnings, plies = [], [], 0
    for record in tqdm(records, unit="game", delay=1, leave=False, disable=None):
        reading = record.read()
        warnings += reading.warnings
        if reading.error:
            errors.append(reading.error)
        else:
            plies += reading.tree.root.end().ply
    return {
        "file": path,
        "records": len(records),
        "playable": len(records) - len(errors),
        "plies": plies,
        "errors": errors,
        "warnings": list(dict.fromkeys(warnings)),  # Many games repeat the one about the encoding.
    }


def _print(report: dict[str, Any]) -> None:
    for kind in ("error", "warning"):
        for message in report[f"{kind}s"]:
            print(f"{report['file']}: {kind}: {message}")
    print("{file}: {playable} of {records} playable, with {plies} plies".format(**report))
