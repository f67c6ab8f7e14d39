"""Playing on from a studied position: as which side, against whom, and with what clocks."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.play.new_games import GamePlan
from kingfisher.rules import Side
from kingfisher.storage.engine_list import ListedEngine
from kingfisher.ui.dialogs.chooser.clock import ClockButton
from kingfisher.ui.dialogs.engines import engine_choice
from kingfisher.ui.dialogs.nonblocking import Dialog
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Choice, Scroller, page


class PlayFromHereDialog(Dialog):
    def __init__(
        self, stage: Stage, engines: list[ListedEngine], start: Callable[[Side, GamePlan], object]
    ) -> None:
        super().__init__(stage, tr("Play from Here"))
        narrator, turn = stage.announcer.narrator, stage.board.game.turn
        sides = {side: narrator.side(side) for side in Side}
        sides[turn] = tr("{side}, to move").format(side=sides[turn])
        self.side = Choice(tr("&Your side"), sides, narrator.cast.listener or turn)
        self.opponent = engine_choice(tr("Opponen&t"), tr("Otis"), engines)
        self.clocks, contents = ClockButton(None), QWidget()
        page(contents, self.side, self.opponent, self.clocks).addStretch()
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&Play"), tr("&Cancel"))
        self.accepted.connect(lambda: start(self.side.chosen, self._plan()))
        self.side.buttons[self.side.chosen].setFocus()

    def _plan(self) -> GamePlan:
        return GamePlan(control=self.clocks.value, engine=self.opponent.chosen)
