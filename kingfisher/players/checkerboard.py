"""An engine library with the CheckerBoard interface. It may crash, so only a host loads one."""

import ctypes
import os
import re
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from kingfisher.i18n import tr
from kingfisher.players.hosted import serve
from kingfisher.players.player import USUAL_SECONDS, ForfeitError, Player, Reply
from kingfisher.rules import Game, Move, Position, Side, format_fen

COLOURS = {Side.WHITE: 1, Side.BLACK: 2}
MAN, KING = 4, 8
NEW_GAME = 1
# Engines copy a command, with its closing zero, into this much room.
COMMAND_BYTES = 256
# Several times what the interface asks for, since engines do not check.
BUFFER_BYTES = 8192
SETTINGS = ("book", "hashsize", "enable_wld", "dbpath", "max_dbpieces", "dbmbytes")
LONGEST_SETTING = 230  # bytes, so that its command fits
BAD_EXE_FORMAT = 193  # Many engines come in a 32-bit form too.

Cells = ctypes.c_int * 64


def cells_of(position: Position) -> list[int]:
    """The interface's int[x][y], flattened."""
    cells = [0] * 64
    for square, piece in position.pieces().items():
        y = (square - 1) // 4
        x = 2 * (3 - (square - 1) % 4) + y % 2
        cells[8 * x + y] = COLOURS[piece.side] | (KING if piece.king else MAN)
    return cells


def history_command(game: Game) -> str:
    """The latest reversible moves, as many as fit, after the position that they start from."""
    commands = (
        " ".join(["set gamehist", format_fen(game.positions[ply]), *map(str, game.moves[ply:])])
        for ply in range(len(game.moves) - game.quiet_plies, len(game.moves) + 1)
    )
    return next(command for command in commands if len(command) < COMMAND_BYTES)


def _working_folder(library: Path) -> Path:
    """CheckerBoard's own folder, if the library lies in `engines` as it does there."""
    folder = library.parent
    return folder.parent if folder.name.casefold() == "engines" else folder


def _load(path: str) -> ctypes.CDLL:
    """Engines open their books, and link to other libraries, from the working folder."""
    folder = _working_folder(Path(path))
    os.chdir(folder)
    if sys.platform == "win32":
        os.add_dll_directory(str(folder))
    loader: type[ctypes.CDLL] = getattr(ctypes, "WinDLL", ctypes.CDLL)
    try:
        return loader(path)
    except OSError as error:
        cause = error.__cause__ or error  # The bundle's loader wraps it in advice of its own.
        if getattr(cause, "winerror", None) == BAD_EXE_FORMAT:
            raise OSError(tr("It is not a 64-bit Windows library")) from None
        raise cause from None


class Library(Player):
    """An engine loaded into this process, which takes on the engine's working folder."""

    def __init__(self, path: str) -> None:
        self._path = str(Path(path).absolute())
        library = _load(self._path)
        try:
            self._getmove, self._enginecommand = library.getmove, library.enginecommand
        except AttributeError:
            raise ValueError(f"{path} does not export getmove and enginecommand") from None
        # The engine may hold on to these between calls.
        self._status = ctypes.create_string_buffer(BUFFER_BYTES)
        self._move = ctypes.create_string_buffer(BUFFER_BYTES)
        self._play_now = ctypes.c_int()
        self._flags = NEW_GAME

    def set_up(self) -> "Library":
        """Switch its book and database off, in this process only: see checkerboard_settings.py."""
        command = [
            sys.executable,
            "-P",
            "-m",
            "kingfisher.players.checkerboard_settings",
            self._path,
        ]
        pipe = subprocess.PIPE
        # In a session of its own, the keeper outlives a closed terminal or a killed match.
        flags = getattr(subprocess, "DETACHED_PROCESS", 0)
        with subprocess.Popen(
            command, stdin=pipe, stdout=pipe, text=True, start_new_session=True, creationflags=flags
        ) as keeper:
            assert keeper.stdout
            if not (names := keeper.stdout.readline()):
                raise ValueError("its settings could not be read and kept safe")
            for name in names.split():
                self.command(f"set {name} 0")
            self.warm_up()
        self.name = self.command("name")
        return self

    def settings(self) -> dict[str, str]:
        """Those that it has. To any other an engine answers "?", or something of its own."""
        answers = {name: self.command(f"get {name}").strip() for name in SETTINGS}
        folder = answers.pop("dbpath")
        known = {
            name: value for name, value in answers.items() if re.fullmatch("[0-9]{1,9}", value)
        }
        unknown = folder in ("?", self.command("get nothing").strip())
        return known if unknown else known | {"dbpath": folder}

    def change_settings(self, wanted: Mapping[str, str]) -> None:
        """Before its first search, in which it sets itself up by them."""
        now = self.settings() if wanted else {}
        for name, value in wanted.items():
            if now.get(name, value) != value and len(value.encode()) <= LONGEST_SETTING:
                self.command(f"set {name} {value}")

    def warm_up(self) -> None:
        """Engines set themselves up in their first search, which should not be on the clock."""
        self._ask(Game(), 0.01)

    def move_now(self, now: bool) -> None:
        """Another thread may call this, or `status_now`, during a search."""
        self._play_now.value = now

    def status_now(self) -> str:
        return self._status.value.decode(errors="replace")

    def command(self, text: str) -> str:
        reply = ctypes.create_string_buffer(BUFFER_BYTES)
        self._enginecommand(ctypes.create_string_buffer(text.encode(), BUFFER_BYTES), reply)
        return reply.value.decode(errors="replace")

    def begin(self, seed: int) -> None:
        self._flags = NEW_GAME

    def choose(self, game: Game, *, seconds: float | None = None, stop: object = None) -> Move:
        return self.reply(game, seconds=seconds).move

    def reply(self, game: Game, *, seconds: float | None = None, stop: object = None) -> Reply:
        cells, used = self._ask(game, seconds or USUAL_SECONDS)
        for move in game.legal_moves():
            if cells_of(game.position.play(move)) == cells:
                return Reply(move, used)
        raise ForfeitError(f"made an illegal move in {game.fen()}")

    def _ask(self, game: Game, seconds: float) -> tuple[list[int], float]:
        self.command(history_command(game))
        cells = Cells(*cells_of(game.position))
        started = time.process_time()
        self._getmove(
            cells,
            COLOURS[game.turn],
            ctypes.c_double(seconds),
            self._status,
            ctypes.byref(self._play_now),
            self._flags,
            0,
            self._move,
        )
        self._flags = 0
        self.status, self._status.value = self.status_now(), b""
        self.move_now(False)
        return list(cells), time.process_time() - started


if __name__ == "__main__":
    serve(lambda: Library(sys.argv[1]).set_up())
