"""The few kinds of widget that every panel and dialog is made of."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QGroupBox,
    QLabel,
    QListWidget,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QStackedWidget,
    QTabBar,
    QTabWidget,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from kingfisher.i18n import tr
from kingfisher.ui.drawing import picture
from kingfisher.ui.speech.roles import leave_unread

PICTURE_GAP = 8
BUTTON_PICTURE = 28
Value = TypeVar("Value")
_STEPS: dict[int, int] = {
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Left: -1,
}


class _Paragraph(QLabel):
    """Insists on the height that its wrapped text needs, which tabs would otherwise squeeze."""

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        return (
            QSize(least.width(), self.heightForWidth(self.width())) if self.isVisible() else least
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()


def label(text: str = "", look: str = "") -> QLabel:
    """Wraps, and is always plain text: what it shows may come from a file."""
    made = _Paragraph(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    made.setProperty("look", look)
    made.setText(text)
    return made


def label_for(text: str, buddy: QWidget) -> QLabel:
    """A label whose mnemonic leads to `buddy`, and which gives it its name."""
    made = label(text)
    made.setBuddy(buddy)
    buddy.setAccessibleName(plain_name(text))
    return made


def plain_name(text: str) -> str:
    return text.partition("\t")[0].replace("&", "").rstrip(":…")


class LargeText(_Paragraph):
    """A fixed share larger than the system's font, whatever that becomes."""

    bold = False

    def __init__(self, text: str = "", scale: float = 1.0) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setText(text)
        self.set_scale(scale)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self._follow_system_font()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        # A new style sheet puts back the font that the label had under the old one.
        if event.type() in (QEvent.Type.ApplicationFontChange, QEvent.Type.StyleChange):
            self._follow_system_font()
        return handled

    def _follow_system_font(self) -> None:
        font = QFont()
        font.setBold(self.bold)
        if font.pointSizeF() > 0:
            font.setPointSizeF(font.pointSizeF() * self._scale)
        self.setFont(font)


class Heading(LargeText):
    bold = True

    def __init__(self, text: str = "", scale: float = 1.0) -> None:
        super().__init__(text, scale)
        self.setProperty("look", "heading")


class Button(QPushButton):
    """Answers to Enter as well as Space, as the board's squares do."""

    def __init__(
        self, text: str, on_click: Callable[[], object], look: str = "", *, art: str = ""
    ) -> None:
        super().__init__(text, autoDefault=False)
        self.setProperty("look", look)
        if art:
            self.setProperty("pictured", True)
            self.set_picture(art)
        self.clicked.connect(lambda: on_click())
        self._had_a_press = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._had_a_press = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """If the first click put this button under the pointer, the second was not meant for it."""
        if self._had_a_press:
            super().mouseDoubleClickEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._had_a_press = False
        super().hideEvent(event)

    def set_picture(self, name: str, size: int = BUTTON_PICTURE) -> None:
        """With a gap before the words, which no style sheet can give."""
        wide = QSize(size + (PICTURE_GAP if self.text() else 0), size)
        pixmap = QPixmap(wide * 2)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            picture(name).render(painter, QRectF(0, 0, 2 * size, 2 * size))
        self.setIcon(pixmap)
        self.setIconSize(wide)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class RowList(QListWidget):
    """Rows of plain text that wrap."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setAlternatingRowColors(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().height() < event.oldSize().height():
            self.scrollTo(self.currentIndex())


class Choice(QGroupBox, Generic[Value]):
    """Radio buttons in a named group. Orca is silent when the arrows change a combo box."""

    changed = Signal()

    def __init__(
        self, title: str, options: Mapping[Value, str], chosen: Value, columns: int = 1
    ) -> None:
        super().__init__(title)
        self.buttons = {value: self._button(value, text) for value, text in options.items()}
        # A group lends its name to its own children, and each would say it again.
        inside = QWidget(accessibleName=" ")
        inside.setProperty("look", "clear")
        leave_unread(inside)  # A sentence beside a button is also its description.
        stack(self, inside)
        self.grid = QGridLayout(inside)
        self.grid.setVerticalSpacing(3)
        for place, button in enumerate(self.buttons.values()):
            self.grid.addWidget(button, *divmod(place, columns))
            button.installEventFilter(self)
            button.toggled.connect(self._toggled)
        self.choose(chosen)

    @property
    def chosen(self) -> Value:
        return next(value for value, button in self.buttons.items() if button.isChecked())

    def choose(self, value: Value) -> None:
        self.buttons[value].setChecked(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Any arrow goes through all the buttons in order. Qt's go by place, and miss some."""
        if event.type() == QEvent.Type.FocusOut:  # Qt made it the tab stop, chosen or not.
            self._stop_at_chosen()
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if not (step := _STEPS.get(event.key())):
            return False
        order = [button for button in self.buttons.values() if button.isEnabled()][::step]
        for here, onward in pairwise(order):
            if here is watched:
                onward.setChecked(True)
                onward.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _button(self, value: Value, text: str) -> QRadioButton:
        return QRadioButton(text)

    def _toggled(self, checked: bool) -> None:
        if checked:
            self._stop_at_chosen()
            self.changed.emit()

    def _stop_at_chosen(self) -> None:
        """Only it is a tab stop, so that its value can be heard without being changed."""
        policy = Qt.FocusPolicy
        for button in self.buttons.values():
            button.setFocusPolicy(policy.StrongFocus if button.isChecked() else policy.ClickFocus)


class Scroller(QScrollArea):
    """As large as its contents where there is room, and scrolling where there is not."""

    def __init__(self, contents: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._contents = contents
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(contents)

    def sizeHint(self) -> QSize:
        return self._contents.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 4)


class Tabs(QTabWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        for part in self.findChildren(QWidget):
            if isinstance(part, QTabBar):
                part.setAccessibleName(name)
            elif isinstance(part, QStackedWidget):  # Its name would come before every page's.
                part.setAccessibleName(" ")
            elif part.objectName() == "ScrollLeftButton":
                part.setAccessibleName(tr("Earlier tabs"))
            elif part.objectName() == "ScrollRightButton":
                part.setAccessibleName(tr("Later tabs"))


class Toolbar(QToolBar):
    """Its pictures grow with the text, and stand alone where the words would not fit."""

    def __init__(self, name: str) -> None:
        super().__init__(name, movable=False)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            side = max(24, self.fontMetrics().height())
            self.setIconSize(QSize(side, side))
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            if self.sizeHint().width() > self.width():
                self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        return handled


class FlowOfButtons(QWidget):
    """Buttons side by side, in fewer columns where that many would not fit."""

    def __init__(self, *buttons: QWidget, abreast: int = 2) -> None:
        super().__init__()
        self._buttons, self._abreast = buttons, abreast
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._arrange(abreast)

    def minimumSizeHint(self) -> QSize:
        widest = max(button.sizeHint().width() for button in self._buttons)
        return QSize(widest, self._grid.minimumSize().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):  # or a text has grown
            columns = next(filter(self._fits, range(self._abreast, 1, -1)), 1)
            if columns != self._columns:
                self._arrange(columns)
        return super().event(event)

    def _fits(self, columns: int) -> bool:
        widths = [button.sizeHint().width() for button in self._buttons]
        needed = sum(max(widths[column::columns]) for column in range(columns))
        return needed + (columns - 1) * self._grid.spacing() <= self.width()

    def _arrange(self, columns: int) -> None:
        self._columns = columns
        for place, button in enumerate(self._buttons):
            self._grid.removeWidget(button)
            self._grid.addWidget(button, *divmod(place, columns))
        self.updateGeometry()


class Card(QFrame):
    """A rounded plate that stacks its contents."""

    def __init__(self, *contents: QWidget, look: str = "card") -> None:
        super().__init__()
        self.setProperty("look", look)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(12, 10, 12, 10)
        self.column.setSpacing(7)
        for widget in contents:
            self.column.addWidget(widget)


def page(owner: QWidget, *contents: QWidget) -> QVBoxLayout:
    column = stack(owner, *contents)
    column.setContentsMargins(6, 6, 6, 6)
    return column


def stack(owner: QWidget, *contents: QWidget) -> QVBoxLayout:
    column = QVBoxLayout(owner)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(8)
    for widget in contents:
        column.addWidget(widget)
    return column
