"""The Settings dialog, with the desk's own page."""

from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.narration.narrator import SideNames
from kingfisher.ui.settings.dialog import SettingsDialog


class DeskSettingsDialog(SettingsDialog):
    def _own_pages(self) -> dict[str, list[QWidget]]:
        names = {
            SideNames.BOOKS: tr("Black and White"),
            SideNames.CLASSIC: tr("Red and White"),
            SideNames.COOKIES: tr("Chocolate and Shortbread"),
        }
        return {tr("&Desk"): [self._choice(tr("&Names of the sides"), "desk_sides", names)]}
