"""Random positions through all of the compiled code, for `make sanitize` to watch.

`--searches N` sets how many.
"""

import random

import kingfisher as kf
from kingfisher.endgames import move_verdicts
from kingfisher.rules import Piece, Position, Side
from kingfisher.rules.geometry import SQUARES
from kingfisher.rules.piece import crowning_row

CROWDED = "B:W6,7,8,14,15,16,22,23,24:BK1,K2,K3,K4"


def random_game(chance):
    squares, pieces = chance.sample(SQUARES, 24), {}
    most, share_of_kings = chance.choice([2, 3, 6, 12]), chance.choice([0, 0.3, 1])
    for side in Side:
        for _ in range(chance.randint(1, most)):
            square = squares.pop()
            pieces[square] = Piece(
                side, chance.random() < share_of_kings or square in crowning_row(side)
            )
    start = Position.from_pieces(pieces, chance.choice(list(Side)))
    game = kf.Game(
        CROWDED if chance.random() < 0.02 else start, captures_optional=chance.random() < 0.3
    )
    for _ in range(chance.choice([0, 0, 5, 79])):
        if moves := game.legal_moves():
            game.push(chance.choice(moves))
    return game


def test_every_answer_is_a_legal_line(request):
    chance, engine, searched = random.Random(1), kf.Engine(), 0
    while searched < request.config.getoption("--searches"):
        game = random_game(chance)
        if game.outcome:
            continue
        searched += 1
        nodes, legal = chance.choice([1, 300, 20_000]), game.legal_moves()
        ranked = engine.analyse(game, nodes=nodes)
        assert sorted(str(result.move) for result in ranked) == sorted(map(str, legal))
        assert kf.Otis(chance.randint(1, 6), seed=searched).choose(game) in legal
        assert all(verdict.move in legal for verdict in move_verdicts(game) or [])
        position = game.position
        for move in engine.search(game, nodes=nodes).line:
            assert move in position.legal_moves(game.captures_optional)
            position = position.play(move)
