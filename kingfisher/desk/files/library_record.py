"""The files and folders that a player has named as their library, and their files' encodings."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from kingfisher.disk import real_path
from kingfisher.storage.files import JsonFile

VERSION = 2


class _Stored(msgspec.Struct):
    sources: list[str]
    encodings: dict[str, str] = {}


def load_sources(file: JsonFile) -> list[Path]:
    return [Path(name) for name in _load(file).sources]


def save_sources(file: JsonFile, sources: Sequence[Path]) -> None:
    _save(file, _Stored([str(source) for source in sources], _load(file).encodings))


def load_encodings(file: JsonFile) -> dict[Path, str]:
    """By each file's real path."""
    return {Path(name): codec for name, codec in _load(file).encodings.items()}


def save_encoding(file: JsonFile, path: Path, codec: str | None) -> bool:
    """None forgets it. Returns whether that is a change."""
    stored, name = _load(file), str(real_path(path))
    if stored.encodings.pop(name, None) == codec:
        return False
    if codec:
        stored.encodings[name] = codec
    _save(file, stored)
    return True


def _load(file: JsonFile) -> _Stored:
    return file.load(VERSION, _Stored) or _Stored([])


def _save(file: JsonFile, stored: _Stored) -> None:
    file.save(VERSION, stored)
