"""Puts back the settings that a host changes in a CheckerBoard engine.

An engine stores whatever it is told, as Cake does in the registry, but reads it only as it starts.
So a second copy, in this process, stores the old values again as soon as the host's copy is set up
or dead. From then on the host plays from memory, and no way of ending can leave a change behind.
"""

import signal
import sqlite3
import sys

import platformdirs

from kingfisher.players.checkerboard import Library
from kingfisher.players.hosted import private_stdout

SWITCHED_OFF = ("book", "enable_wld")
TURN_SECONDS = 600


def keep(path: str) -> None:
    """Print the names of the settings that may be changed, until standard input closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Keepers take turns, or one would take another host's change for the user's choice. SQLite's
    # is the one lock in the standard library that works everywhere and dies with its process.
    folder = platformdirs.user_cache_path("kingfisher-checkers", False, ensure_exists=True)
    turn = sqlite3.connect(folder / "engine-settings.lock", timeout=TURN_SECONDS)
    turn.execute("BEGIN EXCLUSIVE")
    to_host, library = private_stdout(), Library(path)
    answers = {name: library.command(f"get {name}").strip() for name in SWITCHED_OFF}
    chosen = {name: value for name, value in answers.items() if value.isdecimal()}
    print(*chosen, file=to_host, flush=True)
    sys.stdin.read()
    for name, value in chosen.items():
        # Some engines store a value only if it differs from the one that they hold.
        library.command(f"set {name} 0")
        library.command(f"set {name} {value}")
    turn.close()


if __name__ == "__main__":
    keep(sys.argv[1])
