"""The chooser's Far Away tab. The rest is loaded only for a player who has asked for it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from kingfisher.canal.friends import FILE
from kingfisher.canal.game import feature as game
from kingfisher.canal.game.additions import OwnPage, Tab
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.ui.dialog import tell
from kingfisher.ui.widgets import Button, label, page

if TYPE_CHECKING:
    from kingfisher.canal.friends.controller import FarAway


class _OffPage(OwnPage):
    def __init__(self, feature: "Feature") -> None:
        super().__init__()
        self._feature, self._button = feature, Button(tr("&Turn It On…"), self.play)
        about = tr("Play somebody you know on another computer. An adult must turn this on first.")
        self._button.setAccessibleDescription(about)
        page(self, label(about), self._button).addStretch()

    def take_focus(self) -> None:
        self._button.setFocus()

    def play(self) -> None:
        self._feature.set_up(self)


class Feature(QObject):
    def __init__(self, canal: Canal) -> None:
        super().__init__(canal)
        self._canal, self._games = canal, canal.feature(game.Feature)
        self._loaded: FarAway | None = None
        self.tab = Tab(tr("Far Awa&y"), "far-away", self._make_page, self._has_friends)
        self._games.additions.tabs.append(self.tab)
        canal.chores.append(self._if_on)

    def load(self) -> "FarAway | None":
        """None without QtWebSockets."""
        if not self._loaded:
            try:
                from kingfisher.canal.friends.controller import FarAway  # too heavy for the start
            except ImportError:
                return None
            self._loaded = FarAway(self._canal, self._games, self.tab)
        return self._loaded

    def set_up(self, over: QWidget) -> None:
        if far_away := self.load():
            far_away.set_up(over)
        else:
            lack = tr("Playing far away needs Kingfisher's sound extra, PySide6-Addons.")
            tell(over, tr("Play Far Away"), lack)

    def _if_on(self) -> "FarAway | None":
        far_away = self.load() if (self._canal.profile.folder / FILE).exists() else self._loaded
        return far_away if far_away and far_away.is_on else None

    def _has_friends(self) -> bool:
        return bool((far_away := self._if_on()) and far_away.friends.everyone)

    def _make_page(self) -> OwnPage:
        return far_away.make_page() if (far_away := self._if_on()) else _OffPage(self)
