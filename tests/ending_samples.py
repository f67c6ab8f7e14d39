"""Endings to try, and the test that a table's value must pass."""

import random
from itertools import combinations

import kingfisher as kf
from kingfisher.rules import Piece, Position, Side
from kingfisher.rules.piece import crowning_row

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
    dice = random.Random(str(material))
    while how_many:
        turn = dice.choice(list(Side))
        kinds = [Piece(side, king) for side in (turn, turn.opponent) for king in (False, True)]
        pieces = [kind for kind, count in zip(kinds, material, strict=True) for _ in range(count)]
        placed = dict(zip(dice.sample(range(1, 33), len(pieces)), pieces, strict=True))
        if all(piece.king or at not in crowning_row(piece.side) for at, piece in placed.items()):
            how_many -= 1
            yield Position.from_pieces(placed, turn)


def check_against_the_rules(position):
    """A position's value must be the best of its moves', as the plain rules list them."""
    found = kf.solve(kf.Game(position))
    after = [kf.solve(kf.Game(position.play(move))) for move in position.legal_moves()]
    wins = [each.plies for each in after if each.result == "loss"]
    if not wins and any(each.result == "draw" for each in after):
        assert found == kf.Solution("draw", None), position
    elif found.plies is None:
        assert len(position.pieces()) >= 6, position
        assert found.result == ("win" if wins else "loss"), position
    elif wins:
        assert found == kf.Solution("win", 1 + min(wins)), position
    else:
        longest = max((each.plies for each in after), default=-1)
        assert found == kf.Solution("loss", 1 + longest), position
