"""The dialog. Each of its pages makes a GamePlan."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QSize

from kingfisher.canal.game.additions import OwnPage, Tab
from kingfisher.canal.game.chooser.engine_page import EnginePage
from kingfisher.canal.game.chooser.opening import OpeningButton
from kingfisher.canal.game.chooser.otis_page import OtisPage
from kingfisher.canal.game.chooser.pair_page import PairPage
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.i18n import tr
from kingfisher.play.engine_list import EngineList
from kingfisher.storage.profile import Profile
from kingfisher.ui.clock_choice import ClockButton
from kingfisher.ui.dialog import Dialog, tell
from kingfisher.ui.drawing import icon
from kingfisher.ui.speech.read_aloud import read_in
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import FlowOfButtons, Scroller, Tabs


class ChooserDialog(Dialog):
    size_in_lines = QSize(32, 41)

    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        game: GameController,
        for_two: bool,
        start: Callable[[GamePlan], object],
        waiting_for: Callable[[GamePlan], object],
    ) -> None:
        super().__init__(stage, tr("Choose a Game"))
        last, preferences = GamePlan.like(game.saved), profile.settings.preferences
        self.otis = OtisPage(
            preferences, 0 if last.pair or last.engine else last.head_start, waiting_for
        )
        self.pair = PairPage(profile, game, last if last.pair else GamePlan())
        self._own: dict[int, OwnPage] = {}
        self._tabs = Tabs(tr("Kind of game"))
        self._tabs.addTab(Scroller(self.otis), icon("otis"), tr("Play &Otis"))
        self._tabs.addTab(Scroller(self.pair), icon("two-players"), tr("T&wo Players"))
        self._pages: list[OtisPage | PairPage | EnginePage] = [self.otis, self.pair]
        if profile.store(EngineList).engines:
            self._pages.append(engines := EnginePage(profile, last))
            self._tabs.addTab(Scroller(engines), tr("An &Engine"))
        again = last.engine in profile.store(EngineList).engines and not for_two
        self._tabs.setCurrentIndex(len(self._pages) - 1 if again else for_two)
        self.column.addWidget(self._tabs)
        self.opening, self.clocks = OpeningButton(stage), ClockButton(last.control)
        self._terms = FlowOfButtons(self.opening, self.clocks)
        self.column.addWidget(self._terms)
        self._tabs.currentChanged.connect(self._follow_page)
        self._follow_page()
        self.finish(tr("&Play"), tr("&Cancel"), art="do-go-on")
        self.accepted.connect(lambda: start(self._plan()))
        self._page.take_focus()
        self.otis.levels.changed.connect(self._read_page)
        self._tabs.currentChanged.connect(self._read_page)
        self._read_page()

    def add_tabs(self, tabs: Sequence[Tab], chosen: Tab | None) -> None:
        for tab in tabs:
            scroller = Scroller(own := tab.make())
            self._own[index := self._tabs.addTab(scroller, icon(tab.art), tab.text)] = own
            if tab is chosen:
                self._tabs.setCurrentIndex(index)
                own.take_focus()

    @property
    def own_page(self) -> OwnPage | None:
        return self._own.get(self._tabs.currentIndex())

    @property
    def _page(self) -> OtisPage | PairPage | EnginePage:
        return self._pages[self._tabs.currentIndex()]

    def _plan(self) -> GamePlan:
        return replace(self._page.plan(), opening=self.opening.value, control=self.clocks.value)

    def _follow_page(self) -> None:
        self._terms.setVisible(not self.own_page)
        self.clocks.set_for_two(not self.own_page and self._page is self.pair)

    def _read_page(self) -> None:
        if not self.own_page and self._page is self.otis:
            read_in(self, self.otis.sentence.text())
        else:
            read_in(self, tr("Choose who plays. Then press the green arrow."))

    def accept(self) -> None:
        if self.own_page:
            self.own_page.play()
        elif self._page is self.pair and (problem := self.pair.problem()):
            tell(self, self.windowTitle(), problem)
        elif self.opening.value and self._page.head_start.value:
            problem = tr("A game from a tournament opening cannot have a head start as well.")
            tell(self, self.windowTitle(), problem)
        else:
            super().accept()
