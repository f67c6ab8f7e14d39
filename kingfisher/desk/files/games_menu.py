"""The Games menu: entering a game, its tags, adding and deleting, and going from game to game."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from kingfisher.desk.files.controller import StudyFiles
from kingfisher.desk.files.merge_dialog import MergeDialog
from kingfisher.desk.files.tab import Tab
from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.grafting import line_to
from kingfisher.desk.study.tags_dialog import TagsDialog
from kingfisher.i18n import tr
from kingfisher.library.game_file import portable_text
from kingfisher.pdn import Collection, GameTree, PdnError, write_tree
from kingfisher.ui.commands import Commands
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Verb

MOST_MERGED = 100


class StudyGames:
    def __init__(self, study: StudyController, files: StudyFiles, stage: Stage) -> None:
        self._study, self._files, self._stage = study, files, stage

    def fill_menu(self, menu: QMenu, anywhere: Commands, in_study: Commands) -> None:
        add, study = partial(in_study.add, menu), self._study
        verb = partial(anywhere.add_verb, menu)
        verb(Verb.NEXT, tr("&Next Game or Problem"), "F9")
        verb(Verb.PREVIOUS, tr("&Previous Game or Problem"), "F8")
        menu.addSeparator()
        anywhere.add(menu, tr("&Enter a Game"), self.enter, "Ctrl+Shift+E")
        add(tr("&Add a Game to This File"), self.add, "Ctrl+Shift+A")
        add(tr("Add the &Copied Games"), self.add_copied)
        add(tr("&Merge into Another Game…"), self.merge_into_another, "Ctrl+Shift+J")
        add(tr("Merge the Copied Games &into This One"), self.merge_copied, "Ctrl+Shift+V")
        add(tr("Edit the &Tags…"), self.edit_tags, "Ctrl+I")
        add(tr("&Delete This Game"), self.delete, when=lambda: study.document.count > 1)

    def enter(self) -> None:
        self._files.open_tree(GameTree(), 0, self._invite)

    def add(self) -> None:
        self._add([write_tree(GameTree())])
        self._invite()

    def add_copied(self) -> None:
        try:
            records = Collection.pasted(QGuiApplication.clipboard().text()).records
            self._add([portable_text(record) for record in records])
        except PdnError as error:
            self._stage.refuse(str(error))

    def merge_into_another(self) -> None:
        study, tabs = self._study, self._files.tabs

        def merge(tab: Tab, whole: bool) -> None:
            moves = study.tree if whole else line_to(study.node, study.tree.captures_optional)
            self._files.turn_to(tab, lambda: study.merge([moves]))

        if others := {n: tab for n, tab in enumerate(tabs.all, 1) if tab is not tabs.current}:
            MergeDialog(self._stage, others, merge).open()
        else:
            self._stage.refuse(tr("First open the game that is to take these moves."))

    def merge_copied(self) -> None:
        try:
            records = Collection.pasted(QGuiApplication.clipboard().text()).records
        except PdnError as error:
            self._stage.refuse(str(error))
            return
        readings = [record.read() for record in records[: MOST_MERGED + 1]]
        if len(readings) > MOST_MERGED:
            too_many = tr("No more than {number} games can be merged at once.")
            self._stage.refuse(too_many.format(number=MOST_MERGED))
        elif fault := next((reading.error for reading in readings if reading.error), None):
            self._stage.refuse(fault)
        else:
            self._study.merge([reading.tree for reading in readings])

    def edit_tags(self) -> None:
        TagsDialog(self._stage, self._study.tree.tags, self._study.set_tags).open()

    def delete(self) -> None:
        document = self._study.document
        self._study.rearrange(partial(document.delete_games, [document.index]))

    def _add(self, texts: list[str]) -> None:
        self._study.rearrange(partial(self._study.document.add_games, texts))

    def _invite(self) -> None:
        told = tr("Play the moves, or type them, like 11-15 23-19. {Ctrl+I} names the players.")
        self._stage.say(told.format_map(self._stage.settings.keys))
