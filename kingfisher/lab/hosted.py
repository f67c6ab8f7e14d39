"""A player in a process of its own: a CheckerBoard library, or another version of Kingfisher."""

import contextlib
import json
import subprocess
import sys
import threading
import weakref
from pathlib import Path
from typing import Any

from kingfisher.lab.players import ForfeitError, Player, Reply, local_player
from kingfisher.rules import Game, format_fen

# By the clock on the wall, so it allows for a busy machine.
PATIENCE_SECONDS = 60
PATIENCE_FACTOR = 50


class HostedPlayer:
    """If the process dies or hangs, the player forfeits that game and starts afresh in the next."""

    def __init__(self, python: str, name: str) -> None:
        # -P keeps the working folder's Kingfisher from standing in for the interpreter's own.
        self._command = [python, "-P", "-m", "kingfisher.lab.host", name]
        self._process: subprocess.Popen[str] | None = None
        self.status = ""

    def begin(self, seed: int) -> None:
        self._ask({"seed": seed})

    def command(self, text: str) -> str:
        return str(self._ask({"command": text}, PATIENCE_SECONDS)["text"])

    def reply(self, game: Game, seconds: float) -> Reply:
        request = {
            "fen": format_fen(game.repeatable_positions[0]),
            "moves": [str(move) for move in game.moves[len(game.moves) - game.quiet_plies :]],
            "captures_optional": game.captures_optional,
            "seconds": seconds,
        }
        answer = self._ask(request, seconds)
        self.status = answer["status"]
        return Reply(game.copy().push(answer["move"]), answer["cpu_seconds"])

    def _ask(self, request: dict[str, Any], seconds: float = 0) -> dict[str, Any]:
        process = self._process = self._process or self._start()
        assert process.stdin
        assert process.stdout
        patience = min(PATIENCE_SECONDS + PATIENCE_FACTOR * seconds, threading.TIMEOUT_MAX)
        watchdog = threading.Timer(patience, process.kill)
        watchdog.start()
        try:
            with contextlib.suppress(OSError):
                print(json.dumps(request), file=process.stdin, flush=True)
            line = process.stdout.readline()
        finally:
            watchdog.cancel()
        answer: dict[str, Any] = (
            json.loads(line) if line.startswith("{") else {"forfeit": "crashed or hung"}
        )
        if "forfeit" in answer:
            _end(process)
            self._process = None
            raise ForfeitError(answer["forfeit"])
        return answer

    def _start(self) -> "subprocess.Popen[str]":
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True
        )
        weakref.finalize(self, _end, process)
        return process


def _end(process: "subprocess.Popen[str]") -> None:
    with contextlib.suppress(OSError), process:
        process.kill()


def is_library(name: str) -> bool:
    return Path(name).suffix.lower() in (".so", ".dll", ".dylib") and not name.startswith(
        "weights:"
    )


def hosted_player(name: str) -> HostedPlayer:
    """Raises ValueError unless the player exists and starts."""
    if name.startswith("version:"):
        player = HostedPlayer(name.removeprefix("version:"), "alone")
    elif is_library(name):
        player = HostedPlayer(sys.executable, str(Path(name).resolve(strict=True)))
    else:
        raise ValueError(f"{name!r} is not a player or an engine library; --help lists them")
    try:
        player.begin(0)
    except ForfeitError as error:
        raise ValueError(f"{name} {error}") from None
    return player


def make_player(name: str) -> Player:
    return local_player(name) or hosted_player(name)
