"""A game that is being played: the rules, two seats and their clocks. The window's games and a
match's are both this."""

from collections.abc import Callable, Mapping

from kingfisher.play.seats import PersonSeat, Request, Seat
from kingfisher.players.clock import Clock
from kingfisher.players.player import Reply
from kingfisher.rules import Game, Move, Side
from kingfisher.rules.acts import Act, acts_of, perform


class LiveGame:
    """After each move it tells `on_move`, and waits until it is told to proceed."""

    def __init__(
        self,
        game: Game,
        seats: Mapping[Side, Seat],
        on_move: Callable[[Side, Move], object],
        on_failure: Callable[[Exception], object],
        clocks: Mapping[Side, Clock] | None = None,
    ) -> None:
        self.game, self.seats, self._clocks = game, seats, clocks or {}
        self._on_move, self._on_failure = on_move, on_failure

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if isinstance(self.seats[side], PersonSeat)]

    def proceed(self, pause: int = 0) -> None:
        """Ask the seat on move, unless the game is over."""
        self.hold()
        if not self.game.outcome:
            clock = self._clocks.get(self.game.turn)
            seconds = clock.allowance() if clock else None
            request = Request(self.game.copy(), seconds, pause, self._take, self._on_failure)
            self.seats[self.game.turn].ask(request)

    def hold(self) -> None:
        for seat in self.seats.values():
            seat.withdraw()

    def perform(self, *acts: Act) -> None:
        self.hold()
        for act in acts:
            perform(self.game, act)

    def take_back(self) -> list[Act]:
        """Go back to just before a person's last act. Returns what was taken back, in order."""
        self.hold()
        acts = acts_of(self.game)
        while self.game.undo() and self.game.turn not in self.people:
            pass
        return acts[len(self.game.moves) :]

    def _take(self, reply: Reply) -> None:
        side = self.game.turn
        try:
            self.perform(reply.move)
        except ValueError as illegal:
            self._on_failure(illegal)
            return
        if clock := self._clocks.get(side):
            clock.charge(reply.cpu_seconds)
        self._on_move(side, reply.move)
