"""The sentences about parts of the board, and the board as lines of text."""

from collections.abc import Iterable
from dataclasses import replace

from kingfisher.coach import board_facts as facts
from kingfisher.coach.facts import Moved, Remark, SquareSeen, YouPlay
from kingfisher.i18n import tr
from kingfisher.narration.game_words import direction, pieces_of
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import sentences
from kingfisher.rules import Piece, Position, Side
from kingfisher.rules.geometry import SQUARES


@words_for(facts.BoardFact)
def word(narrator: Narrator, fact: facts.BoardFact) -> str:
    match fact:
        case facts.Bearings(side, number):
            way, colour = direction(narrator, side or Side.BLACK), replace(narrator, reminds=False)
            move = tr("Move {number}.").format(number=number)
            return sentences(colour.say(YouPlay(side)) if side else "", way, move)
        case facts.SidePieces(position, side):
            return pieces_of(narrator, side, position)
        case facts.Kings(Position(black, white, kings, turn)):
            crowned = Position(black & kings, white & kings, kings, turn)
            sides = (side for side in Side if crowned.occupied_by(side))
            told = sentences(*(pieces_of(narrator, side, crowned) for side in sides))
            return told or tr("No kings.")
        case facts.Row(position, number):
            heading = tr("Row {number}.").format(number=number)
            return sentences(heading, _squares(narrator, position, narrator.squares.row(number)))
        case facts.Diagonals(position, square):
            left, right = (narrator.squares.diagonal(square, way) for way in (-1, 1))
            return sentences(
                tr("Rising to the right:", "a diagonal"),
                _squares(narrator, position, right),
                tr("Rising to the left:", "a diagonal"),
                _squares(narrator, position, left),
            )
        case facts.NumberedMove(number, before, move):
            return f"{number}. {narrator.say(Moved(before.turn, move, before=before))}"
        case facts.History(moves):
            return narrator.say(*moves) or narrator.say(Remark.NO_MOVE_YET)


def _squares(narrator: Narrator, position: Position, squares: Iterable[int]) -> str:
    seen = (SquareSeen(square, position.piece_at(square)) for square in squares)
    return sentences(*(f"{narrator.say(square)}." for square in seen))


def board_lines(narrator: Narrator, position: Position) -> list[str]:
    """A key, then the rows as they lie. A row fits 28 braille cells, or 20 if brief."""
    names, initials = narrator.squares, {side: narrator.side(side)[0] for side in Side}

    def sign(piece: Piece | None) -> str:
        initial = initials[piece.side] if piece else "-"
        return initial.upper() if piece and piece.king else initial.lower()

    key = tr("{signs}; a capital is a king.", "the key to the board as text")
    signs = ", ".join(f"{sign(Piece(side))} {narrator.side(side, inside=True)}" for side in Side)
    lines, gap = [key.format(signs=signs), *[""] * 8], "" if narrator.brief else " "
    for square in sorted(SQUARES, key=names.cell):
        line, columns = place_in_lines(narrator, square)
        before = (lines[line] or f"{names.row_number(square)}:").ljust(columns.start)
        lines[line] = f"{before}{names.name(square):>3}{gap}{sign(position.piece_at(square))}"
    return lines


def place_in_lines(narrator: Narrator, square: int) -> tuple[int, range]:
    """A square's line and columns in `board_lines`. The first column is blank."""
    row, column = narrator.squares.cell(square)
    half = 2 if narrator.brief else 3
    return 1 + row, range(2 + half * column, 2 + half * (column + 2))
