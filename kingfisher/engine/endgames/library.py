"""Finds the tables: those that are shipped, and those that the player has built."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from kingfisher.core._tables import Reader, TableSet
from kingfisher.disk import UNFINISHED
from kingfisher.engine.endgames.material import MOST_PIECES, Material, materials
from kingfisher.engine.endgames.table_file import TableFile, open_table
from kingfisher.engine.fork_safety import loading

# 8 MiB of pages at most. Twice as many made searches of 8 to 10 pieces only 1% quicker.
SEARCH_CACHE_BITS = 13

_opened: dict[tuple[Path, int], TableSet] = {}


@dataclass(frozen=True, slots=True)
class TableStatus:
    """Every table of up to `pieces` pieces is there and sound. `left_out` lists the bad files."""

    folder: Path
    pieces: int
    disk_bytes: int
    left_out: tuple[Path, ...]


def shipped_folder() -> Path:
    return Path(str(files("kingfisher.resources"))) / "endgames"


def user_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("kingfisher-checkers", appauthor=False) / "endgames"


def find_tables(*folders: Path, check_pages: bool) -> tuple[dict[Material, TableFile], list[Path]]:
    """The first usable table of each material, and the files that had to be passed over."""
    tables: dict[Material, TableFile] = {}
    left_out = []
    wanted = materials(MOST_PIECES)
    for folder in folders:
        names = _file_names(folder)
        for material in wanted:
            if material in tables or material.file_name not in names:
                continue
            table = open_table(folder / material.file_name, material)
            if table and (not check_pages or table.is_sound()):
                tables[material] = table
            else:
                left_out.append(folder / material.file_name)
        left_out += [folder / name for name in sorted(names) if name.endswith(UNFINISHED)]
    return tables, left_out


def open_reader(cache_bits: int = SEARCH_CACHE_BITS) -> Reader:
    """The tables that exist now, for one thread. Each page is checked when it is first read."""
    with loading:
        folder = user_folder()
        key = _state_of(folder)
        if key not in _opened:
            tables, _ = find_tables(folder, shipped_folder(), check_pages=False)
            _opened.clear()
            _opened[key] = TableSet(tables.values())
        return Reader(_opened[key], cache_bits)


def forget_opened_tables() -> None:
    """A folder's clock may be too coarse to show a change that has only just been made."""
    with loading:
        _opened.clear()


def table_status() -> TableStatus:
    """Check every page of every table. This reads them all: keep it off the interface thread."""
    folder = user_folder()
    key = _state_of(folder)
    tables, left_out = find_tables(folder, shipped_folder(), check_pages=True)
    with loading:
        _opened.clear()
        _opened[key] = TableSet(tables.values())
    missing = [material.pieces for material in materials(MOST_PIECES) if material not in tables]
    return TableStatus(
        folder,
        min(missing, default=MOST_PIECES + 1) - 1,
        sum(table.size for table in tables.values() if table.path.parent == folder),
        tuple(left_out),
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
