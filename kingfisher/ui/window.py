"""The main window: the stage, the menus and the toolbar, in the chosen theme."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow

from kingfisher.i18n import tr
from kingfisher.play.engines import Engines
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile
from kingfisher.ui.accessibility import install_roles
from kingfisher.ui.allocator import collect_frozen_garbage
from kingfisher.ui.commands import Commands
from kingfisher.ui.drawing import icon
from kingfisher.ui.endgame_building import EndgameBuilding
from kingfisher.ui.menus.board import BoardMenu
from kingfisher.ui.menus.by_ear import MenusByEar
from kingfisher.ui.menus.edit import fill_edit_menu
from kingfisher.ui.menus.game import fill_game_menu, fill_learn_menu
from kingfisher.ui.menus.help import fill_help_menu
from kingfisher.ui.menus.people import PeopleMenu
from kingfisher.ui.modes.switcher import ModeSwitcher
from kingfisher.ui.modes.unsaved_offer import offer_unsaved
from kingfisher.ui.scanning.setting import Scanning
from kingfisher.ui.stage import Stage
from kingfisher.ui.theme import Theme, palette, style_sheet, theme_for
from kingfisher.ui.typed_commands import TypedCommands
from kingfisher.ui.widgets import Toolbar

PREFERRED_SIZE = QSize(1040, 780)
FIRST_FOCUS = (5, 1)  # (row, place): a man of the front row
IDLE_MILLISECONDS = 400
SETTLE_MILLISECONDS = 1000


class MainWindow(QMainWindow):
    def __init__(self, profile: Profile, engines: Engines) -> None:
        install_roles()
        super().__init__()
        self.profile, self._engines = profile, engines
        self.setWindowIcon(icon("kingfisher", size=128))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.tables = EndgameBuilding(profile.notices, self)
        self._idle_timer = QTimer(self, singleShot=True, interval=IDLE_MILLISECONDS)
        self._idle_timer.timeout.connect(self._finish_starting)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        # Marked, and not listed: the layout need not keep the same Python object.
        for fixture in self.children():
            fixture.setProperty("fixture", True)
        self._furnish()
        if not self.restoreGeometry(profile.settings.geometry):
            self.resize(PREFERRED_SIZE.boundedTo(self.screen().availableSize() * 0.92))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowUnblocked:
            self.stage.focus_board()
        return super().event(event)

    def summon(self, file: Path | None) -> None:
        """Kingfisher has been started again."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        if file:
            self.open_file(file)

    def open_file(self, path: Path) -> None:
        self.modes.study.files.open(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.open_file(next(Path(url.toLocalFile()) for url in urls if url.isLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.modes.study.files.confirm_quit(self.close):
            event.ignore()
            return
        self.shut_down()
        self.profile.settings.store_geometry(self.saveGeometry())

    def shut_down(self) -> None:
        self._idle_timer.stop()
        self.stage.mode.controller.deactivate()
        for worker in self.findChildren(Worker):
            worker.shut_down()

    def _furnish(self, news: str = "") -> None:
        """Everything that is one person's. It is all built anew for the next."""
        profile = self.profile
        self._theme: Theme | None = None
        self._chores: list[Callable[[], object]] = [profile.my_games.check]
        self.stage = stage = Stage(profile.settings, self)
        self.setCentralWidget(stage)
        stage.speaker.say(news)
        if not profile.game_file.path.exists():
            introduction = tr("Otis the otter is the computer that you play against. {F1} helps.")
            stage.speaker.say(introduction.format_map(profile.settings.keys))
            stage.speaker.say(tr("Tab leads to Play Otis, Two Players and Learn."))
        self.modes = ModeSwitcher(profile, self._engines, stage)
        self._build_menus()
        stage.first_painted.connect(self._add_other_modes, Qt.ConnectionType.QueuedConnection)
        self._restyle()
        profile.settings.changed.connect(self._restyle)
        for text in profile.notices.history:
            stage.show_notice(text)
        profile.notices.posted.connect(stage.show_notice)
        offer_unsaved(
            stage,
            profile.unsaved.left_behind(),
            lambda *args: self.modes.study.files.recover(*args),
        )
        stage.view.squares.go_to_place(*FIRST_FOCUS)
        Scanning(stage)

    def _change_person(self, news: str) -> None:
        """All of the last person's is on disk already, unsaved study edits too."""
        self.stage.mode.controller.deactivate()
        for worker in self.stage.findChildren(Worker):
            worker.shut_down()
        for gone in (*self.children(), self.profile.settings, self.profile.engine_list):
            if not gone.property("fixture"):
                gone.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.profile.notices.history.clear()
        self.profile = self.profile.successor()
        self._furnish(news)
        # Orca drops a message that comes among the events of so many new widgets.
        self.stage.speaker.hold()
        QTimer.singleShot(SETTLE_MILLISECONDS, self.stage, self.stage.speaker.release)
        self._chores.append(collect_frozen_garbage)

    def _show_title(self) -> None:
        title, roster = tr("Kingfisher Canal Checkers"), self.profile.roster
        if len(roster.people) > 1:
            name = roster.current.label.replace("[*]", "[*][*]")  # Qt's mark for a changed file
            title = tr("{name} - Kingfisher Canal Checkers").format(name=name)
        self.setWindowTitle(title)

    def _build_menus(self) -> None:
        bar, stage, home = self.menuBar(), self.stage, self.modes.home
        bar.setAccessibleName(tr("Menus"))
        bar.installEventFilter(Commands(stage))
        titles = (tr("&Game"), tr("&Edit"), tr("&Board"), tr("&Study"), tr("&Learn"))
        game, self._edit, board, self._study, self._learn = map(bar.addMenu, titles)
        people_menu, help_menu = bar.addMenu(tr("&Players")), bar.addMenu(tr("&Help"))
        journey = fill_learn_menu(self._learn, stage, home.learning_requested.emit)
        self._tools = home.fill_menu(game) | {"journey": journey}
        self._tools |= fill_edit_menu(self._edit, stage)
        statistics = self.profile.statistics
        self._tools["settings"] = fill_game_menu(
            game, stage, home.controller, statistics, self.tables
        )
        self._board_menu = BoardMenu(board, stage, TypedCommands(stage, bar))
        fill_help_menu(help_menu, bar, board, stage)
        MenusByEar(bar, stage)
        toolbar = Toolbar(tr("Toolbar"))
        toolbar.addActions(list(self._tools.values()))
        self.addToolBar(toolbar)
        people = PeopleMenu(people_menu, toolbar, stage, self.profile.roster, home.controller)
        people.changed.connect(self._show_title)
        # The menu item or the dialog that asked for it must be done with, since it will be deleted.
        people.switch_requested.connect(self._change_person, Qt.ConnectionType.QueuedConnection)
        self._show_title()

    def _add_other_modes(self) -> None:
        self.modes.study.fill_menus(self._study, self._edit)
        self.modes.setup.fill_menu(self._study)
        Commands(self.stage).add(self._study, tr("Chec&kerBoard Engines…"), self._show_engines)
        self.modes.fill_prepare_menu(self._study.addMenu(tr("Prepare &for Play")))
        self.modes.fill_publish_menu(self._study.addMenu(tr("Publish a &Copy")))
        self.modes.learning.fill_menu(self._learn)
        self.modes.journey.follow_games()
        self.modes.looking_back.fill_menu(self._learn)

    def _show_engines(self) -> None:
        from kingfisher.ui.dialogs.engines import EnginesDialog

        EnginesDialog(self.stage, self.profile.engine_list).open()

    def _restyle(self) -> None:
        theme = theme_for(self.profile.settings.preferences.theme)
        if theme != self._theme:
            self._theme = theme
            QApplication.setPalette(palette(theme))
            self.setStyleSheet(style_sheet(theme))
            for name, action in self._tools.items():
                action.setIcon(icon(name, theme.accent))
        self.stage.restyle(theme)
        self._idle_timer.start()

    def _finish_starting(self) -> None:
        """What is too slow for before the first paint, and can wait until Otis has moved."""
        if self.stage.mode.caption().thinking:
            self._idle_timer.start()
        else:
            self.stage.sounds.load()
            while self._chores:
                self._chores.pop()()
            if self.tables.status is None:
                self.tables.check()
