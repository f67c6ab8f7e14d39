"""A table of results on disk, stored as patches. docs/endgames.md describes the format."""

import os
import struct
import zlib
from array import array
from pathlib import Path
from typing import IO, NamedTuple

from kingfisher.endgames.material import Material
from kingfisher.endgames.table_file import MAGIC

FORMAT_VERSION = 2

_HEADER = struct.Struct("<8sI4B")  # magic, version, material
_TRAILER = struct.Struct("<4I")  # the sizes of the directory's three parts, and their CRC-32


class Directory(NamedTuple):
    """The arrays that follow the pages, and are kept in memory."""

    blocks: bytes
    page_starts: bytes
    models: bytes


class ResultsFile(NamedTuple):
    path: Path
    material: Material
    directory: Directory
    size: int

    @property
    def page_count(self) -> int:
        return len(self.directory.page_starts) // 4 - 1


def open_results(path: Path, material: Material) -> ResultsFile | None:
    """Check all but the pages. None if it is not a whole table of this version and material."""
    try:
        with path.open("rb") as file:
            if file.read(_HEADER.size) != _HEADER.pack(MAGIC, FORMAT_VERSION, *material):
                return None
            end = file.seek(-_TRAILER.size, os.SEEK_END)
            *sizes, crc = _TRAILER.unpack(file.read())
            pages_end = file.seek(end - sum(sizes))
            directory = Directory(*map(file.read, sizes))
    except (OSError, struct.error):
        return None
    if _crc(directory) != crc or directory.page_starts[-4:] != struct.pack("<I", pages_end):
        return None
    return ResultsFile(path, material, directory, end + _TRAILER.size)


class ResultsWriter:
    """Takes the blocks in any order, as they are solved."""

    def __init__(self, file: IO[bytes], material: Material) -> None:
        self._file = file
        self._starts = array("I", [file.write(_HEADER.pack(MAGIC, FORMAT_VERSION, *material))])
        self._blocks: dict[tuple[int, int], bytes] = {}
        self._models: list[bytes] = []

    @property
    def page_count(self) -> int:
        return len(self._starts) - 1

    def add(self, tempos: tuple[int, int], model: bytes, pages: list[bytes]) -> None:
        if model not in self._models[-1:]:
            self._models.append(model)
        self._blocks[tempos] = struct.pack("<2I", self.page_count, len(self._models) - 1)
        for page in pages:
            self._starts.append(self._starts[-1] + self._file.write(page))

    def finish(self) -> None:
        blocks = b"".join(entry for _, entry in sorted(self._blocks.items()))
        directory = Directory(blocks, self._starts.tobytes(), b"".join(self._models))
        self._file.writelines([*directory, _TRAILER.pack(*map(len, directory), _crc(directory))])


def _crc(directory: Directory) -> int:
    """It covers the sizes too, or the parts could be cut in the wrong places."""
    crc = 0
    for part in directory:
        crc = zlib.crc32(part, crc ^ len(part))
    return crc
