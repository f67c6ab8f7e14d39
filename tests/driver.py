"""Works the real window with real events, as a player would."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QMenu

from kingfisher import Otis
from kingfisher.play.engines import Engines
from kingfisher.rules import Game, Side
from kingfisher.storage.preferences import Speed
from kingfisher.storage.profile import Profile, config_folder, data_folder
from kingfisher.storage.saved_game import SavedGame
from kingfisher.storage.sitters import against
from kingfisher.ui.widgets import plain_name
from kingfisher.ui.window import MainWindow

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 30_000
SEEDED = Engines(opponent=partial(Otis, seed=1))


def open_profile():
    return Profile(data_folder(), config_folder())


class Driver:
    def __init__(self, qtbot, engines=SEEDED, **preferences):
        self.qtbot = qtbot
        QApplication.setStyle("Fusion")
        self.profile = open_profile()
        self.prefer(**{"speed": Speed.INSTANT, "sound": False} | preferences)
        self.window = MainWindow(self.profile, engines)
        self._heard = []
        self.window.resize(1000, 740)
        self.window.show()
        self._look_round()

    def follow_switch(self):
        """Wait for another person's turn at the window, which has new contents then."""
        self.wait_until(lambda: self.window.stage is not self.stage)
        before = len(self._heard)
        self._look_round()
        self.wait_until(lambda: self._heard[before:])

    def _look_round(self):
        self.profile, self.stage, self.modes = (
            self.window.profile,
            self.window.stage,
            self.window.modes,
        )
        self.view, self.scene = self.stage.view, self.stage.view.board_scene
        self.stage.speaker.spoke.connect(self._heard.append)
        self.activate()
        self.wait_until(lambda: self.menu_at(3).actions())

    def menu_at(self, place):
        return QMenu.menuInAction(self.window.menuBar().actions()[place])

    def dispose(self):
        if self.window:
            for dialog in self.window.findChildren(QDialog):
                dialog.reject()
            self.window.shut_down()
            self.window.profile.settings.changed.disconnect()  # Or its closures keep every window.
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = None

    def quit(self):
        assert self.window.close()
        self.dispose()

    def activate(self):
        """No window manager hands the focus on here."""

        def activated():
            top = self.dialog or self.window  # A dialog may come or go during the wait.
            if QApplication.activeWindow() is not top:
                top.activateWindow()
            return QApplication.activeWindow() is top

        self.wait_until(activated)

    @property
    def controller(self):
        return self.stage.mode.controller

    @property
    def board(self):
        return self.stage.board

    @property
    def narrator(self):
        return self.stage.announcer.narrator

    @property
    def studying(self):
        return self.modes.study.is_on_stage()

    @property
    def side(self):
        return self.narrator.cast.listener

    @property
    def game(self):
        return self.board.game

    @property
    def moves(self):
        return [str(move) for move in self.game.moves]

    @property
    def message(self):
        return self.stage.side.header.message.text()

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def focused_square(self):
        return QApplication.focusWidget().square

    def heard(self):
        """What has been sent to the screen reader since the last call."""
        self.wait_until(lambda: not self.stage.speaker._waiting)
        heard, self._heard[:] = " ".join(self._heard), []
        return heard

    def prefer(self, **preferences):
        settings = self.profile.settings
        settings.change(replace(settings.preferences, **preferences))

    def set_position(self, fen, side=Side.BLACK, **rules):
        self.modes.home.controller.start(SavedGame(Game(fen, **rules), against(side)))

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def wait_for_otis(self):
        self.wait_until(lambda: not self.stage.mode.caption().thinking)

    def click(self, *squares):
        for square in squares:
            QTest.mouseClick(self.view.viewport(), LEFT, pos=self.view.point_of(square))

    def drag(self, origin, to, release=True):
        viewport = self.view.viewport()
        end = to if isinstance(to, QPoint) else self.view.point_of(to)
        QTest.mousePress(viewport, LEFT, pos=self.view.point_of(origin))
        QTest.mouseMove(viewport, end)
        if release:
            QTest.mouseRelease(viewport, LEFT, pos=end)

    def keys(self, *names):
        for name in names:
            self.activate()
            combination = QKeySequence(name)[0]
            top = (self.dialog or self.window).windowHandle()
            QTest.keyClick(top, combination.key(), combination.keyboardModifiers())

    def walk_to(self, square):
        names = self.scene.state.names
        (row, column), (to_row, to_column) = names.cell(self.focused_square), names.cell(square)
        self.keys(*["Up" if to_row < row else "Down"] * abs(to_row - row))
        self.keys(*["Left" if to_column < column else "Right"] * abs(to_column // 2 - column // 2))

    def type_move(self, text):
        self.activate()
        field = self.stage.side.move_box.field
        field.setFocus()
        QTest.keyClicks(field, text)
        self.keys("Return", "Escape")

    def play(self, *moves):
        for move in moves:
            self.type_move(move)
            self.wait_for_otis()

    def choose_file(self, path=None):
        """Type a name into the file dialog, or take the one that it suggests."""
        dialog = self.dialog
        assert isinstance(dialog, QFileDialog)
        self.activate()
        field = dialog.findChild(QLineEdit, "fileNameEdit")
        if path:
            field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)

    def action(self, name):
        actions = self.window.findChildren(QAction)
        return next(action for action in actions if plain_name(action.text()) == name)

    def menu(self, name):
        assert self.action(name).isEnabled(), name
        self.action(name).trigger()

    def button(self, name):
        self.activate()
        top = self.dialog or self.window
        buttons = (each for each in top.findChildren(QAbstractButton) if each.isVisible())
        next(button for button in buttons if plain_name(button.text()) == name).click()
