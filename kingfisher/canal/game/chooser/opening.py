"""The chooser's way to a tournament opening: one button, which names what is chosen."""

from kingfisher.coach.ballots import Ballot, Deck
from kingfisher.i18n import tr
from kingfisher.narration.opening_words import short_name
from kingfisher.ui.opening_choice import OpeningsDialog
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button


class OpeningButton(Button):
    def __init__(self, stage: Stage) -> None:
        super().__init__("", self._choose)
        self._stage = stage
        self._take(None)

    def _choose(self) -> None:
        self.setFocus()  # Even if pressed by its letter, so that the choice is heard afterwards.
        uses = {tr("Ch&oose"): self._take}
        OpeningsDialog(self._stage, uses, self, lambda: self._take(None)).open()

    def _take(self, opening: Ballot | Deck | None) -> None:
        self.value = opening
        if opening:
            self.setText(tr("Openi&ng: {name}…").format(name=short_name(opening)))
        else:
            self.setText(tr("Openi&ng: the usual start…"))
