"""How far the library has been read. It is there only while that goes on."""

from PySide6.QtWidgets import QProgressBar

from kingfisher.desk.explorer.controller import Library
from kingfisher.i18n import tr


class IndexingBar(QProgressBar):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self.setAccessibleName(tr("Reading the library"))
        self.setFormat(tr("Reading the library: %p%"))
        self.hide()
        library.progressed.connect(self.follow)

    def follow(self) -> None:
        """Not before it is in a layout, or it would show as a window."""
        self.setValue(self._library.percent or 0)
        self.setVisible(self._library.percent is not None)


def failure_of(library: Library) -> str:
    cause = library.holdings.failure
    return cause and tr("The library cannot be indexed: {cause}.").format(cause=cause)
