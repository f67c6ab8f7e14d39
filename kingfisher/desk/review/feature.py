"""The Review pane and menu."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from kingfisher.coach.facts import Remark
from kingfisher.desk.panes.pane import Place
from kingfisher.desk.progress import ProgressDialog
from kingfisher.desk.review.controller import Reviewing
from kingfisher.desk.review.file_review import FileReview
from kingfisher.desk.review.panel import ReviewPanel
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.play.handover import PositionToPlay
from kingfisher.play.worker import Worker
from kingfisher.ui.commands import Commands


class Feature(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._stage, self._study = desk, desk.stage, desk.study
        study = desk.study.controller
        self.reviewing = Reviewing(study, lambda found: desk.keep_mistakes(found), desk.engines)
        self._file_review, self._file_worker = FileReview(desk.engines), Worker(self)
        self.panel = ReviewPanel(study, self.reviewing, self._try_again)
        self._pane = desk.panes.add(
            "review", tr("Re&view"), self.panel, Place.BOTTOM_RIGHT, usual=False
        )
        self._tree = study.tree
        study.restructured.connect(self._follow_game)
        self._study.rested.connect(self.reviewing.stop)
        self._stage.restyled.connect(self._restyle)
        self._restyle()
        self._fill(desk.study_menu.addMenu(tr("&Review")))

    def _fill(self, menu: QMenu) -> None:
        def has_moves() -> object:
            on_stage = self._study.is_on_stage()
            return self._study.tree().root.children if on_stage else self._stage.game.moves

        review, anywhere = self.reviewing, Commands(self._stage, self._stage.updated)
        add = partial(self._study.commands(review.changed).add, menu)
        reviewed = partial(add, when=lambda: review.nodes)
        start = anywhere.add(menu, tr("&Review the Game"), self._review, "Ctrl+R", when=has_moves)
        self._desk.add_tool(start, "review", tr("Review"))
        add(tr("Review It &Deeply"), partial(self._review, deeply=True), when=has_moves)
        add(tr("Review the Whole &File…"), self._review_file)
        add(tr("&Cancel the Review"), review.cancel, when=lambda: review.running)
        reviewed(tr("&Next Mistake"), review.go_to_next_mistake, "X")
        add(tr("Show &Why"), review.show_why, "Y", when=lambda: review.can_show_why)
        reviewed(tr("The Graph &in Words"), review.tell_story, "I")
        reviewed(tr("&Put the Notes into the Game"), review.put_notes_in)
        reviewed(tr("&Export with Notes…"), lambda: self._desk.files.export(review.annotated()))

    def _follow_game(self) -> None:
        """With nothing to show of another game, the pane should hide nothing."""
        before, self._tree = self._tree, self._study.tree()
        if before is not self._tree and self.panel.isVisible() and not self.reviewing.nodes:
            self._pane.give_way()

    def _review(self, *, deeply: bool = False) -> None:
        if self._study.is_on_stage():
            self._pane.reveal()
            self.reviewing.start(deeply=deeply)
        else:
            self._desk.study_the_board("Ctrl+R")

    def _review_file(self) -> None:
        records = self._study.controller.document.collection.records
        sides = self._stage.preferences.desk_sides
        dialog = ProgressDialog(self._stage, tr("Reviewing every game"), self._file_worker)
        dialog.run(
            lambda task: self._file_review.run(
                records, sides, task.stop, task.relay(dialog.show_progress)
            ),
            self._desk.files.export,
            tr("The file cannot be reviewed."),
        )

    def _try_again(self) -> None:
        """From before a move that the review blames, or else from the position on the board."""
        study = self._study.controller
        position = (study.blamed or study.node).position
        if position.legal_moves():
            side = self._stage.narrator.cast.listener or position.turn
            self._desk.position_sent.emit(
                PositionToPlay(position, side, study.tree.captures_optional)
            )
        else:
            study.announcer.refuse(Remark.GAME_OVER)

    def _restyle(self) -> None:
        self.panel.graph.theme = self._stage.theme
