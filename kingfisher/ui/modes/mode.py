"""One use of the board, as the stage sees it."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtWidgets import QWidget

from kingfisher.coach.facts import Timed
from kingfisher.coach.reactions import Face
from kingfisher.play.announcer import Announcer
from kingfisher.play.move_input import MoveInput

if TYPE_CHECKING:
    from kingfisher.pdn import GameTree
    from kingfisher.ui.stage import Stage


class Controller(Protocol):
    board: MoveInput
    announcer: Announcer

    @property
    def updated(self) -> SignalInstance: ...

    def activate(self) -> None: ...

    def deactivate(self) -> None: ...


class Caption(NamedTuple):
    """What stands beside Otis's portrait."""

    title: str
    detail: str
    status: str = ""
    thinking: bool = False
    face: Face | None = None
    remark: str = ""  # in his speech bubble
    settled: bool = False  # Few messages will follow, so no room is kept for them.
    banner: QWidget | None = None  # in place of the portrait and the title


class Verb(Enum):
    """A menu item that several modes answer to, each in its own way."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    PLAY_OUT_HINT = auto()
    GO_ON = auto()
    DESCRIBE = auto()
    START_AGAIN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    OFFER_DRAW = auto()
    RESIGN = auto()
    STOP_CLOCKS = auto()


class Handler(NamedTuple):
    run: Callable[[], object]
    applies: Callable[[], object] = lambda: True


class Mode(QObject):
    handlers: Mapping[Verb, Handler]
    is_home = False
    fills_side = False  # whether the panel wants all the height that there is

    def __init__(self, controller: Controller, stage: "Stage") -> None:
        super().__init__(stage)
        self.controller, self._stage = controller, stage
        self.board, self.announcer = controller.board, controller.announcer

    @property
    def panel(self) -> QWidget:
        raise NotImplementedError

    def caption(self) -> Caption:
        raise NotImplementedError

    def is_on_stage(self) -> bool:
        return self._stage.mode is self

    def press(self, square: int) -> None:
        self.board.press(square)

    def take_typed(self, text: str) -> None:
        self.board.type_move(text)

    def whereabouts(self) -> str:
        """What this is, for a player who cannot see the panel."""
        caption = self.caption()
        lines = (caption.title, *caption.detail.replace(" · ", "\n").splitlines())
        return " ".join(f"{line.rstrip('.!')}." for line in lines)

    def tell_time(self) -> None:
        self.announcer.answer(Timed(None))

    def tree(self) -> "GameTree":
        """The game on the board, to copy or to study."""
        from kingfisher.pdn import GameTree

        return GameTree.from_game(self.board.game)

    def leave(self, then: Callable[[], None]) -> None:
        """Call `then` once the player has agreed to lose whatever leaving would cost."""
        then()
