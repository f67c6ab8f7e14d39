"""The three moments of a finished game: their caption and their panel."""

from functools import cached_property

from kingfisher.canal.game.mode import Playing
from kingfisher.canal.moments.controller import MomentsController, Phase
from kingfisher.canal.moments.panel import MomentsPanel
from kingfisher.canal.moments.words import title
from kingfisher.i18n import tr
from kingfisher.play.engines import Engines
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption, Handler, Mode, Verb
from kingfisher.ui.stage.otis_faces import Face


class LookingBack(Mode):
    controller: MomentsController
    looks_back = True

    def __init__(self, engines: Engines, stage: Stage) -> None:
        super().__init__(moments := MomentsController(stage.settings, engines), stage)
        self._stage = stage
        moments.setParent(self)
        hint = Handler(moments.hint, lambda: moments.phase is Phase.TRYING)
        self.handlers = {
            Verb.UNDO: Handler(moments.go_back, self.is_trying),
            Verb.HINT: hint,
            Verb.PLAY_OUT_HINT: Handler(moments.watch, lambda: moments.phase is Phase.SHOWING),
            Verb.GO_ON: Handler(moments.go_on, lambda: moments.moments),
        }

    @cached_property
    def panel(self) -> MomentsPanel:
        return MomentsPanel(
            self.controller, self._stage, self.try_again, lambda: self._played.play_again()
        )

    def caption(self) -> Caption:
        controller, moment = self.controller, self.controller.moment
        if not moment:
            return Caption(tr("Three moments"), "", thinking=controller.thinking)
        side, place = moment.verdict.side, tr("Moment {number} of {total}")
        place = place.format(number=controller.index + 1, total=len(controller.moments))
        whose = controller.names[side] or self.announcer.narrator.side(side)
        detail = "\n".join([whose, place]) if controller.people[1:] else place
        glad = controller.phase is Phase.SOLVED or not moment.is_costly
        face = Face.CHEERING if glad else Face.KIND
        return Caption(title(self.announcer.narrator, moment), detail, face=face)

    def ask_for(self) -> None:
        """Show the moments of the game on the board, or go back to them."""
        if isinstance(played := self._stage.mode, Playing):
            self._played, game = played, played.controller
            self._stage.enter(self, lambda: self.controller.load(game.saved, game.names))
        else:
            self.controller.go_back()

    def back_out(self) -> bool:
        if trying := self.is_trying():
            self.controller.go_back()
        return trying

    def is_trying(self) -> bool:
        return self.controller.phase in (Phase.TRYING, Phase.SOLVED)

    def try_again(self) -> None:
        self._stage.focus_board()
        self.controller.try_again()
