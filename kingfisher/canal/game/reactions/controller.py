"""Otis as company: when he makes a face, when he speaks, and what he offers after a game."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.reactions.facts import (
    Occasion,
    Reaction,
    occasion_of_end,
    occasion_of_move,
)
from kingfisher.canal.game.reactions.keeper_words import keeper_line
from kingfisher.canal.game.reactions.offers import offer_after
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.statistics.record import Statistics
from kingfisher.canal.keepers import Place
from kingfisher.coach.shots import Shot
from kingfisher.coach.slips import find_slip
from kingfisher.play.engines import Engines
from kingfisher.play.worker import Worker
from kingfisher.players.levels import RUNGS, strength
from kingfisher.rules import Move, Side
from kingfisher.storage.profile import Profile

QUIET_PLIES = 6


class WatchedGame(Protocol):
    saved: SavedGame
    difficulty: Difficulty
    keeper: Place | None


class Reactions(QObject):
    """Follows a game, and has the face and the remark that Otis shows now."""

    changed = Signal()
    spoke = Signal(object)  # a Reaction, once the moves before it have been told

    def __init__(
        self, watched: WatchedGame, profile: Profile, engines: Engines, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._watched, self._profile, self._engines = watched, profile, engines
        self._worker = Worker(self)
        # He goes round each occasion's lines in turn, from another place each evening.
        self._lines: dict[Occasion, Iterator[int]] = defaultdict(
            lambda: count(random.randrange(1000))
        )
        self._game_id, self._ply, self._over, self._spoke_at = "", 0, False, -QUIET_PLIES
        self._shown: Reaction | None = None
        self._unspoken: Reaction | None = None
        self._slip: Shot | None = None
        self._used: set[str] = set()  # A keeper has few lines, and says each once in a game.

    @property
    def shown(self) -> Reaction | None:
        if self._shown and not self._profile.settings.preferences.otis_talks:
            return Reaction(self._shown.occasion)
        return self._shown

    @property
    def offer(self) -> GamePlan | None:
        saved = self._watched.saved
        if not (self._person and saved.game.outcome):
            return None
        offer = offer_after(
            self._profile.store(Statistics).history(up_to=saved.id), GamePlan.again(saved)
        )
        if offer and offer.level and saved.easiest != self._watched.difficulty:
            return None  # The player has chosen another level already.
        return offer

    @property
    def _person(self) -> Side | None:
        """Whoever is playing Otis. Nobody is, between two people or against an engine."""
        saved = self._watched.saved
        return saved.lone_person if saved.against_otis else None

    def rest(self) -> None:
        self._worker.cancel()
        self._shown = self._unspoken = self._slip = None

    def forget_what_is_undone(self) -> None:
        saved = self._watched.saved
        ply, over = len(saved.game.moves), bool(saved.game.outcome)
        if saved.id != self._game_id or ply < self._ply or over < self._over:
            self.rest()
            self._used.clear()
            self._spoke_at = -QUIET_PLIES if saved.id != self._game_id else min(self._spoke_at, ply)
        self._game_id, self._ply, self._over = saved.id, ply, over

    def greet(self) -> None:
        """A keeper has a word for whoever comes to a new game."""
        if self._watched.keeper and not self._watched.saved.can_take_back:
            self._shown = self._unspoken = Reaction(Occasion.HELLO, 0, self._watched.keeper)
            self.changed.emit()
            self._speak()

    def react(self, move: Move | None) -> None:
        game, person, slip = self._watched.saved.game, self._person, self._slip
        self._worker.cancel()
        self._slip = None
        if not person:
            return
        if game.outcome and game.outcome.winner is person and self.offer:
            self._say(Occasion.WINNING_RUN)
        elif (offer := self.offer) and not offer.level:
            self._say(Occasion.LOSING_RUN)
        elif game.outcome:
            self._say(occasion_of_end(game.outcome, person))
        elif not move:
            self._shown = self._unspoken = None
        elif game.turn is person:
            if not (self._shown and self._shown.line is not None):
                self._notice(occasion_of_move(move, his=True))
            self._look_for_blunder(move)
        else:
            # He owns up only once it is punished: any sooner would be a hint.
            punished = Occasion.HIS_BLUNDER if slip and slip.line[0] == move else None
            self._shown = None
            self._notice(occasion_of_move(move, his=False) or punished)
        self.changed.emit()
        if game.outcome or game.turn is person:
            self._speak()

    def _speak(self) -> None:
        preferences, unspoken = self._profile.settings.preferences, self._unspoken
        self._unspoken = None
        if unspoken and preferences.otis_talks and not preferences.brief_speech:
            self.spoke.emit(unspoken)

    def _notice(self, occasion: Occasion | None) -> None:
        if not occasion:
            return
        keeper = self._watched.keeper
        line = keeper_line(keeper, occasion) if keeper else ""
        if self._ply - self._spoke_at < QUIET_PLIES or line in self._used:
            self._shown = Reaction(occasion)
            return
        self._say(occasion)
        if line:
            self._used.add(line)

    def _say(self, occasion: Occasion) -> None:
        line, keeper = next(self._lines[occasion]), self._watched.keeper
        self._shown = self._unspoken = Reaction(occasion, line, keeper)
        self._spoke_at = self._ply

    def _look_for_blunder(self, move: Move) -> None:
        game, level = self._watched.saved.game, self._watched.difficulty.engine_level
        # What he gives up at full strength he means to, and a second engine would cost memory.
        if strength(level) == RUNGS[-1] or not game.position.jumps():
            return
        before = game.copy()
        before.undo()
        self._worker.start(
            lambda task: find_slip(before, move, self._engines.small_adviser(), task.stop),
            self._keep,
        )

    def _keep(self, slip: Shot | None) -> None:
        self._slip = slip if slip and slip.line[0].captured else None
