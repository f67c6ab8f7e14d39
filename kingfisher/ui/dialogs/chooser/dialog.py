"""The dialog. Each of its pages makes a GamePlan."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSize

from kingfisher.i18n import tr
from kingfisher.play.game_controller import GameController
from kingfisher.play.new_games import GamePlan
from kingfisher.storage.profile import Profile
from kingfisher.ui.dialogs.chooser.opening import OpeningButton
from kingfisher.ui.dialogs.chooser.otis_page import OtisPage
from kingfisher.ui.dialogs.chooser.pair_page import PairPage
from kingfisher.ui.dialogs.nonblocking import Dialog, tell
from kingfisher.ui.drawing import icon
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Scroller, Tabs


class ChooserDialog(Dialog):
    size_in_lines = QSize(32, 41)

    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        game: GameController,
        for_two: bool,
        start: Callable[[GamePlan], object],
    ) -> None:
        super().__init__(stage, tr("Choose a Game"))
        last, preferences = GamePlan.like(game.saved), profile.settings.preferences
        self.otis = OtisPage(preferences, 0 if last.pair else last.head_start)
        self.pair = PairPage(profile, game, last if last.pair else GamePlan())
        self._tabs = Tabs(tr("Kind of game"))
        self._tabs.addTab(Scroller(self.otis), icon("otis"), tr("Play &Otis"))
        self._tabs.addTab(Scroller(self.pair), icon("two-players"), tr("T&wo Players"))
        self._tabs.setCurrentIndex(for_two)
        self.column.addWidget(self._tabs)
        self.opening = OpeningButton(stage)
        self.column.addWidget(self.opening)
        self.finish(tr("&Play"), tr("&Cancel"))
        self.accepted.connect(lambda: start(replace(self._page.plan(), opening=self.opening.value)))
        self._page.take_focus()

    @property
    def _page(self) -> OtisPage | PairPage:
        return self.pair if self._tabs.currentIndex() else self.otis

    def accept(self) -> None:
        if self._page is self.pair and (problem := self.pair.problem()):
            tell(self, self.windowTitle(), problem)
        elif self.opening.value and self._page.head_start.value:
            problem = tr("A game from a tournament opening cannot have a head start as well.")
            tell(self, self.windowTitle(), problem)
        else:
            super().accept()
