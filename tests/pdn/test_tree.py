import pytest

from kingfisher import Game
from kingfisher.pdn import Collection, GameTree, opening_name


@pytest.fixture
def tree():
    return Collection("11-15 22-18 ({Or} 23-19 8-11 (9-14)) 15x22").records[0].read().tree


def main_line(tree):
    return " ".join(map(str, tree.game().moves))


def test_every_node_has_its_game_and_number(tree):
    node = tree.root.children[0].children[1].children[1]
    assert [str(move) for move in tree.game(node).moves] == ["11-15", "23-19", "9-14"]
    assert (node.number, node.parent.number, node.in_main_line) == (2, 1, False)
    assert tree.game(tree.root).moves == []


def test_adding_a_known_move_returns_its_node(tree):
    first = tree.root.children[0]
    assert tree.root.add(first.move) is first
    assert len(tree.root.children) == 1


def test_promoting_goes_up_one_level_at_a_time(tree):
    node = tree.root.children[0].children[1].children[1]
    node.promote()
    assert main_line(tree) == "11-15 22-18 15x22"
    node.promote()
    assert main_line(tree) == "11-15 23-19 9-14"
    assert node.parent.comment == "Or"


def test_removing_the_main_move_lets_its_variation_take_over(tree):
    first = tree.root.children[0]
    assert first.children[0].remove() is first
    assert main_line(tree) == "11-15 23-19 8-11"
    with pytest.raises(ValueError, match="root"):
        tree.root.remove()


def test_a_tree_from_a_game_keeps_its_rule():
    game = Game(captures_optional=True)
    for move in ("11-15", "22-18", "9-13"):
        game.push(move)
    again = GameTree.from_game(game).game()
    assert (again.moves, again.captures_optional) == (game.moves, True)


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("", None),
        ("11-15 22-18 15x22", "Single Corner"),
        ("11-15 23-18", "Cross"),
        ("11-15 23-19 8-11 22-17 4-8 17-13", "Old Fourteenth"),
        ("11-15 22-17 8-11 23-19 4-8", "Old Fourteenth"),
    ],
)
def test_opening_names(moves, name):
    game = Game()
    for move in moves.split():
        game.push(move)
    assert opening_name(game.positions) == name
