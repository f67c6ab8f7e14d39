"""The end of a game: who won and why, and what to do next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt

from kingfisher.canal.game.celebration import Confetti
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.end_picture import EndPicture, Scene
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.i18n import tr
from kingfisher.narration.game_words import cause, headline
from kingfisher.play.announcer import Cue
from kingfisher.storage.preferences import Level
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.header import Room
from kingfisher.ui.widgets import Button, Card, Heading, label


class WayOn(NamedTuple):
    """A button that another feature adds, for the games to which it `applies`.

    One that `leads` stands first, and is what Go On does.
    """

    text: str
    art: str
    take: Callable[[], object]
    applies: Callable[[SavedGame], bool]
    leads: bool = False


class WaysOn(NamedTuple):
    """What can follow a finished game."""

    again_text: str
    again: Callable[[], object]
    start: Callable[[GamePlan], object]
    others: Sequence[WayOn]


class EndCard(Card):
    def __init__(self, controller: GameController, stage: Stage, ways: WaysOn) -> None:
        self.picture, self.headline, self.cause = EndPicture(), Heading(scale=1.6), label()
        self.again = Button(ways.again_text, ways.again, "primary", art="do-again")
        self.offer = Button(
            "", lambda: self._offered and ways.start(self._offered), art="do-harder"
        )
        self._others = {
            way: Button(way.text, way.take, "primary" if way.leads else "", art=way.art)
            for way in ways.others
        }
        leading = [button for way, button in self._others.items() if way.leads]
        rest = [button for button in self._others.values() if button not in leading]
        super().__init__(
            self.picture, self.headline, self.cause, *leading, self.again, self.offer, *rest
        )
        self.column.setSpacing(5)
        self._controller, self._stage = controller, stage
        self._offered: GamePlan | None = None
        for text in (self.headline, self.cause):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        controller.announcer.cued.connect(self._celebrate)
        stage.fitted.connect(self._fit)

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
        for way, button in self._others.items():
            button.setVisible(way.applies(saved))
        offered = self._offered = self._controller.reactions.offer
        self.offer.setVisible(offered is not None)
        if offered:
            self._word_offer(offered)
        # Match me steps down by itself, so there the two buttons would do the same.
        same = bool(offered and offered.level and offered.level.level is Level.MATCH_ME)
        self.again.setVisible(not same)
        leads_on = any(way.leads and way.applies(saved) for way in self._others)
        first = None if leads_on else self.offer if same else self.again
        for button in (self.again, self.offer):
            button.setProperty("look", "primary" if button is first else "")
            button.style().polish(button)

    def _word_offer(self, plan: GamePlan) -> None:
        if not plan.level:
            text, art = tr("Tr&y a Head Start"), "do-easier"
            meaning = tr("A new game, in which the other side has {count} pieces fewer.")
        elif plan.level.place < self._controller.difficulty.place:
            text, art = tr("Tr&y an Easier Game"), "do-easier"
            meaning = tr("A new game, against gentler play.")
        else:
            text, art = tr("Tr&y a Harder Game"), "do-harder"
            meaning = tr("A new game, against slightly stronger play.")
        self.offer.setText(text)
        self.offer.set_picture(art)
        self.offer.setToolTip(meaning.format(count=plan.head_start))
        self.offer.setAccessibleDescription(self.offer.toolTip())

    def _fit(self, room: Room) -> None:
        self.picture.setFixedHeight(104 if room is Room.AMPLE else 56)

    def _celebrate(self, cue: Cue) -> None:
        if cue is Cue.WIN and not self._stage.preferences.reduced_motion:
            Confetti(self._stage)
