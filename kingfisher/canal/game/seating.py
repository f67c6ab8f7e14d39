"""Turns the sitters that a saved game describes into the seats of a live one."""

from collections.abc import Callable
from typing import cast

from PySide6.QtCore import QObject, Signal

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.sitters import Kind, Sitter
from kingfisher.canal.keepers import Place, keeper_name
from kingfisher.play.engine_list import EngineList
from kingfisher.play.engines import Engines
from kingfisher.play.hired_engine import HiredEngine
from kingfisher.play.jobs import Runner
from kingfisher.play.seats import ComputerSeat, PersonSeat, Request, Seat
from kingfisher.rules import Side


class Seating(QObject):
    """A new kind of sitter needs a seat, and a line in `fill`."""

    offered = Signal(object)  # an Offer, to a person at the board

    def __init__(
        self, engines: Engines, trusted: EngineList, runner: Runner, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._engines, self._runner, self._hired = engines, runner, HiredEngine(trusted)
        self._people: list[PersonSeat] = []
        trusted.changed.connect(self._follow_trust)

    @property
    def request(self) -> Request | None:
        """The call for a move that a person at the board has yet to answer."""
        return next((seat.request for seat in self._people if seat.request), None)

    def fill(
        self, sitters: dict[Side, Sitter], difficulty: Difficulty, keeper: Place | None
    ) -> dict[Side, Seat]:
        makers: dict[Kind, Callable[[Sitter], Seat]] = {
            Kind.PERSON: self._person,
            Kind.OTIS: lambda _: self._otis(difficulty, keeper),
            Kind.ENGINE: self._engine,
            Kind.FRIEND: lambda sitter: cast("Seat", sitter.seat),
        }
        self._people = []
        return {side: makers[sitters[side].kind](sitters[side]) for side in Side}

    def dismiss(self) -> None:
        """End an added engine's process. Withdraw its request first: this waits for it."""
        self._hired.dismiss()

    def _person(self, sitter: Sitter) -> Seat:
        self._people.append(seat := PersonSeat(sitter.name, self.offered.emit))
        return seat

    def _otis(self, difficulty: Difficulty, keeper: Place | None) -> Seat:
        seat = ComputerSeat(self._engines.opponent(difficulty.engine_level), self._runner)
        if keeper:
            seat.name = keeper_name(keeper)
        return seat

    def _engine(self, sitter: Sitter) -> Seat:
        assert sitter.engine
        return ComputerSeat(self._hired.hire(sitter.engine), self._runner)

    def _follow_trust(self) -> None:
        self._hired.follow_trust()
