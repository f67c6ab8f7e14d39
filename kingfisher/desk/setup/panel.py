"""Beside a position being set up: what to place, who is to move, and the ways on."""

from collections.abc import Callable
from functools import partial

from kingfisher.coach.facts import Score
from kingfisher.desk.setup.controller import KINDS, SetupController
from kingfisher.i18n import tr
from kingfisher.rules import START, Piece, Position, Side
from kingfisher.ui.widgets import Button, Card, Choice, FlowOfButtons


class SetupPanel(Card):
    def __init__(self, setup: SetupController, finish: Callable[[Side | None], None]) -> None:
        brushes: dict[Piece | None, str] = {None: tr("Each kind in turn")}
        self.brush = Choice(tr("P&iece to place"), brushes | dict.fromkeys(KINDS, ""), None)
        self.turn = Choice(tr("&To move"), dict.fromkeys(Side, ""), Side.BLACK)
        self.play = {side: Button("", partial(finish, side), "primary") for side in Side}
        clear = Button(tr("&Clear"), lambda: self._change(Position(0, 0, 0, setup.position.turn)))
        boards = FlowOfButtons(clear, Button(tr("Sta&rt Position"), lambda: self._change(START)))
        study = Button(tr("St&udy It"), partial(finish, None))
        super().__init__(self.brush, self.turn, boards, *self.play.values(), study)
        self._setup = setup
        self.brush.changed.connect(lambda: setattr(setup, "brush", self.brush.chosen))
        self.turn.changed.connect(lambda: setup.change(setup.position.with_turn(self.turn.chosen)))
        setup.updated.connect(lambda: self.turn.choose(setup.position.turn))
        setup.announcer.reworded.connect(self._name_sides)
        self._name_sides()

    def _name_sides(self) -> None:
        name = self._setup.announcer.narrator.side
        for kind in KINDS:
            text = tr("{side} king") if kind.king else tr("{side} man")
            self.brush.buttons[kind].setText(text.format(side=name(kind.side)))
        for side, text in zip(Side, (tr("Pl&ay as {side}"), tr("Pla&y as {side}")), strict=True):
            self.turn.buttons[side].setText(name(side))
            self.play[side].setText(text.format(side=name(side)))

    def _change(self, position: Position) -> None:
        self._setup.change(position)
        self._setup.announcer.tell(Score(position))
