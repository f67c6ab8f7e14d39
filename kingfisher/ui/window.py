"""The main window: the stage, the menus and the toolbar, in the chosen theme."""

from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow, QToolBar

from kingfisher.i18n import tr
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile
from kingfisher.ui.accessibility import install_roles
from kingfisher.ui.actions import Actions
from kingfisher.ui.desk import Desk
from kingfisher.ui.drawing import icon
from kingfisher.ui.menus.board import fill_board_menu
from kingfisher.ui.menus.game import fill_edit_menu, fill_game_menu
from kingfisher.ui.menus.help import fill_help_menu
from kingfisher.ui.menus.learn import fill_learn_menu
from kingfisher.ui.menus.study import fill_study_menu
from kingfisher.ui.modes.unsaved_offer import offer_unsaved
from kingfisher.ui.stage import Stage
from kingfisher.ui.theme import Theme, palette, style_sheet, theme_for

PREFERRED_SIZE = QSize(1040, 780)
FIRST_FOCUS = (5, 1)  # (row, place): a man of the front row
IDLE_MILLISECONDS = 400


class MainWindow(QMainWindow):
    def __init__(self, profile: Profile) -> None:
        install_roles()
        super().__init__()
        self.profile = profile
        self._theme: Theme | None = None
        self.setWindowTitle(tr("Kingfisher Canal Checkers"))
        self.setWindowIcon(icon("kingfisher", size=128))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.stage = stage = Stage(profile.settings, self)
        self.setCentralWidget(stage)
        self.desk = Desk(profile, stage)
        self.commands = Actions(self, lambda reason: stage.controller.refuse(reason))
        self._build_menus()
        stage.changed.connect(self.commands.refresh)
        self._idle_timer = QTimer(self, singleShot=True, interval=IDLE_MILLISECONDS)
        self._idle_timer.timeout.connect(self._finish_starting)
        self._restyle()
        profile.settings.changed.connect(self._restyle)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        for text in profile.notices.history:
            stage.show_notice(text)
        profile.notices.posted.connect(stage.show_notice)
        offer_unsaved(
            stage, profile.unsaved.left_behind(), lambda *args: self.desk.study.files.recover(*args)
        )
        if not self.restoreGeometry(profile.settings.geometry):
            self.resize(PREFERRED_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        stage.view.squares.go_to_place(*FIRST_FOCUS)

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
        self.desk.study.files.open(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.open_file(next(Path(url.toLocalFile()) for url in urls if url.isLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.desk.confirm_quit(self.close):
            event.ignore()
            return
        self.shut_down()
        self.profile.settings.store_geometry(self.saveGeometry())

    def shut_down(self) -> None:
        self._idle_timer.stop()
        self.stage.controller.deactivate()
        for worker in self.findChildren(Worker):
            worker.shut_down()

    def _build_menus(self) -> None:
        bar, actions, desk = self.menuBar(), self.commands, self.desk
        bar.setAccessibleName(tr("Menus"))
        bar.installEventFilter(actions)
        self._tools = fill_game_menu(bar.addMenu(tr("&Game")), actions, desk)
        self._tools |= fill_edit_menu(bar.addMenu(tr("&Edit")), actions, desk)
        fill_board_menu(bar.addMenu(tr("&Board")), actions, self.stage)
        fill_study_menu(bar.addMenu(tr("&Study")), actions, desk)
        fill_learn_menu(bar.addMenu(tr("&Learn")), actions, desk)
        fill_help_menu(bar.addMenu(tr("&Help")), actions, self.stage)
        toolbar = QToolBar(tr("Toolbar"), movable=False)
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.addActions(
            [self._tools[name] for name in ("new", "undo", "redo", "hint", "settings")]
        )
        self.addToolBar(toolbar)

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
        if self.stage.controller.thinking:
            self._idle_timer.start()
        else:
            self.stage.sounds.load()
            if self.desk.tables.status is None:
                self.profile.my_games.check()
                self.desk.tables.check()
