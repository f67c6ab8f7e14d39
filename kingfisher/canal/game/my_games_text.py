"""The text of My Games: adding to it, and telling a player's edits from damage."""

import codecs
import contextlib
import re
from collections.abc import Mapping

from kingfisher.library.game_file import GameFile, has_ending, has_tags
from kingfisher.pdn import Record, write_game
from kingfisher.pdn.decoding import Encoding, decode
from kingfisher.pdn.splitting import split_games
from kingfisher.play.own_games import EVENT
from kingfisher.rules import Game
from kingfisher.storage.files import check_version

VERSION = 1
VERSION_TAG = "KingfisherFormat"
_VERSIONS = re.compile(rf'(?<![^\r\n])\[{VERSION_TAG} "([^"\]\r\n]*)"')


def text_of(game: Game, tags: dict[str, str]) -> str:

    return write_game(game, tags | {VERSION_TAG: str(VERSION)}) + "\n"


def added(data: bytes, games: Mapping[str, str]) -> tuple[bytes, bool]:
    """With those of `games`, by key, that it lacks; and whether it had to become UTF-8 for them."""
    encoding = Encoding.of(data)
    text = encoding.decode(data)
    new = [game for key, game in games.items() if key not in text]
    if not new:
        return data, False
    if encoding.is_unicode or (
        encoding.fits("".join(new)) and text.encode(encoding.codec, "replace") == data
    ):
        return _with_games(data, text, encoding, new), False
    return _with_games(text.encode(), text, Encoding(), new), True


def _with_games(data: bytes, text: str, encoding: Encoding, games: list[str]) -> bytes:

    if text.endswith("*\n\n") or not text:  # As we leave it, so no game need be read.
        return data + encoding.encode("".join(games))
    return GameFile.parse(data).changed({}, games).data


def whole(data: bytes) -> bytes:
    """A player may edit the file in any editor. Only holes and a cut are damage."""

    text = decode(data)
    for version in _VERSIONS.findall(text):
        check_version(int(version[:9]), VERSION)
    last = next(split_games(text[max(text.rfind("\n[Event "), 0) :]), None)
    if "\0" in text or last is None or _is_cut_short(last):
        raise ValueError("cut short")
    return data


def _is_cut_short(record: Record) -> bool:
    """We end every game, where one that was pasted in may simply stop."""

    event = record.tags.get("Event", "")
    return bool(event) and EVENT.startswith(event) and not has_ending(record)


def salvage(data: bytes) -> bytes:
    """The whole games on either side of each hole, with their bytes."""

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
