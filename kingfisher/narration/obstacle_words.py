"""The reasons for refusing a move. They name no square, so eye and ear share them."""

from kingfisher.coach.facts import Hindered
from kingfisher.coach.obstacles import Obstacle
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, words_for


@words_for(Hindered)
def word(narrator: Narrator, fact: Hindered) -> str:
    return {
        Obstacle.LIGHT_SQUARE: narrator.pick(
            tr("Pieces stay on the dark squares."), tr("Cookies stay on the dark squares.")
        ),
        Obstacle.NOT_DIAGONAL: narrator.pick(
            tr("Pieces only move on a slant."), tr("Cookies only move on a slant.")
        ),
        Obstacle.BACKWARD: tr("Only a king can go backward."),
        Obstacle.TOO_FAR: tr("That is too far. A step is one square."),
        Obstacle.OWN_PIECE: narrator.pick(
            tr("Your own piece is in the way."), tr("Your own cookie is in the way.")
        ),
        Obstacle.OVER_OWN_PIECE: narrator.pick(
            tr("You cannot jump your own piece."), tr("You cannot jump your own cookie.")
        ),
        Obstacle.ONTO_PREY: tr("To take it, jump over it and land behind it."),
        Obstacle.LANDING_TAKEN: tr("There is no room to land. A jump needs an empty square."),
        Obstacle.LANDING_OFF_BOARD: tr("That one is safe at the edge. There is nowhere to land."),
        Obstacle.JUMPED_ALREADY: tr("You have jumped that one already."),
        Obstacle.SEVERAL_WAYS: tr("There is more than one way there. Make one jump at a time."),
    }[fact.obstacle]
