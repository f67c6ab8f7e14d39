"""The files and folders that a player has named as their library."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import convert

from kingfisher.storage.files import JsonFile

VERSION = 1


def load_sources(file: JsonFile) -> list[Path]:
    names = file.load(VERSION, lambda members: convert(members["sources"], list[str]))
    return [Path(name) for name in names or ()]


def save_sources(file: JsonFile, sources: Sequence[Path]) -> None:
    file.save(VERSION, {"sources": [str(source) for source in sources]})
