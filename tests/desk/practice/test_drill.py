import random
from datetime import date, timedelta

import pytest

from kingfisher import Game, Side
from kingfisher.desk.practice.drill import ROUND, Drill
from kingfisher.desk.practice.repertoire import Repertoire
from kingfisher.pdn import Collection, GameTree, Reading

DAY = date(2030, 1, 1)


def drill_of(text, side=Side.BLACK, memories=None, day=DAY, tags='[FEN "B:W21-31:B2-12"]'):
    """By default from a start that has no ballots."""
    lines = Repertoire()
    for game in text.split("\n\n"):
        lines.add(Collection(f"{tags} {game}").records[0].read())
    return Drill(lines, side, {} if memories is None else memories, lambda: day)


def answer_round(drill, pick=lambda moves: moves[0]):
    """The lines that were played."""
    drill.begin_round()
    played = []
    while True:
        while drill.wanted:
            drill.play(pick(drill.wanted))
        played.append(" ".join(map(str, drill.game.moves)))
        if not drill.left:
            return played
        drill.begin_line()


def test_a_position_reached_in_two_orders_is_learnt_once_with_all_its_lines():
    drill = drill_of("11-15 23-19 9-14 22-17 6-9 *\n\n9-14 23-19 11-15 27-23 8-11 *")
    assert drill.tally.total == 6
    assert answer_round(drill) == [
        "11-15 23-19 9-14 22-17 6-9",
        "11-15 23-19 9-14 27-23 8-11",
        "9-14 23-19 11-15",
    ]


def test_forced_moves_and_own_weak_ones_are_not_asked_but_the_others_are_met():
    text = "11-15 (12-16? 24-20 8-12) 22-18 (24-19? 15x24 28x19 8-11) 15x22 25x18 8-11 *"
    assert drill_of(text).tally.total == 3
    assert answer_round(drill_of(text, Side.WHITE)) == ["11-15 22-18 15x22 25x18", "12-16 24-20"]


@pytest.mark.parametrize(
    ("tags", "text", "side", "total", "first"),
    [
        ("", "11-15 23-19 8-11 (9-14 22-17 6-9) 22-17 4-8 *", Side.BLACK, 2, "4-8"),
        ("", "11-15 23-19 8-11 (9-14 22-17 6-9) 22-17 4-8 *", Side.WHITE, 2, "22-17"),
        ("", "9-14 21-17 14x21 *", Side.BLACK, 1, "9-14"),  # barred
        ('[FEN "B:W21-23,25-32:B1-8,10-12"]', "11-15 22-17 8-11 *", Side.BLACK, 1, "8-11"),
    ],
)
def test_a_ballots_own_moves_are_made_and_not_asked_for(tags, text, side, total, first):
    drill = drill_of(text, side, tags=tags)
    drill.begin_round()
    assert (drill.tally.total, list(map(str, drill.wanted))) == (total, [first])


def test_gaps_grow_while_a_move_is_known_and_shrink_when_it_is_missed():
    memories, day, gaps = {}, DAY, []
    for missed in (False, False, False, True):
        drill = drill_of("11-15 *", memories=memories, day=day)
        assert drill.tally.due + drill.tally.new == 1
        drill.begin_round()
        drill.play(drill.miss() if missed else drill.wanted[0])
        assert drill.left == missed
        gaps.append(drill.summary.days)
        day += timedelta(gaps[-1])
    assert 1 <= gaps[0] < gaps[1] < gaps[2] > gaps[3]


def test_practice_on_the_same_day_puts_nothing_off():
    drill = drill_of("11-15 23-19 8-11 *", memories=(memories := {}))
    answer_round(drill)
    learnt = dict(memories)
    assert answer_round(drill) == ["11-15 23-19 8-11"]
    assert memories == learnt


def test_after_an_edit_only_the_changed_move_is_new_and_the_line_starts_there():
    answer_round(drill_of("11-15 23-19 8-11 22-17 4-8 *", memories=(memories := {})))
    drill = drill_of("9-13 *\n\n11-15 {mine} 23-19 8-11 22-17 9-13 *", memories=memories)
    assert (drill.tally.total, drill.tally.new) == (4, 2)
    drill.begin_round()
    assert list(map(str, drill.wanted)) == ["9-13", "11-15"]
    drill.play(drill.wanted[0])
    drill.begin_line()
    assert len(drill.game.moves) == 4


@pytest.mark.parametrize("fen", [None, "B:WK32,K29:BK1,K4"])
@pytest.mark.parametrize("side", Side)
def test_every_move_of_any_lines_is_asked_in_the_end_even_round_circles(fen, side):
    chance, lines = random.Random(1), Repertoire()
    for _ in range(12):
        game = Game(fen)
        while len(game.moves) < 14 and game.legal_moves():
            game.push(chance.choice(game.legal_moves()[:3]))
        lines.add(Reading(GameTree.from_game(game)))
    drill = Drill(lines, side, {})
    assert drill.tally.total > ROUND
    while new := drill.tally.new:
        answer_round(drill, chance.choice)
        assert drill.tally.new == max(0, new - ROUND)
