"""The map: the landscape, a button at each stop, and the boat."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QObject,
    QPointF,
    QRectF,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from kingfisher.canal.journey.chart import CAPTION_DROP, SKY, TOWPATH, Chart
from kingfisher.canal.journey.landscape import Landscape
from kingfisher.canal.journey.record import Journey
from kingfisher.canal.journey.route import GameStop, Stop, route
from kingfisher.canal.journey.stop_button import HEADROOM, StopButton
from kingfisher.i18n import tr
from kingfisher.ui.boat import draw_boat
from kingfisher.ui.drawing import NO_PEN, paint_with
from kingfisher.ui.speech.roles import GroupRole
from kingfisher.ui.theme import Theme

_USUAL_WIDTH = 840  # pixels, at which a unit of the chart is a pixel
_SCALES = (0.9, 1.7)
_LEAST_BERTH = 108
_TITLE_HEIGHT = 30
_IN_A_LOCK = 0.72  # of its size, to fit between the gates
_BOAT = QRectF(-66, -42, 132, 55)
_SAILING_MILLISECONDS = 1400


class CanalMap(QWidget, GroupRole):
    """It is one stop for Tab. The arrows go from button to button."""

    chosen = Signal(object)  # a Stop
    focus_moved = Signal()

    def __init__(self, journey: Journey, theme: Theme, prizes: tuple[str, ...]) -> None:
        super().__init__()
        self._prizes = prizes
        self.setAccessibleName(tr("Map of the canal. Down and Up go from stop to stop"))
        self._theme, self._next = theme, journey.next_stop
        self._done = set(filter(journey.is_done, route()))
        self.buttons = {
            stop: StopButton(stop, journey.stars(stop), stop == self._next, theme, self)
            for stop in route()
        }
        for stop, button in self.buttons.items():
            button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            button.installEventFilter(self)
            button.clicked.connect(lambda _=False, stop=stop: self.chosen.emit(stop))
        self.current = self.buttons[self._next]
        self.current.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._sailed_from = self._next
        self._sailing = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._sailing.setDuration(_SAILING_MILLISECONDS)
        self._sailing.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._sailing.valueChanged.connect(self._move_boat)
        self._boat_area = QRectF()
        self.lay_out(_USUAL_WIDTH)

    def lay_out(self, width: int) -> None:
        """Pictures and captions grow with the window, and the captions with the text size too."""
        self._scale = scale = min(max(width / _USUAL_WIDTH, _SCALES[0]), _SCALES[1])
        font = QFont()
        font.setPointSizeF(max(font.pointSizeF(), 9.5 * scale))
        for button in self.buttons.values():
            button.scale = scale
            button.setFont(font)
        least = max(_LEAST_BERTH, *(button.least_width() for button in self.buttons.values()))
        self._chart = chart = Chart(
            route(),
            width / scale,
            least,
            lambda stop, room: self.buttons[stop].caption_height(room),
        )
        self._landscape = Landscape(chart, self._theme, self._done, chart.berths[self._next].water)
        for stop, button in self.buttons.items():
            berth = chart.berths[stop]
            height = HEADROOM + CAPTION_DROP + button.caption_height(berth.width)
            corner = berth.water + QPointF(-berth.width / 2, TOWPATH - HEADROOM)
            area = QRectF(corner.x(), corner.y(), berth.width, height)
            button.setGeometry(self._to_pixels().mapRect(area).toRect())
        self.setFixedSize(width, int(chart.height * scale))
        self._move_boat()
        self.update()

    @property
    def boat(self) -> QPointF:
        """Where it floats, in pixels."""
        return self._chart.course[self._boat_place()] * self._scale

    def sail_from(self, stop: Stop) -> None:
        self._sailed_from = stop
        self._sailing.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_pixels())
            area = self._to_pixels().inverted()[0].mapRect(QRectF(event.rect()))
            self._landscape.paint(painter, area.adjusted(-2, -2, 2, 2))
            self._paint_title(painter)
            course, place = self._chart.course, self._boat_place()
            painter.translate(course[place])
            size = self._between(lambda stop: _IN_A_LOCK if isinstance(stop, GameStop) else 1)
            painter.scale(size if course[place + 1].x() >= course[place].x() else -size, size)
            if self._theme.night and not self._theme.scenery:  # Its dark hull would be lost.
                paint_with(painter, NO_PEN, QColor(self._theme.text))
                painter.drawRoundedRect(_BOAT.adjusted(0, 8, 0, -2), 14, 14)
            draw_boat(painter, _BOAT, self._prizes)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        button = cast("StopButton", watched)
        if event.type() == QEvent.Type.FocusIn:
            self.current.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.current = button
        elif event.type() == QEvent.Type.KeyPress and (
            stop := self._stop_toward(button.stop, cast("QKeyEvent", event).key())
        ):
            self.buttons[stop].setFocus(Qt.FocusReason.TabFocusReason)
            self.focus_moved.emit()
            return True
        return False

    def _stop_toward(self, stop: Stop, key: int) -> Stop | None:
        """Down is always onward. Left and Right keep to the row, and go as the eye expects."""
        stops, keys, berths = route(), Qt.Key, self._chart.berths
        place = stops.index(stop)

        def first_of(lock: int) -> int:
            return next((at for at, each in enumerate(stops) if each.lock >= lock), len(stops))

        def beside(direction: int) -> int:
            row = [at for at, each in enumerate(stops) if berths[each].row == berths[stop].row]
            return min(max(place + direction * berths[stop].heading, row[0]), row[-1])

        places: dict[int, int] = {
            keys.Key_Down: place + 1,
            keys.Key_Up: place - 1,
            keys.Key_Right: beside(1),
            keys.Key_Left: beside(-1),
            keys.Key_PageDown: first_of(stop.lock + 1),
            keys.Key_PageUp: first_of(stop.lock - 1),
            keys.Key_Home: 0,
            keys.Key_End: len(stops),
        }
        return stops[min(max(places[key], 0), len(stops) - 1)] if key in places else None

    def _paint_title(self, painter: QPainter) -> None:
        """It is part of the picture, and the window's title says the same."""
        font = QFont()
        font.setPixelSize(_TITLE_HEIGHT)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(self._theme.text if self._theme.night else self._theme.accent))
        sky = QRectF(0, 0, self._chart.width, SKY * 0.72)
        painter.drawText(sky, Qt.AlignmentFlag.AlignCenter, tr("Canal Journey"))

    def _to_pixels(self) -> QTransform:
        return QTransform.fromScale(self._scale, self._scale)

    def _boat_place(self) -> int:
        return round(self._between(lambda stop: self._chart.berths[stop].along))

    def _between(self, measure: Callable[[Stop], float]) -> float:
        """From its value where the boat set out to that at the next stop, as the boat sails."""
        start, end = measure(self._sailed_from), measure(self._next)
        return start + (end - start) * float(self._sailing.currentValue())

    def _move_boat(self) -> None:
        area = self._to_pixels().mapRect(_BOAT).translated(self.boat).adjusted(-2, -2, 2, 2)
        self.update(area.united(self._boat_area).toAlignedRect())
        self._boat_area = area
