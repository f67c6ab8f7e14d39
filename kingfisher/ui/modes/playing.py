"""Playing a game: the questions that are asked on the way."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.play.game_controller import GameController
from kingfisher.ui.dialogs.common import ask
from kingfisher.ui.level_names import opponent_name
from kingfisher.ui.modes.mode import Caption, Mode
from kingfisher.ui.panels.game_panel import GamePanel
from kingfisher.ui.theme import Theme


class Playing(Mode):
    controller: GameController
    panel: GamePanel
    is_home = True

    def __init__(self, controller: GameController, again_text: str, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.controller = controller
        controller.setParent(self)
        self.panel = GamePanel(controller, again_text)

    def caption(self) -> Caption:
        controller, game = self.controller, self.controller.game
        details = [opponent_name(controller.table.opponent)] if controller.you else []
        if controller.table.is_practice:
            details.append(tr("Practice game"))
        if game.captures_optional:
            details.append(tr("Captures optional (house rule)"))
        if game.outcome:
            status = ""
        elif controller.can_go_on:
            status = tr("Take it back?")
        elif controller.thinking:
            status = tr("Otis is thinking…")
        elif controller.selection.must_jump and controller.you:
            status = tr("You must jump")
        else:
            status = controller.wording.turn(game.turn).rstrip(".")
        return Caption(
            tr("Otis") if controller.you else tr("Two players"), "\n".join(details), status
        )

    def refresh(self, theme: Theme) -> None:
        self.panel.refresh(theme)

    def confirm_drop(self, then: Callable[[], object]) -> None:
        if not self.controller.table.in_progress:
            then()
            return
        question = tr("Drop the game in progress? It will not count.")
        ask(
            self._window,
            tr("Game in Progress"),
            question,
            {tr("&Drop It"): then},
            tr("&Keep Playing"),
        )

    def resign(self) -> None:
        answers = {tr("&Resign"): self.controller.resign}
        ask(self._window, tr("Resign"), tr("Give up this game?"), answers, tr("&Keep Playing"))

    def offer_draw(self) -> None:
        controller = self.controller
        if controller.you:
            controller.offer_draw_to_otis()
            return
        side, wording = controller.game.turn, controller.wording
        question = tr("{player} offers a draw. Does {other} agree?").format(
            player=wording.side(side), other=wording.side(side.opponent)
        )
        answers = {tr("&Agree"): controller.agree_draw}
        ask(self._window, tr("Offer of a Draw"), question, answers, tr("&Play On"))


class Practising(Playing):
    """A side game from any position. It is saved like the real one, until the player leaves it."""

    is_home = False

    def leave(self, then: Callable[[], None]) -> None:
        def discard() -> None:
            then()
            self.controller.table.discard()

        self.confirm_drop(discard)
