"""What a drill and a book of problems have in common."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from kingfisher.coach import facts
from kingfisher.coach.facts import Fact
from kingfisher.coach.tasks import Clue
from kingfisher.desk.practice import words  # noqa: F401
from kingfisher.desk.practice.record import Kept
from kingfisher.narration import (
    hint_words,  # noqa: F401
    task_words,  # noqa: F401
)
from kingfisher.narration.narrator import Cast
from kingfisher.play.announcer import Announcer
from kingfisher.play.move_input import MoveInput
from kingfisher.play.worker import Worker
from kingfisher.players.otis import Otis
from kingfisher.rules import Move, Side
from kingfisher.storage.preferences import Settings


class PracticeController(QObject):
    kept: Kept[Any]

    updated = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings, self._otis = settings, Worker(self)
        self.announcer = Announcer(settings, self, in_notation=True)
        self.board = MoveInput(settings, self.announcer)
        self.board.chosen.connect(self._try)
        self.board.moved_on.connect(self._forget_hint)
        self._hinted = False

    @property
    def thinking(self) -> bool:
        return self._otis.busy

    @property
    def prompt(self) -> list[Fact]:
        """What stands in the panel: the task, or how it ended."""
        raise NotImplementedError

    @property
    def can_go_on(self) -> bool:
        raise NotImplementedError

    def activate(self) -> None:
        raise NotImplementedError

    def deactivate(self) -> None:
        self._otis.cancel()
        self.board.show(self.board.game)

    def go_on(self) -> None:
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def describe(self) -> None:
        position = facts.Pieces(self.board.game.position)
        self.announcer.answer(*self.prompt, position)

    def _try(self, move: Move) -> None:
        raise NotImplementedError

    def _seat(self, side: Side) -> None:
        if side is not self.announcer.narrator.cast.listener:  # A flipped board stays so.
            self.announcer.introduce(Cast({side.opponent: Otis().name}, side))

    def _pause_after(self, move: Move) -> int:
        hops = len(self.board.motion_of(move).path) + 1
        return self._settings.preferences.speed.hop_milliseconds * hops

    def _show_tried(self, move: Move) -> None:
        game, moved = self.board.game.copy(), self.board.account_of(move)
        game.record(move)
        self.board.show(game, (), facts.StillThinking(game.turn), played=move)
        self.updated.emit()
        self.announcer.tell(moved)

    def _give_hint(self, move: Move) -> None:
        """The piece, and then the whole move."""
        clue, self._hinted = Clue(move, self._hinted), True
        self._draw_arrows(*[move] * clue.whole)
        self.announcer.tell(clue)

    def _draw_arrows(self, *moves: Move) -> None:
        self.board.arrows = moves
        self.board.hold()

    def _forget_hint(self) -> None:
        self._hinted = False
