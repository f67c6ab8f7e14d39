"""How long saving one edit takes in a large collection, by the wall clock, as the disk counts."""

import os
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from kingfisher.desk.study.document import Document
from kingfisher.library import GameFile, saving
from kingfisher.pdn import PdnError, write_game
from kingfisher.rules import Game

GAMES = 7000
ROUNDS = 5


def _made_up_games() -> bytes:
    """As older files have them: Windows-1252, with CRLF."""
    chance, games = random.Random(1), [Game() for _ in range(50)]
    for game in games:
        while not game.outcome and len(game.moves) < 60:
            game.record(chance.choice(game.legal_moves()))
    tags = {"Event": "Round NUMBER", "Black": "Ren\u00e9e", "White": "Otis"}
    texts = [write_game(game, tags) for game in games]
    text = "\n".join(texts[n % len(texts)].replace("NUMBER", str(n)) for n in range(GAMES))
    return text.replace("\n", "\r\n").encode("cp1252")


def _milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def benchmark_saving(source: Path | None = None) -> dict[str, float]:
    """Medians. Each save is the first since the file was opened. `source` is only copied."""
    data = source.read_bytes() if source else _made_up_games()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pdn")

        def save(*, merging: bool) -> float:
            path.write_bytes(data)
            document = Document(file, path)
            document.select(document.count // 2)
            document.set_comment(document.tree.root, "A note")
            if merging:
                saving.write_pdn(path, [Game()], append=True)

            def work() -> None:
                changes, finish = document.begin_saving()
                finish(path, saving.update(path, changes))

            return _milliseconds(work)

        def write_plainly() -> None:
            with Path(folder, "plain.pdn").open("wb") as plain:
                plain.write(data)
                plain.flush()
                os.fsync(plain.fileno())

        if not (file := GameFile.parse(data)).records:
            raise PdnError(f"{source}: The file is empty.")
        rounds = [
            (save(merging=False), save(merging=True), _milliseconds(write_plainly))
            for _ in range(ROUNDS)
        ]
    names = ("save_ms", "merge_ms", "plain_write_ms")
    times = {name: round(median(each[n] for each in rounds), 1) for n, name in enumerate(names)}
    return {"games": len(file.records), "megabytes": round(len(data) / 1e6, 2), **times}
