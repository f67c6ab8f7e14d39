"""The canal: the window that opens, and the one that a child meets."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Signal

from kingfisher.i18n import tr
from kingfisher.play.engines import Engines
from kingfisher.play.handover import Mistakes
from kingfisher.storage.profile import Profile
from kingfisher.ui.commands import Commands
from kingfisher.ui.edit_menu import add_copying, fill_edit_menu
from kingfisher.ui.window import BoardWindow

# In the order of their menu items. The journey needs learning, and all of them need the game.
FEATURES = (
    "game",
    "journey",
    "learning",
    "skills",
    "moments",
    "people",
    "friends",
    "welcome",
    "guide",
    "wildlife",
)


class Canal(BoardWindow):
    geometry_key = "window"
    usual_size = QSize(1040, 780)

    furnished = Signal()  # Every feature is installed.
    desk_requested = Signal()
    game_sent = Signal(object, str)  # a GameTree to study, and the usual key to press there
    position_received = Signal(object)  # a PositionToPlay
    opening_received = Signal(object)  # a Ballot to play, or the Deck to draw one from
    settings_requested = Signal()
    player_left = Signal()  # for the desk
    person_changed = Signal(str)  # The roster has seated somebody else. This is what to say.

    def __init__(self, profile: Profile, engines: Engines, news: str = "") -> None:
        super().__init__(profile, engines, tr("Bac&k to My Game"), scenic=True)
        stage = self.stage
        self.keep_mistakes: Callable[[Mistakes], bool] = lambda _: False
        self.game_menu, edit = self.add_menu(tr("&Game")), self.add_menu(tr("&Edit"))
        self.learn_menu = self.add_menu(tr("&Learn"))
        stage.speaker.say(news)
        self.install("kingfisher.canal", FEATURES)
        self._add_ways_to_desk()
        self.game_menu.addSeparator()
        settings = self.add_settings(self.game_menu, self.settings_requested.emit)
        self.add_quit(self.game_menu)
        tools = fill_edit_menu(edit, stage) | {"settings": settings}
        for name in ("undo", "hint", "settings"):
            self.add_tool(tools[name], name)
        self._came_from = stage.home
        stage.entered.connect(self._note_whereabouts)
        stage.escaped.connect(self._go_back)
        self.show_title()
        self.furnished.emit()
        self.finish()

    def show_title(self) -> None:
        title, roster = tr("Kingfisher Canal Checkers"), self.profile.roster
        if len(roster.people) > 1:
            name = roster.current.label.replace("[*]", "[*][*]")  # Qt's mark for a changed file
            title = tr("{name} - Kingfisher Canal Checkers").format(name=name)
        self.setWindowTitle(title)

    def _note_whereabouts(self) -> None:
        if (mode := self.stage.mode).is_page or mode is self.stage.home:
            self._came_from = mode

    def _go_back(self) -> None:
        if self.stage.mode is not self._came_from:
            self.stage.enter(self._came_from)

    def _add_ways_to_desk(self) -> None:
        stage, add = self.stage, Commands(self.stage, self.stage.updated).add
        self.game_menu.addSeparator()
        study = Commands(stage, stage.updated, during=lambda: stage.mode.may_be_studied()).add
        study(self.game_menu, tr("Study T&his Game"), self._send_game, "Ctrl+T")
        add(self.game_menu, tr("&Open the Study Desk"), self.desk_requested.emit, "Ctrl+Shift+K")
        menu = self.add_keys_of_other_window(
            tr("At the study desk"),
            {
                "Ctrl+O": tr("Open…"),
                "Ctrl+G": tr("My Games"),
                "Ctrl+L": tr("List of Games…"),
                "Ctrl+V": tr("Paste a Game"),
                "Ctrl+Shift+E": tr("Enter a Game"),
                "Ctrl+U": tr("Set Up a Position"),
                "Ctrl+Shift+L": tr("Search the Library…"),
                "Ctrl+Shift+X": tr("Opening Explorer"),
                "Ctrl+Shift+O": tr("Choose an Opening…"),
                "Ctrl+Shift+D": tr("Drill Lines from a File…"),
                "Ctrl+Shift+B": tr("Solve Problems from a File…"),
            },
        )
        review = partial(self._send_game, "Ctrl+R")
        study(menu, tr("Review the Game"), review, "Ctrl+R", when=lambda: stage.game.moves)
        add_copying(menu, stage)

    def _send_game(self, key: str = "") -> None:
        self.game_sent.emit(self.stage.mode.tree(), key)
