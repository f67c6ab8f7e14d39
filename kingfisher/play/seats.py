"""Who sits on one side of a live game."""

from collections.abc import Callable
from typing import NamedTuple

from kingfisher.play.jobs import Runner, Task
from kingfisher.players.player import Budget, Player, Reply
from kingfisher.rules import Game


class Request(NamedTuple):
    """A call for a move in a copy of the game. The answer waits at least `pause` milliseconds."""

    game: Game
    allowance: float | Budget | None
    pause: int
    answer: Callable[[Reply], object]
    fail: Callable[[Exception], object]


class PersonSeat:
    """Somebody at the board, who answers `request` whenever they like."""

    def __init__(self, name: str = "") -> None:
        self.name = name
        self.request: Request | None = None

    def ask(self, request: Request) -> None:
        self.request = request

    def withdraw(self) -> None:
        self.request = None


class ComputerSeat:
    def __init__(self, player: Player, runner: Runner) -> None:
        self.name, self.player, self._runner = player.name, player, runner

    def ask(self, request: Request) -> None:
        def think(task: Task) -> Reply:
            if isinstance(request.allowance, Budget):
                return self.player.reply_within(request.game, request.allowance, task.stop)
            return self.player.reply(request.game, seconds=request.allowance, stop=task.stop)

        self._runner.start(think, request.answer, request.fail, pause=request.pause)

    def withdraw(self) -> None:
        self._runner.cancel()


Seat = PersonSeat | ComputerSeat
