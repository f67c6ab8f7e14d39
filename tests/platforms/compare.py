"""Fails unless another build works out just what this one does, and with the vectors expected.

compare.py VECTORS COMMAND...    where COMMAND starts the other build's Python
"""

import contextlib
import hashlib
import io
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from kingfisher.cli import main
from kingfisher.core._perft import count_leaves
from kingfisher.core.board import board_of
from kingfisher.endgames.material import Material, materials
from kingfisher.endgames.results_builder.build import ResultsBuild
from kingfisher.engine._searcher import CODES, Network
from kingfisher.engine.weights import read_weights
from kingfisher.rules import START, Game


def digest(content):
    return hashlib.sha256(content).hexdigest()[:16]


def boards_of_random_games():
    chance = random.Random(1)
    for _ in range(300):
        game = Game()
        while not game.outcome:
            yield board_of(game.position)
            game.record(chance.choice(game.legal_moves()))


def digest_of_built_tables():
    wanted = [*materials(4), Material(0, 3, 0, 2), Material(0, 2, 0, 3)]
    with tempfile.TemporaryDirectory() as folder:
        paths = {each: Path(folder, f"{each.name}.kfr") for each in wanted}
        assert ResultsBuild(paths, {}, 2).run(lambda _: None)
        return digest(b"".join(path.read_bytes() for path in paths.values()))


def findings():
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main(["bench", "--json", "--nodes", "20000"]) == 0
    bench, boards = json.loads(printed.getvalue()), list(boards_of_random_games())
    scores = {
        digest(str(Network(read_weights(), code).evaluate(boards)).encode()) for code in CODES
    }
    assert len(scores) == 1, f"the scores differ among {CODES}"
    return {
        "Vectors": bench["code"],
        f"Scores of {len(boards):,} boards": scores.pop(),
        "Bench signature": bench["signature"],
        "Perft 9": count_leaves(board_of(START), False, 9),
        "Tables built": digest_of_built_tables(),
    }


def compare(vectors, *command):
    # Under Wine, Python will not start unless each of its three streams is a pipe or a terminal.
    other = subprocess.run([*command, "tests/platforms/compare.py"], input=b"", capture_output=True)
    if other.returncode:
        return f"The other build failed:\n{other.stderr.decode(errors='replace')}"
    found, expected = json.loads(other.stdout), findings() | {"Vectors": vectors}
    for name, value in expected.items():
        print(f"{name}: {found.get(name)}" + ("" if found.get(name) == value else f", NOT {value}"))
    return found != expected


if __name__ == "__main__":
    sys.exit(compare(*sys.argv[1:]) if sys.argv[1:] else print(json.dumps(findings())))
