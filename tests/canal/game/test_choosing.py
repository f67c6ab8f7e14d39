"""Choosing a game, two people and handicaps."""

import pytest
from family import add, choose_pair, pick, rename, resign

import kingfisher as kf
from kingfisher import Side
from kingfisher.canal.game.my_games import MyGames
from kingfisher.canal.game.statistics.record import Statistics
from kingfisher.storage.preferences import Level, SideChoice


def score(player):
    return player.home.scoreboard.score.text()


def men(player):
    return tuple(player.game.positions[0].piece_count(side) for side in Side)


def play_pair(player, *names):
    choose_pair(player, *names)
    player.button("Play")


def test_each_opponent_has_a_sentence_and_says_if_a_game_is_waiting(player):
    player.play("11-15")
    player.keys("Ctrl+Shift+G")
    page = player.dialog.otis
    told = [button.accessibleDescription() for button in page.levels.buttons.values()]
    assert len(set(told)) == 14
    assert [text for text in told if "waiting" in text] == [page.sentence.text()] == told[:1]
    player.button("Steady")
    player.button("Play")
    assert (player.controller.difficulty.level, player.moves) == (Level.STEADY, [])


def test_ctrl_n_after_a_balloted_game_draws_another(player):
    player.start_game(pair=("", ""), balloted=True)
    player.keys("Ctrl+N")
    assert (len(player.moves), player.side) == (3, None)


def test_two_people_are_named_by_the_narrator_and_in_my_games(player):
    play_pair(player, "Ada", " Grandpa  Joe ")
    player.heard()
    player.play("11-15")
    assert "Ada moves 11 to 15. Grandpa Joe's turn." in player.heard()
    resign(player)
    assert player.heard().endswith("Grandpa Joe resigned. Games won: Ada 1, Grandpa Joe 0.")
    (record,) = kf.read_pdn(player.profile.lasting_store(MyGames).path)
    assert (record.tags["Black"], record.tags["White"]) == ("Ada", "Grandpa Joe")
    assert not any(totals.played for totals in player.profile.store(Statistics).totals().values())


def test_the_score_runs_on_through_new_games_restarts_and_a_change_of_sides(start):
    player = start()
    play_pair(player, "Ada", "Ben")
    resign(player)
    player.keys("Ctrl+N")
    assert (player.dialog, player.controller.saved.pair) == (None, ("Ada", "Ben"))
    resign(player)
    assert score(player) == "0 : 2"
    player.keys("U")
    assert score(player) == "0 : 1"
    player.keys("Ctrl+D")
    player.button("Agree")
    player.quit()
    player = start(side=SideChoice.TAKE_TURNS)
    player.keys("Ctrl+N")
    assert (player.controller.saved.pair, score(player)) == (("Ben", "Ada"), "1 : 0")
    play_pair(player, "Ada", "Cy")
    assert score(player) == "0 : 0"
    assert choose_pair(player, "ada", "BEN").score.text() == "Games won: ada 0, BEN 1. One draw."


def test_a_score_that_is_reset_stays_so(start):
    player = start()
    play_pair(player, "Ada", "Ben")
    resign(player)
    player.keys("Ctrl+Shift+G")
    player.button("Reset the Score")
    player.button("Reset")
    player.keys("Escape")
    assert score(player) == "0 : 0"
    player.quit()
    assert score(start()) == "0 : 0"


def test_the_roster_is_offered_and_a_new_name_keeps_the_score(player):
    rename(player, "Ada")
    add(player, "Ben")
    player.keys("Alt+Home")
    player.button("Together")
    player.button("Swap Sides")
    player.button("Play")
    assert player.controller.saved.pair == ("Ada", "Ben")
    resign(player)
    rename(player, "Benjamin")
    assert (player.controller.saved.pair, score(player)) == (("Ada", "Benjamin"), "0 : 1")
    assert len(list(kf.read_pdn(player.profile.lasting_store(MyGames).path))) == 1


def test_two_people_cannot_share_a_name(player):
    play_pair(player, "Ada", "ADA")
    assert player.dialog.text() == "Both players are called Ada. Change one of the names."


def test_a_head_start_stays_with_its_person_when_two_take_turns(start):
    player = start(side=SideChoice.TAKE_TURNS)
    page = choose_pair(player, "Ada", "Ben")
    pick(page.head_start, "Ben")
    page.head_start.count.setValue(3)
    player.button("Play")
    assert men(player) == (9, 12)
    assert "Ada starts with three fewer cookies." in player.message
    player.keys("Ctrl+N")
    assert (player.controller.saved.pair, men(player)) == (("Ben", "Ada"), (12, 9))


@pytest.mark.parametrize(
    ("who", "side", "start_with", "told"),
    [
        ("You", SideChoice.CHOCOLATE, (12, 10), "Otis starts with two fewer cookies."),
        ("You", SideChoice.SHORTBREAD, (10, 12), "Otis starts with two fewer cookies."),
        ("Otis", SideChoice.CHOCOLATE, (10, 12), "You start with two fewer cookies."),
    ],
)
def test_a_handicap_against_otis_is_told_kept_and_counted(start, who, side, start_with, told):
    player = start(side=side)
    player.keys("Ctrl+Shift+G")
    pick(player.dialog.otis.head_start, who)
    player.button("Play")
    assert told in player.heard()
    player.quit()
    player = start()
    player.keys("Ctrl+N")
    assert men(player) == start_with
    assert player.controller.saved.helped == (who == "You")
    resign(player)
    assert player.profile.store(Statistics).totals()[Level.GENTLE].lost == 1
    (record,) = kf.read_pdn(player.profile.lasting_store(MyGames).path)
    assert kf.Game(record.tags["FEN"]).position == player.game.positions[0]
