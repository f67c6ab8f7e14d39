"""Studying a game."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from kingfisher.coach.review import Grade
from kingfisher.coach.review_report import annotate
from kingfisher.i18n import tr
from kingfisher.pdn import Collection, write_tree
from kingfisher.play.study.analysis import Analysis
from kingfisher.play.study.controller import StudyController
from kingfisher.play.study.document import Document
from kingfisher.play.study.reviewing import Reviewing
from kingfisher.storage.profile import Profile
from kingfisher.ui.modes.mode import Caption, Mode
from kingfisher.ui.modes.study_files import StudyFiles
from kingfisher.ui.panels.study_panel import StudyPanel
from kingfisher.ui.stage import Stage
from kingfisher.ui.theme import Theme

LONGEST_TITLE = 60


class Studying(Mode):
    controller: StudyController
    panel: StudyPanel
    fills_side = True

    practice_requested = Signal(object, object, bool)  # Position, the player's Side, house rule

    def __init__(self, profile: Profile, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.controller = study = StudyController(profile.settings, self)
        self.analysis, self.reviewing = Analysis(study), Reviewing(study)
        self.files = StudyFiles(study, profile, stage, self._show)
        self.panel = StudyPanel(study, self.analysis, self.reviewing, self.try_again)
        self.panel.tabs.currentChanged.connect(self._follow_position)
        study.travelled.connect(self._follow_position)
        self.reviewing.changed.connect(lambda: study.changed.emit(None))

    def caption(self) -> Caption:
        study, document = self.controller, self.controller.document
        games, tags = document.count, study.tree.tags
        details = [
            tr("Game {number} of {total}").format(number=document.index + 1, total=games)
            * (games > 1),
            tags.get("Result", "").strip("*")[:LONGEST_TITLE],
            study.opening,
            tr("House rule") * study.tree.captures_optional,
            tr("Not saved") * document.unsaved,
        ]
        return Caption(study.title[:LONGEST_TITLE], " · ".join(filter(None, details)), "")

    def refresh(self, theme: Theme) -> None:
        self.panel.refresh(theme)

    def leave(self, then: Callable[[], None]) -> None:
        """The study keeps its place and its edits, so there is nothing to ask."""
        self._rest()
        then()

    def review(self) -> None:
        self.panel.tabs.setCurrentWidget(self.panel.review)
        self.reviewing.start()

    def show_analysis(self) -> None:
        self.panel.tabs.setCurrentWidget(self.panel.analysis)
        self.panel.analysis.lines.setFocus()

    def tell_analysis(self) -> None:
        if self.analysis.candidates:
            self.controller.say(self.analysis.summary())
        else:
            self.panel.tabs.setCurrentWidget(self.panel.analysis)
            self.controller.say(tr("Analysing…"))

    def edit_comment(self) -> None:
        self.panel.tabs.setCurrentWidget(self.panel.comment)
        self.panel.comment.setFocus()

    def try_again(self) -> None:
        """From before a move that the review blames, or else from the position on the board."""
        study = self.controller
        verdict = study.verdicts.get(study.node)
        position = (
            verdict.position if verdict and verdict.grade is not Grade.GOOD else study.node.position
        )
        if position.legal_moves():
            side = study.you or position.turn
            self.practice_requested.emit(position, side, study.tree.captures_optional)
        else:
            study.refuse(study.wording.game_is_over())

    def export_review(self) -> None:
        tree = Collection(write_tree(self.controller.tree)).records[0].read().tree
        annotate(tree, self.reviewing.verdicts)
        self.files.export(Document.of_tree(tree))

    def _show(self, prepare: Callable[[], object], then: Callable[[], object]) -> None:
        def load() -> None:
            self._rest()
            prepare()

        self._stage.enter(self, load, then)

    def _rest(self) -> None:
        self.analysis.stop()
        self.reviewing.cancel()

    def _follow_position(self) -> None:
        if self.controller.active and self.panel.tabs.currentWidget() is self.panel.analysis:
            self.analysis.start()
        else:
            self.analysis.stop()
