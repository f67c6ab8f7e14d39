import pytest
from narrators import say

from kingfisher import Engine, Game, Side
from kingfisher.coach.shots import shot_allowed, shot_begun
from kingfisher.coach.slips import find_slip
from kingfisher.narration.hint_words import shot_text
from kingfisher.narration.narrator import Cast, Narrator

DOUBLE = "W:W19,27,31:B5,12,17"


def at(fen, text, **options):
    game = Game(fen, **options)
    return game, game.copy().push(text)


@pytest.mark.parametrize(
    ("fen", "move", "words"),
    [
        ("B:W22,29:B1,14", "14-18", "This lets Otis take one for nothing: 22x15."),
        (
            "B:W22,23,31,32:B5,6,10,14,15",
            "14-18",
            "This lets Otis take two for nothing: 23x14x7.",
        ),
        (
            "B:W19,27,31:B5,12,14",
            "14-17",
            "This lets Otis give two and take three: "
            "19-16, 12x19, 27-23, 19x26, 31x22x13, 5-9, 13x6.",
        ),
    ],
)
def test_what_a_move_allows(fen, move, words):
    game, move = at(fen, move)
    assert say(shot_allowed(game.position, move)) == words


def test_a_fork_wins_by_force_though_no_jump_is_forced():
    game, move = at("B:W14,15,31:B1,K22", "22-18")
    shot = shot_begun(game.position, move)
    assert (shot.given, shot.taken, len(shot.line)) == (0, 1, 3)


def test_an_even_trade_is_no_loss():
    game, move = at(None, "11-15")
    game.push(move)
    assert shot_allowed(game.position, game.copy().push("22-18")) is None


def test_the_first_move_of_a_shot_is_no_slip():
    game, move = at(DOUBLE, "19-16")
    assert find_slip(game, move, Engine()) is None
    narrator = Narrator(Cast({Side.WHITE: "Ann"}), aloud=True)
    text = shot_text(narrator, shot_begun(game.position, move), missed=True)
    assert text.startswith("Ann could give two and take three: 19 to 16, 12 to 19")


def test_no_sacrifice_is_forced_under_the_house_rule():
    game, move = at("B:W19,27,31:B5,12,14", "14-17")
    assert shot_allowed(game.position, move, captures_optional=True) is None


def test_the_coach_speaks_only_where_another_move_was_safe():
    game, move = at("B:W22,29:B1,14", "14-18")
    assert find_slip(game, move, Engine()).taken == 1
    forked, move = at("W:W14,15,32:B1,K18", "15-11")
    assert shot_allowed(forked.position, move)
    assert find_slip(forked, move, Engine()) is None
