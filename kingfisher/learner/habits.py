"""What a player's own games show of each skill: the chances that came, and those taken."""

from collections.abc import Iterator

from kingfisher.learner.lessons import Skill
from kingfisher.rules import Ending, Game, Move, Position, Side

_ENDING_PIECES = 8

Chance = tuple[Skill, bool]


def chances_in(game: Game, side: Side) -> Iterator[Chance]:
    """Only counting is done, with no search, so that a page of skills opens at once."""
    for position, move in zip(game.positions, game.moves, strict=False):
        if position.turn is side and len(moves := position.legal_moves(game.captures_optional)) > 1:
            yield from _chances_at(position, moves, move)
    turns = zip(game.positions, game.moves, strict=False)
    if first_crowned := next((at.turn for at, move in turns if move.crowns), None):
        yield Skill.BREAKTHROUGHS, first_crowned is side
    if not (outcome := game.outcome):
        return
    if outcome.reason is not Ending.RESIGNATION:
        yield Skill.RULES, True  # Nobody can break a rule here, but seeing a game out takes all.
    if any(_leads_in_ending(position, side) for position in game.positions):
        yield Skill.ENDINGS, outcome.winner is side


def _chances_at(position: Position, moves: list[Move], played: Move) -> Iterator[Chance]:
    gains = {move: _gain(position, move) for move in moves}
    if min(gains.values()) < 0 <= max(gains.values()):
        yield Skill.SAFETY, gains[played] >= 0
    shots = [move for move in moves if not move.captured and gains[move] > 0]
    if shots and not position.jumps():
        yield Skill.SHOTS, played in shots
    piece = position.piece_at(played.origin)
    its_own = [gains[move] for move in moves if move.origin == played.origin]
    if piece and piece.king and min(its_own) < max(gains.values()):
        yield Skill.KINGS, gains[played] == max(gains.values())


def _gain(position: Position, move: Move) -> int:
    """The pieces that it wins on balance, once the jumps that follow are over."""
    after = position.play(move)
    return len(move.captured) - max((_gain(after, jump) for jump in after.jumps()), default=0)


def _leads_in_ending(position: Position, side: Side) -> bool:
    own, other = position.piece_count(side), position.piece_count(side.opponent)
    return own + other <= _ENDING_PIECES and own > other > 0 and not position.jumps()
