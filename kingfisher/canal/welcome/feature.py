"""The home, where an evening starts unless a game is unfinished, and the way back to it."""

from functools import partial

from kingfisher.canal.game import feature as game
from kingfisher.canal.game.additions import WayIn
from kingfisher.canal.welcome.mode import Welcome
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands


class Feature:
    def __init__(self, canal: Canal) -> None:
        games, stage = canal.feature(game.Feature), canal.stage
        ways = games.additions.ways_in
        ways.append(WayIn(tr("Pl&ay"), "play", games.home.play_alone))
        if puzzles := stage.key_map.action_for("F4"):
            ways.append(WayIn(tr("P&uzzles"), "puzzles", puzzles.trigger))
        ways.append(WayIn(tr("&Together"), "two-players", games.home.choose_together))
        self.mode = games.start_page = Welcome(canal, games.home, games.additions)
        show = partial(stage.enter, self.mode)
        action = Commands(stage).add(canal.game_menu, tr("Ho&me"), show, "Alt+Home")
        canal.game_menu.insertAction(canal.game_menu.actions()[2], action)
        canal.add_tool(action, "home")
        canal.toolbar.insertAction(canal.toolbar.actions()[0], action)
