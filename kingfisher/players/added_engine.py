"""A CheckerBoard engine that a person has added, as an opponent or an analyst.

Unlike one in a match, it keeps its own settings, and it can be hurried and stopped.
"""

import contextlib
import math
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable, Mapping
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from kingfisher.engine import StopToken
from kingfisher.players import added_host
from kingfisher.players.opinion import Opinion, after_forced_moves, opinion_in
from kingfisher.players.otis import Otis
from kingfisher.players.player import USUAL_SECONDS, Budget, EngineError, Player, Reply, Trouble
from kingfisher.rules import Game, Move, Side

# Some engines read gigabytes of databases as they start.
LOADING_SECONDS = 120.0
# How long it may go on once it has been told to move now.
HUNG_SECONDS = 5.0
# One that stops this soon keeps its process, and so its hash table.
STOPPING_SECONDS = 0.05
ANALYSIS_SECONDS = 3600.0
_LOOK_SECONDS = 0.01
_GLANCE_SECONDS = 0.2
_WINNING = {Side.BLACK: "B:W25-32:B1-12", Side.WHITE: "W:W21-32:B1-8"}


class StoppedError(Exception):
    """Whoever asked has raised the stop token."""


class AddedEngine(Player):
    """Its process starts at the first question, and again after any trouble. `close` ends it.

    Each question raises EngineError if the engine fails, and StoppedError if it is stopped.
    """

    def __init__(self, name: str, path: Path, wanted: Mapping[str, str] = {}) -> None:
        """It is given the `wanted` settings. Once it is loaded, `settings` has all of its own."""
        self.name, self.path, self.trusted = name, path, True
        self.wanted, self.settings = dict(wanted), dict[str, str]()
        self._busy = threading.RLock()
        self._host: tuple[BaseProcess, Connection] | None = None
        self._own_name = ""
        self._hurried = False
        self._signs: dict[Side, int] = {}

    def introduce(self, stop: StopToken | None = None) -> str:
        """Load it, and return what it calls itself."""
        with self._busy:
            if not self.trusted:
                self.close()
                raise EngineError(Trouble.NOT_LISTED)
            if not self._host:
                self._start()
                self._own_name, self.settings = self._wait(stop, math.inf, LOADING_SECONDS)
            return self._own_name

    def choose(
        self, game: Game, *, seconds: float | None = None, stop: StopToken | None = None
    ) -> Move:
        usual = seconds or USUAL_SECONDS
        return self.reply_within(game, Budget(usual, 3 * usual), stop).move

    def reply_within(self, game: Game, budget: Budget, stop: StopToken | None = None) -> Reply:
        self.introduce(stop)  # No clock counts the loading.
        return super().reply_within(game, budget, stop)

    def choose_within(self, game: Game, budget: Budget, stop: StopToken | None = None) -> Move:
        return self._search(game, budget, stop)

    def accepts_draw(self, game: Game, side: Side, *, stop: StopToken | None = None) -> bool:
        """The interface has no offers, so Otis answers for it."""
        return Otis("sharp").accepts_draw(game, side, stop=stop)

    def analyse(
        self,
        game: Game,
        *,
        seconds: float = ANALYSIS_SECONDS,
        stop: StopToken | None = None,
        on_progress: Callable[[Opinion], object] = lambda _: None,
    ) -> Opinion:
        """Its move, with as much of a score and a line as its status gives."""
        latest: Opinion | None = None

        def follow(status: str) -> None:
            nonlocal latest
            if (opinion := opinion_in(status, game)).line:
                on_progress(latest := opinion)

        move = self._search(game, Budget(seconds, seconds), stop, follow)
        last = opinion_in(self.status, game, move)
        # Once interrupted, an engine may say no more than that it was, or give a score of 0.
        cut_short = latest and (self._hurried or (latest.line[0] == move and last.depth is None))
        return latest if latest and cut_short else last

    def assess(
        self,
        game: Game,
        *,
        seconds: float = ANALYSIS_SECONDS,
        stop: StopToken | None = None,
        on_progress: Callable[[Opinion], object] = lambda _: None,
    ) -> Opinion:
        """As `analyse`, but the score is the mover's. Forced moves must not end the game.

        Engines answer a forced move without thinking, so it is asked about the next real choice.
        """
        ahead = after_forced_moves(game)
        forced = tuple(ahead.moves[len(game.moves) :])
        sign = self._sign_for(ahead.turn, stop) * (1 if ahead.turn is game.turn else -1)

        def from_here(opinion: Opinion) -> Opinion:
            score = sign * opinion.score if sign and opinion.score is not None else None
            return opinion._replace(line=forced + opinion.line, score=score)

        return from_here(
            self.analyse(
                ahead,
                seconds=seconds,
                stop=stop,
                on_progress=lambda opinion: on_progress(from_here(opinion)),
            )
        )

    def _sign_for(self, side: Side, stop: StopToken | None = None) -> int:
        """What turns its scores, with `side` to move, into that side's. 0 if it gives none.

        Engines differ on whose view they take, so it is shown a position where `side` is winning.
        """
        if not self._signs.get(side):
            score = self.analyse(Game(_WINNING[side]), seconds=_GLANCE_SECONDS, stop=stop).score
            self._signs[side] = (score > 0) - (score < 0) if score else 0
        return self._signs[side]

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
        process = context.Process(
            target=added_host.serve, args=(self.path, self.wanted, theirs), daemon=True
        )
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
        started, stopped, self._hurried = time.monotonic(), False, False
        try:
            while (waited := time.monotonic() - started) < give_up_after:
                if stop and stop.stopped and not stopped:
                    stopped, hurry_after, give_up_after = True, 0, waited + STOPPING_SECONDS
                if waited >= hurry_after:
                    hurry_after, self._hurried = math.inf, True
                    self._send(added_host.MOVE_NOW)
                if not pipe.poll(_LOOK_SECONDS):
                    continue
                kind, news = pipe.recv()
                if kind is added_host.News.ANSWER:
                    break
                if kind is added_host.News.TROUBLE:
                    raise EngineError(*news)
                if on_status and not self._hurried:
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
