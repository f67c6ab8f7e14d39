"""Who has a head start, and of how many."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox

from kingfisher.canal.game.facts import Handicap
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.rules import Side
from kingfisher.rules.handicap import MOST_GIVEN
from kingfisher.ui.widgets import Choice, label, label_for

USUAL = 2


class HeadStart(Choice[int]):
    """Its value is GamePlan's. Whatever their sides will be, it calls the first person Black."""

    def __init__(self, head_start: int) -> None:
        options = {0: tr("Nobody"), 1: "", -1: ""}
        super().__init__(tr("&Head start for"), options, (head_start > 0) - (head_start < 0), 3)
        self._narrator = Narrator()
        self.count = QSpinBox(minimum=1, maximum=MOST_GIVEN, value=abs(head_start) or USUAL)
        self._caption = label_for(tr("How &many:"), self.count)
        self.meaning = label(look="quiet")
        self.grid.addWidget(self._caption, 1, 0)
        self.grid.addWidget(self.count, 1, 1, Qt.AlignmentFlag.AlignLeft)
        self.grid.addWidget(self.meaning, 2, 0, 1, 3)
        self.changed.connect(self._explain)
        self.count.valueChanged.connect(self._explain)

    @property
    def value(self) -> int:
        return self.chosen * self.count.value()

    def introduce(self, narrator: Narrator) -> None:
        self._narrator = narrator
        for sign, side in ((1, Side.BLACK), (-1, Side.WHITE)):
            self.buttons[sign].setText(narrator.player(side).replace("&", "&&"))
        self._explain()

    def _explain(self) -> None:
        meanings = {
            sign: self._narrator.say(Handicap(giver, self.count.value()))
            for sign, giver in ((1, Side.WHITE), (-1, Side.BLACK))
        }
        for sign, meaning in meanings.items():
            self.buttons[sign].setAccessibleDescription(meaning)
        self.meaning.setText(meanings.get(self.chosen, ""))
        for part in (self._caption, self.count, self.meaning):
            part.setVisible(bool(self.chosen))
