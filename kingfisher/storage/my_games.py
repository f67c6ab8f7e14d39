"""My Games: every finished game, in one PDN file that only ever grows."""

import codecs
import contextlib
import re
import time
import zlib
from collections.abc import Mapping
from typing import TYPE_CHECKING

from kingfisher.disk import sole_writer
from kingfisher.i18n import tr
from kingfisher.narration.narrator import SideNames
from kingfisher.rules import Ending, Game, Side
from kingfisher.rules.acts import acts_of
from kingfisher.storage.files import StoredFile, check_version
from kingfisher.storage.saved_game import SavedGame, act_text

if TYPE_CHECKING:
    from kingfisher.pdn import Record

VERSION = 1
VERSION_TAG = "KingfisherFormat"
ID_TAG = "KingfisherGame"
PLAYER_TAG = "KingfisherPlayer"

_EVENT = "Kingfisher Canal Checkers"
_VERSIONS = re.compile(rf'(?<![^\r\n])\[{VERSION_TAG} "([^"\]\r\n]*)"')


def own_side(tags: Mapping[str, str]) -> Side | None:
    """The player's, in one of their games against the computer."""
    return next((side for side in Side if side.value == tags.get(PLAYER_TAG)), None)


def game_tags(saved: SavedGame, seated: Mapping[Side, str]) -> dict[str, str]:
    unnamed = {side: SideNames.COOKIES.of(side)[0] for side in Side}
    names = {
        side: seated[side] or (tr("You") if saved.lone_person else unnamed[side]) for side in Side
    }
    # A clock that was far out must not stop a game from being kept.
    seconds = min(max(saved.finished_at // 1000, 0), 2**32) if saved.finished_at else None
    tags = {
        "Event": _EVENT,
        "Date": time.strftime("%Y.%m.%d", time.localtime(seconds)),
        "Black": names[Side.BLACK],
        "White": names[Side.WHITE],
    }
    if saved.lone_person:
        tags[PLAYER_TAG] = saved.lone_person.value
    if saved.against_otis and saved.easiest:
        tags["Level"] = str(saved.easiest.engine_level)
    if control := saved.control:
        tags["TimeControl" if control.has_flag else "KingfisherTime"] = str(control)
    if (outcome := saved.game.outcome) and outcome.reason is Ending.TIME:
        tags["Termination"] = "time forfeit"
    return tags


class MyGames:
    def __init__(self, file: StoredFile) -> None:
        self.path = file.path
        self._file = file

    def keep(self, saved: SavedGame, names: Mapping[Side, str]) -> None:
        """Add a finished game. Safe to repeat; another ending after an Undo is another game."""
        declared = map(act_text, acts_of(saved.game)[len(saved.game.moves) :])
        acts = f"{saved.game.moves} {next(declared, None)}"
        key = f"{saved.id}-{zlib.crc32(acts.encode()):08x}"
        with sole_writer(self.path):
            kept = self._sound_contents()
            if grown := _with_game(kept, saved.game, game_tags(saved, names), key):
                self._file.write(grown)

    def check(self) -> bytes:
        """The file's contents. Of a damaged one, every whole game is kept."""
        with sole_writer(self.path):
            return self._sound_contents()

    def _sound_contents(self) -> bytes:
        self._file.set_aside_as = None
        kept = self._file.read(_whole) or b""
        if (damaged := self._file.set_aside_as) and (kept := _salvage(damaged.read_bytes())):
            self._file.write(kept)
        return kept


# The reader is imported only once there is a game to keep or check, for a quick start.


def _with_game(data: bytes, played: Game, tags: dict[str, str], key: str) -> bytes | None:
    """None if the game is there already."""
    from kingfisher.library.game_file import GameFile
    from kingfisher.pdn import write_game
    from kingfisher.pdn.decoding import Encoding

    encoding = Encoding.of(data)
    text = encoding.decode(data)
    if key in text:
        return None
    game = write_game(played, tags | {VERSION_TAG: str(VERSION), ID_TAG: key})
    if text.endswith("*\n\n") or not text:  # As we leave it, so no game need be read.
        return data + encoding.encode(game + "\n")
    return GameFile.parse(data).changed({}, [game + "\n"]).data


def _whole(data: bytes) -> bytes:
    """A player may edit the file in any editor. Only holes and a cut are damage."""
    from kingfisher.pdn.decoding import decode
    from kingfisher.pdn.splitting import split_games

    text = decode(data)
    for version in _VERSIONS.findall(text):
        check_version(int(version[:9]), VERSION)
    last = next(split_games(text[max(text.rfind("\n[Event "), 0) :]), None)
    if "\0" in text or last is None or _is_cut_short(last):
        raise ValueError("cut short")
    return data


def _is_cut_short(record: "Record") -> bool:
    """We end every game, where one that was pasted in may simply stop."""
    from kingfisher.library.game_file import has_ending

    event = record.tags.get("Event", "")
    return bool(event) and _EVENT.startswith(event) and not has_ending(record)


def _salvage(data: bytes) -> bytes:
    """The whole games on either side of each hole, with their bytes."""
    from kingfisher.library.game_file import GameFile, has_tags

    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        parts = [text.encode() for text in re.split("\0+", data.decode("utf-16", "replace"))]
    else:
        parts = re.split(b"\0+", data)
    kept: list[bytes] = []
    for number, part in enumerate(parts):
        with contextlib.suppress(ValueError):
            file = GameFile.parse(part)
            games = list(zip(file.records, file.pieces, strict=True))
            if number and games and not has_tags(games[0][0]):
                del games[0]
            if games and _is_cut_short(games[-1][0]):
                del games[-1]
            kept += [piece for _, piece in games]
    return b"".join(kept)
