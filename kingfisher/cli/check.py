"""Play through every game of PDN files, and report the broken ones."""

import argparse
import json
from typing import Any

BROKEN_GAMES = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a PDN file")
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> int:
    reports = [_check(path) for path in args.files]
    if args.json:
        print(json.dumps(reports, indent=2))
    else:
        for report in reports:
            _print(report)
    return BROKEN_GAMES if any(report["errors"] for report in reports) else 0


def _check(path: str) -> dict[str, Any]:
    from tqdm import tqdm

    from kingfisher.pdn import Collection, PdnError

    try:
        records = Collection.open(path).records
    except PdnError as error:
        raise PdnError(f"{path}: {error}") from None
    if not records:
        raise PdnError(f"{path}: The file is empty.")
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
        "warnings": warnings,
    }


def _print(report: dict[str, Any]) -> None:
    for kind in ("error", "warning"):
        for message in report[f"{kind}s"]:
            print(f"{report['file']}: {kind}: {message}")
    print("{file}: {playable} of {records} playable, with {plies} plies".format(**report))
