"""The modes, and the ways from one to another.

Only the game is built at the start. The rest is imported when first asked for, which keeps the
first paint quick.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from kingfisher.coach.wording import sentences
from kingfisher.i18n import tr
from kingfisher.play import new_games
from kingfisher.play.game_controller import GameController
from kingfisher.rules import Move, Position, Side
from kingfisher.storage.my_games import game_tags
from kingfisher.storage.profile import Profile
from kingfisher.storage.saved_game import SavedGame, load_game
from kingfisher.ui.dialogs.common import tell
from kingfisher.ui.dialogs.files import cannot_save, choose_to_save, saved_as
from kingfisher.ui.modes.playing import Playing, Practising
from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.coach.review import Verdict
    from kingfisher.pdn import GameTree
    from kingfisher.play.table_building import TableBuilding
    from kingfisher.storage.progress import Progress
    from kingfisher.ui.modes.learning import SolvingPuzzles, TakingLessons
    from kingfisher.ui.modes.setting_up import SettingUp
    from kingfisher.ui.modes.studying import Studying


class Desk(QObject):
    def __init__(self, profile: Profile, stage: Stage) -> None:
        super().__init__(stage)
        self.profile, self.stage = profile, stage
        self.has_study = False
        saved = load_game(profile.game_file)
        saved = saved or new_games.against_otis(profile.settings.preferences, None)
        controller = GameController(saved, profile, profile.game_file)
        self.home = Playing(controller, tr("&Play Again"), stage)
        self.home.panel.again_requested.connect(self.play_again)
        self.home.panel.review_requested.connect(self.review)
        stage.side.home_requested.connect(self.go_home)
        self._practice: Practising | None = None
        practice = load_game(profile.practice_file)
        stage.enter(self._practising(practice) if practice else self.home)

    @cached_property
    def study(self) -> "Studying":
        from kingfisher.ui.modes.studying import Studying

        study = Studying(self.profile, self.stage)
        study.practice_requested.connect(self.practise)
        study.reviewing.completed.connect(self._keep_mistakes)
        self.has_study = True
        return study

    @cached_property
    def setup(self) -> "SettingUp":
        from kingfisher.ui.modes.setting_up import SettingUp

        setup = SettingUp(self.profile.settings, self.stage)
        setup.practice_requested.connect(self.practise)
        setup.study_requested.connect(self.study_this_game)
        return setup

    @cached_property
    def tables(self) -> "TableBuilding":
        from kingfisher.play.table_building import TableBuilding

        return TableBuilding(self.profile.notices, self)

    @cached_property
    def progress(self) -> "Progress":
        from kingfisher.storage.progress import Progress

        return Progress(self.profile)

    @cached_property
    def lessons(self) -> "TakingLessons":
        from kingfisher.ui.modes.learning import TakingLessons

        return TakingLessons(self.profile.settings, self.progress, self.stage)

    @cached_property
    def puzzles(self) -> "SolvingPuzzles":
        from kingfisher.ui.modes.learning import SolvingPuzzles

        return SolvingPuzzles(self.profile.settings, self.progress, self.stage)

    @property
    def studying(self) -> bool:
        return self.has_study and self.stage.mode is self.study

    @property
    def playing(self) -> Playing:
        """The game on the board, or else the one that is waiting."""
        mode = self.stage.mode
        return mode if isinstance(mode, Playing) else self.home

    def go_home(self) -> None:
        self.stage.enter(self.home)

    def new_game(self, opening: Sequence[Move] = ()) -> None:
        preferences = self.profile.settings.preferences
        self._start(new_games.against_otis(preferences, self.home.controller.you, opening))

    def new_game_for_two(self, opening: Sequence[Move] = ()) -> None:
        self._start(new_games.from_the_start(self.profile.settings.preferences, None, opening))

    def play_again(self) -> None:
        if self.home.controller.you:
            self.new_game()
        else:
            self.new_game_for_two()

    def practise(self, position: Position, player: Side, captures_optional: bool) -> None:
        saved = new_games.practice(position, player, captures_optional)
        practice = self._practising(saved)
        self.stage.enter(practice, lambda: practice.controller.start(saved))

    def set_up(self) -> None:
        position = self.stage.controller.game.position
        self.stage.enter(self.setup, lambda: self.setup.controller.begin(position))

    def study_this_game(self, then: Callable[[], object] = lambda: None) -> None:
        game = self.stage.controller.game
        if game.position.black | game.position.white:
            self.study.files.open_tree(self._tree_on_board(), len(game.moves), then)
        else:
            self.stage.controller.refuse(tr("The board is empty."))

    def review(self) -> None:
        if self.studying:
            self.study.review()
        else:
            self.study_this_game(self.study.review)

    def copy_game(self) -> None:
        from kingfisher.pdn import write_tree

        self._copy(write_tree(self._tree_on_board()), tr("The game is copied."))

    def copy_position(self) -> None:
        self._copy(self.stage.controller.game.fen(), tr("The position is copied."))

    def save_diagram(self) -> None:
        from kingfisher.library.backups import replace_file
        from kingfisher.ui.board.diagram import diagram

        stage, controller = self.stage, self.stage.controller
        state, fen = controller.state(), controller.game.fen()

        def save(path: Path) -> None:
            try:
                backup = replace_file(
                    path, diagram(state, stage.theme, fen, svg=path.suffix.lower() == ".svg")
                )
            except OSError as error:
                tell(stage, tr("Save"), f"{cannot_save(path)} {error.strerror}.")
            else:
                stage.controller.say(saved_as(path, backup))

        kinds = {"png": tr("PNG picture"), "svg": tr("SVG drawing")}
        choose_to_save(stage, Path.home() / tr("diagram"), kinds, save)

    def confirm_quit(self, then: Callable[[], object]) -> bool:
        """True if nothing would be lost. Otherwise asks, and calls `then` if the player agrees."""
        return not self.has_study or self.study.files.confirm_quit(then)

    def _start(self, saved: SavedGame) -> None:
        home = self.home
        home.confirm_drop(lambda: self.stage.enter(home, lambda: home.controller.start(saved)))

    def _practising(self, saved: SavedGame) -> Practising:
        if not self._practice:
            controller = GameController(saved, self.profile, self.profile.practice_file)
            self._practice = Practising(controller, tr("&Try It Again"), self.stage)
            self._practice.panel.again_requested.connect(self._practise_again)
            self._practice.panel.review_requested.connect(self.review)
        return self._practice

    def _practise_again(self) -> None:
        game, player = self.playing.controller.game, self.playing.controller.you
        self.practise(game.positions[0], player or game.turn, game.captures_optional)

    def _keep_mistakes(self, verdicts: "list[Verdict]") -> None:
        study = self.study.controller
        if study.you and self.progress.puzzles.add_mistakes(study.game, verdicts, study.you):
            self.progress.store_puzzles()
            told = tr("Your mistakes have joined your puzzles.")
            study.say(sentences(tr("The review is ready."), told), told)

    def _tree_on_board(self) -> "GameTree":
        from kingfisher.pdn import GameTree

        if self.studying:
            return self.study.controller.tree
        played = self.stage.mode is self.playing
        tags = game_tags(self.playing.controller.table.saved) if played else {}
        return GameTree.from_game(self.stage.controller.game, tags)

    def _copy(self, text: str, told: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.stage.controller.say(told)
