"""What playing, studying and solving share: picking up pieces, and telling what happened."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.square_names import SquareNames
from kingfisher.coach.wording import Wording, for_ear, sentences
from kingfisher.i18n import tr
from kingfisher.play.board_state import BoardState, Cue, Message
from kingfisher.play.line_preview import LinePreview
from kingfisher.play.selection import Selection
from kingfisher.play.worker import Worker
from kingfisher.rules import Game, MalformedMoveError, Move, MoveError, Position, Side
from kingfisher.rules.move_text import find_move, parse_squares
from kingfisher.storage.preferences import Preferences, Settings, ThemeChoice

if TYPE_CHECKING:
    from kingfisher.coach.hints import Hint

HINT_LINE_PLIES = 6


class Controller(QObject):
    """The board's one source of truth. A subclass decides what a finished move leads to."""

    changed = Signal(object)  # the Move, or part of one, to animate; else None
    said = Signal(object)  # a Message
    shaken = Signal(int)  # the square of a piece that cannot move
    cued = Signal(object)  # a Cue

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = settings
        self.game = Game()
        self.selection = Selection(self.game.position)
        self.arrows: tuple[Move, ...] = ()
        self.flipped = False
        self.active = False
        self._hint: Hint | None = None
        self._worker = Worker(self)
        self._preview = LinePreview(self)
        self._preview.stepped.connect(self.changed)

    # What a subclass tells about itself

    @property
    def you(self) -> Side | None:
        """The side that faces Otis, or None when he is not playing."""
        return None

    @property
    def home_side(self) -> Side:
        return self.you or Side.BLACK

    @property
    def thinking(self) -> bool:
        return False

    @property
    def can_undo(self) -> bool:
        return self.selection.mid_jump

    @property
    def can_redo(self) -> bool:
        return False

    @property
    def can_go_on(self) -> bool:
        return False

    def undo(self) -> None:
        self.cancel()

    def redo(self) -> None:
        self.refuse(tr("There is nothing to redo."))

    def go_on(self) -> None:
        """Carry on from a pause that the player was given to think."""

    def _playable_moves(self) -> list[Move]:
        return self.game.legal_moves()

    def _play(self, move: Move, motion: Move, told: Message) -> None:
        """Carry out the player's move. `motion` is the part of it that is still to be animated."""
        raise NotImplementedError

    def _why_no_move(self) -> str:
        wording = self.wording
        return wording.game_is_over() if self.game.outcome else wording.not_your_turn()

    def _open_game(self) -> Game:
        """A copy of the game for a worker to search."""
        return self.game.copy()

    def _endangered(self) -> frozenset[int]:
        return frozenset()

    # Coming and going

    def activate(self) -> None:
        self.active = True
        self._refresh()

    def deactivate(self) -> None:
        self.active = False
        self._preview.stop()
        self._worker.shut_down()

    # What the board shows

    @property
    def preferences(self) -> Preferences:
        return self.settings.preferences

    @property
    def wording(self) -> Wording:
        preferences = self.preferences
        bottom = self.home_side.opponent if self.flipped else self.home_side
        return Wording(
            self.you,
            SquareNames(bottom, preferences.letter_squares),
            preferences.brief_speech,
            red_and_white=preferences.theme is ThemeChoice.CLASSIC,
        )

    @property
    def last_move(self) -> Move | None:
        return next(reversed(self.game.moves), None)

    def state(self) -> BoardState:
        names, selection = self.wording.names, self.selection
        labelled = self.preferences.label_squares
        real = BoardState(
            selection.pieces(),
            names,
            labelled,
            selection.movable,
            selection.must_jump,
            selection.held,
            selection.landings,
            selection.jumped,
            self.last_move,
            self.arrows,
            frozenset() if selection.mid_jump else self._endangered(),
        )
        if imagined := self._preview.position:
            last_move = self._preview.last_move
            return BoardState(imagined.pieces(), names, labelled, last_move=last_move, real=real)
        return real

    # Input

    def press(self, square: int) -> None:
        """A click, a drop or Enter on a square."""
        self._preview.stop()
        selection = self.selection
        if square in selection.landings:
            self._hop_to(square)
        elif square == selection.held and not selection.mid_jump:
            self.cancel()
        elif square in selection.movable:
            self._hold(square)
            self.say(self.wording.picked_up(square, self.selection.landings))
        else:
            if square in selection.pieces():
                self.shaken.emit(square)
            self.refuse(self._why_not(square))

    def cancel(self) -> None:
        """Put the piece down, or take back an unfinished jump."""
        self._preview.stop()
        path, wording = self.selection.path, self.wording
        if path:
            self._hold()
            told = wording.jump_taken_back(path[0]) if len(path) > 1 else wording.put_down()
            self.say(sentences(told, self._duty()), spoken=told)

    def type_move(self, text: str) -> None:
        """Play a typed move. If it is refused, say why and name the choices."""
        self._preview.stop()
        selection, wording = self.selection, self.wording
        if not selection.moves:
            self.refuse(self._why_no_move())
            return
        try:
            squares = parse_squares(wording.names.to_numbers(text))
            if selection.mid_jump and squares[0] == selection.held:
                squares = selection.path[:-1] + squares
            move = find_move(squares, selection.position, self.game.captures_optional)
        except MalformedMoveError as error:
            self.refuse(str(error))
            return
        except MoveError as error:
            unnamed = [choice for choice in error.choices if str(choice) not in str(error)]
            choices = wording.choices(error.choices) if unnamed else ""
            self.refuse(sentences(wording.names.rename(str(error)), choices))
            return
        self._hold()
        told = wording.move(selection.position.turn, move)
        self._play(move, move, Message(told, told))

    def hint(self, *, play_out: bool = False) -> None:
        if not self.selection.moves:
            self.refuse(self._why_no_move())
        elif self._hint:
            self._give_hint(self._hint, play_out)
        else:
            from kingfisher.coach.hints import advise

            game = self._open_game()
            opponent = self.wording.player(game.turn.opponent)
            self._worker.start(
                lambda task: advise(game, opponent, task.stop),
                lambda hint: self._give_hint(hint, play_out),
            )

    def flip(self) -> None:
        self.flipped = not self.flipped
        self.changed.emit(None)
        wording = self.wording
        self.say(tr("{side} is at the bottom.").format(side=wording.side(wording.names.bottom)))

    def show_line(self, position: Position, line: Sequence[Move]) -> None:
        """Play `line` out on the board, then put the real position back. Any input ends it."""
        self._hold()
        self._preview.play(position, line, self.preferences.speed.hop_milliseconds)

    # Output

    def say(self, text: str, spoken: str | None = None) -> None:
        self.said.emit(Message(text, for_ear(text if spoken is None else spoken)))

    def refuse(self, reason: str) -> None:
        self.cued.emit(Cue.REFUSAL)
        self.say(reason)

    def _tell(self, told: Message, *more: str) -> None:
        self.say(sentences(told.shown, *more), sentences(told.spoken, *more))

    def _refresh(self, motion: Move | None = None) -> None:
        """The position has changed: drop all that belonged to the old one."""
        self._preview.stop()
        self._hint, self.arrows = None, ()
        self.selection = Selection(self.game.position, self._playable_moves())
        self.changed.emit(motion)

    def _duty(self) -> str:
        """What the player must know before moving: a compulsory jump, or that there is no move."""
        if self.selection.must_jump:
            return self.wording.must_jump(self.game.turn, self.selection.movable)
        outcome = None if self.selection.moves else self.game.outcome
        return self.wording.result(outcome) if outcome else ""

    def _give_hint(self, hint: "Hint", play_out: bool) -> None:
        self._hint, self.arrows = hint, (hint.move,)
        if play_out:
            line = hint.line[:HINT_LINE_PLIES]
            self.show_line(self.game.position, line)
            self.say(self.wording.imagined_line(self.game.turn, line))
        else:
            self._preview.stop()
            self._hold()
            self.say(self.wording.with_names(hint.text))

    def _hold(self, *path: int, motion: Move | None = None) -> None:
        self.selection = self.selection.holding(*path)
        self.changed.emit(motion)

    def _hop_to(self, square: int) -> None:
        before, wording = self.selection, self.wording
        after, taken = before.holding(*before.path, square), before.landings[square]
        move = after.finished
        hop = Move(after.path[-2:], (taken,) if taken else (), crowns=bool(move and move.crowns))
        if move:
            # The landing square has the focus and is read out by itself, so speak only the rest.
            told = Message(wording.move(before.position.turn, move), wording.gains(move))
            self._play(move, hop, told)
        else:
            self._hold(*after.path, motion=hop)
            self.say(wording.jump_again(after.landings))

    def _why_not(self, square: int) -> str:
        selection, wording = self.selection, self.wording
        piece, turn = selection.position.piece_at(square), selection.position.turn
        if selection.mid_jump:
            return wording.jump_again(selection.landings)
        if not selection.moves:
            return self._why_no_move()
        if piece is None and selection.held:
            return wording.cannot_go_there(selection.landings, selection.must_jump)
        if piece is None:
            return wording.nothing_there(square)
        if piece.side is not turn:
            return wording.not_yours(turn)
        if selection.must_jump:
            return wording.another_must_jump(selection.movable)
        return wording.blocked(square)
