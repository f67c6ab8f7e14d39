"""Builds the tables that are missing or damaged."""

import shutil
from collections.abc import Callable
from pathlib import Path

from kingfisher.core._stop_token import StopToken
from kingfisher.endgames.inventory import (
    Table,
    find_tables,
    forget_opened_tables,
    is_sound,
    shipped_folder,
    user_folder,
)
from kingfisher.endgames.material import (
    LARGEST_ARMY,
    MOST_PIECES,
    RUN_PIECES,
    Material,
    materials,
)
from kingfisher.endgames.needs import Needs, cores, needs_for
from kingfisher.endgames.progress import Progress
from kingfisher.endgames.results_builder.build import ResultsBuild
from kingfisher.endgames.results_file import ResultsFile, open_results
from kingfisher.endgames.runs_builder.build import RunsBuild
from kingfisher.i18n import tr

# The small tables again, in the form from which the large ones are built. They go once those are.
SCAFFOLDING = "scaffolding"


class BuildError(OSError):
    """The build could not go on. The message is for the player. Finished tables are kept."""


def build_tables(
    pieces: int,
    on_progress: Progress | None = None,
    stop: StopToken | None = None,
    on_start: Callable[[Needs], object] | None = None,
) -> bool:
    """Build the missing and damaged tables of up to `pieces` pieces in the player's data folder.

    Blocks, and calls `on_progress` on this thread with the part done, from 0 to 1. Returns False
    if it was stopped; the next call carries on from the last finished table. Raises BuildError.
    """
    if not 2 <= pieces <= MOST_PIECES:
        raise ValueError(f"tables hold from 2 to {MOST_PIECES} pieces, not {pieces}")
    folder = user_folder()
    found, left_out = find_tables(folder, shipped_folder(), check=lambda each: is_sound(each, stop))
    # A bad file is replaced even if a good one stands in for it, or it would be reported for ever.
    bad = {path.stem for path in left_out}
    tables = {material: table for material, table in found.items() if table.path.stem not in bad}
    needs = needs_for(pieces, {material: table.size for material, table in tables.items()})
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _clear_away(left_out, folder, pieces)
        if not (shortfall := needs.shortfall(folder)):
            if on_start and needs.seconds:
                on_start(needs)
            return _build(folder, pieces, tables, on_progress or (lambda _: None), stop)
    except OSError as error:
        message = tr("The endgame tables cannot be saved in {folder}: {reason}.")
        raise BuildError(message.format(folder=folder, reason=error.strerror)) from error
    except MemoryError as error:
        raise BuildError(tr("There is not enough memory to build the endgame tables.")) from error
    except LookupError as error:
        message = tr("A table in {folder} was changed during the build. Start the build again.")
        raise BuildError(message.format(folder=folder)) from error
    finally:
        forget_opened_tables()
    raise BuildError(shortfall)


def _clear_away(left_out: list[Path], folder: Path, pieces: int) -> None:
    """They would count against the free space, and Windows will not replace one that is open."""
    names = {each.name for each in materials(pieces)}
    for path in left_out:
        if path.parent == folder and path.stem in names:
            path.unlink(missing_ok=True)


def _build(
    folder: Path,
    pieces: int,
    tables: dict[Material, Table],
    on_progress: Progress,
    stop: StopToken | None,
) -> bool:
    wanted = materials(pieces)
    small = [each for each in wanted if each.pieces <= RUN_PIECES]
    # The bar is shared by the time that each part takes.
    part = 1.0
    if pieces > RUN_PIECES:
        part = needs_for(RUN_PIECES, {}).seconds / needs_for(pieces, {}).seconds
    runs = {each: table for each, table in tables.items() if each.pieces <= RUN_PIECES}
    if not RunsBuild(folder, small, runs).run(lambda done: on_progress(part * done), stop):
        return False
    if any(each not in tables for each in wanted if each.pieces > RUN_PIECES):
        build = _results_build(folder, wanted, tables)
        if not build.run(lambda done: on_progress(part + (1 - part) * done), stop):
            return False
    if pieces > RUN_PIECES:
        shutil.rmtree(folder / SCAFFOLDING, ignore_errors=True)
        on_progress(1)
    return True


def _results_build(
    folder: Path, wanted: list[Material], tables: dict[Material, Table]
) -> ResultsBuild:
    paths = {each: folder / each.file_name for each in wanted if each.larger_army <= LARGEST_ARMY}
    built = {each: table for each, table in tables.items() if isinstance(table, ResultsFile)}
    for each in paths:
        if each.pieces <= RUN_PIECES:
            paths[each] = folder / SCAFFOLDING / f"{each.name}.kfr"
            if (table := open_results(paths[each], each)) and is_sound(table):
                built[each] = table
    return ResultsBuild(paths, built, cores())
