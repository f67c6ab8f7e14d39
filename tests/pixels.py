"""Contrast as WCAG measures it, from rendered pixels."""

import numpy as np
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractButton

_SHADES = np.arange(256) / 255
_LINEAR = np.where(_SHADES <= 0.04045, _SHADES / 12.92, ((_SHADES + 0.055) / 1.055) ** 2.4)


def luminances(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    channels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)[..., :3]
    return _LINEAR[channels] @ [0.2126, 0.7152, 0.0722]


def contrast(one, other):
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def text_contrast(widget, top):
    """The luminances of a widget's commonest colour, and of the ink that is furthest from it."""
    area = QRect(widget.mapTo(top, QPoint()), widget.size())
    if isinstance(widget, QAbstractButton):  # Leave out its border, and its icon or indicator.
        area.adjust(36 if widget.isCheckable() or not widget.icon().isNull() else 8, 5, -8, -5)
    values = luminances(top.grab(area).toImage()).ravel()
    shades, counts = np.unique(values, return_counts=True)
    paper = shades[counts.argmax()]
    return paper, max(values.min(), values.max(), key=lambda ink: contrast(ink, paper))
