"""Playing from the endgame tables' verdicts."""

from collections.abc import Iterator

from kingfisher.core._stop_token import StopToken
from kingfisher.core._tables import Reader
from kingfisher.core.board import board_of
from kingfisher.endgames import MoveVerdict, open_reader
from kingfisher.engine.alpha_beta import SearchResult
from kingfisher.engine.scores import TABLE_WIN, WIN
from kingfisher.rules import Game, Move

SIGNS = {"win": 1, "draw": 0, "loss": -1}
CACHE_BITS = 8


def best_of(game: Game, verdicts: list[MoveVerdict]) -> list[Move]:
    """The quickest wins, the longest defences, or the draws that leave most ways to go wrong."""
    first = verdicts[0]
    if first.result != "draw" and first.certain and first.plies is None:
        # The draw rules forbid the quickest way, and only the first move is sure to make progress.
        return [first.move]
    moves = [
        verdict.move
        for verdict in verdicts
        if (verdict.result, verdict.plies) == (first.result, first.plies)
    ]
    if first.result != "draw":
        return moves
    reader = open_reader(CACHE_BITS)
    traps = {move: _traps(reader, game, move) for move in moves}
    most = max(traps.values())
    return [move for move in moves if traps[move] == most]


def _traps(reader: Reader, game: Game, move: Move) -> tuple[int, float]:
    """How many of the replies lose, and what share of them that is."""
    after = game.copy()
    after.record(move)
    replies = after.legal_moves()
    sequels = [reader.look_up(board_of(after.position.play(reply))) for reply in replies]
    losing = sum(1 for found in sequels if found and found[0] > 0)
    return losing, losing / max(len(sequels), 1)


def result_of(game: Game, verdict: MoveVerdict, stop: StopToken | None) -> SearchResult:
    """A certain verdict as a search would give it. Its depth is the length of its line."""
    score = SIGNS[verdict.result] * (TABLE_WIN if verdict.plies is None else WIN - verdict.plies)
    line = (verdict.move, *_sequel(game, verdict, stop))
    return SearchResult(verdict.move, score, len(line), len(line), line)


def _sequel(game: Game, verdict: MoveVerdict, stop: StopToken | None) -> Iterator[Move]:
    """Best play after a move that wins or loses in a known number of plies."""
    reader, game = open_reader(CACHE_BITS), game.copy()
    game.record(verdict.move)
    for plies_left in reversed(range((verdict.plies or 1) - 1)):
        on_course = (1 if plies_left % 2 else -1, plies_left)
        moves = (
            move
            for move in game.legal_moves()
            if reader.look_up(board_of(game.position.play(move))) == on_course
        )
        if (stop and stop.stopped) or not (move := next(moves, None)):
            return
        game.record(move)
        yield move
