"""The board without its widget: what it shows, and the way from presses or typing to a move."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kingfisher.coach import facts
from kingfisher.coach.facts import Fact, Remark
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

    def __init__(self, settings: Settings, announcer: Announcer, *, labelled: bool = False) -> None:
        super().__init__(announcer)
        self._settings, self._announcer, self._labelled = settings, announcer, labelled
        self._preview = LinePreview(self)
        self._preview.stepped.connect(self.changed)
        announcer.reworded.connect(self._redraw)
        self.show(Game())

    def show(
        self,
        game: Game,
        moves: Sequence[Move] = (),
        excuse: Fact = Remark.GAME_OVER,
        *,
        played: Move | None = None,
        arrows: tuple[Move, ...] = (),
        marks_danger: bool = False,
    ) -> None:
        """Drop all that belonged to the old position. `excuse` is why there are no `moves`."""
        motion = self.motion_of(played) if played else None
        self._preview.stop()
        self.game, self.excuse, self.arrows = game, excuse, arrows
        self._marks_danger = marks_danger
        self.selection = Selection(game.position, moves)
        self.moved_on.emit()
        self.changed.emit(motion)

    def motion_of(self, move: Move) -> Move:
        """What is left to animate: of a move that was made by hand, only the last hop."""
        by_hand = self.selection.finished == move
        return Move(move.path[-2:], move.captured[-1:], move.crowns) if by_hand else move

    def account_of(self, move: Move) -> facts.Moved:
        """Of a move from the position that is still being shown."""
        return facts.Moved(self.selection.position.turn, move, self.selection.finished == move)

    @property
    def last_move(self) -> Move | None:
        return next(reversed(self.game.moves), None)

    @property
    def duty(self) -> "Fact | None":
        """What the player must know before moving: a compulsory jump, or that there is no move."""
        if self.selection.must_jump:
            return facts.MustJump(self.game.turn, self.selection.movable)
        return None if self.selection.moves else self.game.outcome

    @property
    def endangered(self) -> frozenset[int]:
        if not (self._marks_danger and self._settings.preferences.coach and self.selection.movable):
            return frozenset()
        threats = self.game.position.with_turn(self.game.turn.opponent).jumps()
        return frozenset(square for jump in threats for square in jump.captured)

    def state(self) -> BoardState:
        labelled = self._labelled or self._settings.preferences.label_squares
        bare, now = BoardState({}, self._announcer.narrator.squares, labelled), self.selection
        real = replace(
            bare,
            pieces=now.pieces(),
            movable=now.movable,
            must_jump=now.must_jump,
            held=now.held,
            landings=now.landings,
            jumped=now.jumped,
            last_move=self.last_move,
            arrows=self.arrows,
            endangered=self.endangered,
        )
        if imagined := self._preview.position:
            return replace(
                bare, pieces=imagined.pieces(), last_move=self._preview.last_move, real=real
            )
        return real

    def press(self, square: int) -> None:
        """A click, a drop or Enter on a square."""
        self._preview.stop()
        selection = self.selection
        if square in selection.landings:
            self._hop_to(square)
        elif square == selection.held and not selection.mid_jump:
            self.cancel()
        elif square in selection.movable:
            self.hold(square)
            self._announcer.tell(facts.PickedUp(square, self.selection.landings))
        else:
            if square in selection.pieces():
                self.shaken.emit(square)
            self._announcer.refuse(self._why_not(square))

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
            self._announcer.refuse(self.excuse)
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

    def _hop_to(self, square: int) -> None:
        taken = self.selection.landings[square]
        after = self.selection = self.selection.holding(*self.selection.path, square)
        if after.finished:
            self.chosen.emit(after.finished)
        else:
            self.changed.emit(Move(after.path[-2:], (taken,) if taken else ()))
            self._announcer.tell(facts.JumpAgain(square, after.landings))

    def _why_not(self, square: int) -> Fact:
        selection, turn = self.selection, self.game.turn
        piece = selection.position.piece_at(square)
        if selection.mid_jump:
            return facts.JumpAgain(square, selection.landings)
        if not selection.moves:
            return self.excuse
        if piece is None and selection.held:
            wrong = facts.MustLandByJump if selection.must_jump else facts.WrongLanding
            return wrong(square, selection.landings)
        if piece is None:
            return facts.NoPiece(square)
        if piece.side is not turn:
            return facts.NotTheirPiece(turn)
        if selection.must_jump:
            return facts.AnotherMustJump(turn, selection.movable)
        return facts.Blocked(square)
