"""A game against Otis, or between two people: whose turn it is, and what follows each act."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from kingfisher.coach.wording import sentences
from kingfisher.i18n import tr
from kingfisher.play import new_games
from kingfisher.play.board_state import Cue, Message
from kingfisher.play.controller import Controller
from kingfisher.play.otis_turn import OtisTurn
from kingfisher.play.table import Table
from kingfisher.rules import Move, Side
from kingfisher.storage.files import JsonFile
from kingfisher.storage.preferences import Preferences
from kingfisher.storage.profile import Profile
from kingfisher.storage.saved_game import AGREED_DRAW, RESIGNS, SavedGame

if TYPE_CHECKING:
    from kingfisher.coach.hints import Hint
    from kingfisher.coach.shots import Shot


class GameController(Controller):
    def __init__(
        self, saved: SavedGame, profile: Profile, file: JsonFile, parent: QObject | None = None
    ) -> None:
        super().__init__(profile.settings, parent)
        self._profile, self._file = profile, file
        self._otis = OtisTurn(self._worker, self._otis_moves)
        self._warned = False
        self._undone_hops: tuple[int, ...] = ()
        self._seat(saved)
        self.table.count()
        self.settings.changed.connect(self._follow_preferences)

    @property
    def you(self) -> Side | None:
        return self.table.saved.player

    @property
    def thinking(self) -> bool:
        return self._otis.thinking

    @property
    def can_undo(self) -> bool:
        return self.selection.mid_jump or self.table.can_undo

    @property
    def can_redo(self) -> bool:
        return bool(self._undone_hops or self.table.saved.undone)

    @property
    def can_go_on(self) -> bool:
        return self._warned

    def activate(self) -> None:
        self.active = True
        self._carry_on(self._greeting())

    def deactivate(self) -> None:
        self._otis.rest()
        super().deactivate()

    def start(self, saved: SavedGame) -> None:
        """Put another game on the table, in place of this one."""
        self.table.drop()
        self._seat(saved)
        self.table.store()
        if self.active:
            self._carry_on(self._greeting())

    def undo(self) -> None:
        if self.selection.mid_jump:
            self._undone_hops = self.selection.path
            self.cancel()
        elif not self.can_undo:
            self.refuse(tr("There is nothing to undo."))
        else:
            moves = self.table.undo()
            told = (
                self.wording.took_back(self.game.turn, moves) if moves else tr("The game goes on.")
            )
            self._carry_on(Message(told, told))

    def redo(self) -> None:
        if hops := self._undone_hops:
            self._undone_hops = ()
            self._hold(*hops)
            self.say(self.wording.jump_again(self.selection.landings))
        elif not self.can_redo:
            super().redo()
        else:
            side = self.game.turn
            moves = self.table.redo()
            told = self.wording.played_again(side, moves) if moves else ""
            self._after_act(Message(told, told))

    def hint(self, *, play_out: bool = False) -> None:
        if self.selection.moves:
            self._otis.cancel()  # He may be weighing a draw.
        super().hint(play_out=play_out)

    def go_on(self) -> None:
        if self._warned:
            told = tr("Playing on.")
            self._carry_on(Message(told, told))

    def resign(self) -> None:
        self._declare(RESIGNS[self.you or self.game.turn], "")

    def agree_draw(self) -> None:
        self._declare(AGREED_DRAW, tr("Otis accepts.") if self.you else "")

    def offer_draw_to_otis(self) -> None:
        if self.you and not self.game.outcome:
            side, opponent = self.you.opponent, self.table.opponent
            self._otis.consider_draw(self.game, side, opponent, self._draw_answered)
            self.changed.emit(None)

    def _playable_moves(self) -> list[Move]:
        return self.game.legal_moves() if self.table.is_human(self.game.turn) else []

    def _play(self, move: Move, motion: Move, told: Message) -> None:
        before = self.game.copy()
        self.table.saved.helped |= self._coached
        self.table.perform(str(move))
        self._after_act(told, motion)
        if self._coached and not self.game.outcome:
            self._otis.look_for_slip(
                before, move, lambda slip: self._coach_has_looked(slip, motion)
            )

    @property
    def _coached(self) -> bool:
        return self.preferences.coach and self.you is not None

    def _why_no_move(self) -> str:
        if self._warned:
            return tr("Take it back with U, or go on with G.")
        return super()._why_no_move()

    def _endangered(self) -> frozenset[int]:
        if not (self._coached and self.selection.moves):
            return frozenset()
        threats = self.game.position.with_turn(self.game.turn.opponent).jumps()
        return frozenset(square for jump in threats for square in jump.captured)

    def _seat(self, saved: SavedGame) -> None:
        self.table = Table(saved, self._profile, self._file)
        self.game, self.flipped = saved.game, False

    def _otis_moves(self, move: Move) -> None:
        told = self.wording.move(self.game.turn, move)
        self.table.perform(str(move), chosen_by=self.table.opponent)
        self._after_act(Message(told, told), move)

    def _declare(self, act: str, told: str) -> None:
        if not self.game.outcome:
            self.table.perform(act)
            self._after_act(Message(told, told))

    def _draw_answered(self, accepted: bool) -> None:
        if accepted:
            self.agree_draw()
        else:
            told = tr("Otis says no, thank you: he wants to play on.")
            self._carry_on(Message(told, told))

    def _after_act(self, told: Message, motion: Move | None = None) -> None:
        self._carry_on(told, motion)
        if outcome := self.game.outcome:
            lost = self.you and outcome.winner is not self.you
            self.cued.emit(Cue.DRAW if outcome.winner is None else Cue.LOSS if lost else Cue.WIN)

    def _carry_on(self, told: Message, motion: Move | None = None) -> None:
        """The one way into a new turn, so that no work for the old position survives."""
        self._otis.cancel()
        self._warned, self._undone_hops = False, ()
        if not (self.game.outcome or self.table.is_human(self.game.turn)):
            self._ask_otis(motion)
        self._refresh(motion)
        duty = self._duty()
        if self.you is None and not duty:
            duty = self.wording.turn(self.game.turn)
        self._tell(told, self.wording.dangers(self._endangered()), duty)

    def _ask_otis(self, after: Move | None = None) -> None:
        hops = len(after.path) - 1 if after else 0
        pause = self.preferences.speed.hop_milliseconds * (hops + 2)
        self._otis.choose_move(self.game, self.table.opponent, pause)

    def _give_hint(self, hint: "Hint", play_out: bool) -> None:
        self.table.mark_helped()
        super()._give_hint(hint, play_out)

    def _coach_has_looked(self, slip: "Shot | None", move: Move) -> None:
        if slip is None:
            self._ask_otis(move)
            return
        self._otis.cancel()
        self._warned, self.arrows = True, tuple(slip.line[:1])
        self.show_line(self.game.position, slip.line)
        warning = self.wording.with_names(slip.as_allowed(self.wording.voice()))
        self.say(sentences(tr("Careful!"), warning, self._why_no_move()))

    def _greeting(self) -> Message:
        wording, table = self.wording, self.table
        parts = [tr("Your game is as you left it.") if table.player_has_moved else tr("New game.")]
        parts.append(wording.your_side())
        if table.saved.given_plies and not table.player_has_moved:
            parts.append(wording.line(Side.BLACK, self.game.moves))
        elif self.last_move:
            parts.append(wording.last_move(self.game.turn.opponent, self.last_move))
        if self.you is self.game.turn and not self.game.outcome:
            parts.append(wording.turn(self.you))
        return Message(sentences(*parts), sentences(*parts))

    def _follow_preferences(self, before: Preferences) -> None:
        now, saved = self.preferences, self.table.saved
        if (now.side, now.captures_optional) != (before.side, before.captures_optional):
            if not (self.table.is_practice or self.table.can_undo):
                side = self.you and new_games.chosen_side(now, on_turns=self.you)
                opening = self.game.moves[: saved.given_plies]
                self.start(new_games.from_the_start(now, side, opening))
                return
            if self.active:
                self.say(tr("The new side or jump rule applies from the next game."))
        if self.thinking and not self.selection.moves:
            self._ask_otis()
        self.changed.emit(None)
