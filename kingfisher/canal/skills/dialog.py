"""Each skill, with a way to practise it; and on a second page, the statistics."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from kingfisher.canal.game.statistics.record import Statistics
from kingfisher.canal.learning.practice import Practice
from kingfisher.canal.skills.results_page import ResultsPage
from kingfisher.canal.skills.skill_card import SkillCard
from kingfisher.canal.skills.words import grade_text
from kingfisher.i18n import tr
from kingfisher.learner.lessons import Skill
from kingfisher.learner.record import Progress
from kingfisher.learner.skills import own_games, standings
from kingfisher.narration.phrases import sentences
from kingfisher.play.own_games import my_games_path
from kingfisher.storage.profile import Profile
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Scroller, Tabs

_MOST_ABREAST = 3
_GAP = 24  # a card's share of the margins and the scroll bar


class SkillsDialog(Dialog):
    size_in_lines = QSize(76, 34)

    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        follow: Callable[[Practice], None],
        come_back: Callable[[], None],
    ) -> None:
        super().__init__(stage, tr("Skills and Statistics"))
        self._reader, progress = stage.reader, profile.store(Progress)
        found = standings(progress, own_games(my_games_path(profile)))
        self._summary = sentences(*(grade_text(*each) for each in found.items()))

        def practise(skill: Skill) -> None:
            self.accept()
            follow(Practice.of_skill(skill, progress, come_back))

        self.cards = {
            skill: SkillCard(skill, standing, stage.theme, partial(practise, skill))
            for skill, standing in found.items()
        }
        skills, tabs = QWidget(), Tabs(tr("Skills and Statistics"))
        self._grid, self.results = QGridLayout(skills), ResultsPage(profile.store(Statistics))
        self._arrange(1)
        tabs.addTab(Scroller(skills), tr("&Skills"))
        tabs.addTab(self.results, tr("S&tatistics"))
        # Orca names the tab alone, so the focus must not slip into its page unheard.
        tabs.currentChanged.connect(lambda: tabs.tabBar().setFocus())
        self.column.addWidget(tabs)
        self.finish(art="do-take-back")
        self.cards[Skill.RULES].button.setFocus()

    def sizeHint(self) -> QSize:
        return self.size_in_lines * self.fontMetrics().height()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._reader.read(self._summary)

    def resizeEvent(self, event: QResizeEvent) -> None:
        widest = max(card.minimumSizeHint().width() for card in self.cards.values())
        self._arrange(min(max((self.width() - _GAP) // (widest + _GAP), 1), _MOST_ABREAST))

    def _arrange(self, abreast: int) -> None:
        for place, card in enumerate(self.cards.values()):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(place, abreast))
        for column in range(_MOST_ABREAST):
            self._grid.setColumnStretch(column, int(column < abreast))
