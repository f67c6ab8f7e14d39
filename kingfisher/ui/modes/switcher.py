"""The modes, and the ways from one to another.

Only the game is built before the first paint, which keeps that quick. The rest follow it.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from kingfisher.play import new_games
from kingfisher.play.engines import Engines
from kingfisher.play.game_controller import GameController
from kingfisher.rules import START, Side
from kingfisher.storage.profile import Profile
from kingfisher.storage.saved_game import load_game
from kingfisher.ui.modes.home import Home
from kingfisher.ui.modes.playing import Practising
from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.storage.progress import Progress
    from kingfisher.ui.journey.guide import Journey
    from kingfisher.ui.modes.learning import Learning
    from kingfisher.ui.modes.looking_back import LookingBack
    from kingfisher.ui.modes.setting_up import SettingUp
    from kingfisher.ui.modes.studying import Studying


class ModeSwitcher:
    def __init__(self, profile: Profile, engines: Engines, stage: Stage) -> None:
        self._profile, self._engines, self._stage = profile, engines, stage
        first = new_games.from_plan(new_games.GamePlan(), profile.settings.preferences)
        saved, practice = load_game(profile.game_file), load_game(profile.practice_file)
        game = GameController(saved or first, profile, profile.game_file, engines)
        self.home = Home(game, stage, profile, first=not saved)
        self.home.learning_requested.connect(lambda: self.journey.open())
        aside = practice or new_games.practice(START, Side.BLACK, False)
        self.practice = Practising(
            GameController(aside, profile, profile.practice_file, engines), stage
        )
        for mode in (self.home, self.practice):
            mode.review_requested.connect(lambda: self.study.review())
            mode.moments_requested.connect(lambda: self.looking_back.ask_for())
        stage.side.home_requested.connect(lambda: stage.enter(self.home))
        stage.enter(self.practice if practice else self.home)

    @cached_property
    def progress(self) -> "Progress":
        from kingfisher.storage.progress import Progress

        return Progress(self._profile)

    @cached_property
    def study(self) -> "Studying":
        from kingfisher.ui.modes.studying import Studying

        study = Studying(self._profile, self.progress, self._engines, self._stage)
        study.practice_requested.connect(self.practice.start)
        return study

    @cached_property
    def looking_back(self) -> "LookingBack":
        from kingfisher.play.moments_controller import MomentsController
        from kingfisher.ui.modes.looking_back import LookingBack

        return LookingBack(MomentsController(self._profile.settings, self._engines), self._stage)

    @cached_property
    def setup(self) -> "SettingUp":
        from kingfisher.play.study.setup import SetupController
        from kingfisher.ui.modes.setting_up import SettingUp

        setup = SettingUp(SetupController(self._profile.settings), self._stage)
        setup.practice_requested.connect(self.practice.start)
        setup.study_requested.connect(self.study.study_the_board)
        return setup

    @cached_property
    def learning(self) -> "Learning":
        from kingfisher.play.course import Course
        from kingfisher.play.exercise_controller import ExerciseController
        from kingfisher.ui.modes.learning import Learning

        controller = ExerciseController(self._profile.settings, self._engines)
        return Learning(Course(controller, self.progress, self._profile.settings), self._stage)

    @cached_property
    def journey(self) -> "Journey":
        from kingfisher.play.voyage import Voyage
        from kingfisher.ui.journey.guide import Journey

        voyage = Voyage(self.progress, self._profile.statistics)
        return Journey(voyage, self.home, self.learning, self._stage)

    def fill_prepare_menu(self, menu: QMenu) -> None:
        from kingfisher.ui.menus.prepare import PrepareMenu

        PrepareMenu(menu, self.home, self.study, self._profile, self._engines, self._stage)

    def fill_publish_menu(self, menu: QMenu) -> None:
        from kingfisher.ui.menus.publish import PublishMenu

        PublishMenu(menu, self.study.controller, self._engines, self._stage)
