"""NVDA and JAWS, reached through the Prism library. It is installed only on Windows."""

from contextlib import suppress
from functools import cache

from prism import Backend, BackendId, Context, PrismError

# Prism's own choice will not do: with no reader running, it is a voice that everybody would hear.
READERS = (BackendId.NVDA, BackendId.JAWS)


class WindowsReaders:
    """Seeks the reader for each message, since one may start, stop or change in mid-game."""

    def __init__(self) -> None:
        self._context = Context()

    def running(self) -> Backend | None:
        for reader in READERS:
            with suppress(PrismError, ValueError):
                return self._context.create(reader)
        return None

    def tell(self, text: str) -> bool:
        """Whether a reader has spoken it."""
        if not (reader := self.running()):
            return False
        # A file's name or its notes may hold what a C string in UTF-8 cannot.
        text = text.replace("\0", " ").encode(errors="replace").decode()
        try:
            reader.speak(text)
        except PrismError:
            return False
        with suppress(PrismError):  # It has been spoken, and an announcement would say it again.
            reader.braille(text)
        return True

    def hush(self) -> None:
        if reader := self.running():
            with suppress(PrismError):
                reader.stop()


@cache
def the_readers() -> WindowsReaders:
    return WindowsReaders()
