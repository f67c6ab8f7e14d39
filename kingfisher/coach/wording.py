"""The sentences about moves and positions, for the message line and for speech alike."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kingfisher.coach.square_names import SquareNames
from kingfisher.i18n import tr
from kingfisher.rules import Ending, Move, Outcome, Piece, Position, Side
from kingfisher.rules.geometry import SQUARES

if TYPE_CHECKING:
    from kingfisher.coach.voice import Voice

_WRITTEN_MOVE = re.compile(r"(?<![\w/-])[a-h]?[1-9][0-9]?(?:[-x][a-h]?[1-9][0-9]?)+(?![\w/-])")


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def all_of(items: Iterable[str]) -> str:
    return _listed(list(items), tr("{first} and {last}"))


def one_of(items: Iterable[str]) -> str:
    return _listed(list(items), tr("{first} or {last}"))


def _listed(items: list[str], ending: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return ending.format(first=", ".join(items[:-1]), last=items[-1])


def for_ear(text: str) -> str:
    """A screen reader makes a sum of `11-15`, so say `11 to 15`."""
    return _WRITTEN_MOVE.sub(lambda found: tr(" to ").join(re.split("[-x]", found[0])), text)


@dataclass(frozen=True)
class Wording:
    """Speaks to `you`, who plays Otis. Where `you` is None it calls both sides by name."""

    you: Side | None = Side.BLACK
    names: SquareNames = field(default_factory=SquareNames)
    brief: bool = False
    red_and_white: bool = False

    def with_names(self, text: str) -> str:
        """Write the moves in a sentence, such as `11-15`, with the squares' present names."""
        return _WRITTEN_MOVE.sub(
            lambda found: found[0] if re.search("[a-h]", found[0]) else self.names.rename(found[0]),
            text,
        )

    def voice(self) -> "Voice":
        """The same names, for the sentences of reviews and lessons."""
        from kingfisher.coach.voice import Voice

        names = {} if self.you else {side: self.player(side) for side in Side}
        return Voice(self.you, names, square_text=self.names.name)

    def side(self, side: Side) -> str:
        if self.red_and_white:
            return tr("Red") if side is Side.BLACK else tr("White")
        return tr("Chocolate") if side is Side.BLACK else tr("Shortbread")

    def player(self, side: Side) -> str:
        if self.you is None:
            return self.side(side)
        return tr("You") if side is self.you else tr("Otis")

    def your_side(self) -> str:
        return tr("You play {side}.").format(side=self.side(self.you).lower()) if self.you else ""

    def piece(self, piece: Piece) -> str:
        if piece.side is self.you:
            return tr("your king") if piece.king else tr("your man")
        if self.you:
            return tr("Otis's king") if piece.king else tr("Otis's man")
        kind = tr("{side} king") if piece.king else tr("{side} man")
        return kind.format(side=self.side(piece.side).lower())

    def square(self, square: int, piece: Piece | None) -> str:
        name = self.names.name(square)
        if piece is None and self.brief:
            return name
        contents = self.piece(piece) if piece else tr("empty")
        return f"{name}, {contents}"

    def readiness(self, must_jump: bool) -> str:
        return tr("must jump") if must_jump else tr("can move")

    def landing(self, taking: int | None) -> str:
        if taking is None:
            return tr("step here")
        return tr("jump here taking {square}").format(square=self.names.name(taking))

    def jumped(self) -> str:
        return tr("jumped")

    def in_danger(self) -> str:
        return tr("in danger")

    def dangers(self, squares: Iterable[int]) -> str:
        listed = self._all(sorted(squares))
        return listed and tr("In danger: {squares}.").format(squares=listed)

    def route(self, move: Move) -> str:
        """Such as "11 to 15", or "9 to 18 to 25, taking 14 and 22"."""
        path = tr(" to ").join(map(self.names.name, move.path))
        if not move.captured:
            return path
        return tr("{path}, taking {squares}").format(path=path, squares=self._all(move.captured))

    def move(self, side: Side, move: Move) -> str:
        if self.brief:
            text = "{player} {route}."
        elif move.captured:
            text = self._person(side, tr("You jump {route}."), tr("{player} jumps {route}."))
        else:
            text = self._person(side, tr("You move {route}."), tr("{player} moves {route}."))
        said = text.format(player=self.player(side), route=self.route(move))
        return sentences(said, self.crowning(move))

    def gains(self, move: Move) -> str:
        """What is left to say of a move whose landing square has just been read out."""
        taken = move.captured and tr("Took {squares}.").format(squares=self._all(move.captured))
        return sentences(taken or "", self.crowning(move))

    def crowning(self, move: Move) -> str:
        return tr("Crowned!") if move.crowns else ""

    def line(self, side: Side, moves: Sequence[Move]) -> str:
        players = (side, side.opponent)
        return sentences(*(self.move(players[ply % 2], move) for ply, move in enumerate(moves)))

    def imagined_line(self, side: Side, moves: Sequence[Move]) -> str:
        return tr("It could go like this. {line} Now back to the game.").format(
            line=self.line(side, moves)
        )

    def last_move(self, side: Side, move: Move) -> str:
        return tr("Last move: {move}.").format(move=self._owned(side, [move]))

    def picked_up(self, square: int, landings: Mapping[int, int | None]) -> str:
        picked = tr("Picked up {square}.").format(square=self.names.name(square))
        return sentences("" if self.brief else picked, self.where_it_can_go(landings))

    def where_it_can_go(self, landings: Mapping[int, int | None]) -> str:
        text = tr("To {squares}.") if self.brief else tr("It can go to {squares}.")
        return text.format(squares=self._landings(landings))

    def jump_again(self, landings: Mapping[int, int | None]) -> str:
        return tr("Jump again! To {squares}.").format(squares=self._landings(landings))

    def put_down(self) -> str:
        return tr("Put down.")

    def jump_taken_back(self, origin: int) -> str:
        return tr("Jump taken back, to {square}.").format(square=self.names.name(origin))

    def must_jump(self, side: Side, origins: Iterable[int]) -> str:
        text = self._person(
            side, tr("You must jump, with {squares}."), tr("{player} must jump, with {squares}.")
        )
        squares = one_of(map(self.names.name, sorted(origins)))
        return text.format(player=self.player(side), squares=squares)

    def blocked(self, square: int) -> str:
        return tr("The piece on {square} is blocked.").format(square=self.names.name(square))

    def another_must_jump(self, origins: Iterable[int]) -> str:
        squares = one_of(map(self.names.name, sorted(origins)))
        return tr("Another piece must jump: {squares}.").format(squares=squares)

    def not_yours(self, turn: Side) -> str:
        if self.you:
            return tr("That is Otis's piece, not yours.")
        return tr("It is {player}'s turn.").format(player=self.player(turn))

    def not_your_turn(self) -> str:
        return tr("It is not your turn: Otis is thinking.")

    def game_is_over(self) -> str:
        return tr("The game is over.")

    def nothing_there(self, square: int) -> str:
        return tr("There is no piece on {square}.").format(square=self.names.name(square))

    def cannot_go_there(self, landings: Mapping[int, int | None], must_jump: bool) -> str:
        refusal = tr("You must jump.") if must_jump else tr("Not there.")
        return sentences(refusal, self.where_it_can_go(landings))

    def choices(self, moves: Iterable[Move]) -> str:
        return tr("You can play {moves}.").format(moves=self.names.rename(one_of(map(str, moves))))

    def took_back(self, side: Side, moves: Sequence[Move]) -> str:
        return tr("Took back {moves}.").format(moves=self._owned(side, moves))

    def played_again(self, side: Side, moves: Sequence[Move]) -> str:
        return tr("Put back {moves}.").format(moves=self._owned(side, moves))

    def turn(self, side: Side) -> str:
        text = self._person(side, tr("Your turn."), tr("{player}'s turn."))
        return text.format(player=self.player(side))

    def headline(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            return tr("It's a draw.")
        text = self._person(outcome.winner, tr("You win!"), tr("{player} wins."))
        return text.format(player=self.player(outcome.winner))

    def cause(self, outcome: Outcome) -> str:
        if outcome.winner is None:
            return {
                Ending.REPETITION: tr("The same position came up three times."),
                Ending.FORTY_MOVES: tr("Forty moves each, with no capture and no man moved."),
                Ending.AGREEMENT: tr("Both players agreed."),
            }[outcome.reason]
        loser = outcome.winner.opponent
        yours, theirs = {
            Ending.NO_PIECES: (tr("You have no pieces left."), tr("{player} has no pieces left.")),
            Ending.BLOCKED: (tr("You have no move left."), tr("{player} has no move left.")),
            Ending.RESIGNATION: (tr("You resigned."), tr("{player} resigned.")),
        }[outcome.reason]
        return self._person(loser, yours, theirs).format(player=self.player(loser))

    def result(self, outcome: Outcome) -> str:
        return sentences(self.headline(outcome), self.cause(outcome))

    def position(self, position: Position) -> str:
        return sentences(*(self._pieces_of(side, position) for side in self._sides()))

    def score(self, position: Position) -> str:
        scores = []
        for side in self._sides():
            kings = (position.occupied_by(side) & position.kings).bit_count()
            text = tr("{player} {pieces}")
            if kings:
                text += tr(" with one king") if kings == 1 else tr(" with {kings} kings")
            pieces = position.piece_count(side)
            scores.append(text.format(player=self.player(side), pieces=pieces, kings=kings))
        return ", ".join(scores) + "."

    def surroundings(self, square: int, pieces: Mapping[int, Piece]) -> str:
        row, column = self.names.cell(square)
        directions = {
            (-1, -1): tr("Up left"),
            (-1, 1): tr("Up right"),
            (1, -1): tr("Down left"),
            (1, 1): tr("Down right"),
        }
        parts = [f"{self.square(square, pieces.get(square))}."]
        for (rows, columns), direction in directions.items():
            if near := self.names.square_at(row + rows, column + columns):
                parts.append(f"{direction} {self.square(near, pieces.get(near))}.")
        return sentences(*parts)

    def legal_moves(self, moves: Sequence[Move]) -> str:
        if not moves:
            return tr("There is no move to make.")
        steps: dict[int, list[str]] = {}
        for move in moves:
            if not move.captured:
                steps.setdefault(move.origin, []).append(self.names.name(move.destination))
        routes = [self.route(move) for move in moves if move.captured] + [
            self.names.name(origin) + tr(" to ") + one_of(ends) for origin, ends in steps.items()
        ]
        count = tr("One move:") if len(moves) == 1 else tr("{count} moves:")
        return sentences(count.format(count=len(moves)), *(f"{route}." for route in routes))

    def threats(self, side: Side, jumps: Sequence[Move]) -> str:
        if not jumps:
            return tr("{player} threatens no jump.").format(player=self.player(side))
        routes = tr("; or ").join(map(self.route, jumps))
        return tr("{player} threatens {routes}.").format(player=self.player(side), routes=routes)

    def _person(self, side: Side, second: str, third: str) -> str:
        return second if side is self.you else third

    def _sides(self) -> tuple[Side, Side]:
        first = self.you or Side.BLACK
        return first, first.opponent

    def _all(self, squares: Iterable[int]) -> str:
        return all_of(map(self.names.name, squares))

    def _landings(self, landings: Mapping[int, int | None]) -> str:
        return one_of(
            tr("{square} taking {taken}").format(
                square=self.names.name(square), taken=self.names.name(taken)
            )
            if taken
            else self.names.name(square)
            for square, taken in sorted(landings.items())
        )

    def _owned(self, side: Side, moves: Sequence[Move]) -> str:
        owned = []
        for move in moves:
            path = tr(" to ").join(map(self.names.name, move.path))
            text = self._person(side, tr("your {path}"), tr("{player}'s {path}"))
            owned.append(text.format(player=self.player(side), path=path))
            side = side.opponent
        return all_of(owned)

    def _pieces_of(self, side: Side, position: Position) -> str:
        groups = []
        for king, one, many in (
            (False, tr("man on {squares}"), tr("men on {squares}")),
            (True, tr("king on {squares}"), tr("kings on {squares}")),
        ):
            squares = [s for s in SQUARES if position.piece_at(s) == Piece(side, king)]
            if squares:
                listed = ", ".join(map(self.names.name, squares))
                groups.append((one if len(squares) == 1 else many).format(squares=listed))
        listed = "; ".join(groups) or tr("no pieces")
        return f"{self.player(side)}: {listed}."
