"""The figures of a book, for docs/book.md."""

import random
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from statistics import median

from kingfisher.coach.ballots import all_ballots
from kingfisher.engine import Engine
from kingfisher.engine.book import BookMove, moves_in
from kingfisher.engine.book_file import NOISE, BookFile
from kingfisher.engine.scores import expected_result
from kingfisher.lab.book_graph import BARRED, LINE_PLIES, BookGraph, barred_games
from kingfisher.lab.parallel import spread
from kingfisher.pdn import read_pdn
from kingfisher.rules import START, Game, Position

HASH_MB = ENDGAMES_MB = 256
# A move is refuted if it costs this share of the point, which the review calls a mistake.
REFUTING_COST = 0.17


def report_book(
    file: Path, games: Path | None, audit: int | None, nodes: int, jobs: int | None
) -> None:
    data = file.read_bytes()
    book = BookFile(data)
    print(f"{book.positions:,} positions in {len(data):,} bytes")
    print(f"each searched for {book.nodes:,} nodes or more, with tables of {book.pieces} pieces")
    ballots = [ballot.game() for ballot in all_ballots()]
    lengths = [best_line_plies(book, game) for game in ballots]
    print(
        f"best lines: {sum(plies >= LINE_PLIES for plies in lengths)} of {len(lengths)} reach "
        f"{LINE_PLIES} plies; shortest {min(lengths)}, median {median(lengths):g}"
    )
    if games:
        played = (record.game for record in read_pdn(games))
        stays = [_stay(book, game) for game in played if game and game.positions[0] == START]
        print(
            f"{games.name}: {len(stays)} games stay in it for a median of {median(stays):g} plies"
        )
    _report_barred(book, ballots)
    if audit:
        _audit(book, audit, nodes, jobs)


def best_line_plies(book: BookFile, opening: Game) -> int:
    game = opening.copy()
    while not game.outcome and (known := moves_in(book, game.position)):
        game.record(known[0].move)
    return len(game.moves)


def _stay(book: BookFile, game: Game) -> int:
    """How many of its moves the book lists, before the first that it does not."""
    outside = (ply for ply, each in enumerate(game.positions) if not moves_in(book, each))
    return next(outside, len(game.moves))


def _report_barred(book: BookFile, ballots: list[Game]) -> None:
    allowed = _leads(book, ballots)
    for moves, game in zip(BARRED, barred_games(), strict=True):
        for lead in _leads(book, [game]):
            harder = sum(abs(other) >= abs(lead) for other in allowed)
            print(f"barred {moves}: {lead:+} for White; {harder} ballots are as uneven")


def _leads(book: BookFile, games: Iterable[Game]) -> list[int]:
    return [known[0].score for game in games if (known := moves_in(book, game.position))]


def _audit(book: BookFile, count: int, nodes: int, jobs: int | None) -> None:
    positions = [node.position for node in BookGraph(book).nodes.values()]
    sound = [(each, known) for each in positions for known in moves_in(book, each) if known.sound]
    drawn = random.Random(1).sample(sound, min(count, len(sound)))
    with spread(partial(_refutation, nodes), drawn, jobs) as verdicts:
        refuted = list(filter(None, verdicts))
    print(*refuted, f"{len(refuted)} of {len(drawn)} sound moves refuted", sep="\n")


def _refutation(nodes: int, drawn: tuple[Position, BookMove]) -> str | None:
    position, known = drawn
    engine = Engine(book=False, hash_mb=HASH_MB, endgames_mb=ENDGAMES_MB)
    game, after = Game(position), Game(position.play(known.move))
    if after.outcome or len(game.legal_moves()) == 1:
        return None
    score = -engine.search(after, nodes=nodes).score
    if score >= known.score - NOISE:
        return None
    rival = engine.search_others(game, known.move, nodes=nodes)
    if expected_result(rival.score) - expected_result(score) < REFUTING_COST:
        return None
    return (
        f"{game.fen()}: {known.move} is {known.score:+} in the book and {score:+} by the search; "
        f"{rival.move} is {rival.score:+}"
    )
