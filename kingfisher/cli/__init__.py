"""`kingfisher-cli`. Each command is a module here, with `configure(parser)` and `run(args)`."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from kingfisher.arguments import BAD_INPUT, OneLineParser
from kingfisher.version import VERSION

COMMANDS: tuple[str, ...] = ("perft", "bench", "match", "analyse", "check", "review", "endgames")
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    parser = OneLineParser(
        prog="kingfisher-cli", description="Kingfisher Canal Checkers without the window."
    )
    parser.add_argument("--version", action="version", version=f"Kingfisher {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = importlib.import_module(f"kingfisher.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A player's name may not fit the console.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(args.run(args) or 0)
    except BrokenPipeError:
        # The reader, such as head, has seen enough. Keep the flush at exit from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (ValueError, OSError) as error:
        print(f"kingfisher-cli {args.command}: {_describe(error)}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)
