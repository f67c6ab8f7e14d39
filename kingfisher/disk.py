"""Writing a file so that no kill, power cut or full disk leaves half of it."""

import contextlib
import errno
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from boltons.fileutils import atomic_save

from kingfisher.i18n import tr

UNFINISHED = ".part"

_ONE_THREAD = threading.Lock()


def write_atomically(
    path: Path, *parts: bytes, permissions: int | None = None, draft: str = ""
) -> None:
    with replacing(path, permissions=permissions, draft=draft) as file:
        file.writelines(parts)


@contextlib.contextmanager
def replacing(
    path: Path, *, permissions: int | None = None, draft: str = ""
) -> Iterator[IO[bytes]]:
    """Afterwards the file holds all of the old bytes or all that was written.

    A link is followed, and a file keeps its permissions unless others are given. `draft` names
    the unfinished file, for a sole writer whose next attempt should clear away what a kill left.
    """
    target = real_path(path)
    check_writable(target)
    unfinished = target.with_name((draft or f".kingfisher-{os.urandom(6).hex()}") + UNFINISHED)
    try:
        with atomic_save(
            str(target), part_file=unfinished.name, overwrite_part=True, file_perms=permissions
        ) as file:
            assert file
            yield file
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
    finally:
        with contextlib.suppress(OSError):
            unfinished.unlink()  # boltons leaves it when the disk is full.
    # The rename is durable only once its folder is synced. Windows cannot open a folder.
    with contextlib.suppress(OSError), _opened(target.parent) as folder:
        os.fsync(folder)


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises RuntimeError at a loop of links.


def check_writable(path: Path) -> None:
    """A rename would replace even a read-only file, or a device."""
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, tr("It is not an ordinary file"), str(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


@contextlib.contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Hold this from reading a file to writing it back, so that no other change falls between."""
    with _ONE_THREAD, contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            # The folder is locked, as the file is about to be another. Some file systems cannot.
            with contextlib.suppress(OSError):
                fcntl.flock(stack.enter_context(_opened(real_path(path).parent)), fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
