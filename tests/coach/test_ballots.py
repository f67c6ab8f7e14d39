import random
from importlib.resources import files

import pytest

from kingfisher import Game
from kingfisher.coach.ballot_search import find_ballots
from kingfisher.coach.ballots import (
    Deck,
    all_ballots,
    ballot_in,
    ballot_of,
    balloted_plies,
    eleven_man_ballots,
    random_ballot,
)
from kingfisher.lab.openings import read_openings
from kingfisher.rules import START, Position


def moves_of(text, fen=None):
    game = Game(fen)
    return [game.push(move) for move in text.split()]


def test_the_decks_are_whole():
    assert len(all_ballots()) == 156
    assert all(ballot_of(ballot.moves) == ballot for ballot in all_ballots())


def test_a_match_from_the_standard_deck_plays_all_of_it():
    assert len(read_openings(files("kingfisher.resources") / "ballots.txt", "standard")) == 156


def test_every_standard_opening_is_drawn_and_no_other():
    chance = random.Random(1)
    drawn = {random_ballot(chance) for _ in range(2000)}
    assert (len(drawn), {ballot.deck for ballot in drawn}) == (156, {Deck.STANDARD})


@pytest.mark.parametrize(
    ("played", "number", "listed"),
    [
        ("9-13 21-17 5-9", 1, "9-13 21-17 5-9"),
        ("9-13 22-17 13x22 25x18", 4, "9-13 22-17 13x22"),
        ("10-14 22-18 9-13", 6, "9-13 22-18 10-14"),
    ],
)
def test_an_opening_has_the_federations_number_and_order(played, number, listed):
    ballot = ballot_of(moves_of(played))
    assert (ballot.number, list(ballot.moves)) == (number, moves_of(listed))


@pytest.mark.parametrize("played", ["12-16 23-19 16x23", "9-13 21-17 10-14", "11-15 23-19", ""])
def test_a_barred_or_unfinished_opening_is_no_ballot(played):
    assert ballot_of(moves_of(played)) is None


def test_moves_from_another_position_are_no_ballot():
    assert ballot_of(moves_of("1-5 32-28 5-9", "B:W32:B1")) is None


@pytest.mark.parametrize(
    "typed",
    [
        "68",
        "ACF #68",
        "No. 68",
        "WHITE DOCTOR",
        "The White Doctor",
        "10-14 22-18 12-16",
        "1. 10-14 22-18 2. 12-16 24-20",
        "10\u201314, 22\u201318, 12\u201316",
        "12 to 16 22 to 18 10 to 14",
    ],
)
def test_an_opening_is_found_however_it_is_typed(typed):
    found = find_ballots(typed, all_ballots(), lambda ballot: ballot.name)
    assert [(ballot.number, ballot.name) for ballot in found] == [(68, "White Doctor")]


def test_an_opening_is_found_by_other_moves_that_reach_it():
    (found,) = find_ballots("9-14 22-18 6-9", all_ballots(), lambda ballot: ballot.name)
    assert list(map(str, found.moves)) == ["10-14", "22-18", "6-10"]


def test_eleven_man_ballots_are_legal_and_known_again():
    ballots = eleven_man_ballots()
    assert len({ballot.removed for ballot in ballots}) == 64
    for ballot in ballots[::7]:
        game = Game(ballot.start)
        for move in ballot.moves:
            game.push(str(move))
        assert [game.position.piece_count(side) for side in (game.turn, game.turn.opponent)] == [
            11,
            11,
        ]
        assert (ballot_in(game), balloted_plies(game)) == (ballot, 2)


def test_the_man_behind_steps_up_and_no_ballot_gives_a_man_away():
    pairs = {tuple(map(str, b.moves)) for b in eleven_man_ballots() if b.removed == (9, 24)}
    assert {first for first, _ in pairs} == {
        "5-9",
        "6-9",
        "10-14",
        "10-15",
        "11-15",
        "11-16",
        "12-16",
    }
    assert {("10-14", "22-17"), ("10-15", "21-17"), ("5-9", "28-24")} <= pairs
    assert ("10-14", "21-17") not in pairs


@pytest.mark.parametrize(
    ("removed", "moves"),
    [((12, 24), "11-15 28-24"), ((5, 28), "11-15 21-17"), ((12, 26), "9-13 21-17")],
)
def test_a_ballot_that_loses_a_man_is_not_dealt_but_is_known_in_an_old_game(removed, moves):
    pieces = {at: piece for at, piece in START.pieces().items() if at not in removed}
    game = Game(Position.from_pieces(pieces, START.turn))
    for move in moves.split():
        game.push(move)
    ballot = ballot_in(game)
    assert (ballot.removed, ballot.moves) == (removed, tuple(game.moves))
    assert ballot not in eleven_man_ballots()


def test_the_lot_draws_from_the_list():
    listed, chance = set(eleven_man_ballots()), random.Random(1)
    assert len(listed) == 3004
    assert {random_ballot(chance, Deck.ELEVEN_MAN) for _ in range(2000)} <= listed
