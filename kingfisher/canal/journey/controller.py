"""Leads from the map to a lesson, some puzzles or a game, and back."""

from datetime import date

from kingfisher.canal.game.difficulty import MATCHED
from kingfisher.canal.game.home import Home
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.statistics.record import Statistics
from kingfisher.canal.journey.boat_dialog import BoatDialog
from kingfisher.canal.journey.dialog import JourneyDialog
from kingfisher.canal.journey.prizes import Prizes
from kingfisher.canal.journey.record import Journey
from kingfisher.canal.journey.reward import Reward
from kingfisher.canal.journey.route import GameStop, Stop, route
from kingfisher.canal.journey.visits import DailyPuzzle, Visit
from kingfisher.canal.journey.words import stop_title
from kingfisher.canal.learning.mode import Learning
from kingfisher.coach.tasks import TaskRemark
from kingfisher.learner.record import Progress
from kingfisher.storage.profile import Profile
from kingfisher.ui.stage import Stage


class JourneyController:
    def __init__(self, profile: Profile, home: Home, learning: Learning, stage: Stage) -> None:
        self._progress = profile.store(Progress)
        self.journey = Journey(self._progress, profile.store(Statistics))
        self._home, self._learning, self._stage = home, learning, stage
        # The last stop finished, as the map showed it. The boat sails on from a newer one.
        self._shown = self._progress.journey.last
        self._visit: Visit | None = None
        self._prizes = profile.store(Prizes)
        self.reward = Reward(stage, self.journey, self._prizes)

    def show_boat(self) -> None:
        BoatDialog(self._stage, self._prizes).open()

    def show_map(self) -> None:
        self.journey.count_games()
        last = self._progress.journey.last
        just_finished = self.journey.last_stop if last != self._shown else None
        self._shown = last
        dialog = JourneyDialog(self._stage, self.journey, just_finished, date.today())
        dialog.stop_chosen.connect(self._go_to)
        dialog.daily_chosen.connect(self.start_daily)
        dialog.open()

    def go_to_next_stop(self) -> None:
        self.journey.count_games()
        self._go_to(self.journey.next_stop)

    def next_title(self) -> str:
        return stop_title(self.journey.next_stop)

    def start_daily(self) -> None:
        self._learning.follow(DailyPuzzle(date.today(), self._progress, self.show_map))

    def count(self, saved: SavedGame) -> None:
        """A game has just ended, at a lock or anywhere else."""
        self.journey.count_games()
        self.journey.count_game(saved)
        self.reward.follow()
        if lock := _lock_of(saved):
            if saved.played_out:
                self._progress.finish_stop(lock.key)
            self._stage.speaker.say(self._stage.narrator.say(TaskRemark.GO_ON))

    def _go_to(self, stop: Stop) -> None:
        """A stop that was left unfinished goes on where it was."""
        if not isinstance(stop, GameStop):
            if not self._visit or self._visit.stop is not stop or self._visit.is_over:
                self._visit = Visit(stop, self._progress, self.show_map)
            self._learning.follow(self._visit)
        else:
            self._home.start_game(GamePlan(MATCHED, journey_stop=stop.key))


def _lock_of(saved: SavedGame) -> Stop | None:
    return next((stop for stop in route() if stop.key == saved.journey_stop), None)
