"""The end of a game: who won and why, and what to do next."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt

from kingfisher.i18n import tr
from kingfisher.narration.game_words import cause, headline
from kingfisher.play.announcer import Cue
from kingfisher.play.game_controller import GameController
from kingfisher.play.new_games import GamePlan
from kingfisher.ui.level_names import difficulty_name
from kingfisher.ui.panels.end_picture import EndPicture, Scene
from kingfisher.ui.panels.header import Room
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Card, FlowOfButtons, Heading, label


class WaysOn(NamedTuple):
    again_text: str
    again: Callable[[], object]
    start: Callable[[GamePlan], object]
    moments: Callable[[], object]
    review: Callable[[], object]
    onward: Callable[[], object]


class EndCard(Card):
    def __init__(self, controller: GameController, stage: Stage, ways: WaysOn) -> None:
        self.picture, self.headline, self.cause = EndPicture(), Heading(scale=1.6), label()
        self.again = Button(ways.again_text, ways.again, "primary")
        self.onward = Button(tr("Sail &On"), ways.onward, "primary")
        self.offer = Button("", lambda: self._offered and ways.start(self._offered))
        self.moments = Button(tr("Three Mome&nts"), ways.moments)
        self.review = Button(tr("&Review"), ways.review)
        looks_back = FlowOfButtons(self.moments, self.review)
        super().__init__(
            self.picture, self.headline, self.cause, self.onward, self.again, self.offer, looks_back
        )
        self.column.setSpacing(5)
        self._controller, self._stage = controller, stage
        self._offered: GamePlan | None = None
        for text in (self.headline, self.cause):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        controller.announcer.cued.connect(self._celebrate)
        stage.side.header.fitted.connect(self._fit)

    def refresh(self) -> None:
        saved, narrator = self._controller.saved, self._controller.announcer.narrator
        outcome = saved.game.outcome
        self.setVisible(outcome is not None)
        if not outcome:
            return
        scene = Scene.CUP if outcome.winner in saved.people else Scene.BOAT
        self.picture.depict(
            scene if outcome.winner else Scene.PAIR, outcome.winner, self._stage.theme
        )
        self.headline.setText(headline(narrator, outcome))
        self.cause.setText(cause(narrator, outcome))
        self.moments.setEnabled(saved.begun)
        self.review.setEnabled(bool(saved.game.moves))
        self.onward.setVisible(saved.leads_on)
        self.again.setProperty("look", "" if saved.leads_on else "primary")
        self.again.style().polish(self.again)
        self._offered = self._controller.reactions.offer
        self.offer.setVisible(self._offered is not None)
        if self._offered:
            self._word_offer(self._offered)

    def _word_offer(self, plan: GamePlan) -> None:
        if plan.level:
            text = tr("Tr&y {level}").format(level=difficulty_name(plan.level))
            meaning = tr("A new game, in which Otis plays harder.")
        else:
            text = tr("Tr&y a Head Start")
            meaning = tr("A new game, in which Otis has {count} pieces fewer.")
        self.offer.setText(text)
        self.offer.setToolTip(meaning.format(count=plan.head_start))
        self.offer.setAccessibleDescription(self.offer.toolTip())

    def _fit(self, room: Room) -> None:
        self.picture.setFixedHeight(104 if room is Room.AMPLE else 56)

    def _celebrate(self, cue: Cue) -> None:
        if cue is Cue.WIN and not self._stage.settings.preferences.reduced_motion:
            from kingfisher.ui.celebration import Confetti

            Confetti(self._stage)
