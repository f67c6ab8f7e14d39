"""Files of openings for matches: a line each, of moves or a FEN, and perhaps a tab and a deck."""

import random
from pathlib import Path

from tqdm import tqdm

from kingfisher.coach.ballots import eleven_man_ballots
from kingfisher.disk import write_atomically
from kingfisher.engine import Engine
from kingfisher.lab._selfplay import is_held_out
from kingfisher.rules import Game
from kingfisher.rules.game import game_after

RANDOM_PLIES = range(4, 10)
JUDGING_NODES = 20_000
# Level openings end in draws, and draws say nothing about which version is the stronger.
LEADS = range(20, 70)


def opened_with(opening: str, captures_optional: bool = False) -> Game:
    if ":" in opening:
        return Game(opening, captures_optional=captures_optional)
    return game_after(opening.split(), captures_optional=captures_optional)


def read_openings(
    path: Path, deck: str | None = None, captures_optional: bool = False
) -> list[str]:
    """The openings, or those of one deck. A first line that starts with "moves" is a heading."""
    openings = []
    for number, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        opening, *labels = (field.strip() for field in line.split("\t"))
        if not opening or opening[0] == "#" or (number == 1 and opening == "moves"):
            continue
        try:
            if opened_with(opening, captures_optional).outcome:
                raise ValueError("The game is already over.")
        except ValueError as error:
            raise ValueError(f"{path}, line {number}: {error}") from None
        if deck is None or deck in labels:
            openings.append(opening)
    if not openings:
        raise ValueError(f"{path} has no openings" + (f" in the deck {deck!r}" if deck else ""))
    return openings


def run_openings(file: Path, count: int, seed: int) -> None:
    chance, engine = random.Random(seed), Engine(book=False, endgames=False)
    found: dict[str, str] = {}
    with tqdm(total=count, unit="opening", disable=None) as progress:
        while len(found) < count:
            game = Game()
            for _ in range(chance.choice(RANDOM_PLIES)):
                game.push(chance.choice(game.legal_moves()))
            if abs(engine.search(game, nodes=JUDGING_NODES).score) in LEADS:
                found[game.fen()] = " ".join(map(str, game.moves))
                progress.update(len(found) - progress.n)
    write_atomically(file, "".join(f"{opening}\n" for opening in found.values()).encode())


def write_eleven_man(file: Path, count: int) -> None:
    """A sample of the ballots whose starts self-play never uses."""
    held_out = [ballot for ballot in eleven_man_ballots() if is_held_out(*ballot.removed)]
    unseen = sorted({ballot.game().fen() for ballot in held_out})
    if count > len(unseen):
        raise ValueError(f"only {len(unseen)} eleven-man ballots are held out")
    chosen = random.Random(1).sample(unseen, count)
    write_atomically(file, "".join(f"{fen}\n" for fen in chosen).encode())
