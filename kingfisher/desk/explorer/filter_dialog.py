"""Choosing whose games the explorer counts."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QWidget

from kingfisher.i18n import tr
from kingfisher.library.game_filter import GameFilter, Owner, years_in
from kingfisher.rules import Side
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import LineEdit
from kingfisher.ui.widgets import Choice, Scroller, label, label_for, stack

LONGEST_FIELD = 100  # characters


class FilterDialog(Dialog):
    size_in_lines = QSize(26, 0)

    def __init__(
        self,
        stage: Stage,
        last: GameFilter,
        owner: Owner,
        then: Callable[[GameFilter], None],
        *,
        for_report: bool = False,
    ) -> None:
        super().__init__(stage, tr("Report on a Player") if for_report else tr("Whose Games"))
        self._owner, self._for_report, self._speaker = owner, for_report, Speaker(self)
        self.player, self.years = LineEdit(), LineEdit()
        for field, text in ((self.player, last.player), (self.years, last.years)):
            field.setMaxLength(LONGEST_FIELD)
            field.setText(text)
        self.years.setPlaceholderText(tr("like 1946-1958"))
        sides = {None: tr("Either")} | {side: stage.narrator.side(side) for side in Side}
        self.side = Choice[Side | None](tr("The player's colou&r"), sides, last.side, columns=3)
        self.mine = QCheckBox(tr("Only &my games"))
        self.mine.setChecked(last.owner is not None)
        self.fault = label()
        player, years = label_for(tr("&Player:"), self.player), label_for(tr("&Years:"), self.years)
        stack(form := QWidget(), player, self.player, self.side, years, self.years, self.mine)
        self.column.addWidget(Scroller(form))
        self.column.addWidget(self.fault)
        self.finish(tr("&Show"), tr("&Cancel"))
        if not for_report:
            everyone = self.buttons.addButton(
                tr("&All Games"), QDialogButtonBox.ButtonRole.ActionRole
            )
            everyone.clicked.connect(self._accept_all)
        self.accepted.connect(lambda: then(self._chosen()))
        self.player.selectAll()
        self.player.setFocus()

    def accept(self) -> None:
        chosen = self._chosen()
        try:
            years_in(chosen.years)
        except ValueError as error:
            self._refuse(str(error), self.years)
            return
        if (chosen.side or self._for_report) and not (chosen.player or chosen.owner):
            self._refuse(tr("Name a player, or choose your own games."), self.player)
        else:
            super().accept()

    def _refuse(self, cause: str, field: QWidget) -> None:
        field.setFocus()
        self.fault.setText(cause)
        self._speaker.say(cause)

    def _accept_all(self) -> None:
        self.player.clear()
        self.years.clear()
        self.side.choose(None)
        self.mine.setChecked(False)
        self.accept()

    def _chosen(self) -> GameFilter:
        owner = self._owner if self.mine.isChecked() else None
        player, years = self.player.text().strip(), self.years.text().strip()
        return GameFilter(player, self.side.chosen, years, owner)
