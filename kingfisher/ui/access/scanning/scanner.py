"""The ring that steps through the pieces, then the landings, or else the buttons."""

from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QChildEvent, QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAction, QInputEvent, QPointerEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QToolBar,
    QWidget,
)

from kingfisher.i18n import tr
from kingfisher.storage.preferences import ReadAloud
from kingfisher.ui.access.scanning.ring import Ring
from kingfisher.ui.access.scanning.switch import Switch
from kingfisher.ui.board.square_buttons import SquareButton
from kingfisher.ui.dialog import ask
from kingfisher.ui.drawing import icon
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Card, FlowOfButtons, label

SECOND = 1000
LOOK_AGAIN_MILLISECONDS = 250
ROUNDS = 4  # with no press, before the ring rests and a screen reader falls quiet


class Scanner(QObject):
    """It lives only while scanning is on."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage, self._window = stage, stage.window()
        self.target: QAbstractButton | None = None
        self._steps = 0
        self._situation: object = None
        self._among_buttons = self._choosing = False
        self._dialogs: list[QDialog] = []
        self._rings: dict[QWidget, Ring] = {}
        self._other = Button("", self._put_down_or_show_more)
        self._other.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.advice = label(look="quiet")
        self._questions = FlowOfButtons(
            Button(tr("Repeat"), partial(self._ask, "R")),
            Button(tr("Position"), partial(self._ask, "P")),
        )
        self._card = Card(self.advice, self._other, self._questions)
        stage.add_under_header(self._card)
        self._off = QAction(tr("Turn Off One Switch"), self)
        self._off.triggered.connect(self._ask_about_stopping)
        stage.restyled.connect(self._draw_off)
        self._draw_off()
        for toolbar in self._window.findChildren(QToolBar):  # where a click is still a click
            toolbar.insertAction(toolbar.actions()[0], self._off)
        self._switch = Switch(self, self._claims)
        self._switch.pressed.connect(self._choose)
        self._switch.listen_to(self._window)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._soon = QTimer(self, singleShot=True)  # once the panels have caught up
        self._soon.timeout.connect(self._follow)
        stage.updated.connect(self._soon.start)
        self._window.installEventFilter(self)
        self._follow()

    def stop(self) -> None:
        self._window.removeEventFilter(self)
        self._stage.updated.disconnect(self._soon.start)
        self._off.setVisible(False)
        for timer in (self._timer, self._soon):
            timer.stop()
        for part in (self._card, *self._rings.values(), self):
            part.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ChildPolished and self._choosing:
            if isinstance(child := cast("QChildEvent", event).child(), QDialog):
                child.installEventFilter(self)
        elif kind == QEvent.Type.Show:
            if isinstance(watched, QDialog):
                self._adopt(watched)
            self._switch.listen_to(cast("QWidget", watched))
        elif kind == QEvent.Type.Resize and self.target:
            QTimer.singleShot(0, self, self._place_ring)
        return False

    def _draw_off(self) -> None:
        self._off.setIcon(icon("switch-off", self._stage.theme.call))

    def _ask_about_stopping(self) -> None:
        """A slip of the switch must not leave its user with no way to play."""
        settings = self._stage.settings
        stop = partial(settings.change, replace(settings.preferences, scanning=False))
        question = tr("Turn off One Switch, and play with the mouse and the keys?")
        ask(self._stage, tr("One Switch"), question, {tr("Turn It &Off"): stop}, tr("&Keep It On"))

    def _adopt(self, dialog: QDialog) -> None:
        """One that the switch opened. Were it modal, a click beside it would be lost."""

        def closed() -> None:
            self._rest()
            self._dialogs.remove(dialog)
            self._rings.pop(dialog, None)
            self._top.activateWindow()
            self._situation = None
            self._soon.start()

        # Not by QMessageBox's own method, which would hide it.
        QWidget.setWindowModality(dialog, Qt.WindowModality.NonModal)
        dialog.finished.connect(closed, Qt.ConnectionType.SingleShotConnection)
        self._dialogs.append(dialog)

    @property
    def _top(self) -> QWidget:
        return self._dialogs[-1] if self._dialogs else self._window

    def _is_elsewhere(self) -> bool:
        """Somebody is in a menu, or in a dialog that the switch did not open."""
        popup, modal = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        return bool(popup or modal or self._window.menuBar().hasFocus())  # type: ignore[attr-defined]

    def _is_heard(self) -> bool:
        preferences = self._stage.preferences
        reads = preferences.read_aloud is not ReadAloud.OFF
        return QAccessible.isActive() or preferences.by_ear_menu or reads

    def _is_typing(self) -> bool:
        focused = self._window.focusWidget()
        return not self._dialogs and isinstance(focused, QLineEdit | QPlainTextEdit)

    def _claims(self, event: QInputEvent) -> bool:
        """The menus and the toolbar are left to whoever helps."""
        if self._is_elsewhere():
            return False
        if not isinstance(event, QPointerEvent):
            return not self._is_typing()
        point = self._stage.mapFromGlobal(event.point(0).globalPosition().toPoint())
        return bool(self._dialogs) or self._stage.rect().contains(point)

    def _follow(self) -> None:
        stage, selection = self._stage, self._stage.board.selection
        situation = (stage.mode, selection, stage.mode.caption().thinking, self._top)
        if situation != self._situation:
            self._situation, self._among_buttons = situation, False
            self._begin()

    def _begin(self) -> None:
        held = self._stage.board.selection.held
        self._other.setText(tr("Put It Do&wn") if held else tr("More &Choices…"))
        self.advice.setText(
            tr("Press Space or click when the ring is on your choice. The toolbar turns this off.")
        )
        self._questions.setVisible(self._is_heard())
        self._steps = 0
        self._rest()
        self._step()

    def _choices(self) -> list[QAbstractButton]:
        stage, selection = self._stage, self._stage.board.selection
        if self._dialogs:
            return _buttons(self._top)
        if stage.mode.caption().thinking and not self._among_buttons:
            return []
        if selection.moves and not self._among_buttons:
            squares = selection.landings if selection.held else selection.movable
            cell = stage.narrator.squares.cell
            left_to_right = sorted(squares, key=lambda square: cell(square)[::-1])
            return [*(stage.squares.buttons[each] for each in left_to_right), self._other]
        places = (*stage.cards, *self._window.findChildren(QToolBar))
        return [each for place in places for each in _buttons(place) if each is not self._other]

    def _step(self) -> None:
        """The ring waits for a message to end: the next stop's name would cut it off."""
        if self._is_heard() and (wait := self._stage.speaker.milliseconds_to_go):
            self._timer.start(wait)
            return
        self._rest()
        stops = self._choices()
        pace = self._stage.preferences.scan_seconds * SECOND
        if self._is_elsewhere() or self._is_typing() or not QApplication.activeWindow():
            self._timer.start(LOOK_AGAIN_MILLISECONDS)
        elif self._among_buttons and self._steps >= len(stops):
            self._among_buttons = False
            self._begin()
        elif self._steps < ROUNDS * len(stops):
            self._light(stops[self._steps % len(stops)])
            # The first stop waits longer: there is a move to take in, or to hear.
            self._timer.start(pace if self._steps else 2 * pace)
            self._steps += 1
        elif stops:
            self.advice.setText(tr("The ring is resting. Press to go on."))
            self._stage.speaker.say(self.advice.text(), worth_repeating=False)

    def _light(self, target: QAbstractButton) -> None:
        self.target = target
        self._stage.speaker.cut_off()
        if isinstance(target, SquareButton):
            self._stage.squares.walk_to(target.square)
        else:
            target.setFocus()
        for area in self._top.findChildren(QScrollArea):
            if area.isAncestorOf(target):
                area.ensureWidgetVisible(target)
        self._place_ring()

    def _place_ring(self) -> None:
        if not self.target:
            return
        top = self.target.window()
        if top not in self._rings:
            self._rings[top] = Ring(top)
        self._rings[top].surround(self.target)

    def _rest(self) -> None:
        self.target = None
        self._timer.stop()
        for ring in self._rings.values():
            ring.hide()

    def _choose(self) -> None:
        target = self.target
        self._rest()
        self._stage.speaker.cut_off()
        self._among_buttons = False
        if self._is_typing():
            self._stage.focus_board()
        if target and target.isVisible():
            self._choosing = True
            target.click()
            self._choosing = False
        if not self._among_buttons:
            self._situation = None
            self._soon.start()

    def _ask(self, usual_key: str) -> None:
        if action := self._stage.key_map.action_for(usual_key):
            action.trigger()

    def _put_down_or_show_more(self) -> None:
        if self._stage.board.selection.held:
            self._stage.board.cancel()
        else:
            self._among_buttons = True
            self._begin()


def _buttons(within: QWidget) -> list[QAbstractButton]:
    """In reading order."""
    found = [
        button
        for button in within.findChildren(QAbstractButton)
        if button.isVisibleTo(within.window()) and button.isEnabled()
    ]
    return sorted(found, key=lambda button: button.mapTo(within, QPoint()).toTuple()[::-1])
