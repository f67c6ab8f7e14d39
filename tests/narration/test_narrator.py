import pytest
from narrators import against_otis, say

from kingfisher.coach.facts import Moved, Pieces, Score
from kingfisher.desk.study import words  # noqa: F401
from kingfisher.desk.study.facts import Quoted
from kingfisher.narration.narrator import Narrator, SideNames
from kingfisher.narration.square_names import SquareNames
from kingfisher.rules import Ending, Game, MalformedMoveError, Move, Outcome, Side
from kingfisher.rules.geometry import SQUARES

DOUBLE = Move((18, 11, 4), (15, 8), crowns=True)


@pytest.mark.parametrize(
    ("narrator", "text"),
    [
        (against_otis(), "Otis jumps 18 to 11 to 4, taking 15 and 8. Crowned!"),
        (against_otis(Side.WHITE), "You jump 18 to 11 to 4, taking 15 and 8. Crowned!"),
        (against_otis(brief=True), "18 to 11 to 4, Otis, taking 15 and 8. Crowned!"),
        (
            Narrator(sides=SideNames.COOKIES),
            "Shortbread jumps 18 to 11 to 4, taking 15 and 8. Crowned!",
        ),
        (Narrator(sides=SideNames.CLASSIC), "White jumps 18 to 11 to 4, taking 15 and 8. Crowned!"),
        (
            against_otis(squares=SquareNames(letters=True)),
            "Otis jumps e5 to c3 to a1, taking d4 and b2. Crowned!",
        ),
    ],
)
def test_a_move_in_each_manner(narrator, text):
    assert narrator.say(Moved(Side.WHITE, DOUBLE)) == text


@pytest.mark.parametrize(
    ("outcome", "text"),
    [
        (Outcome(Side.BLACK, Ending.NO_PIECES), "You win! Otis has no pieces left."),
        (Outcome(Side.WHITE, Ending.BLOCKED), "Otis wins. You have no move left."),
        (Outcome(Side.WHITE, Ending.RESIGNATION), "Otis wins. You resigned."),
        (Outcome(None, Ending.REPETITION), "It's a draw. The same position came up three times."),
    ],
)
def test_a_result_says_who_and_why(outcome, text):
    assert say(outcome) == text


def test_a_position_as_a_list():
    position = Game("B:W18,K24,K25:B12,13,K22").position
    assert say(Pieces(position)) == (
        "You: men on 12, 13; king on 22. Otis: man on 18; kings on 24, 25."
    )
    assert say(Score(position)) == "You 3 with one king, Otis 3 with 2 kings."


@pytest.mark.parametrize("bottom", Side)
def test_letters_count_from_the_near_left_corner_and_read_back(bottom):
    names = SquareNames(bottom, letters=True)
    assert names.name(4 if bottom is Side.BLACK else 29) == "a1"
    assert [int(names.to_numbers(names.name(square))) for square in SQUARES] == list(SQUARES)
    with pytest.raises(MalformedMoveError, match="light square"):
        names.to_numbers("a2-b3")


def test_only_moves_are_respelled_for_the_ear():
    text = "14-18, 10x17x26 and c3-d4 in 1946-47: 1/2-1/2, 1-0."
    assert (
        Narrator(aloud=True).say(Quoted(text))
        == "14 to 18, 10 to 17 to 26 and c3 to d4 in 1946-47: 1/2-1/2, 1-0."
    )
