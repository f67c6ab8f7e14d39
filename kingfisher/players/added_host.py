"""The process in which an added engine runs."""

import os
import queue
import signal
import threading
from enum import Enum, auto
from multiprocessing.connection import Connection
from pathlib import Path

from kingfisher.players.checkerboard import Library
from kingfisher.players.player import ForfeitError, Trouble
from kingfisher.rules import Game

MOVE_NOW = None
STATUS_SECONDS = 0.1


class News(Enum):
    ANSWER = auto()
    STATUS = auto()
    TROUBLE = auto()


def serve(path: Path, settings: dict[str, str], window: Connection) -> None:
    """Answer with its name and settings, and then each (game, seconds) with (move, status)."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for stream in (1, 2):  # Engines chatter.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    _Host(window).run(path, settings)


class _Host:
    """The engine has the main thread, whose stack is the largest. Another listens to the window."""

    def __init__(self, window: Connection) -> None:
        self._window = window
        self._requests: queue.SimpleQueue[tuple[Game, float]] = queue.SimpleQueue()
        self._library: Library | None = None
        self._searching, self._sending = False, threading.Lock()
        threading.Thread(target=self._listen, daemon=True).start()

    def run(self, path: Path, settings: dict[str, str]) -> None:
        try:
            library = Library(str(path))
        except OSError as error:
            cause = str(error).removeprefix(f"{path}: ")
            self._finish(News.TROUBLE, (Trouble.NOT_LOADED, cause))
            return
        except ValueError:
            self._finish(News.TROUBLE, (Trouble.NOT_AN_ENGINE, ""))
            return
        library.change_settings(settings)
        library.warm_up()
        self._library = library
        self._finish(News.ANSWER, (library.command("name"), library.settings()))
        while True:
            game, seconds = self._requests.get()
            try:
                move = library.choose(game, seconds=seconds)
            except ForfeitError:
                self._finish(News.TROUBLE, (Trouble.ILLEGAL_MOVE, ""))
            else:
                self._finish(News.ANSWER, (move, library.status))

    def _finish(self, kind: News, news: object) -> None:
        with self._sending:
            self._searching = False
            self._window.send((kind, news))

    def _listen(self) -> None:
        told = ""
        try:
            while True:
                if self._window.poll(STATUS_SECONDS if self._searching else None):
                    self._take(self._window.recv())
                    told = ""
                    continue
                with self._sending:
                    if self._searching and self._library and self._library.status_now() != told:
                        told = self._library.status_now()
                        self._window.send((News.STATUS, told))
        finally:
            os._exit(0)  # The window has gone, and not even a hung engine may outlive it.

    def _take(self, request: tuple[Game, float] | None) -> None:
        if self._library:
            self._library.move_now(request is MOVE_NOW)
        if request:
            self._searching = True
            self._requests.put(request)
