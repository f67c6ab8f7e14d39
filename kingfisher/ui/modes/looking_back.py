"""The three moments of a finished game: their caption, their panel and their menu items."""

from functools import cached_property

from PySide6.QtWidgets import QMenu

from kingfisher.coach.reactions import Face
from kingfisher.i18n import tr
from kingfisher.narration.moment_words import title
from kingfisher.play.moments_controller import MomentsController, Phase
from kingfisher.ui.commands import Commands
from kingfisher.ui.modes.mode import Caption, Handler, Mode, Verb
from kingfisher.ui.modes.playing import Playing
from kingfisher.ui.panels.moments_panel import MomentsPanel
from kingfisher.ui.stage import Stage


class LookingBack(Mode):
    controller: MomentsController

    def __init__(self, moments: MomentsController, stage: Stage) -> None:
        super().__init__(moments, stage)
        moments.setParent(self)
        hint = Handler(moments.hint, lambda: moments.phase is Phase.TRYING)
        self.handlers = {
            Verb.UNDO: Handler(moments.go_back, self._is_trying),
            Verb.HINT: hint,
            Verb.PLAY_OUT_HINT: Handler(moments.watch, lambda: moments.phase is Phase.SHOWING),
            Verb.GO_ON: Handler(moments.go_on, lambda: moments.moments),
        }

    @cached_property
    def panel(self) -> MomentsPanel:
        return MomentsPanel(self.controller, self._try_again, lambda: self._played.play_again())

    def fill_menu(self, menu: QMenu) -> None:
        add = Commands(self._stage, self._stage.updated).add
        menu.addSeparator()
        add(menu, tr("Three &Moments"), self.ask_for, "F7", when=self._can_be_asked_for)
        add(
            menu,
            tr("Try Th&is Moment Again"),
            self._try_again,
            "Shift+F7",
            when=lambda: self.is_on_stage() and self.controller.moments,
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

    def _can_be_asked_for(self) -> bool:
        mode = self._stage.mode
        if isinstance(mode, Playing):
            return bool(mode.controller.game.outcome and mode.controller.saved.begun)
        return mode is self and self._is_trying()

    def _is_trying(self) -> bool:
        return self.controller.phase in (Phase.TRYING, Phase.SOLVED)

    def _try_again(self) -> None:
        self._stage.focus_board()
        self.controller.try_again()
