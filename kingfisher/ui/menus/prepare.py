"""Study's submenu for getting ready to play. Its modes are built when first used."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.pdn import GameTree
from kingfisher.play.engines import Engines
from kingfisher.play.new_games import GamePlan
from kingfisher.storage.profile import Profile
from kingfisher.ui.commands import Commands
from kingfisher.ui.modes.home import Home
from kingfisher.ui.modes.studying import Studying
from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.coach.ballots import Ballot, Deck
    from kingfisher.ui.modes.drilling import Drilling
    from kingfisher.ui.modes.solving import Solving
    from kingfisher.ui.modes.training import Training


class PrepareMenu(QObject):
    def __init__(
        self,
        menu: QMenu,
        home: Home,
        study: Studying,
        profile: Profile,
        engines: Engines,
        stage: Stage,
    ) -> None:
        super().__init__(stage)
        self._home, self._study, self._stage = home, study, stage
        self._profile, self._engines = profile, engines
        self._latest: Training | None = None
        add = partial(Commands(stage).add, menu)
        studied = partial(add, when=lambda: study.files.has_opened)
        solving = partial(add, when=lambda: stage.mode is vars(self).get("_solving"))
        add(tr("Choose an &Opening…"), self._choose_opening, "Ctrl+Shift+O")
        menu.addSeparator()
        add(tr("&Drill Lines from a File…"), lambda: self._ask(self._drilling), "Ctrl+Shift+D")
        studied(tr("Drill the &Lines under Study…"), lambda: self._give_study(self._drilling))
        menu.addSeparator()
        add(tr("&Solve Problems from a File…"), lambda: self._ask(self._solving), "Ctrl+Shift+B")
        studied(tr("Solve the &Problems under Study"), lambda: self._give_study(self._solving))
        solving(tr("L&ist of Problems…"), lambda: self._solving.list_problems())
        solving(tr("Change the &Goal…"), lambda: self._solving.ask_for_goal())
        menu.addSeparator()
        add(
            tr("&Back to the Drill or Problem"),
            lambda: stage.enter(self._latest or home),
            when=lambda: self._latest and not self._latest.is_on_stage(),
        )

    @cached_property
    def _drilling(self) -> "Drilling":
        from kingfisher.ui.modes.drilling import Drilling

        mode = Drilling(self._profile, self._stage)
        self._follow(mode)
        return mode

    @cached_property
    def _solving(self) -> "Solving":
        from kingfisher.ui.modes.solving import Solving

        mode = Solving(self._profile, self._engines, self._stage)
        self._follow(mode)
        return mode

    def _follow(self, mode: "Training") -> None:
        mode.controller.updated.connect(lambda: setattr(self, "_latest", mode))

    def _ask(self, mode: "Training") -> None:
        mode.choose_file(self._study.files.folder)

    def _give_study(self, mode: "Training") -> None:
        """With its unsaved edits."""
        document = self._study.controller.document
        records = document.collection.records
        mode.take(lambda: records, document.path)

    def _choose_opening(self) -> None:
        from kingfisher.ui.dialogs.openings import OpeningsDialog

        uses = {tr("&Study It"): self._study_opening, tr("&Play Otis"): self._play_opening}
        OpeningsDialog(self._stage, uses, self._stage).open()

    def _play_opening(self, opening: "Ballot | Deck") -> None:
        self._home.start_game(GamePlan(opening=opening))

    def _study_opening(self, opening: "Ballot | Deck") -> None:
        from kingfisher.coach.ballots import Deck, random_ballot
        from kingfisher.narration.opening_words import short_name

        ballot = random_ballot(deck=opening) if isinstance(opening, Deck) else opening
        tree = GameTree.from_game(ballot.game(), {"Event": short_name(ballot)})
        self._study.files.open_tree(tree, len(ballot.moves))
