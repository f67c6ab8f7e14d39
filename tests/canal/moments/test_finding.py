from functools import partial

import pytest

from kingfisher import Engine, Side
from kingfisher.canal.moments.facts import Kind, find_moments
from kingfisher.coach.shots import shot_allowed
from kingfisher.rules.game import game_after

TRAP = "B:W21,23,29:B5,9,13"


def moments(fen, moves, people=(Side.BLACK,), **options):
    return find_moments(
        game_after(moves.split(), fen), people, partial(Engine, book=False), **options
    )


def told(found):
    return [(moment.kind, str(moment.verdict.move)) for moment in found]


@pytest.mark.parametrize(
    ("fen", "moves", "kind", "move"),
    [
        (TRAP, "13-17 21x14 9x27", Kind.TRAP, "13-17"),
        ("B:W14,16,23,29:B1,9,12", "9x27", Kind.JUMP, "9x18x27"),
        ("B:W21:B1,27", "27-32", Kind.KING, "27-32"),
        ("B:W5,12:B1,3,4", "4-8", Kind.WIN, "4-8"),
        ("B:W18,23,29:B1,6,14", "6-9", Kind.RESCUE, "6-9"),
        (TRAP, "9-14", Kind.MISSED, "9-14"),
    ],
)
def test_a_short_game_has_one_moment_of_the_right_kind(fen, moves, kind, move):
    assert told(moments(fen, moves)) == [(kind, move)]


@pytest.mark.parametrize(
    "fen",
    [
        pytest.param("B:W23,29,30,31,32:B4,14", id="lost"),
        pytest.param("B:W23,25,26,28,29,30,31,32:B1,2,3,4,14", id="far behind"),
        pytest.param("B:W23,31,32:B1,2,14", id="level"),
        pytest.param("B:W23,31,32:B4,8,11,12,14,16,20,21", id="far ahead"),
    ],
)
def test_a_piece_given_away_is_told_however_the_game_stands(fen):
    (moment,) = moments(fen, "14-18 23x14")
    assert (moment.kind, moment.shot.gain) == (Kind.GAVE_AWAY, 1)
    assert len(moment.answers) > 1
    assert not any(shot_allowed(moment.verdict.position, move) for move in moment.answers)


def test_a_piece_that_no_move_could_save_is_neither_blamed_nor_praised():
    assert moments("B:W22,30:B13", "13-17 22x13") == []


def test_of_three_gifts_the_two_that_cost_most_are_told():
    gifts = "14-18 23x14 15-19 24x15 1-6 29-25 6-9 14x5"
    found = moments("B:W23,24,29,30,31,32:B1,2,3,12,14,15", gifts)
    assert told(found) == [(Kind.GAVE_AWAY, "14-18"), (Kind.GAVE_AWAY, "15-19")]


@pytest.mark.parametrize(("fen", "move"), [("B:W14,23,29:B1,9", "9x27"), ("B:W21:B28", "28-32")])
def test_the_only_legal_move_is_never_praised(fen, move):
    assert moments(fen, move) == []


def test_only_a_persons_own_moves_count():
    assert told(moments("B:W22,23,31,32:B1,2,14", "14-18 23x14", (Side.WHITE,))) == [
        (Kind.JUMP, "23x14")
    ]
    assert moments("B:W23,31,32:B1,2,14", "14-18 23x14", given_plies=1) == []
