"""Asking a friend for a game, and answering whatever they ask."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from kingfisher.canal.friends.acts import AskGame
from kingfisher.canal.friends.friend import Friend
from kingfisher.canal.friends.words import asked_in_full
from kingfisher.canal.game.chooser.head_start import HeadStart
from kingfisher.canal.game.chooser.opening import OpeningButton
from kingfisher.coach.ballots import Deck, random_ballot
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Cast, Narrator, SideNames
from kingfisher.rules import START, Side
from kingfisher.rules.handicap import start_without
from kingfisher.ui.dialog import Dialog, ask, tell
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Choice, Scroller, page


def put_question(
    over: QWidget, friend: Friend, sides: SideNames, answer: Callable[[bool], object]
) -> None:
    request = friend.logs.history.request
    assert request

    def answer_it(yes: bool) -> None:
        if friend.logs.history.request == request:  # It may have lapsed behind the box.
            answer(yes)

    answers = {tr("&Yes"): partial(answer_it, True), tr("&No"): partial(answer_it, False)}
    question = asked_in_full(friend, request.question, sides)
    ask(over, tr("A Question"), question, answers, tr("&Later"))


class TermsDialog(Dialog):
    def __init__(
        self, over: QWidget, stage: Stage, friend: Friend, chosen: Callable[[AskGame], object]
    ) -> None:
        super().__init__(over, tr("Ask for a Game"))
        names = stage.preferences.theme.side_names
        sides = {side: names.of(side)[0] for side in Side}
        self.side = Choice(tr("Your &side"), sides, Side.BLACK, 2)
        self.side.buttons[Side.BLACK].setAccessibleDescription(tr("You move first."))
        self.head_start = HeadStart(0)
        self.head_start.introduce(
            Narrator(Cast({Side.WHITE: friend.name}, Side.BLACK), sides=names)
        )
        self.house_rule = QCheckBox(tr("&Jumping is optional"))
        self.house_rule.setChecked(stage.preferences.captures_optional)
        self.opening, contents = OpeningButton(stage), QWidget()
        page(contents, self.side, self.head_start, self.house_rule, self.opening).addStretch()
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&Ask"), tr("&Cancel"), art="do-go-on")
        self.accepted.connect(lambda: chosen(self._terms()))
        self.side.buttons[Side.BLACK].setFocus()

    def accept(self) -> None:
        if self.opening.value and self.head_start.value:
            problem = tr("A game from a tournament opening cannot have a head start as well.")
            tell(self, self.windowTitle(), problem)
        else:
            super().accept()

    def _terms(self) -> AskGame:
        side, rule, odds = self.side.chosen, self.house_rule.isChecked(), self.head_start.value
        if wanted := self.opening.value:
            ballot = random_ballot(deck=wanted) if isinstance(wanted, Deck) else wanted
            return AskGame(side, rule, ballot.removed, tuple(map(str, ballot.moves)))
        start = start_without(side.opponent if odds > 0 else side, abs(odds))
        return AskGame(side, rule, tuple(sorted(START.pieces().keys() - start.pieces().keys())))
