import pytest
from PySide6.QtTest import QTest

from kingfisher import Side
from kingfisher.coach.ballots import Deck, ballot_in
from kingfisher.storage.preferences import SideChoice

WHITE_DOCTOR = ["10-14", "22-18", "12-16"]


def find(player, text):
    player.activate()
    QTest.keyClicks(player.dialog.search, text)


def caption(player):
    return player.stage.mode.caption().detail


def test_an_opening_is_found_by_name_and_studied_under_it(player):
    player.keys("Ctrl+Shift+O")
    find(player, "the white doctor")
    player.keys("Return")
    player.wait_until(lambda: player.studying)
    assert player.moves == WHITE_DOCTOR
    assert "White Doctor" in caption(player)


def test_a_chosen_opening_is_played_again_from_the_other_side_after_a_restart(start):
    player = start(side=SideChoice.TAKE_TURNS)
    player.keys("Ctrl+Shift+O")
    find(player, "68")
    player.button("Play Otis")
    assert (player.moves, player.side) == (WHITE_DOCTOR, Side.WHITE)
    assert "White Doctor: opening 68 of the tournament deck." in player.message
    player.quit()
    player = start()
    assert "White Doctor, no. 68" in caption(player)
    player.keys("Ctrl+N")
    assert (player.moves[:3], player.side) == (WHITE_DOCTOR, Side.BLACK)


def test_a_drawn_opening_is_named(player):
    player.start_game(pair=("", ""), balloted=True)
    name = ballot_in(player.game).name
    assert name
    assert name in caption(player)
    assert name in player.heard()


def test_nothing_starts_from_a_barred_opening(player):
    player.keys("Ctrl+Shift+O")
    find(player, "9-13 21-17 10-14")
    player.keys("Return")
    assert "barred" in player.heard()
    assert player.dialog.rows.count() == 0


def choose_for_two(player, text):
    player.home.choose_game(for_two=True)
    player.keys("Alt+N")
    player.wait_until(lambda: hasattr(player.dialog, "search"))
    player.button("Eleven-man")
    find(player, text)
    player.keys("Return")


def test_an_eleven_man_ballot_is_chosen_in_the_chooser(player):
    choose_for_two(player, "9 24 5-9 22-18")
    player.button("Play")
    assert "without the men on 9 and 24" in player.heard()
    for _ in range(2):
        assert player.game.fen() == "B:W18,21,23,25,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,10,11,12"
        assert not player.controller.can_undo
        player.keys("Ctrl+N")


def test_ctrl_n_draws_another_eleven_man_ballot_but_a_change_of_rule_does_not(player):
    choose_for_two(player, "")
    player.button("Play")
    drawn = ballot_in(player.game)
    player.prefer(captures_optional=True)
    assert ballot_in(player.game) == drawn
    seen = set()
    for _ in range(4):
        player.keys("Ctrl+N")
        seen.add(ballot_in(player.game))
    assert len(seen) > 1
    assert {ballot.deck for ballot in seen} == {Deck.ELEVEN_MAN}


@pytest.mark.parametrize("head_start", [0, 1])
def test_an_opening_can_be_given_up_and_excludes_a_head_start(player, head_start):
    choose_for_two(player, "")
    player.dialog.pair.head_start.choose(head_start)
    if head_start:
        player.button("Play")
        assert "cannot have a head start" in player.dialog.text()
    else:
        player.keys("Alt+N")
        player.wait_until(lambda: hasattr(player.dialog, "search"))
        player.button("Usual Start")
        player.button("Play")
        assert (player.moves, player.side) == ([], None)
