"""The terms of a problem, on the board and on paper."""

from kingfisher.coach.problems import Terms
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, words_for


@words_for(Terms)
def terms_text(narrator: Narrator, terms: Terms) -> str:
    mover, goal = terms
    if not goal:
        text = tr("{mover} to move.")
    elif goal.side is mover:
        text = tr("{mover} to move and win.") if goal.wins else tr("{mover} to move and draw.")
    elif goal.wins:
        text = tr("{mover} to move, {other} wins.")
    else:
        text = tr("{mover} to move, {other} draws.")
    return text.format(mover=narrator.side(mover), other=narrator.side(mover.opponent))
