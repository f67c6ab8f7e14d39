"""A move to suggest, and the first true reason for it."""

from dataclasses import dataclass
from enum import Enum

from kingfisher.coach.voice import count_text
from kingfisher.coach.wording import sentences
from kingfisher.engine import SHARP_NODES, Engine, SearchResult, StopToken
from kingfisher.engine.endgames import move_verdicts
from kingfisher.engine.scores import plies_to_end
from kingfisher.i18n import tr
from kingfisher.rules import Game, Move


class Reason(Enum):
    JUMP = "jump"
    CROWN = "crown"
    TRADE = "trade"
    SAFE = "safe"
    BEST = "best"


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Reason
    text: str
    line: tuple[Move, ...]


def hint(game: Game) -> Hint:
    """The move that Sharp's search likes, and why. Raises ValueError if the game is over."""
    return advise(game, tr("Otis"))


def advise(game: Game, opponent: str, stop: StopToken | None = None) -> Hint:
    found = Engine(book=False).search(game, nodes=SHARP_NODES, stop=stop)
    reason, explanation = explain(game, found.move, opponent)
    suggestion = tr("Try {move}.").format(move=found.move)
    text = sentences(suggestion, explanation, _verdict(game, found, stop))
    return Hint(found.move, reason, text, tuple(found.line))


def explain(game: Game, move: Move, opponent: str) -> tuple[Reason, str]:
    if taken := len(move.captured):
        text = tr("It captures one piece.") if taken == 1 else tr("It captures {count} pieces.")
        return Reason.JUMP, text.format(count=count_text(taken))
    if move.crowns:
        return Reason.CROWN, tr("It makes a king.")
    if trades := _trades(_after(game, move)):
        given, taken = max(give for give, _ in trades), min(take for _, take in trades)
        if len(trades) == 1:
            text = tr("{opponent} must jump, and you jump back: give {given}, take {taken}.")
        else:
            text = tr(
                "{opponent} must jump, and you jump back: "
                "give at most {given}, take at least {taken}."
            )
        return Reason.TRADE, text.format(
            opponent=opponent, given=count_text(given), taken=count_text(taken)
        )
    if not _jumps(_after(game, move)) and any(
        _jumps(_after(game, other)) for other in game.legal_moves()
    ):
        return Reason.SAFE, tr("It leaves {opponent} nothing to jump.").format(opponent=opponent)
    return Reason.BEST, tr("It is the best move found.")


def _verdict(game: Game, found: SearchResult, stop: StopToken | None) -> str:
    """What is known for certain, with the draw rules counted."""
    if verdicts := move_verdicts(game, stop):
        chosen = next(verdict for verdict in verdicts if verdict.move == found.move)
        others = [verdict for verdict in verdicts if verdict is not chosen]
        if chosen.result == "win" and chosen.certain:
            return _promise(chosen.plies)
        all_lose = others and all(other.result == "loss" and other.certain for other in others)
        return tr("It is the only move that draws.") if chosen.result == "draw" and all_lose else ""
    plies = plies_to_end(found.score)
    return _promise(plies) if plies and found.score > 0 else ""


def _promise(plies: int | None) -> str:
    if plies is None:
        return tr("It wins with best play.")
    if plies == 1:
        return tr("It wins the game.")
    return tr("It wins in {count} moves.").format(count=(plies + 1) // 2)


def _trades(game: Game) -> set[tuple[int, int]]:
    """(given, most taken back) for each jump that the mover is forced to choose among."""
    jumps = _jumps(game)
    if game.captures_optional or not jumps:
        return set()
    trades = {
        (
            len(jump.captured),
            max((len(back.captured) for back in _jumps(_after(game, jump))), default=0),
        )
        for jump in jumps
    }
    return trades if all(taken for _, taken in trades) else set()


def _jumps(game: Game) -> list[Move]:
    return [move for move in game.legal_moves() if move.captured]


def _after(game: Game, move: Move) -> Game:
    later = game.copy()
    later.record(move)
    return later
