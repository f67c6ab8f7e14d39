"""The board and its side panel, showing and speaking for one mode at a time."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from kingfisher.i18n import tr
from kingfisher.play.announcer import Announcer, Cue, Message
from kingfisher.play.move_input import MoveInput
from kingfisher.rules import Move
from kingfisher.storage.preferences import Settings
from kingfisher.ui.accessibility import Speaker
from kingfisher.ui.arrangement import MARGIN, Arrangement
from kingfisher.ui.backdrop import draw_backdrop
from kingfisher.ui.board.view import BoardView
from kingfisher.ui.key_map import KeyMap
from kingfisher.ui.modes.mode import Mode
from kingfisher.ui.panels.notice import Notice
from kingfisher.ui.panels.side_panel import SidePanel
from kingfisher.ui.read_aloud import Reader
from kingfisher.ui.sounds import Sounds
from kingfisher.ui.text_size import scale_text
from kingfisher.ui.theme import Theme


class Stage(QWidget):
    entered = Signal()  # another mode
    updated = Signal()  # the present mode, or the move being made
    restyled = Signal()
    first_painted = Signal()

    def __init__(self, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self.settings = settings
        # Left to the layout, it would swell the window whenever a long notice is first wrapped.
        self.setMinimumSize(420, 360)
        self._mode: Mode | None = None
        self._message = Message("", "")
        self._backdrop: tuple[object, QPixmap] | None = None
        self.speaker = Speaker(window)
        self.key_map = KeyMap(settings, self)
        self.sounds = Sounds(settings, self)
        self.reader = Reader(settings, self)
        self.reader.unable.connect(self.show_notice)
        self.first_painted.connect(self.reader.wake, Qt.ConnectionType.QueuedConnection)
        self.view, self.side, self.notice = BoardView(), SidePanel(), Notice()
        self._arrangement = Arrangement(self.view, self.side)
        column = QVBoxLayout(self)
        column.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        column.setSpacing(MARGIN)
        column.addLayout(self._arrangement, 1)
        column.insertWidget(0, self.notice)
        self.side.spare.installEventFilter(self)
        self.notice.installEventFilter(self)
        self.side.horizontalScrollBar().rangeChanged.connect(self._fit)
        self.view.pressed.connect(lambda square: self.mode.press(square))
        self.view.hand.dropped.connect(lambda square: self.board.drop(square))
        self.view.hand.strayed.connect(lambda: self.board.stray())
        self.view.cancelled.connect(lambda: self.board.cancel())
        self.view.squares.edge_reached.connect(self._edge_reached)
        self.view.board_scene.landed.connect(self.sounds.play)
        self.side.move_box.focus_changed.connect(self._show_board)
        self.notice.dismissed.connect(self.focus_board)

    @property
    def mode(self) -> Mode:
        assert self._mode, "the window enters a mode as it is built"
        return self._mode

    @property
    def board(self) -> MoveInput:
        return self.mode.board

    @property
    def announcer(self) -> Announcer:
        return self.mode.announcer

    @property
    def theme(self) -> Theme:
        return self.view.board_scene.theme

    def enter(
        self,
        mode: Mode,
        prepare: Callable[[], object] | None = None,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Switch to `mode` if the present one lets go, between calls of `prepare` and `then`."""

        def switch() -> None:
            if self._mode:
                self._wire(connect=False)
                self.mode.controller.deactivate()
                self.speaker.withdraw(self._message.spoken)
            if prepare:
                prepare()
            self._mode = mode
            if not self.side.move_box.field.hasFocus():
                self.focus_board()
            self.side.show_mode(mode)
            self.side.way_home.setVisible(not mode.is_home)
            self._wire(connect=True)
            mode.controller.activate()
            self.entered.emit()
            self._order_tabs()
            self._fit()
            if then:
                then()

        if self._mode and self._mode is not mode:
            self._mode.leave(switch)
        else:
            switch()

    def restyle(self, theme: Theme) -> None:
        board, preferences = self.view.board_scene, self.settings.preferences
        board.hop_milliseconds = preferences.speed.hop_milliseconds
        board.reduced_motion = preferences.reduced_motion
        if scale_text(self.window(), preferences.text_size):
            self._fit()
        if theme != board.theme:
            board.set_theme(theme)
            self.update()
            self.restyled.emit()

    def say(self, text: str) -> None:
        """A sentence about the window itself. Those about the game are the narrator's."""
        self._tell(Message(text, text, text))

    def refuse(self, reason: str) -> None:
        self.sounds.play(Cue.REFUSAL)
        self.say(reason)

    def focus_board(self) -> None:
        self.view.squares.focus()

    def show_notice(self, text: str) -> None:
        self.notice.add(text)
        self.speaker.say(text)

    def offer(self, text: str, button: str, accept: Callable[[], object]) -> None:
        self.notice.offer(text, button, accept)
        self.speaker.say(text)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also calls this when the focused control goes away. Then the board takes the focus."""
        focused = self.focusWidget()
        if focused and not (focused.isVisibleTo(self) and focused.isEnabled()):
            self.focus_board()
            return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.focus_board()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide):
            if watched is self.notice:
                self._fit()
            self.update()  # The reeds grow in the room that the cards leave.
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        """The backdrop lies under every frame of an animation, so it is drawn once and kept."""
        room, density = self.side.spare_room(self), self.devicePixelRatioF()
        key = (self.size(), self.view.x(), room, density, self.theme)
        if not self._backdrop:
            self.first_painted.emit()
        if not self._backdrop or self._backdrop[0] != key:
            pixmap = QPixmap(self.size() * density)
            pixmap.setDevicePixelRatio(density)
            with QPainter(pixmap) as painter:
                draw_backdrop(painter, QRectF(self.rect()), self.view.x(), room, self.theme)
            self._backdrop = (key, pixmap)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop[1])

    def _fit(self) -> None:
        if self._mode:
            room = self.size().shrunkBy(self.contentsMargins() + MARGIN)
            if not self.notice.isHidden():
                room -= QSize(0, self.notice.height() + MARGIN)
            self._arrangement.fit(room, fills=self.mode.fills_side)

    def _order_tabs(self) -> None:
        """A panel joins the end of the tab order, so move what lies under it to behind it."""
        window, panel = self.window(), self.mode.panel
        unseen = {
            each
            for each in (panel, *panel.findChildren(QWidget))
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus
            and not each.focusProxy()
            and panel.isAncestorOf(each)
        }
        # PySide6 6.9 takes each widget of the chain for a child of the one before, and so for
        # deleted with it. So stop short of the window, and have the window claim them back.
        last, widget = None, window
        while unseen and (following := widget.nextInFocusChain()) and following is not window:
            if (widget := following) in unseen:
                last = widget
                unseen.remove(widget)
        window.findChildren(QWidget)
        if last:
            QWidget.setTabOrder(last, self.side.move_box.field)
            QWidget.setTabOrder(self.side.move_box.field, self.side.way_home)

    def _draw(self, motion: Move | None) -> None:
        self._show_board(motion)
        self.updated.emit()

    def _show_board(self, motion: Move | None = None) -> None:
        """Whoever types a move needs the squares' names, and nobody else needs an example."""
        state, narrator, field = (
            self.board.state(),
            self.announcer.narrator,
            self.side.move_box.field,
        )
        if field.hasFocus():
            state = replace(state, labelled=True)
        self.view.show_state(state, narrator, motion)
        example = tr("like {move}").format(move="c3-d4" if narrator.squares.letters else "11-15")
        field.setPlaceholderText(example if state.labelled or not narrator.plain else "")

    def _show_status(self) -> None:
        self.side.header.show_caption(self.mode.caption(), urgent=self.board.selection.must_jump)
        self.updated.emit()

    def _wire(self, *, connect: bool) -> None:
        for signal, slot in (
            (self.board.changed, self._draw),
            (self.board.shaken, self.view.board_scene.shake),
            (self.mode.controller.updated, self._show_status),
            (self.announcer.reworded, self._reword),
            (self.announcer.said, self._tell),
            (self.announcer.cued, self.sounds.play),
        ):
            if connect:
                signal.connect(slot)
            else:
                signal.disconnect(slot)

    def _tell(self, message: Message) -> None:
        self.side.header.show_message(message.shown)
        self.speaker.say(message.spoken, worth_repeating=not message.is_answer)
        self.reader.read(message.read)
        self._message = message

    def _reword(self) -> None:
        if facts := self._message.facts:
            self.side.header.show_message(self.announcer.narrator.say(*facts))
        self._show_status()

    def _edge_reached(self) -> None:
        self.sounds.play(Cue.REFUSAL)
        self.speaker.say(tr("Edge."), worth_repeating=False)
