"""Replacing a player's file, and keeping what it held beside it."""

import os
import stat
from pathlib import Path

from kingfisher.disk import check_writable, real_path, write_atomically

_SUFFIX = ".backup"


def replace_file(path: Path, data: bytes, *, routine: bool = False) -> Path | None:
    """Write the file, and return the backup of what it held, if that was anything else.

    A routine change, which drops no game, has one backup that the next such change reuses. Any
    other gets a numbered backup, which is never written again.
    """
    target = real_path(path)
    check_writable(target)
    old = target.read_bytes() if target.exists() else b""
    if old and old == data:
        return None
    backup = None
    if old:
        reused = routine or data.startswith(old)
        backup = target.with_name(target.name + _SUFFIX) if reused else _next_numbered(target)
        write_atomically(backup, old, permissions=stat.S_IMODE(target.stat().st_mode))
    write_atomically(path, data)
    return backup


def _next_numbered(path: Path) -> Path:
    """One above the highest, so that the order of the numbers is the order in time."""
    stem = f"{path.name}{_SUFFIX}-"
    names = (entry.name for entry in os.scandir(path.parent) if entry.name.startswith(stem))
    endings = (name.removeprefix(stem) for name in names)
    highest = max((int(ending) for ending in endings if ending.isdecimal()), default=0)
    return path.with_name(f"{stem}{highest + 1}")
