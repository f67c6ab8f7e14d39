"""`kingfisher`: opens the window."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from kingfisher.version import VERSION


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="kingfisher", description="Play American checkers against Otis."
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a PDN file to study")
    parser.add_argument("--version", action="version", version=f"Kingfisher {VERSION}")
    args = parser.parse_args(argv)
    try:
        from kingfisher.ui.launch import launch
    except ImportError as error:
        print(f"kingfisher: cannot start, because a library is missing: {error}", file=sys.stderr)
        return 1
    return launch(args.file)
