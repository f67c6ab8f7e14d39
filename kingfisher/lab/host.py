"""Serves one player to `hosted.py`, from a process of its own: a line of JSON for each request."""

import json
import signal
import sys
from typing import Any

from kingfisher.lab.checkerboard import Library, private_stdout
from kingfisher.lab.players import ForfeitError, Player, local_player
from kingfisher.rules import Game


def answer(player: Player, request: dict[str, Any]) -> dict[str, Any]:
    if "seed" in request:
        player.begin(request["seed"])
        return {}
    if "command" in request:
        return {"text": player.command(request["command"]) if isinstance(player, Library) else ""}
    game = Game(request["fen"], captures_optional=request["captures_optional"])
    for text in request["moves"]:
        game.push(text)
    try:
        move, cpu_seconds = player.reply(game, request["seconds"])
    except ForfeitError as error:
        return {"forfeit": str(error)}
    return {"move": str(move), "cpu_seconds": cpu_seconds, "status": getattr(player, "status", "")}


def serve(name: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    answers = private_stdout()
    try:
        player = local_player(name) or Library(name)
        if isinstance(player, Library):
            player.set_up()
    except (OSError, ValueError) as error:
        print(json.dumps({"forfeit": f"could not be loaded: {error}"}), file=answers, flush=True)
        return
    for line in sys.stdin:
        print(json.dumps(answer(player, json.loads(line))), file=answers, flush=True)


if __name__ == "__main__":
    serve(sys.argv[1])
