"""How long a large library takes to index and to ask, beside the full reader on the same games."""

import random
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from statistics import median

from tqdm import tqdm

from kingfisher.lab._random_games import random_line
from kingfisher.library import indexing
from kingfisher.library.game_filter import GameFilter, Owner
from kingfisher.library.index import Index
from kingfisher.library.query import LibraryQuery
from kingfisher.library.sources import survey
from kingfisher.pdn import read_pdn
from kingfisher.pdn.tags import player_name
from kingfisher.rules import START, Position, Side

GAMES = 100_000
SAMPLE = 500  # games for the full reader, which also give the positions to ask for
_SYLLABLES = (
    "al",
    "ber",
    "cor",
    "dun",
    "\u00e9l",
    "fin",
    "gar",
    "holm",
    "ley",
    "mor",
    "ston",
    "wick",
)
_REMARKS = ("The only move to draw", "A cook of his own", "Loses a man", "Published play")


def made_up_games(count: int) -> Iterator[str]:
    """Seeded, of 30 to 70 plies. Openings are shared, as in play, and the rest is random.

    One in five has comments and a variation. One in fifty has prose that only the full reader
    can read, and one in a thousand is broken.
    """
    chance = random.Random(1)
    names = ["".join(chance.choices(_SYLLABLES, k=3)).title() for _ in range(800)]
    for number in range(count):
        words = []
        for ply, (move, other) in enumerate(random_line(chance.randint(30, 70), 10, chance.random)):
            words.append(move if ply % 2 else f"{ply // 2 + 1}. {move}")
            if number % 5 == 0 and chance.random() < 0.1:
                words.append(f"{{{chance.choice(_REMARKS)}}} ({other})")
        words += ["and so on"] * (number % 50 == 1) + ["1-32"] * (number % 1000 == 999)
        year, result = chance.randint(1850, 2020), chance.choice(("1-0", "0-1", *["1/2-1/2"] * 4))
        tags = {"Event": f"{chance.choice(names)} Open", "Date": f"{year}.??.??", "Result": result}
        tags |= zip(("Black", "White"), chance.sample(names, 2), strict=True)
        lines = [f'[{name} "{value}"]' for name, value in tags.items()]
        lines += [" ".join(words[at : at + 10]) for at in range(0, len(words), 10)]
        yield "\n".join(lines) + f" {result}\n\n"


def write_made_up_games(path: Path, count: int) -> None:
    games = tqdm(made_up_games(count), "Making games", count, leave=False, disable=None)
    with path.open("w", encoding="utf-8") as file:
        file.writelines(games)


def benchmark_library(source: Path, index_path: Path) -> dict[str, float]:
    """Each time is by the wall clock, and again as this process's CPU time."""
    figures: dict[str, float] = {"megabytes": source.stat().st_size / 1e6}

    def note(
        name: str, works: list[Callable[[], object]], pick: Callable[[list[float]], float]
    ) -> None:
        walls, cpus = zip(*map(_milliseconds, works), strict=True)
        figures[f"{name}_ms"], figures[f"{name}_cpu_ms"] = pick([*walls]), pick([*cpus])

    note("indexing", [lambda: indexing.update(index_path, survey([source]).files)], max)
    index = Index(index_path)
    figures |= {"games": index.total(), "skipped": len(index.troubles())}
    figures["index_megabytes"] = index_path.stat().st_size / 1e6
    if not figures["games"]:
        raise ValueError(f"{source}: There is no playable game in it.")
    records = list(islice(read_pdn(source), SAMPLE))
    figures["reader_games_a_second"] = (
        1000 * len(records) / _milliseconds(lambda: [r.game for r in records])[1]
    )
    chance = random.Random(1)
    positions: list[Position] = [chance.choice(r.game.positions) for r in records if r.game]

    def asking(ask: Callable[..., object], *values: object) -> Callable[[], object]:
        return lambda: ask(*values)

    note("start", [asking(index.explore, START)] * 11, median)
    note("position", [asking(index.explore, position) for position in positions], median)
    note("slowest_position", [asking(index.explore, at) for at in (START, *positions)], max)
    player = next((name for r in records if (name := player_name(r.tags, Side.WHITE))), "a")
    filters = [
        GameFilter(player),
        GameFilter(player, Side.WHITE, "1946-1958"),
        GameFilter("mor"),  # part of a great many names
        GameFilter(years="1500-"),
        GameFilter(owner=Owner(index_path.with_name("own.pdn"), (player,))),
    ]
    some = (START, *positions[:40])
    filtered = [asking(index.explore, at, each) for at in some for each in filters]
    note("filtered", filtered, median)
    note("slowest_filtered", filtered, max)
    queries = [
        LibraryQuery(player="mor"),
        LibraryQuery(result="1-0", years="1900-1950"),
        LibraryQuery(opening="Edinburgh"),
        LibraryQuery(comment="only draw"),
        LibraryQuery(material="4 v 3", either_colour=True),
        LibraryQuery(position=START, either_colour=True),
    ]
    note("slowest_search", [asking(index.search, query, 0) for query in queries], max)
    return figures


def _milliseconds(work: Callable[[], object]) -> tuple[float, float]:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)
