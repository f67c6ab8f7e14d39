import random

from kingfisher import Side
from kingfisher.coach.ballots import all_ballots, random_ballot
from kingfisher.coach.shots import shot_allowed
from kingfisher.lab.ballots import three_move_games


def test_the_list_has_each_position_once_and_drops_no_piece():
    games = {tuple(map(str, game.moves)): game for game in three_move_games()}
    assert len(games) == 216
    assert len(set(all_ballots())) == len(all_ballots()) > 100
    for ballot in all_ballots():
        game = games[ballot]
        for position, move in zip(game.positions, game.moves, strict=False):
            assert not shot_allowed(position, move), ballot


def test_a_random_opening_leaves_white_to_move():
    games = [random_ballot(random.Random(seed)) for seed in range(20)]
    assert {(len(game.moves), game.turn) for game in games} == {(3, Side.WHITE)}
    assert len({game.fen() for game in games}) > 10
