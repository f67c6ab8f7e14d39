"""A player in a process of its own. Each request, and each answer, is a line of JSON.

The two ends may be different versions of Kingfisher: add keys, but change none.
"""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from typing import Any, TextIO

from kingfisher.players.player import USUAL_SECONDS, ForfeitError, Player, Reply
from kingfisher.rules import Game, Move, format_fen
from kingfisher.rules.game import game_after

# By the clock on the wall, so it allows for a busy machine.
PATIENCE_SECONDS = 60
PATIENCE_FACTOR = 50


class HostedPlayer(Player):
    """If the process dies or hangs, the player forfeits that game and starts afresh in the next.

    `host` is a module that calls `serve`, and its arguments. A stop token does not reach it.
    """

    def __init__(self, name: str, python: str, *host: str) -> None:
        self.name = name
        # -P keeps the working folder's Kingfisher from standing in for the interpreter's own.
        self._command = [python, "-P", "-m", *host]
        self._process: subprocess.Popen[str] | None = None

    def begin(self, seed: int) -> None:
        self.name = self._ask({"seed": seed}).get("name") or self.name

    def choose(self, game: Game, *, seconds: float | None = None, stop: object = None) -> Move:
        return self.reply(game, seconds=seconds).move

    def reply(self, game: Game, *, seconds: float | None = None, stop: object = None) -> Reply:
        request = {
            "fen": format_fen(game.repeatable_positions[0]),
            "moves": [str(move) for move in game.moves[len(game.moves) - game.quiet_plies :]],
            "captures_optional": game.captures_optional,
            "seconds": seconds or USUAL_SECONDS,
        }
        answer = self._ask(request)
        self.status = answer["status"]
        return Reply(game.copy().push(answer["move"]), answer["cpu_seconds"])

    def _ask(self, request: dict[str, Any]) -> dict[str, Any]:
        process = self._process = self._process or self._start()
        assert process.stdin
        assert process.stdout
        patience = PATIENCE_SECONDS + PATIENCE_FACTOR * request.get("seconds", 0)
        watchdog = threading.Timer(min(patience, threading.TIMEOUT_MAX), process.kill)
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


def serve(make_player: Callable[[], Player]) -> None:
    """The other end: answer for a player until standard input closes."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    answers = private_stdout()
    try:
        player = make_player()
    except (OSError, ValueError) as error:
        print(json.dumps({"forfeit": f"could not be loaded: {error}"}), file=answers, flush=True)
        return
    for line in sys.stdin:
        print(json.dumps(_answer(player, json.loads(line))), file=answers, flush=True)


def _answer(player: Player, request: dict[str, Any]) -> dict[str, Any]:
    if "seed" in request:
        player.begin(request["seed"])
        return {"name": player.name}
    game = game_after(request["moves"], request["fen"], request["captures_optional"])
    try:
        move, cpu_seconds = player.reply(game, seconds=request["seconds"])
    except ForfeitError as error:
        return {"forfeit": str(error)}
    return {"move": str(move), "cpu_seconds": cpu_seconds, "status": player.status}


def private_stdout() -> TextIO:
    """Engines chatter on standard output. Silence it, and give a copy that they do not know."""
    copy = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return copy
