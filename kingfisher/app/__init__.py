"""`kingfisher`: opens the window."""

import argparse
import builtins
import gc
import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

from kingfisher import desktop_entry
from kingfisher.arguments import forgiving_output
from kingfisher.version import VERSION


@forgiving_output()
def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="kingfisher", description="Play American checkers against Otis."
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a PDN file to study")
    parser.add_argument("--version", action="version", version=f"Kingfisher {VERSION}")
    menu = parser.add_mutually_exclusive_group()
    menu.add_argument(
        "--add-to-menu",
        action="store_true",
        help="add Kingfisher to your applications menu, and let it open .pdn files",
    )
    menu.add_argument(
        "--remove-from-menu", action="store_true", help="undo that; your games and settings stay"
    )
    args = parser.parse_args(argv)
    if args.add_to_menu or args.remove_from_menu:
        return _change_menu(add=args.add_to_menu)
    gc.disable()  # Nothing that the start makes is garbage. `launch` turns it on again.
    try:
        load_qt()
        from kingfisher.app.launch import launch  # Qt, which --version and --help do without
    except ImportError as error:
        print(f"kingfisher: cannot start, because a library is missing: {error}", file=sys.stderr)
        return 1
    return launch(args.file)


def load_qt() -> None:
    """PySide hooks every later import, and reads the module's source for a feature that we lack."""
    plain_import = builtins.__import__
    importlib.import_module("PySide6.QtCore")
    builtins.__import__ = plain_import


def _change_menu(*, add: bool) -> int:
    if not desktop_entry.possible():
        print("kingfisher: the applications menu can be changed only on Linux.", file=sys.stderr)
        return 1
    try:
        (desktop_entry.install if add else desktop_entry.uninstall)()
    except OSError as error:
        print(f"kingfisher: cannot change {error.filename}: {error.strerror}.", file=sys.stderr)
        return 1
    print("Kingfisher is in your applications menu." if add else "Kingfisher has left the menu.")
    return 0
