"""The kinds of game that can be started."""

from collections.abc import Sequence

from kingfisher.rules import Game, Move, Position, Side
from kingfisher.rules.game import game_after
from kingfisher.storage.preferences import Preferences, SideChoice
from kingfisher.storage.saved_game import SavedGame


def chosen_side(preferences: Preferences, on_turns: Side) -> tuple[Side]:
    """The side that the settings ask for. `on_turns` is the answer when players take turns."""
    fixed = {SideChoice.CHOCOLATE: Side.BLACK, SideChoice.SHORTBREAD: Side.WHITE}
    return (fixed.get(preferences.side, on_turns),)


def from_the_start(
    preferences: Preferences, people: tuple[Side, ...], opening: Sequence[Move] = ()
) -> SavedGame:
    game = game_after(opening, captures_optional=preferences.captures_optional)
    return SavedGame(game, people, counted=len(people) == 1, given_plies=len(opening))


def practice(position: Position, side: Side, captures_optional: bool) -> SavedGame:
    return SavedGame(Game(position, captures_optional), (side,), counted=False)
