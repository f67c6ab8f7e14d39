"""The player's text size, as a share of the system's."""

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

_SYSTEM, _SCALED = "system_font", "scaled_font"


def scale_text(percent: int) -> None:
    """A window with a style sheet keeps its font until the sheet is set again."""
    application, now = QApplication.instance(), QApplication.font()
    assert application
    if application.property(_SCALED) != now:  # It is not one that was set here.
        application.setProperty(_SYSTEM, now)
    font = QFont(application.property(_SYSTEM))
    if font.pointSizeF() > 0:
        font.setPointSizeF(font.pointSizeF() * percent / 100)
    else:
        font.setPixelSize(font.pixelSize() * percent // 100)
    application.setProperty(_SCALED, font)
    if font != now:
        QApplication.setFont(font)
