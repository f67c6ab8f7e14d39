"""The true reason why a press or a drop makes no move."""

from kingfisher.coach import facts
from kingfisher.coach.facts import Fact
from kingfisher.coach.obstacles import Obstacle, obstacle
from kingfisher.play.selection import Selection
from kingfisher.rules.geometry import row_of


def of_landing(selection: Selection, square: int) -> facts.Hindered | None:
    """What keeps the held piece from that square. None if it is only the duty to jump."""
    if selection.ways_to(square):
        return facts.Hindered(Obstacle.SEVERAL_WAYS)
    if selection.held in (None, square):
        return None
    found = obstacle(selection.pieces(), selection.path[-1], square, selection.jumped)
    if found is None:
        return None
    kind, blamed = found
    return facts.Hindered(kind, None if kind.is_of_aim else blamed)


def of_press(selection: Selection, square: int) -> "list[Fact | None]":
    turn, piece = selection.position.turn, selection.pieces().get(square)
    hindered = of_landing(selection, square)
    if piece and hindered and hindered.obstacle.is_of_aim:
        # Then the press was meant for that piece, unless it is prey just behind the held one.
        beside = abs(row_of(square) - row_of(selection.path[-1])) <= 2
        if not (beside and piece.side is not turn and hindered.obstacle is Obstacle.BACKWARD):
            hindered = None
    if selection.mid_jump:
        return [hindered, facts.JumpAgain(square, selection.landings)]
    if selection.held and (hindered or not piece):
        wrong = facts.MustLandByJump if selection.must_jump else facts.WrongLanding
        return [hindered, wrong(square, selection.landings)]
    if piece is None and selection.must_jump:
        return [facts.MustJump(turn, selection.movable)]
    if piece is None:
        return [facts.NoPiece(square)]
    if piece.side is not turn:
        return [facts.NotTheirPiece(turn)]
    if selection.must_jump:
        return [facts.AnotherMustJump(turn, selection.movable)]
    return [facts.Blocked(square)]
