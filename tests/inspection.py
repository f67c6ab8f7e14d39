"""Looking over a screen's widgets."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from kingfisher.ui.speech.roles import Notification


def show(player, screen):
    screen(player)
    player.activate()
    settle()
    return player.dialog or player.window


def settle():
    for _ in range(6):  # Layouts settle one level at a time.
        QApplication.processEvents()


def visible(top, *kinds):
    return [
        widget
        for widget in top.findChildren(QWidget)
        if isinstance(widget, kinds) and widget.isVisible() and widget.window() is top
        if not isinstance(widget.parent(), Notification)  # for the ear, and shown at any moment
    ]


def clipped(top):
    for label in visible(top, QLabel):
        if label.text() and (
            label.height() < label.heightForWidth(label.width())
            or label.width() < label.minimumSizeHint().width()
        ):
            yield label.text()
    for button in visible(top, QAbstractButton):
        if button.text() and button.width() < button.sizeHint().width():
            yield button.text()
    for area in visible(top, QScrollArea):
        if area.horizontalScrollBar().maximum():
            yield f"sideways scrolling in {area.objectName() or top.windowTitle()}"


def words(interface):
    """Every name and description that a screen reader could find, which includes all text shown."""
    if not interface.state().invisible:
        yield interface.text(QAccessible.Text.Name)
        yield interface.text(QAccessible.Text.Description)
        for index in range(interface.childCount()):
            if child := interface.child(index):
                yield from words(child)
