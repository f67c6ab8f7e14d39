"""A live game at the board: who is seated, what follows each act, and what the player is told."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kingfisher.canal.game import words  # noqa: F401
from kingfisher.canal.game.bookkeeping import Bookkeeping
from kingfisher.canal.game.facts import RunningScore
from kingfisher.canal.game.greeting import greeting
from kingfisher.canal.game.new_games import GamePlan, from_plan
from kingfisher.canal.game.reactions.controller import Reactions
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.seating import Seating
from kingfisher.canal.game.sitters import against, two_people
from kingfisher.coach import facts
from kingfisher.coach.facts import Fact, Remark
from kingfisher.coach.shots import Shot
from kingfisher.coach.slips import find_slip
from kingfisher.narration import engine_words  # noqa: F401
from kingfisher.narration.narrator import Cast
from kingfisher.play.announcer import Announcer, Cue
from kingfisher.play.engine_list import EngineList
from kingfisher.play.engines import Engines
from kingfisher.play.hinting import Hinting
from kingfisher.play.live_game import LiveGame
from kingfisher.play.move_input import MoveInput
from kingfisher.play.seats import Seat
from kingfisher.play.timekeeper import Timekeeper
from kingfisher.play.worker import Worker
from kingfisher.players.player import EngineError, Reply
from kingfisher.rules import Game, Move, Side
from kingfisher.rules.acts import AGREED_DRAW, Act, resignation
from kingfisher.storage.files import JsonFile
from kingfisher.storage.preferences import Preferences
from kingfisher.storage.profile import Profile
from kingfisher.storage.scores import Pair, renamed


class GameController(QObject):
    """Takes the player's commands to a live game, and tells them what comes of each act."""

    updated = Signal()
    acted = Signal(object)  # once an act has been told: the Move, if one was just played

    def __init__(
        self, saved: SavedGame, profile: Profile, file: JsonFile | None, engines: Engines
    ) -> None:
        """With no `file`, saving and counting its games is somebody else's work."""
        super().__init__()
        self._settings, self._file, self._engines = profile.settings, file, engines
        self._books, self._worker = Bookkeeping(profile, file), Worker(self)
        self._scores = profile.roster.scores
        self.seating = Seating(engines, profile.store(EngineList), self._worker, self)
        self.time = Timekeeper(self)
        self.announcer = Announcer(profile.settings, self)
        self.board = MoveInput(profile.settings, self.announcer)
        self.hinting = Hinting(self.board, self.announcer, engines)
        self.reactions = Reactions(self, profile, engines, self)
        self.reactions.changed.connect(self.updated)
        self.updated.connect(self.reactions.forget_what_is_undone)
        self.acted.connect(self.reactions.react)
        self.paused = self._active = False
        self._undone_hops: tuple[int, ...] = ()
        self._open(saved)
        self._books.count(saved, self.names)
        self.board.chosen.connect(self._answer)
        self.hinting.given.connect(self._mark_helped)
        profile.settings.changed.connect(self._follow_preferences)

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def names(self) -> dict[Side, str]:
        return {side: seat.name for side, seat in self._live.seats.items()}

    @property
    def signed_names(self) -> dict[Side, str]:
        return self._books.signed(self.saved, self.names)

    @property
    def running_score(self) -> RunningScore | None:
        return RunningScore(*self._scores.tally(pair)) if (pair := self.saved.pair) else None

    @property
    def thinking(self) -> bool:
        return self._worker.busy

    @property
    def is_stored(self) -> bool:
        return bool(self._file and self._file.path.exists())

    @property
    def can_undo(self) -> bool:
        return self.board.selection.mid_jump or self.saved.can_take_back

    @property
    def can_redo(self) -> bool:
        return bool(self._undone_hops or self.saved.undone)

    def activate(self) -> None:
        self._active = True
        questioned = self._questioned
        self._carry_on(*greeting(self.saved, self.time))
        self.reactions.greet()
        if questioned:
            self._look_for_slip(questioned)

    def deactivate(self) -> None:
        self._active = False
        self._live.hold()
        self._live.stop_clocks(True)
        if self.saved.on_the_clock and not self.game.outcome:
            self._store()
        self._books.try_again()
        self._worker.shut_down()
        self.seating.dismiss()
        self.reactions.rest()
        self.board.show(self.game)
        self._live.seats = self._seats()  # Fresh players hold no hash table.

    def start(self, saved: SavedGame) -> None:
        """Play another game in place of this one."""
        self._live.hold()
        self.seating.dismiss()
        self._books.drop(self.saved)
        self._open(saved)
        self._store()
        if self._active:
            self.activate()

    def rename(self, old: str, new: str) -> None:
        """One of the two people may have a new name."""
        if pair := self.saved.pair:
            self.saved.sitters = two_people(*renamed(pair, old, new))
            self._live.seats = self._seats()
            self.announcer.introduce(Cast(self.names, None))
            self._store()
            if self._active:
                self._carry_on()

    def reset_score(self, pair: Pair) -> None:
        self._scores.reset(pair)
        self.updated.emit()

    def discard(self) -> None:
        if self._file:
            self._file.delete()

    def undo(self) -> None:
        if self.board.selection.mid_jump:
            self._undone_hops = self.board.selection.path
            self.board.cancel()
            return
        acts = self._live.take_back()
        self.saved.undone.append(acts)
        self.saved.helped = True
        self._store()
        moves = [act for act in acts if isinstance(act, Move)]
        took_back = facts.TookBack(self.game.turn, moves) if moves else Remark.GAME_GOES_ON
        self._carry_on(took_back, facts.ClocksStopped() if self.saved.on_the_clock else None)

    def redo(self) -> None:
        if hops := self._undone_hops:
            self._undone_hops = ()
            self.board.hold(*hops)
            self.announcer.tell(facts.JumpAgain(hops[-1], self.board.selection.landings))
            return
        side, acts = self.game.turn, self.saved.undone.pop()
        self._live.perform(*acts)
        moves = [act for act in acts if isinstance(act, Move)]
        self._after_act(facts.PutBack(side, moves) if moves else None)

    def go_on(self) -> None:
        self._carry_on(Remark.PLAYING_ON)

    def stop_or_start_clocks(self) -> None:
        self._live.stop_clocks(stopped := not self.time.stopped)
        self._store()
        self.time.follow()
        self.announcer.tell(facts.ClocksStopped(stopped))

    def cover_board(self, covered: bool) -> None:
        """A person's clock waits while a dialog is in the way, and goes on by itself."""
        self.time.cover(covered)

    def tell_time(self) -> None:
        if not self.saved.on_the_clock:
            self.announcer.answer(facts.Timed(self.saved.control))
            return
        side, stopped = self._person_to_act(), self.time.stopped and not self.game.outcome
        told: list[Fact] = [self.time.reading(side), self.time.reading(side.opponent)]
        if stopped:
            told.append(facts.ClocksStopped())
        self.announcer.answer(*told)

    def resign(self) -> None:
        self._declare(resignation(self._person_to_act()))

    def agree_draw(self) -> None:
        self._declare(AGREED_DRAW)

    def offer_draw(self) -> None:
        side = self._person_to_act().opponent

        def answered(accepted: bool) -> None:
            if accepted:
                self._declare(AGREED_DRAW, None if self.saved.pair else facts.DrawAccepted(side))
            else:
                self._carry_on(facts.DrawDeclined(side))

        self._live.offer_draw(side.opponent, answered)
        self.updated.emit()

    def _open(self, saved: SavedGame) -> None:
        self.saved = saved
        self._questioned: Move | None = None  # what the coach is looking at, or has asked about
        self._live = LiveGame(self.game, self._seats(), self._acted, self._failed, saved.clocks)
        self.time.watch(self._live)
        self.announcer.introduce(Cast(self.names, saved.lone_person))

    def _seats(self) -> dict[Side, Seat]:
        self.difficulty = self._books.difficulty_for(self.saved)
        self.keeper = self.saved.keeper_at(self.difficulty)
        return self.seating.fill(self.saved.sitters, self.difficulty, self.keeper)

    def _person_to_act(self) -> Side:
        return self.saved.lone_person or self.game.turn

    def _answer(self, move: Move) -> None:
        if request := self.seating.request:
            request.answer(Reply(move, 0))

    def _acted(self, side: Side, act: Act) -> None:
        self.saved.undone.clear()
        if isinstance(act, Move):
            self._moved(side, act)
        else:
            self._after_act(None)

    def _moved(self, side: Side, move: Move) -> None:
        saved = self.saved
        wanted = saved.may_be_coached and self._settings.preferences.coach
        coached = wanted and side is saved.lone_person
        saved.helped |= coached
        if side not in saved.people:
            saved.easiest = self.difficulty.or_easier(saved.easiest)
        self._after_act(self.board.account_of(move), move)
        if coached and not self.game.outcome:
            self._look_for_slip(move)

    def _declare(self, act: Act, fact: "Fact | None" = None) -> None:
        if not self.game.outcome:
            self._live.perform(act)
            self.saved.undone.clear()
            self._after_act(fact)

    def _after_act(self, fact: "Fact | None", played: Move | None = None) -> None:
        self._store()
        self._carry_on(fact, played=played)
        self.acted.emit(played)
        if outcome := self.game.outcome:
            cue = Cue.WIN if outcome.winner in self.saved.people else Cue.LOSS
            self.announcer.cued.emit(cue if outcome.winner else Cue.DRAW)

    def _carry_on(self, *told: "Fact | None", played: Move | None = None) -> None:
        """The one way into a new turn, so that no work for the old position survives."""
        game, board = self.game, self.board
        self.paused, self._undone_hops, self._questioned = False, (), None
        self._proceed(board.motion_of(played) if played else None)
        moves = game.legal_moves() if self.seating.request else []
        why_no_moves = Remark.GAME_OVER if game.outcome else facts.StillThinking(game.turn)
        board.show(game, moves, why_no_moves, played=played, marks_danger=self.saved.may_be_coached)
        self.updated.emit()
        danger = facts.InDanger(game.turn, board.endangered) if board.endangered else None
        turn = None if self.saved.lone_person else facts.ToMove(game.turn)
        if game.outcome:  # The eye has the result and the score on their cards.
            in_full = [*told, game.outcome, self.running_score]
            self.announcer.tell(*told, spoken=in_full, read=in_full)
        else:
            self.announcer.tell(*told, danger, board.duty or turn)

    def _proceed(self, after: Move | None = None) -> None:
        """A computer's move is never so quick that it is missed."""
        hops = len(after.path) + 1 if after else 2
        self._live.proceed(self._settings.preferences.speed.hop_milliseconds * hops)
        self.time.follow()

    def _pause(self, *told: Fact) -> None:
        self._live.hold()
        self.paused = True
        self.board.show(self.game, (), Remark.TAKE_BACK_OR_GO_ON)
        self.updated.emit()
        self.announcer.tell(*told, Remark.TAKE_BACK_OR_GO_ON)

    def _failed(self, error: Exception) -> None:
        turn = self.game.turn
        side = turn.opponent if turn in self.saved.people else turn
        if isinstance(error, EngineError):
            self._pause(facts.EngineFailed(self.names[side], error.trouble, error.detail))
            return
        self._pause(facts.Stumped(side))
        raise error

    def _look_for_slip(self, move: Move) -> None:
        def looked(slip: Shot | None) -> None:
            if slip:
                self._pause(Remark.CAREFUL, slip)
                self.board.show_line(self.game.position, slip.line)
            else:
                self._questioned = None
                self._proceed(move)

        self._questioned = move
        self._live.hold()
        before = self.game.copy()
        before.undo()
        self._worker.start(
            lambda task: find_slip(before, move, self._engines.small_adviser(), task.stop),
            looked,
            self._failed,
        )

    def _mark_helped(self) -> None:
        self.saved.helped = True
        self._store()

    def _store(self) -> None:
        self._books.store(self.saved, self.names)

    def _follow_preferences(self, before: Preferences) -> None:
        now, saved = self._settings.preferences, self.saved
        other_level = (now.level, now.rung) != (before.level, before.rung)
        if other_level and saved.opponent.level and not self.game.outcome:
            saved.journey_stop = ""  # It goes on as an ordinary game.
            saved.sitters = against(self._person_to_act())
            self._store()
        if (now.side, now.captures_optional) != (before.side, before.captures_optional):
            if not (saved.is_practice or saved.can_take_back):
                afresh = from_plan(
                    GamePlan.again(saved), now, saved.lone_person or Side.BLACK, saved
                )
                self.start(replace(afresh, id=saved.id))
                return
            self.announcer.tell(Remark.WAITS_FOR_NEXT_GAME)
        if other_level or now.speed != before.speed:
            names, self._live.seats = self.names, self._seats()
            if names != self.names:
                self.reactions.rest()
                self.announcer.introduce(Cast(self.names, saved.lone_person))
                self.announcer.reworded.emit()
            if self._active and not self.paused:
                self._proceed()
            self.updated.emit()
