"""`kingfisher-cli`. Each command is a module here, with `configure(parser)` and `run(args)`."""

import contextlib
import importlib
import sys
from collections.abc import Sequence

from kingfisher.arguments import BAD_INPUT, OneLineParser, forgiving_output
from kingfisher.version import VERSION

COMMANDS: tuple[str, ...] = ("perft", "bench", "match", "analyse", "check", "review", "endgames")
INTERRUPTED = 130


@forgiving_output()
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
    status = 0
    try:
        status = int(args.run(args) or 0)
        sys.stdout.flush()  # Here, so that a full disk is reported.
    except BrokenPipeError:
        pass  # The reader, such as head, has seen enough.
    except (ValueError, OSError) as error:
        with contextlib.suppress(OSError):
            print(f"kingfisher-cli {args.command}: {_describe(error)}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)
