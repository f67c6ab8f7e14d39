"""Studying a game, and the Study menu."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from kingfisher.coach.facts import Remark
from kingfisher.coach.study_facts import StudyRemark
from kingfisher.i18n import tr
from kingfisher.narration.study_words import title
from kingfisher.pdn import GameTree
from kingfisher.play.engines import Engines
from kingfisher.play.study.analysis import Analysis
from kingfisher.play.study.controller import StudyController
from kingfisher.play.study.document import Document
from kingfisher.play.study.file_review import FileReview
from kingfisher.play.study.reviewing import Reviewing
from kingfisher.play.worker import Worker
from kingfisher.storage.profile import Profile
from kingfisher.storage.progress import Progress
from kingfisher.ui.commands import Commands
from kingfisher.ui.dialogs.progress import ProgressDialog
from kingfisher.ui.modes.mode import Caption, Handler, Mode, Verb
from kingfisher.ui.modes.study_files import StudyFiles
from kingfisher.ui.modes.study_games import StudyGames
from kingfisher.ui.panels.study_panel import StudyPanel
from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.ui.modes.study_library import StudyLibrary
    from kingfisher.ui.panels.explorer_tab import ExplorerTab

LONGEST_TITLE = 60
SPOKEN_CANDIDATES = 3


class Studying(Mode):
    controller: StudyController
    fills_side = True

    # The Position, the player's Side, the house rule and the GamePlan
    practice_requested = Signal(object, object, bool, object)

    def __init__(
        self, profile: Profile, progress: Progress, engines: Engines, stage: Stage
    ) -> None:
        super().__init__(study := StudyController(profile.settings, engines), stage)
        study.setParent(self)
        self._profile = profile
        self.analysis = Analysis(study.board, profile, engines)
        self.analysis.failed.connect(self.announcer.tell)
        self._file_review, self._file_worker = FileReview(engines), Worker(self)
        self.reviewing = Reviewing(study, progress, engines)
        self.files = StudyFiles(study, profile, stage, self._show)
        self.games = StudyGames(study, self.files, stage)
        self._own = Commands(stage, study.updated, self.reviewing.changed, during=self.is_on_stage)
        self._entries = Commands(stage, stage.updated)
        self.handlers = {
            Verb.UNDO: Handler(study.undo, lambda: study.can_undo),
            Verb.REDO: Handler(study.redo, lambda: study.document.can_redo),
            Verb.HINT: Handler(study.hinting.give),
            Verb.PLAY_OUT_HINT: Handler(partial(study.hinting.give, play_out=True)),
            Verb.NEXT: Handler(partial(self.files.step, 1)),
            Verb.PREVIOUS: Handler(partial(self.files.step, -1)),
        }

    @cached_property
    def panel(self) -> StudyPanel:
        panel = StudyPanel(
            self.controller, self.analysis, self.reviewing, self._stage, self._try_again
        )
        panel.add_tab(self.explorer, tr("E&xplorer"), 6)
        panel.tabs.currentChanged.connect(self._follow_tab)
        self.board.moved_on.connect(self._follow_position)
        return panel

    @cached_property
    def library(self) -> "StudyLibrary":
        from kingfisher.ui.modes.study_library import StudyLibrary

        return StudyLibrary(self.controller, self.files, self._profile, self._stage)

    @cached_property
    def explorer(self) -> "ExplorerTab":
        return self.library.make_explorer()

    def fill_menus(self, menu: QMenu, edit: QMenu) -> None:
        def away() -> bool:
            return not self.is_on_stage()

        add, entry = self._own.add, self._entries.add
        entry(edit, tr("&Paste a Game or FEN"), self.files.paste, QKeySequence.StandardKey.Paste)
        self.files.fill_menu(menu, self._entries, self._own)
        menu.addSeparator()
        entry(menu, tr("Study &This Game"), self.study_the_board, "Ctrl+T", when=away)
        come_back = partial(self._stage.enter, self)
        entry(
            menu, tr("&Back to the Study"), come_back, when=lambda: self.files.has_opened and away()
        )
        add(menu, tr("&Play from Here…"), self._play_from_here, "Ctrl+P")
        menu.addSeparator()
        self.games.fill_menu(menu.addMenu(tr("&Games")), self._entries, self._own)
        library = menu.addMenu(tr("L&ibrary"))
        entry(library, tr("&Search the Library…"), lambda: self.library.show(), "Ctrl+Shift+L")
        entry(library, tr("Opening E&xplorer"), self.explore, "Ctrl+Shift+X")
        entry(
            library, tr("&Files and Folders…"), lambda: self.library.edit_sources(then_list=False)
        )
        self._fill_moves_menu(menu.addMenu(tr("Mo&ves")))
        self._fill_review_menu(menu.addMenu(tr("&Review")))
        self._fill_analysis_menu(menu.addMenu(tr("A&nalysis")))
        menu.addSeparator()

    def caption(self) -> Caption:
        study, document = self.controller, self.controller.document
        place = tr("Game {number} of {total}").format(
            number=document.index + 1, total=document.count
        )
        details = [
            place * (document.count > 1),
            study.tree.tags.get("Result", "").strip("*")[:LONGEST_TITLE],
            tr(study.opening or ""),
            tr("House rule") * study.tree.captures_optional,
            tr("Not saved") * document.unsaved,
        ]
        heading = title(self.announcer.narrator, study.tree)[:LONGEST_TITLE]
        return Caption(heading, " · ".join(filter(None, details)))

    def whereabouts(self) -> str:
        kind = tr("You are studying a game.")
        return f"{kind} {super().whereabouts()}"

    def take_typed(self, text: str) -> None:
        """What could not be played stays in the box, to be put right."""
        if rest := self.controller.take_typed(text):
            field = self._stage.side.move_box.field
            field.setText(rest)
            field.setCursorPosition(0)

    def tree(self) -> GameTree:
        return self.controller.tree

    def leave(self, then: Callable[[], None]) -> None:
        """The study keeps its place and its edits, so there is nothing to ask."""
        then()
        self._rest()

    def study_the_board(self, then: Callable[[], object] = lambda: None) -> None:
        game = self._stage.board.game
        if game.position.black | game.position.white:
            self.files.open_tree(self._stage.mode.tree(), len(game.moves), then)
        else:
            self._stage.refuse(tr("The board is empty."))

    def explore(self) -> None:
        """From outside the study, on a board of its own."""
        if self.is_on_stage():
            self.panel.show_tab(self.explorer)
            self.explorer.lines.setFocus()
        else:
            document = Document.of_tree(GameTree(tags={"Event": tr("Opening Explorer")}))
            self.files.open_document(document, 0, self.explore)

    def review(self) -> None:
        if self.is_on_stage():
            self.panel.show_tab(self.panel.review)
            self.reviewing.start()
        else:
            self.study_the_board(self.review)

    def _fill_moves_menu(self, menu: QMenu) -> None:
        add, study = partial(self._own.add, menu), self.controller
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
        add(
            tr("Edit the &Comment"),
            lambda: self.panel.show_tab(self.panel.comment, focus=True),
            "Ctrl+K",
        )
        self._fill_marks_menu(menu.addMenu(tr("&Mark the Move")))
        add(
            tr("Promote the Variati&on"),
            study.promote,
            "Ctrl+Up",
            when=lambda: not study.node.in_main_line,
        )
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
            self._own.add(menu, name, set_mark, f"Ctrl+{digit}", when=lambda: study.node.move)

    def _fill_review_menu(self, menu: QMenu) -> None:
        def has_moves() -> object:
            return self.tree().root.children if self.is_on_stage() else self._stage.board.game.moves

        add, review = partial(self._own.add, menu), self.reviewing
        reviewed = partial(add, when=lambda: review.nodes)
        self._entries.add(menu, tr("&Review the Game"), self.review, "Ctrl+R", when=has_moves)
        add(tr("Review It &Deeply"), self._review_deeply, when=has_moves)
        add(tr("Review the Whole &File…"), self._review_file)
        add(tr("&Cancel the Review"), review.cancel, when=lambda: review.running)
        reviewed(tr("&Next Mistake"), review.go_to_next_mistake, "X")
        add(tr("Show &Why"), review.show_why, "Y", when=lambda: review.can_show_why)
        reviewed(tr("The Graph &in Words"), review.tell_story, "I")
        reviewed(tr("&Export with Notes…"), lambda: self.files.export(review.annotated()))

    def _fill_analysis_menu(self, menu: QMenu) -> None:
        add = partial(
            Commands(self._stage, self.analysis.updated, during=self.is_on_stage).add, menu
        )
        with_lines = partial(add, when=lambda: self.analysis.candidates)
        add(tr("Start or &Stop the Analysis"), self._toggle_analysis, "Ctrl+E")
        add(tr("&What the Analysis Says"), self._tell_analysis, "W")
        with_lines(tr("&Insert the Line"), lambda: self.panel.analysis.insert())
        with_lines(tr("&Copy the Line"), lambda: self.panel.analysis.copy())
        add(tr("Analysis &Options…"), lambda: self.panel.analysis.choose_settings())

    def _review_deeply(self) -> None:
        self.panel.show_tab(self.panel.review)
        self.reviewing.start(deeply=True)

    def _review_file(self) -> None:
        records, narrator = self.controller.document.collection.records, self.announcer.narrator
        dialog = ProgressDialog(self._stage, tr("Reviewing every game"), self._file_worker)
        dialog.run(
            lambda task: self._file_review.run(
                records, narrator, task.stop, task.relay(dialog.show_progress)
            ),
            self.files.export,
            tr("The file cannot be reviewed."),
        )

    def _tell_analysis(self) -> None:
        self.panel.show_tab(self.panel.analysis)
        self.announcer.tell(self.analysis.standing, *self.analysis.candidates[:SPOKEN_CANDIDATES])

    def _try_again(self) -> None:
        """From before a move that the review blames, or else from the position on the board."""
        study = self.controller
        position = (study.blamed or study.node).position
        if position.legal_moves():
            side = self.announcer.narrator.cast.listener or position.turn
            self.practice_requested.emit(position, side, study.tree.captures_optional, None)
        else:
            self.announcer.refuse(Remark.GAME_OVER)

    def _play_from_here(self) -> None:
        from kingfisher.ui.dialogs.play_from_here import PlayFromHereDialog

        position, house_rule = self.controller.node.position, self.tree().captures_optional
        if not position.legal_moves():
            self.announcer.refuse(Remark.GAME_OVER)
            return
        PlayFromHereDialog(
            self._stage,
            [] if house_rule else self._profile.engine_list.engines,
            lambda side, plan: self.practice_requested.emit(position, side, house_rule, plan),
        ).open()

    def _show(self, prepare: Callable[[], object], then: Callable[[], object]) -> None:
        self._rest()
        self._stage.enter(self, prepare, then)

    def _rest(self) -> None:
        self.analysis.stop()
        self.reviewing.stop()

    def _toggle_analysis(self) -> None:
        if self.panel.shows_analysis:
            self.panel.show_tab(self.panel.comment)
            self._stage.focus_board()
        else:
            self.panel.show_tab(self.panel.analysis)
            self.panel.analysis.lines.setFocus()

    def _follow_tab(self) -> None:
        if self.analysis.started:
            self.announcer.tell(StudyRemark.ANALYSIS_STOPPED)
        self._follow_position()

    def _follow_position(self) -> None:
        if self.is_on_stage() and self.panel.shows_analysis:
            self.analysis.start()
        else:
            self.analysis.stop()
