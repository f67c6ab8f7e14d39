"""The added engine that one game or one analysis is using."""

from contextlib import closing
from typing import TYPE_CHECKING

from kingfisher.coach.facts import EngineFailed
from kingfisher.engine import StopToken
from kingfisher.play.engine_list import EngineList, ListedEngine
from kingfisher.players.player import EngineError

if TYPE_CHECKING:
    from kingfisher.players.added_engine import AddedEngine

LONGEST_NAME = 24


def _engine_in(library: ListedEngine, settings: dict[str, str]) -> "AddedEngine":
    from kingfisher.players.added_engine import AddedEngine  # Its plumbing would slow the start.

    return AddedEngine(*library, settings)


def try_out(library: ListedEngine, stop: StopToken) -> ListedEngine | EngineFailed:
    """Load it and put it away again. It comes back under the name that it gives, if any."""
    with closing(_engine_in(library, {})) as engine:
        try:
            given = engine.introduce(stop)
        except EngineError as error:
            return EngineFailed(library.name, error.trouble, error.detail)
    name = " ".join(filter(str.isprintable, given.split())) or library.name
    return library._replace(name=name[:LONGEST_NAME].rstrip())


def read_settings(
    library: ListedEngine, changed: dict[str, str], stop: StopToken
) -> dict[str, str] | EngineFailed:
    """Those that it has, once it has been given the ones that the player has `changed`."""
    with closing(_engine_in(library, changed)) as engine:
        try:
            engine.introduce(stop)
        except EngineError as error:
            return EngineFailed(library.name, error.trouble, error.detail)
    return engine.settings


class HiredEngine:
    """Keeps its process from one question to the next."""

    def __init__(self, trusted: EngineList) -> None:
        self._trusted = trusted
        self._engine: AddedEngine | None = None

    def hire(self, listed: ListedEngine) -> "AddedEngine":
        """A saved game may name any file, so one that is not on the list is never loaded."""
        engine, wanted = self._engine, self._trusted.settings_of(listed.path)
        if not engine or (engine.name, engine.path, engine.wanted) != (*listed, wanted):
            self.dismiss()
            self._engine = engine = _engine_in(listed, wanted)
        self.follow_trust()
        return engine

    def follow_trust(self) -> None:
        """It may have been put on the list, or taken off."""
        if self._engine:
            self._engine.trusted = self._trusted.has(self._engine.path)

    def dismiss(self) -> None:
        """Cancel its job first: this waits for it."""
        if self._engine:
            self._engine.close()
