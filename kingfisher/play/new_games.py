"""The kinds of game that can be put on the table."""

from collections.abc import Sequence

from kingfisher.rules import Game, Move, Position, Side
from kingfisher.storage.preferences import Preferences, SideChoice
from kingfisher.storage.saved_game import SavedGame


def chosen_side(preferences: Preferences, on_turns: Side) -> Side:
    """The side that the settings ask for. `on_turns` is the answer when players take turns."""
    fixed = {SideChoice.CHOCOLATE: Side.BLACK, SideChoice.SHORTBREAD: Side.WHITE}
    return fixed.get(preferences.side, on_turns)


def against_otis(
    preferences: Preferences, last_side: Side | None, opening: Sequence[Move] = ()
) -> SavedGame:
    side = chosen_side(preferences, last_side.opponent if last_side else Side.BLACK)
    return from_the_start(preferences, side, opening)


def from_the_start(
    preferences: Preferences, player: Side | None, opening: Sequence[Move] = ()
) -> SavedGame:
    """With no `player`, a game for two people at one screen."""
    game = Game(captures_optional=preferences.captures_optional)
    for move in opening:
        game.push(move)
    return SavedGame(game, player, counted=player is not None, given_plies=len(opening))


def practice(position: Position, player: Side, captures_optional: bool) -> SavedGame:
    return SavedGame(Game(position, captures_optional=captures_optional), player, counted=False)
