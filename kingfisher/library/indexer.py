"""Indexing in a process of its own, so that it takes neither the window's time nor its memory."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Mapping
from multiprocessing.connection import Connection
from pathlib import Path

from kingfisher.i18n import tr
from kingfisher.library import indexing
from kingfisher.library.sources import Stamp

_LOOK_SECONDS = 0.02


def update_apart(
    index: Path,
    files: Mapping[Path, Stamp],
    progress: indexing.Progress,
    cancelled: threading.Event,
) -> None:
    """As `indexing.update`. A cancel keeps the files that were finished."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(index, files, theirs), daemon=True)
    with ours, theirs:
        process.start()
        theirs.close()
        try:
            while not cancelled.is_set():
                if ours.poll(_LOOK_SECONDS):
                    if (news := ours.recv()) is None:
                        return
                    if isinstance(news, OSError):
                        raise news
                    progress(*news)
        except EOFError:
            raise OSError(None, tr("The indexing process stopped"), str(index)) from None
        finally:
            process.kill()
            process.join()


def _work(index: Path, files: Mapping[Path, Stamp], window: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    with contextlib.suppress(BrokenPipeError):  # The window has gone, so this ends too.
        try:
            indexing.update(index, files, lambda *done: window.send(done))
        except OSError as error:
            window.send(error)
        else:
            window.send(None)
