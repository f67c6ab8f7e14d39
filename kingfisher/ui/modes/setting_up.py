"""Setting up a position, to play against Otis or to study."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from kingfisher.coach.wording import capitalised
from kingfisher.i18n import tr
from kingfisher.play.study.setup import KINDS, SetupController
from kingfisher.rules import START, Piece, Position, Side
from kingfisher.storage.preferences import Settings
from kingfisher.ui.modes.mode import Caption, Mode
from kingfisher.ui.stage import Stage
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import Button, Card, Choice, FlowOfButtons


class SettingUp(Mode):
    controller: SetupController
    takes_typed_moves = False

    practice_requested = Signal(object, object, bool)  # Position, the player's Side, house rule
    study_requested = Signal()

    def __init__(self, settings: Settings, stage: Stage) -> None:
        super().__init__(stage)
        self.controller = setup = SetupController(settings, self)
        brushes: dict[Piece | None, str] = {None: tr("Each kind in turn")}
        self.brush = Choice(tr("&Piece to place"), brushes | dict.fromkeys(KINDS, ""), None)
        self.turn = Choice(tr("&To move"), dict.fromkeys(Side, ""), Side.BLACK)
        self.play = {side: Button("", self._player(side), "primary") for side in Side}
        self.panel = Card(
            self.brush,
            self.turn,
            FlowOfButtons(
                Button(tr("&Clear"), lambda: self._change(Position(0, 0, 0, setup.game.turn))),
                Button(tr("Sta&rt Position"), lambda: self._change(START)),
            ),
            *self.play.values(),
            Button(tr("St&udy It"), lambda: self._if_possible(self.study_requested.emit)),
        )
        self.brush.changed.connect(self._brush_chosen)
        self.turn.changed.connect(
            lambda: setup.change(setup.game.position.with_turn(self.turn.chosen))
        )

    def caption(self) -> Caption:
        return Caption(
            tr("Set Up"), self.controller.wording.score(self.controller.game.position), ""
        )

    def refresh(self, theme: Theme) -> None:
        wording = self.controller.wording
        self.turn.choose(self.controller.game.turn)
        for kind in KINDS:
            self.brush.buttons[kind].setText(capitalised(wording.piece(kind)))
        for side, text in (
            (Side.BLACK, tr("Pl&ay as {side}")),
            (Side.WHITE, tr("Pla&y as {side}")),
        ):
            self.turn.buttons[side].setText(wording.side(side))
            self.play[side].setText(text.format(side=wording.side(side)))

    def _brush_chosen(self) -> None:
        self.controller.brush = self.brush.chosen

    def _change(self, position: Position) -> None:
        self.controller.change(position)
        self.controller.say(self.controller.wording.score(position))

    def _player(self, side: Side) -> Callable[[], None]:
        setup = self.controller
        return lambda: self._if_possible(
            lambda: self.practice_requested.emit(
                setup.game.position, side, setup.preferences.captures_optional
            )
        )

    def _if_possible(self, then: Callable[[], None]) -> None:
        if problem := self.controller.problem():
            self.controller.refuse(problem)
        else:
            then()
