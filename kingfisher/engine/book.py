"""The opening book: for each of its positions, the moves that are as good as any."""

from functools import cache
from importlib.resources import files

from kingfisher.engine.fork_safety import loading
from kingfisher.rules import Game, Move, Position, Side


def book_key(position: Position) -> str:
    black, white, kings, turn = position
    return f"{'B' if turn is Side.BLACK else 'W'}{black:08x}{white:08x}{kings:x}"


@cache
def _book() -> dict[str, str]:
    with loading:
        text = (files("kingfisher.resources") / "engine" / "book.txt").read_text("ascii")
    return dict(line.split(" ", 1) for line in text.splitlines())


def book_moves(game: Game) -> list[Move]:
    """Empty outside the book, and under the house rule."""
    if game.captures_optional:
        return []
    known = _book().get(book_key(game.position), "").split()
    return [move for move in game.legal_moves() if str(move) in known]
