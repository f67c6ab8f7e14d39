"""Playing on from a studied position: as which side, against whom, and with what clocks."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.play.engine_list import ListedEngine
from kingfisher.play.handover import PositionToPlay
from kingfisher.rules import Side
from kingfisher.ui.clock_choice import ClockButton
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.engine_choice import engine_choice
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Choice, Scroller, page


class PlayFromHereDialog(Dialog):
    size_in_lines = QSize(22, 0)

    def __init__(
        self, stage: Stage, engines: list[ListedEngine], start: Callable[[PositionToPlay], object]
    ) -> None:
        super().__init__(stage, tr("Play from Here"))
        self._position, self._house_rule = stage.game.position, stage.game.captures_optional
        narrator, turn = stage.narrator, self._position.turn
        engines = [] if self._house_rule else engines  # None of them knows it.
        sides = {side: narrator.side(side) for side in Side}
        sides[turn] = tr("{side}, to move").format(side=sides[turn])
        self.side = Choice(tr("&Your side"), sides, narrator.cast.listener or turn)
        self.opponent = engine_choice(tr("Opponen&t"), tr("Otis"), engines)
        self.clocks, contents = ClockButton(None), QWidget()
        page(contents, self.side, self.opponent, self.clocks).addStretch()
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&Play"), tr("&Cancel"))
        self.accepted.connect(lambda: start(self._terms()))
        self.side.buttons[self.side.chosen].setFocus()

    def _terms(self) -> PositionToPlay:
        side, control, engine = self.side.chosen, self.clocks.value, self.opponent.chosen
        return PositionToPlay(self._position, side, self._house_rule, control, engine)
