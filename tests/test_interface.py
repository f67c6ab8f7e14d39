"""The signatures in docs/interface.md, called as it shows them."""

import copy
import inspect
import pickle
import re
from pathlib import Path

import pytest

import kingfisher as kf

MANUAL = (Path(__file__).parents[1] / "docs" / "interface.md").read_text("utf-8")
OWNERS = {"": kf, "game": kf.Game(), "engine": kf.Engine(), "Otis": kf.Otis()}
FIRST_CELLS = " ".join(re.findall(r"^\| (`.*?) \|", MANUAL, re.MULTILINE))
CALLS = [
    *re.findall(r"`(?:(\w+)\.)?(\w+)\((.*?)\)", FIRST_CELLS),
    *re.findall(r"`(\w+)\([^()]*\)\.(\w+)\((.*?)\)", FIRST_CELLS),
]


@pytest.mark.parametrize(("owner", "name", "shown"), CALLS)
def test_arguments_have_the_names_order_and_defaults_shown(owner, name, shown):
    real = inspect.signature(getattr(OWNERS[owner], name)).parameters
    promised = inspect.signature(eval(f"lambda {shown}: None")).parameters
    for place, parameter in enumerate(promised.values()):
        if parameter.kind is not parameter.KEYWORD_ONLY:
            assert list(real)[place] == parameter.name
            assert real[parameter.name].kind is parameter.POSITIONAL_OR_KEYWORD
        assert parameter.default in (parameter.empty, real[parameter.name].default)


def test_the_house_rule_can_be_given_by_position():
    assert len(kf.Game("B:W14:B9", True).legal_moves()) == 2


@pytest.mark.parametrize(
    "duplicate",
    [kf.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["method", "copy", "deepcopy", "pickle"],
)
def test_a_copy_has_the_history_and_goes_its_own_way(duplicate):
    game = kf.Game("B:WK32:BK1", True)
    shuffle = ["1-5", "32-28", "5-1", "28-32"]
    moves, fen = [game.push(move) for move in shuffle], game.fen()
    twin = duplicate(game)
    assert (twin.moves, twin.captures_optional) == (moves, True)
    assert twin.turn is kf.Side.BLACK
    for move in shuffle:
        twin.push(move)
    assert twin.outcome.reason is kf.Ending.REPETITION
    assert (game.moves, game.fen(), game.outcome) == (moves, fen, None)
    game.undo()
    game.resign()
    assert (len(twin.moves), twin.outcome.reason) == (8, kf.Ending.REPETITION)
    assert duplicate(game).outcome == game.outcome
