"""The games that were open at the desk, so that they come back. Their edits are in record.py."""

import msgspec

from kingfisher.storage.profile import Profile

VERSION = 1


class StoredTab(msgspec.Struct):
    kept_in: str  # the name of its file among the unsaved studies, if it has one
    title: str = ""
    unsaved: bool = False
    path: str | None = None
    game: int = 0
    checksum: int = 0  # of that game's text, which finds it if the file has been rearranged
    turns: list[int] = []  # which move was taken at each ply, 0 being the line's own


class StoredTabs(msgspec.Struct):
    tabs: list[StoredTab] = []
    current: int = 0


def load_tabs(profile: Profile) -> StoredTabs:
    return profile.json_file("desk.json").load(VERSION, StoredTabs) or StoredTabs()


def save_tabs(profile: Profile, tabs: StoredTabs) -> None:
    profile.json_file("desk.json").save(VERSION, tabs)
