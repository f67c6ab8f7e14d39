"""The board without its widget: what it shows, and the way from presses or typing to a move."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from kingfisher.coach import facts
from kingfisher.coach.facts import Fact, Remark
from kingfisher.coach.obstacles import Obstacle
from kingfisher.coach.pointing import Pointing
from kingfisher.coach.tasks import Sign
from kingfisher.play import refusals
from kingfisher.play.announcer import Announcer
from kingfisher.play.board_state import BoardState
from kingfisher.play.line_preview import LinePreview
from kingfisher.play.selection import Selection
from kingfisher.rules import Game, Move, MoveError, Position
from kingfisher.rules.move_text import find_move, parse_squares
from kingfisher.storage.preferences import Settings


class MoveInput(QObject):
    """Its owner shows it a game and the moves on offer, and decides what a chosen one leads to."""

    chosen = Signal(object)  # a Move
    changed = Signal(object)  # the Move, or part of one, to animate; else None
    moved_on = Signal()  # to another position
    shaken = Signal(int)  # the square of a piece that cannot move

    def __init__(self, settings: Settings, announcer: Announcer) -> None:
        super().__init__(announcer)
        self._settings, self._announcer = settings, announcer
        self._hops_at_once = 1
        self._preview = LinePreview(self)
        self._preview.stepped.connect(self.changed)
        announcer.reworded.connect(self._redraw)
        announcer.pointed.connect(self._point)
        self.show(Game())

    def show(
        self,
        game: Game,
        moves: Sequence[Move] = (),
        why_no_moves: Fact = Remark.GAME_OVER,
        *,
        played: Move | None = None,
        arrows: tuple[Move, ...] = (),
        marks_danger: bool = False,
        signs: Mapping[int, Sign] | None = None,
        labelled: bool = False,
    ) -> None:
        """Drop all that belonged to the old position."""
        motion = self.motion_of(played) if played else None
        self._preview.stop()
        self.game, self.why_no_moves, self.arrows = game, why_no_moves, arrows
        self._marks_danger, self._signs, self._labelled = marks_danger, signs or {}, labelled
        self._pointing = Pointing()
        self.selection = Selection(game.position, moves)
        self.moved_on.emit()
        self.changed.emit(motion)

    def motion_of(self, move: Move) -> Move:
        """What is left to animate: of a move that was made by hand, only the last press's hops."""
        hops = self._hops_at_once if self.selection.finished == move else len(move.path)
        return Move(move.path[-hops - 1 :], move.captured[-hops:], move.crowns)

    def account_of(self, move: Move) -> facts.Moved:
        """Of a move from the position that is still being shown."""
        before = self.selection.position
        return facts.Moved(before.turn, move, just_made=True, before=before)

    @property
    def last_move(self) -> Move | None:
        return next(reversed(self.game.moves), None)

    @property
    def duty(self) -> "Fact | None":
        """What the player must know before moving: a jump on offer, or that there is no move."""
        if self.selection.must_jump:
            return facts.MustJump(self.game.turn, self.selection.movable)
        if self.selection.jumpers:
            return facts.MayJump(self.game.turn, self.selection.jumpers)
        return None if self.selection.moves else self.game.outcome

    @property
    def endangered(self) -> frozenset[int]:
        if not (self._marks_danger and self._settings.preferences.coach and self.selection.movable):
            return frozenset()
        threats = self.game.position.with_turn(self.game.turn.opponent).jumps()
        return frozenset(square for jump in threats for square in jump.captured)

    def state(self) -> BoardState:
        needed = self._labelled or self._pointing.by_name or self._announcer.in_notation
        labelled = needed or self._settings.preferences.label_squares
        bare, now = BoardState({}, self._announcer.narrator.squares, labelled), self.selection
        real = replace(
            bare,
            pieces=now.pieces(),
            movable=now.movable,
            must_jump=now.must_jump,
            jumpers=now.jumpers,
            held=now.held,
            landings=now.landings,
            stops=now.stops,
            jumped=now.jumped,
            last_move=self.last_move,
            arrows=self.arrows or self._playable(self._pointing.advice),
            dangers=self._playable(self._pointing.dangers),
            pointed=self._pointing.squares,
            signs=self._signs if self._announcer.narrator.plain else {},
            endangered=self.endangered,
        )
        if imagined := self._preview.position:
            return replace(
                bare,
                pieces=imagined.pieces(),
                last_move=self._preview.last_move,
                pointed=real.pointed,
                signs=real.signs,
                real=real,
            )
        return real

    def press(self, square: int) -> None:
        """A click or Enter on a square."""
        self._preview.stop()
        selection = self.selection
        if square == selection.held and not selection.mid_jump:
            self.cancel()
        elif len(ways := selection.ways_to(square)) == 1:
            self._go(ways.pop())
        elif square in selection.movable:
            self.hold(square)
            picked = facts.PickedUp(square, self.selection.landings)
            # Read out at every move, it would nag.
            self._announcer.tell(picked, read=[None] if self.game.moves[1:] else None)
        else:
            told = refusals.of_press(selection, square) if selection.moves else [self.why_no_moves]
            self._announcer.refuse(*told)  # First, since its redraw would end the shake.
            if square in selection.pieces():
                self.shaken.emit(square)

    def drop(self, square: int) -> None:
        """The held piece is let go over another square. If it cannot go there, it is put down."""
        selection = self.selection
        if len(ways := selection.ways_to(square)) == 1:
            self._go(ways.pop())
        elif selection.held:
            self._refuse_drop(refusals.of_landing(selection, square))

    def stray(self) -> None:
        """A click or a drop on a light square. The piece stays in hand for another try."""
        if self.selection.held:
            self._announcer.refuse(facts.Hindered(Obstacle.LIGHT_SQUARE))

    def cancel(self) -> None:
        """Put the piece down, or take back an unfinished jump."""
        path = self.selection.path
        self.hold()
        if path:
            fact = facts.JumpTakenBack(path[0]) if len(path) > 1 else Remark.PUT_DOWN
            self._announcer.tell(fact, self.duty, spoken=[fact])

    def type_move(self, text: str) -> None:
        """Play a typed move. If it is refused, say why and name the choices."""
        self._preview.stop()
        selection = self.selection
        if not selection.moves:
            self._announcer.refuse(self.why_no_moves)
            return
        try:
            squares = parse_squares(self._announcer.narrator.squares.to_numbers(text))
            if selection.mid_jump and squares[0] == selection.held:
                squares = selection.path[:-1] + squares
            move = find_move(squares, selection.position, self.game.captures_optional)
        except MoveError as error:
            self._announcer.refuse(error)
        else:
            self.hold()
            self.chosen.emit(move)

    def hold(self, *path: int) -> None:
        self._preview.stop()
        self.selection = self.selection.holding(*path)
        self._redraw()

    def show_line(self, position: Position, line: Sequence[Move]) -> None:
        """Play `line` out on the board, then put the real position back. Any input ends it."""
        self.hold()
        self._preview.play(position, line, self._settings.preferences.speed.hop_milliseconds)

    def _redraw(self) -> None:
        self.changed.emit(None)

    def _point(self, pointing: Pointing) -> None:
        if pointing != self._pointing:
            self._pointing = pointing
            self._redraw()

    def _playable(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """An arrow makes sense only on the position that its move belongs to."""
        if not moves:
            return ()
        legal = self.game.position.legal_moves(captures_optional=True)
        return tuple(move for move in moves if move in legal)

    def _go(self, path: tuple[int, ...]) -> None:
        hops = self._hops_at_once = len(path) - len(self.selection.path)
        after = self.selection = self.selection.holding(*path)
        if after.finished:
            self.chosen.emit(after.finished)
        else:
            self.changed.emit(Move(path[-hops - 1 :], after.jumped[-hops:]))
            self._announcer.tell(facts.JumpAgain(path[-1], after.landings))

    def _refuse_drop(self, reason: "Fact | None") -> None:
        if not self.selection.mid_jump:
            self.hold()
        now = self.selection
        onward = facts.JumpAgain(now.path[-1], now.landings) if now.mid_jump else self.duty
        self._announcer.refuse(reason, onward)
