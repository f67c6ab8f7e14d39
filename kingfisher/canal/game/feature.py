"""The person's game and their practice game, and the Game menu."""

from functools import cached_property, partial

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QKeySequence

from kingfisher.canal.game import new_games
from kingfisher.canal.game.additions import Additions
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.crumbs import Crumbs
from kingfisher.canal.game.home import Home
from kingfisher.canal.game.mode import Playing, SideGame
from kingfisher.canal.game.my_games import MyGames
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.saved_game import GAME_FILE, PRACTICE_FILE, load_game
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.rules import START, Piece, Side
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage.mode import Mode, Verb


class Feature(QObject):
    """The one feature that the canal cannot do without. Others add to its `additions`."""

    def __init__(self, canal: Canal) -> None:
        super().__init__(canal)
        self._canal, self._profile, self._stage = canal, canal.profile, canal.stage
        profile, stage = canal.profile, canal.stage
        self.additions, file = Additions(), profile.json_file(GAME_FILE)
        saved, self._unfinished_practice = (
            load_game(file),
            load_game(profile.json_file(PRACTICE_FILE)),
        )
        game = GameController(
            saved or new_games.from_plan(GamePlan(), stage.preferences),
            profile,
            file,
            canal.engines,
        )
        self.home = stage.home = Home(game, stage, self.additions, profile)
        self.start_page: Mode = self.home  # where to begin with no game unfinished
        canal.chores.append(profile.lasting_store(MyGames).check)
        canal.furnished.connect(self._begin)
        canal.position_received.connect(lambda terms: self.practice.start(terms))
        canal.opening_received.connect(lambda given: self.home.start_game(GamePlan(opening=given)))
        canal.settings_requested.connect(self._show_settings)
        canal.player_left.connect(self._stop_clocks)
        stage.piece_taken.connect(self._crumble)
        self._fill_menu()

    @cached_property
    def practice(self) -> SideGame:
        saved = self._unfinished_practice or new_games.practice(START, Side.BLACK, False)
        file = self._profile.json_file(PRACTICE_FILE)
        game = GameController(saved, self._profile, file, self._canal.engines)
        return SideGame(game, self._stage, self.additions)

    def _begin(self) -> None:
        if self._unfinished_practice:
            self._stage.enter(self.practice)
        else:
            self._stage.enter(
                self.home if self.home.controller.saved.under_way else self.start_page
            )

    def _fill_menu(self) -> None:
        canal, stage, menu = self._canal, self._stage, self._canal.game_menu
        commands = Commands(stage, stage.updated)
        add, verb = partial(commands.add, menu), partial(commands.add_verb, menu)
        new = add(tr("&New Game"), self.home.new_game, QKeySequence.StandardKey.New)
        canal.add_tool(new, "new")
        choose = add(tr("&Choose a Game…"), self.home.choose_like_this, "Ctrl+Shift+G")
        canal.add_tool(choose, "choose")
        add(tr("&Back to My Game"), stage.go_home, "Ctrl+B", when=stage.is_away, hides=True)
        menu.addSeparator()
        verb(Verb.OFFER_DRAW, tr("Offer a &Draw"), "Ctrl+D")
        verb(Verb.RESIGN, tr("&Resign…"))
        verb(Verb.STOP_CLOCKS, tr("Stop or Start the C&locks"), "Shift+S", hides=True)

    def _show_settings(self) -> None:
        from kingfisher.canal.game.settings_dialog import GameSettingsDialog  # slow to load

        under_way = self.home.controller.saved.can_take_back
        GameSettingsDialog(self._stage, self._profile.settings, under_way).open()

    def _crumble(self, piece: Piece, square: QRectF) -> None:
        stage = self._stage
        if isinstance(stage.mode, Playing):
            tray = stage.mode.panel.tray_for(piece.side)
            crumbs = Crumbs(stage, piece, square, tray.book_place(stage))
            crumbs.flight.finished.connect(tray.receive)
        else:
            Crumbs(stage, piece, square, None)

    def _stop_clocks(self) -> None:
        """They wait for the player's next move."""
        if isinstance(mode := self._stage.mode, Playing) and mode.controller.time.running:
            mode.controller.stop_or_start_clocks()
