"""Finds the tables: those that are shipped, and those that the player has built."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import platformdirs

from kingfisher.core._stop_token import StopToken
from kingfisher.core._tables import PAGE_SIZE, Reader, TableSet
from kingfisher.core.fork_safety import loading
from kingfisher.disk import UNFINISHED
from kingfisher.endgames.material import MOST_PIECES, RUN_PIECES, Material, materials
from kingfisher.endgames.results_file import ResultsFile, open_results
from kingfisher.endgames.table_file import TableFile, open_table

# A search's cache of pages. docs/endgames.md has what a larger one gains.
SEARCH_CACHE_BITS = 13
ENDGAMES_MB = PAGE_SIZE << SEARCH_CACHE_BITS >> 20
CHECKED_AT_ONCE = 4096  # pages

Table = TableFile | ResultsFile

_opened: dict[tuple[Path, int], TableSet] = {}


@dataclass(frozen=True, slots=True)
class TableStatus:
    """Every table of up to `pieces` pieces is there and sound. `left_out` lists the bad files."""

    folder: Path
    pieces: int
    disk_bytes: int
    left_out: tuple[Path, ...]
    sizes: Mapping[Material, int]


def shipped_folder() -> Path:
    return Path(str(files("kingfisher.resources"))) / "endgames"


def user_folder() -> Path:
    return platformdirs.user_data_path("kingfisher-checkers", appauthor=False) / "endgames"


def is_sound(table: Table, stop: StopToken | None = None) -> bool:
    """Read every page as a probe would. If it is stopped, the rest are taken on trust."""
    alone = TableSet([table])
    return all(
        alone.can_read(table.material, range(first, first + CHECKED_AT_ONCE))
        for first in range(0, table.page_count, CHECKED_AT_ONCE)
        if not (stop and stop.stopped)
    )


def _seems_sound(table: Table) -> bool:
    if table.material.pieces <= RUN_PIECES:
        return is_sound(table)
    return TableSet([table]).can_read(table.material, range(1))


def find_tables(
    *folders: Path, check: Callable[[Table], bool] | None = None
) -> tuple[dict[Material, Table], list[Path]]:
    """The first usable table of each material, and the files that had to be passed over."""
    tables: dict[Material, Table] = {}
    left_out = []
    wanted = materials(MOST_PIECES)
    for folder in folders:
        names = _file_names(folder)
        for material in wanted:
            if material in tables or material.file_name not in names:
                continue
            opener = open_table if material.pieces <= RUN_PIECES else open_results
            table = opener(folder / material.file_name, material)
            if table and (not check or check(table)):
                tables[material] = table
            else:
                left_out.append(folder / material.file_name)
        left_out += [folder / name for name in sorted(names) if name.endswith(UNFINISHED)]
    return tables, left_out


def cache_bits_for(megabytes: int) -> int:
    return min(((megabytes << 20) // PAGE_SIZE).bit_length() - 1, 31)


def open_reader(cache_bits: int = SEARCH_CACHE_BITS) -> Reader:
    """The tables that exist now, for one thread. Each page is checked when it is first read."""
    with loading:
        folder = user_folder()
        key = _state_of(folder)
        if key not in _opened:
            tables, _ = find_tables(folder, shipped_folder())
            _opened.clear()
            _opened[key] = TableSet(tables.values())
        return Reader(_opened[key], cache_bits)


def forget_opened_tables() -> None:
    """A folder's clock may be too coarse to show a change that has only just been made."""
    with loading:
        _opened.clear()


def table_status(stop: StopToken | None = None, *, quick: bool = False) -> TableStatus:
    """Check every page of every table, or if `quick`, only the first beyond six pieces.

    Either way, keep it off the interface thread.
    """
    folder = user_folder()
    key = _state_of(folder)
    check = _seems_sound if quick else lambda table: is_sound(table, stop)
    tables, left_out = find_tables(folder, shipped_folder(), check=check)
    with loading:
        _opened.clear()
        _opened[key] = TableSet(tables.values())
    missing = [material.pieces for material in materials(MOST_PIECES) if material not in tables]
    return TableStatus(
        folder,
        min(missing, default=MOST_PIECES + 1) - 1,
        sum(table.size for table in tables.values() if table.path.parent == folder),
        tuple(left_out),
        {material: table.size for material, table in tables.items()},
    )


def _state_of(folder: Path) -> tuple[Path, int]:
    try:
        return folder, folder.stat().st_mtime_ns
    except OSError:
        return folder, 0


def _file_names(folder: Path) -> set[str]:
    try:
        return {path.name for path in folder.iterdir()}
    except OSError:
        return set()
