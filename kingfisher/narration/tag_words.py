"""What a game's tags call its players, and the game itself."""

import re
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


def year(tags: Mapping[str, str]) -> str:
    """Nothing, if it is unknown or the event's name gives it."""
    found = re.search("[0-9]{4}", tags.get("Date", ""))
    return found[0] if found and found[0] not in tags.get("Event", "") else ""


def credit(tags: Mapping[str, str]) -> str:
    """How a note cites the game. Nothing, if its players are unknown."""
    if not all(names := [proper_name(tags, side) for side in Side]):
        return ""
    event, result = tags.get("Event", "").strip("? "), tags.get("Result", "").strip("*")
    return ", ".join(filter(None, [" - ".join(names), event, year(tags), result]))


def title(narrator: Narrator, tags: Mapping[str, str]) -> str:
    if not all(player_name(tags, side) for side in Side):
        return tags.get("Event", "").strip("? ") or tr("Study", "the title of a nameless game")
    text = {
        None: tr("{black} against {white}"),
        Side.BLACK: tr("You against {white}"),
        Side.WHITE: tr("{black} against You"),
    }[narrator.cast.listener]
    return text.format(black=narrator.name(Side.BLACK), white=narrator.name(Side.WHITE))
