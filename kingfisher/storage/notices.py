"""What the player should be told about their files."""

from PySide6.QtCore import QObject, Signal

from kingfisher.i18n import tr


class Notices(QObject):
    """Keeps every notice, because most arise before there is a window to show them."""

    posted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.history: list[str] = []
        self.writing_has_failed = False

    def post(self, text: str) -> None:
        self.history.append(text)
        self.posted.emit(text)

    def write_failed(self, folder: str, cause: str) -> None:
        """Tell of the first failure only: a full disk would otherwise nag at every move."""
        if not self.writing_has_failed:
            self.writing_has_failed = True
            self.post(
                tr(
                    "Kingfisher cannot save in {folder}: {cause}. You can play on, but what you "
                    "do may be forgotten when you quit."
                ).format(folder=folder, cause=cause)
            )
