"""My Games: every finished game, in one PDN file from which only the player deletes."""

import codecs
import contextlib
import re
import time
import zlib
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QObject, QTimer

from kingfisher.canal.game.saved_game import SavedGame, act_text
from kingfisher.disk import sole_writer
from kingfisher.i18n import tr
from kingfisher.narration.narrator import SideNames
from kingfisher.play.own_games import PLAYER_TAG, my_games_path
from kingfisher.rules import Ending, Game, Side
from kingfisher.rules.acts import acts_of
from kingfisher.storage.files import StoredFile, check_version
from kingfisher.storage.profile import Profile

if TYPE_CHECKING:
    from kingfisher.pdn import Record
    from kingfisher.pdn.decoding import Encoding

VERSION = 1
LEDGER_VERSION = 1
RETRY_MILLISECONDS = 15_000
VERSION_TAG = "KingfisherFormat"
ID_TAG = "KingfisherGame"

_EVENT = "Kingfisher Canal Checkers"
_VERSIONS = re.compile(rf'(?<![^\r\n])\[{VERSION_TAG} "([^"\]\r\n]*)"')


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


class _Ledger(Struct):
    """Games are known by the keys in their ID_TAG."""

    added: list[str]  # none of which is added again, so that one that is deleted stays so
    waiting: dict[str, str]  # the PDN of each that the file has yet to take


class MyGames(QObject):
    """A game that cannot be written waits in the ledger, or at worst in memory, and is retried."""

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.path, self._notices = my_games_path(profile), profile.notices
        self._file = StoredFile(self.path, profile.notices)
        self._ledger_file = profile.json_file("my-games.json")
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._retry.timeout.connect(self.add_waiting)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.add_waiting)

    def keep(self, saved: SavedGame, names: Mapping[Side, str]) -> None:
        """Add a finished game. Safe to repeat; another ending after an Undo is another game."""
        declared = map(act_text, acts_of(saved.game)[len(saved.game.moves) :])
        acts = f"{saved.game.moves} {next(declared, None)}"
        key = f"{saved.id}-{zlib.crc32(acts.encode()):08x}"
        if key not in self._ledger.added:
            tags = game_tags(saved, names) | {VERSION_TAG: str(VERSION), ID_TAG: key}
            self._ledger.waiting[key] = _text_of(saved.game, tags)
            self.add_waiting()

    def add_waiting(self) -> None:
        ledger = self._ledger
        if not ledger.waiting:
            return
        if not self._file.protected and self._add(ledger.waiting):
            ledger.added += ledger.waiting
            ledger.waiting.clear()
        else:
            self._retry.start()
        self._ledger_file.save(LEDGER_VERSION, ledger)

    def check(self) -> bytes:
        """The file's contents. Of a damaged one, every whole game is kept."""
        self.add_waiting()
        with sole_writer(self.path):
            return self._sound_contents()

    @cached_property
    def _ledger(self) -> _Ledger:
        return self._ledger_file.load(LEDGER_VERSION, _Ledger) or _Ledger([], {})

    def _add(self, games: Mapping[str, str]) -> bool:
        from kingfisher.pdn.decoding import Encoding

        with sole_writer(self.path):
            data = self._sound_contents()
            encoding = Encoding.of(data)
            text = encoding.decode(data)
            new = [game for key, game in games.items() if key not in text]
            if not new:
                return True
            if encoding.is_unicode or (
                encoding.fits("".join(new)) and text.encode(encoding.codec, "replace") == data
            ):
                return self._file.write(_with_games(data, text, encoding, new))
            return self._convert(data, _with_games(text.encode(), text, Encoding(), new))

    def _convert(self, old: bytes, in_utf_8: bytes) -> bool:
        """The old bytes are kept, since their encoding was only a guess."""
        copy = self.path.with_name(f"{self.path.name}.original-{zlib.crc32(old):08x}")
        if not (StoredFile(copy, self._notices).write(old) and self._file.write(in_utf_8)):
            return False
        news = tr("My Games is now in UTF-8, which holds any name. The old file is kept as {path}.")
        self._notices.post(news.format(path=copy))
        return True

    def _sound_contents(self) -> bytes:
        self._file.set_aside_as = None
        kept = self._file.read(_whole) or b""
        if damaged := self._file.set_aside_as:
            # A game that the damage took may still be on the board, and can then come back.
            self._ledger.added.clear()
            self._ledger_file.save(LEDGER_VERSION, self._ledger)
            if kept := _salvage(damaged.read_bytes()):
                self._file.write(kept)
        return kept


# The reader is imported only once there is a game to keep or check, for a quick start.


def _text_of(game: Game, tags: dict[str, str]) -> str:
    from kingfisher.pdn import write_game

    return write_game(game, tags) + "\n"


def _with_games(data: bytes, text: str, encoding: "Encoding", games: list[str]) -> bytes:
    from kingfisher.library.game_file import GameFile

    if text.endswith("*\n\n") or not text:  # As we leave it, so no game need be read.
        return data + encoding.encode("".join(games))
    return GameFile.parse(data).changed({}, games).data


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
