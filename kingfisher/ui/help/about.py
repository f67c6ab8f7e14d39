"""The About box."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.ui.dialog import tell
from kingfisher.version import VERSION


def show_about(parent: QWidget) -> None:
    text = tr(
        "Kingfisher Canal Checkers {version}\n\n"
        "American checkers against Otis the otter, by mouse, by keyboard or by ear.\n\n"
        "Free software under the MIT licence. It uses Qt {qt} and PySide6, under the LGPL 3."
    )
    tell(parent, tr("About Kingfisher"), text.format(version=VERSION, qt=qVersion()))
