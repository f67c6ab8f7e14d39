"""`kingfisher-cli`. Each command is a module here, with `configure(parser)` and `run(args)`."""

import argparse
import contextlib
import errno
import importlib
import sys
from collections.abc import Sequence

from kingfisher.arguments import BAD_INPUT, OneLineParser, forgiving_output
from kingfisher.version import VERSION

COMMANDS: tuple[str, ...] = (
    "perft",
    "bench",
    "match",
    "analyse",
    "check",
    "review",
    "explore",
    "endgames",
)
INTERRUPTED = 130


@forgiving_output()
def main(argv: Sequence[str] | None = None) -> int:
    try:
        return _run(_parse(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return INTERRUPTED


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = OneLineParser(
        prog="kingfisher-cli", description="Kingfisher Canal Checkers without the window."
    )
    parser.add_argument("--version", action="version", version=f"Kingfisher {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    # A command should not wait for what the others import.
    for name in [argv[0]] if argv and argv[0] in COMMANDS else COMMANDS:
        module = importlib.import_module(f"kingfisher.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser.parse_args(argv)


def _run(args: argparse.Namespace) -> int:
    status = 0
    try:
        status = int(args.run(args) or 0)
        sys.stdout.flush()  # Here, so that a full disk is reported.
    except (ValueError, OSError) as error:
        if _reader_has_left(error):
            return status
        with contextlib.suppress(OSError):
            print(f"kingfisher-cli {args.command}: {_describe(error)}", file=sys.stderr)
        return BAD_INPUT
    return status


def _reader_has_left(error: Exception) -> bool:
    """As head does, once it has seen enough. Windows calls that an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return not error.filename
    return isinstance(error, BrokenPipeError)


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)
