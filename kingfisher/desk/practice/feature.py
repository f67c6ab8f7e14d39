"""The Practice menu: openings, drills of a person's own lines, and their books of problems."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QListWidget

from kingfisher.coach.ballots import Ballot, Deck, random_ballot
from kingfisher.desk.practice.drill_mode import Drilling
from kingfisher.desk.practice.mode import Practising
from kingfisher.desk.practice.problem_mode import Solving
from kingfisher.desk.window import Desk
from kingfisher.i18n import tr
from kingfisher.narration.opening_words import short_name
from kingfisher.pdn import GameTree
from kingfisher.ui.commands import Commands
from kingfisher.ui.opening_choice import OpeningsDialog
from kingfisher.ui.stage.mode import Verb
from kingfisher.ui.widgets import label


class Feature(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._stage = desk, desk.stage
        stage, menu = desk.stage, desk.add_menu(tr("&Practice"))
        drilling, solving = (
            Drilling(desk.profile, stage),
            Solving(desk.profile, desk.engines, stage),
        )
        self._latest: Practising | None = None
        stage.entered.connect(self._note_mode)
        commands = Commands(stage)
        add = partial(commands.add, menu)
        while_solving = partial(add, when=lambda: stage.mode is solving)
        add(tr("Choose an &Opening…"), self._choose_opening, "Ctrl+Shift+O")
        menu.addSeparator()
        add(tr("&Drill Lines from a File…"), partial(self._ask, drilling), "Ctrl+Shift+D")
        add(tr("Drill the &Lines under Study…"), partial(self._give_study, drilling))
        add(tr("Drill Openings f&rom the Book…"), partial(self._choose_ballots, drilling))
        menu.addSeparator()
        add(tr("&Solve Problems from a File…"), partial(self._ask, solving), "Ctrl+Shift+B")
        add(tr("Solve the &Problems under Study"), partial(self._give_study, solving))
        while_solving(tr("L&ist of Problems…"), solving.list_problems)
        while_solving(tr("Change the &Goal…"), solving.ask_for_goal)
        menu.addSeparator()
        commands.add_verb(menu, Verb.DESCRIBE, tr("Describe the &Task"), "D")
        commands.add_verb(menu, Verb.START_AGAIN, tr("Start &Again"), "F5")
        add(
            tr("&Back to the Drill or Problem"),
            lambda: stage.enter(self._latest or stage.home),
            when=lambda: self._latest not in (None, stage.mode),
        )

    def _note_mode(self) -> None:
        if isinstance(mode := self._stage.mode, Practising):
            self._latest = mode

    def _ask(self, mode: Practising) -> None:
        mode.choose_file(self._desk.files.folder)

    def _give_study(self, mode: Practising) -> None:
        """With its unsaved edits."""
        document = self._desk.study.controller.document
        records = document.collection.records
        mode.take(lambda: records, document.path)

    def _choose_opening(self) -> None:
        uses = {
            tr("&Study It"): self._study_opening,
            tr("&Play Otis"): self._desk.opening_sent.emit,
        }
        OpeningsDialog(self._stage, uses, self._stage).open()

    def _choose_ballots(self, drilling: Drilling) -> None:
        def drill(_: Ballot | Deck) -> None:
            ballots = [each for each in dialog.chosen if isinstance(each, Ballot)]
            drilling.take_ballots(ballots or [random_ballot()])

        dialog = OpeningsDialog(self._stage, {tr("&Drill"): drill}, self._stage)
        advice = tr("Choose several with Shift or Ctrl.")
        dialog.kind.hide()  # The book has no eleven-man ballots.
        dialog.column.insertWidget(0, label(advice))
        dialog.rows.setAccessibleDescription(advice)
        dialog.rows.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        dialog.open()

    def _study_opening(self, opening: Ballot | Deck) -> None:
        ballot = random_ballot(deck=opening) if isinstance(opening, Deck) else opening
        self._desk.study_game(GameTree.from_game(ballot.game(), {"Event": short_name(ballot)}))
