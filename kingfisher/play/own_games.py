"""What both windows know of My Games: the canal writes that file, and the desk opens it."""

from collections.abc import Mapping
from pathlib import Path

from kingfisher.rules import Side
from kingfisher.storage.profile import Profile

EVENT = "Kingfisher Canal Checkers"
PLAYER_TAG = "KingfisherPlayer"


def my_games_path(profile: Profile) -> Path:
    return profile.folder / "my-games.pdn"


def own_side(tags: Mapping[str, str]) -> Side | None:
    """The player's, in one of their games against the computer."""
    return next((side for side in Side if side.value == tags.get(PLAYER_TAG)), None)
