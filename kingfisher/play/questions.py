"""Answers to the board's letter keys, for a player who cannot see it."""

from kingfisher.coach.wording import sentences
from kingfisher.i18n import tr
from kingfisher.play.controller import Controller


def last_move(controller: Controller) -> str:
    move = controller.last_move
    if move is None:
        return tr("No move has been made yet.")
    return controller.wording.move(controller.selection.position.turn.opponent, move)


def position(controller: Controller) -> str:
    return controller.wording.position(controller.selection.shown_position())


def surroundings(controller: Controller, square: int) -> str:
    return controller.wording.surroundings(square, controller.selection.pieces())


def legal_moves(controller: Controller) -> str:
    selection = controller.selection
    if selection.mid_jump:
        return controller.wording.jump_again(selection.landings)
    return controller.wording.legal_moves(selection.moves)


def threats(controller: Controller) -> str:
    now = controller.selection.position
    attacker = (controller.you or now.turn).opponent
    return controller.wording.threats(attacker, now.with_turn(attacker).jumps())


def score(controller: Controller) -> str:
    wording, now, outcome = (
        controller.wording,
        controller.selection.position,
        controller.game.outcome,
    )
    return sentences(
        wording.score(now), wording.result(outcome) if outcome else wording.turn(now.turn)
    )
