"""Putting a move right, and typing variations."""

import pytest
from screens import paste, score

from kingfisher.desk.study.grafting import add_run
from kingfisher.pdn import GameTree, write_tree
from kingfisher.pdn.typed_run import read_run


def test_a_mistyped_move_is_replaced_and_what_is_still_legal_is_kept(player):
    paste(player, "11-15 23-19 {note} 8-11 22-17 (27-23) 4-8")
    typed = score(player)
    player.keys("PgDown", "PgDown", "Ctrl+Shift+R", "Escape")
    assert (player.moves, player.message) == (["11-15", "23-19"], "The move stays as it was.")
    player.keys("PgDown", "Ctrl+Shift+R")
    player.click(9, 13)
    assert "the old line is kept as a variation" in player.message
    assert score(player)[:2] == ["Start 1. 11-15 23-19 note 2. 9-13", "2. 8-11 22-17"]
    assert "2... 22-17" in " ".join(score(player)[2:])
    player.keys("Ctrl+Z")
    assert score(player) == typed
    player.keys("Ctrl+PgDown", "PgUp", "Ctrl+Shift+R")
    player.type_move("22-18")
    player.keys("Ctrl+Z", "Ctrl+PgDown", "PgUp", "Ctrl+Shift+R")
    player.type_move("21-17!")
    assert score(player) == [typed[0].replace("22-17", "21-17!"), *typed[1:]]


@pytest.mark.parametrize(
    ("typed", "entered", "rest"),
    [
        ("11-15 23-19 (22-18 15x22) 8-11", "1. 11-15 23-19 (1... 22-18 2. 15x22) 2. 8-11", ""),
        ("1) 11 15 [9 14 (10 14)] 23 19", "1. 11-15 (1. 9-14) (1. 10-14) 1... 23-19", ""),
        ("11-15 ({or (so)} 9-14! 22-18", "1. 11-15 ({or (so)} 1. 9-14! 22-18)", ""),
        ("11-15 (9-14 (9-19)) 23-19", "1. 11-15", "(9-14 (9-19)) 23-19"),
        ("(11-15) 9-14", "", "(11-15) 9-14"),
    ],
)
def test_variations_are_typed_in_brackets(typed, entered, rest):
    tree = GameTree()
    add_run(tree.root, run := read_run(typed, tree.root.position, False))
    assert (write_tree(tree).rpartition("]")[2].strip(" *\n"), run.rest) == (entered, rest)


def test_a_slip_in_a_variation_is_put_right_in_the_box(player):
    player.go_to_desk()
    player.type_move("11-15 (9-19) 23-19")
    assert player.move_field.text() == "(9-19) 23-19"
    player.move_field.clear()
    player.type_move("(9-14) 23-19")
    assert score(player) == ["Start 1. 11-15", "1. 9-14", "1... 23-19"]
    player.keys("Ctrl+Z")
    assert score(player) == ["Start 1. 11-15"]
