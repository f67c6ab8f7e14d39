"""Study's submenu for getting ready to play."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.pdn import GameTree
from kingfisher.play.new_games import GamePlan
from kingfisher.ui.commands import Commands
from kingfisher.ui.modes.home import Home
from kingfisher.ui.modes.studying import Studying
from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.coach.ballots import Ballot, Deck


class PrepareMenu(QObject):
    def __init__(self, menu: QMenu, home: Home, study: Studying, stage: Stage) -> None:
        super().__init__(stage)
        self._home, self._study, self._stage = home, study, stage
        add = Commands(stage).add
        add(menu, tr("Choose an &Opening…"), self._choose_opening, "Ctrl+Shift+O")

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
