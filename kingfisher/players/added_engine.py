"""A CheckerBoard engine that a person has added, as an opponent or an analyst.

Unlike one in a match, it keeps its own settings, and it can be hurried and stopped.
"""

import contextlib
import math
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from kingfisher.engine import StopToken
from kingfisher.players import added_host
from kingfisher.players.opinion import Opinion, opinion_in
from kingfisher.players.player import USUAL_SECONDS, Budget, EngineError, Player, Reply, Trouble
from kingfisher.rules import Game, Move

# Some engines read gigabytes of databases as they start.
LOADING_SECONDS = 120.0
# How long it may go on once it has been told to move now.
HUNG_SECONDS = 5.0
# One that stops this soon keeps its process, and so its hash table.
STOPPING_SECONDS = 0.05
ANALYSIS_SECONDS = 3600.0
_LOOK_SECONDS = 0.01


class StoppedError(Exception):
    """Whoever asked has raised the stop token."""


class AddedEngine(Player):
    """Its process starts at the first question, and again after any trouble. `close` ends it.

    Each question raises EngineError if the engine fails, and StoppedError if it is stopped.
    """

    def __init__(self, name: str, path: Path) -> None:
        self.name, self.path = name, path
        self._busy = threading.RLock()
        self._host: tuple[BaseProcess, Connection] | None = None
        self._own_name = ""

    def introduce(self, stop: StopToken | None = None) -> str:
        """Load it, and return what it calls itself."""
        with self._busy:
            if not self._host:
                self._start()
                self._own_name = self._wait(stop, math.inf, LOADING_SECONDS)
            return self._own_name

    def choose(
        self, game: Game, *, seconds: float | None = None, stop: StopToken | None = None
    ) -> Move:
        usual = seconds or USUAL_SECONDS
        return self.reply_within(game, Budget(usual, 3 * usual), stop).move

    def reply_within(self, game: Game, budget: Budget, stop: StopToken | None = None) -> Reply:
        started = time.monotonic()
        self.introduce(stop)
        loaded = time.monotonic()
        move = self._search(game, budget, stop)
        return Reply(move, time.monotonic() - loaded, excused_seconds=loaded - started)

    def analyse(
        self,
        game: Game,
        *,
        seconds: float = ANALYSIS_SECONDS,
        stop: StopToken | None = None,
        on_progress: Callable[[Opinion], object] = lambda _: None,
    ) -> Opinion:
        """Its move, with as much of a score and a line as its status gives."""
        budget = Budget(seconds, seconds)
        move = self._search(game, budget, stop, lambda text: on_progress(opinion_in(text, game)))
        return opinion_in(self.status, game, move)

    def close(self) -> None:
        with self._busy:
            if self._host:
                (process, pipe), self._host = self._host, None
                process.kill()
                process.join()
                pipe.close()

    def _start(self) -> None:
        if not self.path.is_file():
            raise EngineError(Trouble.MISSING, str(self.path))
        # Unlike `python -m`, this also works in the bundle.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=added_host.serve, args=(self.path, theirs), daemon=True)
        with theirs:
            try:
                process.start()
            except OSError as error:
                raise EngineError(Trouble.NOT_LOADED, str(error.strerror)) from None
        self._host = process, ours

    def _search(
        self,
        game: Game,
        budget: Budget,
        stop: StopToken | None,
        on_status: Callable[[str], object] | None = None,
    ) -> Move:
        if game.captures_optional:
            raise EngineError(Trouble.HOUSE_RULE)
        with self._busy:
            self.introduce(stop)
            self._send((game, budget.usual))
            patience = budget.most + HUNG_SECONDS
            answer: tuple[Move, str] = self._wait(stop, budget.most, patience, on_status)
            move, self.status = answer
            return move

    def _send(self, message: object) -> None:
        assert self._host
        with contextlib.suppress(OSError):  # If it has died, the wait for its answer says how.
            self._host[1].send(message)

    def _wait(
        self,
        stop: StopToken | None,
        hurry_after: float,
        give_up_after: float,
        on_status: Callable[[str], object] | None = None,
    ) -> Any:
        assert self._host
        process, pipe = self._host
        started, stopped = time.monotonic(), False
        try:
            while (waited := time.monotonic() - started) < give_up_after:
                if stop and stop.stopped and not stopped:
                    stopped, hurry_after, give_up_after = True, 0, waited + STOPPING_SECONDS
                if waited >= hurry_after:
                    hurry_after = math.inf
                    self._send(added_host.MOVE_NOW)
                if not pipe.poll(_LOOK_SECONDS):
                    continue
                kind, news = pipe.recv()
                if kind is added_host.News.ANSWER:
                    break
                if kind is added_host.News.TROUBLE:
                    raise EngineError(*news)
                if on_status and not stopped:
                    on_status(news)
            else:
                raise EngineError(Trouble.HUNG)
        except (EOFError, OSError):
            process.join(1)
            failure = EngineError(Trouble.CRASHED, _cause_of_death(process.exitcode))
        except EngineError as error:
            failure = error
        else:
            if stopped:
                raise StoppedError
            return news
        self.close()
        raise StoppedError if stopped else failure


def _cause_of_death(code: int | None) -> str:
    return (signal.strsignal(-code) or "") if code and code < 0 else ""
