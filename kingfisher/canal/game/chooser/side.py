"""Which side a lone person takes."""

from PySide6.QtCore import QSize

from kingfisher.i18n import tr
from kingfisher.narration.narrator import SideNames
from kingfisher.rules import Side
from kingfisher.storage.preferences import Preferences, SideChoice
from kingfisher.ui.drawing import icon
from kingfisher.ui.widgets import BUTTON_PICTURE, Choice


class Sides(Choice[SideChoice]):
    def __init__(self, preferences: Preferences) -> None:
        self._before, names = preferences.side, preferences.theme.side_names
        options = {
            SideChoice.CHOCOLATE: names.of(Side.BLACK)[0],
            SideChoice.SHORTBREAD: names.of(Side.WHITE)[0],
            SideChoice.TAKE_TURNS: tr("Take turns"),
        }
        super().__init__(tr("Your &side"), options, preferences.side, 3)
        self.buttons[SideChoice.CHOCOLATE].setAccessibleDescription(tr("You move first."))
        for side in (SideChoice.CHOCOLATE, SideChoice.SHORTBREAD):
            if names is SideNames.COOKIES:
                self.buttons[side].setIcon(icon(f"side-{side}"))
                self.buttons[side].setIconSize(QSize(BUTTON_PICTURE, BUTTON_PICTURE))

    @property
    def value(self) -> SideChoice | None:
        """Nothing if it was left alone, so that a waiting game is taken up as it is."""
        return None if self.chosen is self._before else self.chosen
