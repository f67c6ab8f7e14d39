"""Leads from the map to a lesson, some puzzles or a game, and back."""

from datetime import date

from PySide6.QtCore import QObject

from kingfisher.coach.journey import GameStop, Stop, route
from kingfisher.coach.tasks import TaskRemark
from kingfisher.play.course import Visit
from kingfisher.play.new_games import GamePlan
from kingfisher.play.voyage import Voyage
from kingfisher.storage.preferences import Level
from kingfisher.storage.statistics import Difficulty
from kingfisher.ui.modes.learning import Learning
from kingfisher.ui.modes.playing import Playing
from kingfisher.ui.stage import Stage


class Journey(QObject):
    def __init__(self, voyage: Voyage, home: Playing, learning: Learning, stage: Stage) -> None:
        super().__init__(stage)
        self.voyage, self._home, self._learning, self._stage = voyage, home, learning, stage
        # The last stop finished, as the map showed it. The boat sails on from a newer one.
        self._shown = voyage.progress.journey.last
        self._counted = home.controller.saved.finished_at
        learning.map_requested.connect(self.open)
        home.onward_requested.connect(self.open)

    def follow_games(self) -> None:
        self._home.announcer.cued.connect(self._follow_game)

    def open(self) -> None:
        from kingfisher.ui.journey.dialog import JourneyDialog

        self.voyage.count_games()
        record = self.voyage.progress.journey
        just_finished = self.voyage.last_stop if record.last != self._shown else None
        self._shown = record.last
        dialog = JourneyDialog(self._stage, self.voyage, just_finished, date.today())
        dialog.stop_chosen.connect(self._go_to)
        dialog.daily_chosen.connect(self._learning.start_daily)
        dialog.open()

    def _go_to(self, stop: Stop) -> None:
        game = self._home.controller.saved
        if not isinstance(stop, GameStop):
            self._learning.start_visit(Visit(stop))
        elif game.journey_stop == stop.key and not game.game.outcome:
            self._stage.enter(self._home)
        else:
            self._home.start_game(
                GamePlan(Difficulty(Level.CUSTOM, stop.lock), journey_stop=stop.key)
            )

    def _follow_game(self) -> None:
        game = self._home.controller.saved
        if game.finished_at and game.finished_at != self._counted:
            self._counted = game.finished_at
            self.voyage.count_games()
            self.voyage.count_loss(game)
            if any(stop.key == game.journey_stop for stop in route()):
                if game.played_out:
                    self.voyage.progress.finish_stop(game.journey_stop)
                self._stage.speaker.say(self._home.announcer.narrator.say(TaskRemark.GO_ON))
