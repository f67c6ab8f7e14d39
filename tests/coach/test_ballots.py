import random
from collections import Counter

import pytest

from kingfisher import Game
from kingfisher.coach.ballots import Deck, all_ballots, ballot_of, random_ballot


def moves_of(text, fen=None):
    game = Game(fen)
    return [game.push(move) for move in text.split()]


def test_the_decks_are_whole():
    assert Counter(ballot.deck for ballot in all_ballots()) == {
        Deck.STANDARD: 144,
        Deck.MAIL_PLAY: 12,
    }
    assert all(ballot_of(ballot.moves) == ballot for ballot in all_ballots())


def test_every_standard_opening_is_drawn_and_no_other():
    chance = random.Random(1)
    drawn = {random_ballot(chance) for _ in range(2000)}
    assert (len(drawn), {ballot.deck for ballot in drawn}) == (144, {Deck.STANDARD})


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
