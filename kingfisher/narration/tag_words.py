"""What a game's tags call its players, and the game itself."""

from collections.abc import Mapping

from kingfisher.i18n import tr
from kingfisher.narration.narrator import Cast, Narrator, SideNames
from kingfisher.pdn.tags import player_name
from kingfisher.rules import Side


def proper_name(tags: Mapping[str, str], side: Side) -> str:
    """Nothing, if the player is only called after the side."""
    name = player_name(tags, side)
    return "" if any(name == each.of(side)[0] for each in SideNames) else name


def cast_of(tags: Mapping[str, str], listener: Side | None = None) -> Cast:
    """My Games calls a player who has no name "You", which is no name to put in a sentence."""
    names = {side: proper_name(tags, side) for side in Side}
    listener = listener or next((side for side in Side if names[side] == tr("You")), None)
    return Cast(names if len(set(names.values()) - {""}) == 2 else {}, listener)


def title(narrator: Narrator, tags: Mapping[str, str]) -> str:
    if not all(player_name(tags, side) for side in Side):
        return tags.get("Event", "").strip("? ") or tr("Study", "the title of a nameless game")
    text = {
        None: tr("{black} against {white}"),
        Side.BLACK: tr("You against {white}"),
        Side.WHITE: tr("{black} against You"),
    }[narrator.cast.listener]
    return text.format(black=narrator.name(Side.BLACK), white=narrator.name(Side.WHITE))
