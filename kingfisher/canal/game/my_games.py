"""My Games: every finished game, in one PDN file from which only the player deletes."""

import time
import zlib
from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QObject, QTimer

from kingfisher.canal.game.saved_game import SavedGame, act_text
from kingfisher.disk import sole_writer
from kingfisher.i18n import tr
from kingfisher.narration.narrator import SideNames
from kingfisher.play.own_games import EVENT, PLAYER_TAG, my_games_path
from kingfisher.rules import Ending, Side
from kingfisher.rules.acts import acts_of
from kingfisher.storage.files import StoredFile
from kingfisher.storage.profile import Profile

LEDGER_VERSION = 1
RETRY_MILLISECONDS = 15_000
ID_TAG = "KingfisherGame"


def game_tags(saved: SavedGame, seated: Mapping[Side, str]) -> dict[str, str]:
    unnamed = {side: SideNames.COOKIES.of(side)[0] for side in Side}
    names = {
        side: seated[side] or (tr("You") if saved.lone_person else unnamed[side]) for side in Side
    }
    # A clock that was far out must not stop a game from being kept.
    seconds = min(max(saved.finished_at // 1000, 0), 2**32) if saved.finished_at else None
    tags = {
        "Event": EVENT,
        "Date": time.strftime("%Y.%m.%d", time.localtime(seconds)),
        "Black": names[Side.BLACK],
        "White": names[Side.WHITE],
    }
    if saved.lone_person:
        tags[PLAYER_TAG] = saved.lone_person.value
    if saved.against_otis and saved.easiest:
        tags["Level"] = str(saved.easiest.engine_level).removesuffix(".0")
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
            from kingfisher.canal.game.my_games_text import text_of  # PDN would slow the start.

            self._ledger.waiting[key] = text_of(saved.game, game_tags(saved, names) | {ID_TAG: key})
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
        from kingfisher.canal.game.my_games_text import added

        with sole_writer(self.path):
            old = self._sound_contents()
            new, converted = added(old, games)
            return self._convert(old, new) if converted else new == old or self._file.write(new)

    def _convert(self, old: bytes, in_utf_8: bytes) -> bool:
        """The old bytes are kept, since their encoding was only a guess."""
        copy = self.path.with_name(f"{self.path.name}.original-{zlib.crc32(old):08x}")
        if not (StoredFile(copy, self._notices).write(old) and self._file.write(in_utf_8)):
            return False
        news = tr("My Games is now in UTF-8, which holds any name. The old file is kept as {path}.")
        self._notices.post(news.format(path=copy))
        return True

    def _sound_contents(self) -> bytes:
        from kingfisher.canal.game.my_games_text import salvage, whole

        self._file.set_aside_as = None
        kept = self._file.read(whole) or b""
        if damaged := self._file.set_aside_as:
            # A game that the damage took may still be on the board, and can then come back.
            self._ledger.added.clear()
            self._ledger_file.save(LEDGER_VERSION, self._ledger)
            if kept := salvage(damaged.read_bytes()):
                self._file.write(kept)
        return kept
