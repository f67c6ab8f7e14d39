"""A game under study on the stage, and the Study menu's items for its moves."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QMenu, QWidget

from kingfisher.coach.facts import Remark
from kingfisher.desk.panes.layout import Panes
from kingfisher.desk.panes.pane import Place
from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.panel import CommentBox, ScorePanel, Troubles
from kingfisher.desk.study.play_from_here import PlayFromHereDialog
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences
from kingfisher.narration.tag_words import title, year
from kingfisher.pdn import GameTree
from kingfisher.play.engine_list import EngineList
from kingfisher.play.engines import Engines
from kingfisher.storage.profile import Profile
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption, Handler, Mode, Verb

LONGEST_TITLE = 60


class Studying(Mode):
    controller: StudyController
    has_panes = True

    play_requested = Signal(object)  # a PositionToPlay
    stepped = Signal(int)  # to the next game, or to the one before
    rested = Signal()  # Whatever was working on this game should stop.

    def __init__(self, profile: Profile, engines: Engines, stage: Stage, panes: Panes) -> None:
        super().__init__(study := StudyController(profile.settings, engines), stage)
        study.setParent(self)
        self._profile, self._stage = profile, stage
        self._commands = self.commands()
        self.score, self.comment = ScorePanel(study, stage), CommentBox(study)
        panes.add("score", tr("S&core"), self.score, Place.SCORE)
        self._comment_pane = panes.add("comment", tr("C&omment"), self.comment, Place.UNDER_SCORE)
        self.handlers = {
            Verb.UNDO: Handler(study.undo, lambda: study.can_undo),
            Verb.REDO: Handler(study.redo, lambda: study.document.can_redo),
            Verb.HINT: Handler(study.hinting.give),
            Verb.PLAY_OUT_HINT: Handler(partial(study.hinting.give, play_out=True)),
            Verb.NEXT: Handler(partial(self.stepped.emit, 1)),
            Verb.PREVIOUS: Handler(partial(self.stepped.emit, -1)),
        }

    @cached_property
    def panel(self) -> QWidget:
        return Troubles(self.controller)

    def is_on_stage(self) -> bool:
        return self._stage.mode is self

    def commands(self, *signals: SignalInstance) -> Commands:
        """For menu items that apply only while the study is on the stage."""
        return Commands(self._stage, self.controller.updated, *signals, during=self.is_on_stage)

    def fill_menu(self, menu: QMenu) -> None:
        self._commands.add(menu, tr("&Play from Here…"), self._play_from_here, "Ctrl+P")
        self.moves_menu = menu.addMenu(tr("Mo&ves"))
        self._fill_moves_menu(self.moves_menu)
        self.score.moves.menu_requested.connect(lambda point: self.moves_menu.popup(point))

    def show(self, prepare: Callable[[], object], then: Callable[[], object]) -> None:
        """Come onto the stage, between the two calls."""
        self._stage.enter(self, prepare, then)

    def caption(self) -> Caption:
        study, document = self.controller, self.controller.document
        place = tr("Game {number} of {total}").format(
            number=document.index + 1, total=document.count
        )
        narrator, tags = self.announcer.narrator, study.tree.tags
        heading = title(narrator, tags)[:LONGEST_TITLE]
        event = tags.get("Event", "").strip("? ")[:LONGEST_TITLE]
        details = [
            event * (event != heading),
            year(tags),
            tags.get("Result", "").strip("*")[:LONGEST_TITLE],
            place * (document.count > 1),
            tr(study.opening or ""),
            tr("House rule") if study.tree.captures_optional else "",
            tr("Not saved") if document.unsaved else "",
        ]
        return Caption(heading, " · ".join(filter(None, details)))

    def whereabouts(self) -> str:
        return sentences(tr("You are studying a game."), super().whereabouts())

    def take_typed(self, text: str) -> None:
        """What could not be played stays in the box, to be put right."""
        if rest := self.controller.take_typed(text):
            self._stage.suggest_typing(rest, caret=0)

    def back_out(self) -> bool:
        return self.controller.give_up_replacing()

    def tree(self) -> GameTree:
        return self.controller.tree

    def rest(self) -> None:
        """The study keeps its place and its edits."""
        super().rest()
        self.rested.emit()

    def _fill_moves_menu(self, menu: QMenu) -> None:
        add, study = partial(self._commands.add, menu), self.controller
        behind, ahead = lambda: study.node.parent, lambda: study.node.children
        add(tr("&Next Move"), study.go_forward, "PgDown", ".", when=ahead)
        add(tr("&Previous Move"), study.go_back, "PgUp", ",", when=behind)
        add(tr("&First Move"), study.go_to_start, "Ctrl+PgUp", when=behind)
        add(tr("&Last Move"), study.go_to_end, "Ctrl+PgDown", when=ahead)
        add(
            tr("Next &Variation"),
            lambda: study.go(study.alternatives()[0]),
            "V",
            when=study.alternatives,
        )
        menu.addSeparator()
        add(tr("Edit the &Comment"), self._comment_pane.take_focus, "Ctrl+K")
        self._fill_marks_menu(menu.addMenu(tr("&Mark the Move")))
        add(
            tr("Promote the Variati&on"),
            study.promote,
            "Ctrl+Up",
            when=lambda: not study.node.in_main_line,
        )
        add(tr("Replace T&his Move"), study.begin_replacing, "Ctrl+Shift+R", when=behind)
        add(tr("&Remove from This Move"), study.remove, "Del", when=behind)

    def _fill_marks_menu(self, menu: QMenu) -> None:
        study = self.controller
        names = {
            "": tr("&No Mark"),
            "!": tr("&Strong (!)"),
            "?": tr("&Weak (?)"),
            "!!": tr("&Brilliant (!!)"),
            "??": tr("&Very Weak (??)"),
            "!?": tr("&Interesting (!?)"),
            "?!": tr("&Doubtful (?!)"),
        }
        for digit, (mark, name) in enumerate(names.items()):
            set_mark = partial(study.set_mark, mark)
            self._commands.add(menu, name, set_mark, f"Ctrl+{digit}", when=lambda: study.node.move)

    def _play_from_here(self) -> None:
        if self.controller.node.position.legal_moves():
            engines = self._profile.store(EngineList).engines
            PlayFromHereDialog(self._stage, engines, self.play_requested.emit).open()
        else:
            self.announcer.refuse(Remark.GAME_OVER)
