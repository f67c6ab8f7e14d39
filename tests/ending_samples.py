"""Endings to try, and the test that a table's value must pass."""

from itertools import combinations, islice

from kingfisher.lab import table_checks

BITS = [1 << index for index in range(32)]


def _placings(men, kings, man_squares):
    return [
        (sum(man_set) | sum(king_set), sum(king_set))
        for man_set in combinations(man_squares, men)
        for king_set in combinations(BITS, kings)
        if not sum(man_set) & sum(king_set)
    ]


def every_board(material):
    foes = _placings(material.foe_men, material.foe_kings, BITS[4:])
    return (
        {"own": own, "foe": foe, "kings": own_kings | foe_kings}
        for own, own_kings in _placings(material.men, material.kings, BITS[:28])
        for foe, foe_kings in foes
        if not own & foe
    )


def random_positions(material, how_many):
    return islice(table_checks.random_positions(material), how_many)


def check_against_the_rules(position):
    assert table_checks.agrees_with_the_rules(position), position
