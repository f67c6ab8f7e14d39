"""My Games: every finished game, in one PDN file that only ever grows."""

import time
import zlib

from kingfisher.i18n import tr
from kingfisher.rules import Side
from kingfisher.storage.files import StoredFile, check_version
from kingfisher.storage.saved_game import SavedGame, declaration

VERSION = 1
VERSION_TAG = "KingfisherFormat"
ID_TAG = "KingfisherGame"
PLAYER_TAG = "KingfisherPlayer"

_GAME_END = b"*\n"


def game_tags(saved: SavedGame) -> dict[str, str]:
    names = {Side.BLACK: tr("Chocolate"), Side.WHITE: tr("Shortbread")}
    if saved.player:
        names = {saved.player: tr("You"), saved.player.opponent: tr("Otis")}
    # A clock that was far out must not stop a game from being kept.
    seconds = min(max(saved.finished_at // 1000, 0), 2**32) if saved.finished_at else None
    tags = {
        "Event": "Kingfisher Canal Checkers",
        "Date": time.strftime("%Y.%m.%d", time.localtime(seconds)),
        "Black": names[Side.BLACK],
        "White": names[Side.WHITE],
    }
    if saved.player:
        tags[PLAYER_TAG] = saved.player.value
    if saved.player and saved.easiest:
        tags["Level"] = str(saved.easiest.engine_level)
    return tags


class MyGames:
    def __init__(self, file: StoredFile) -> None:
        self.path = file.path
        self._file = file

    def keep(self, saved: SavedGame) -> None:
        """Add a finished game. Safe to repeat; another ending after an Undo is another game."""
        acts = f"{saved.game.moves} {declaration(saved.game)}"
        key = f"{saved.id}-{zlib.crc32(acts.encode()):08x}"
        kept = self.check()
        if key.encode() not in kept:
            from kingfisher.pdn import write_game

            tags = game_tags(saved) | {VERSION_TAG: str(VERSION), ID_TAG: key}
            self._file.write(kept + write_game(saved.game, tags).encode() + b"\n")

    def check(self) -> bytes:
        """The file's contents. Of a damaged one, the whole games before the damage are kept."""
        self._file.set_aside_as = None
        kept = self._file.read(_whole) or b""
        if damaged := self._file.set_aside_as:
            text = damaged.read_bytes().partition(b"\0")[0].decode(errors="replace")
            sound = text.partition("\ufffd")[0].encode()
            if sound.startswith(b"[") and _GAME_END in sound:
                kept = sound.rpartition(_GAME_END)[0] + _GAME_END + b"\n"
                self._file.write(kept)
        return kept


def _whole(data: bytes) -> bytes:
    text = data.decode()
    if "\0" in text or not text.rstrip().endswith("*"):
        raise ValueError("cut short")
    for rest in text.split(f'\n[{VERSION_TAG} "')[1:]:
        check_version(int(rest[:9].partition('"')[0]), VERSION)
    return data
