"""Two real windows, through a real relay or by post."""

import sys
import textwrap

import loopback
import pytest
from canal.friends.hands import (
    add_friend,
    close_dialogs,
    copy_letter,
    far_away,
    friends_of,
    open_list,
    paste_letter,
    rows,
    turn_on,
)
from canal.friends.rig import SHORT_GAME, SIX_MEN, befriend, begin_game, deliver, household
from family import add, switch_to
from PySide6.QtCore import Qt
from PySide6.QtNetwork import QSslCertificate, QSslConfiguration
from PySide6.QtWidgets import QLabel

import kingfisher as kf
from kingfisher.canal.friends.acts import AskGame, Phrase, Resign, Say
from kingfisher.canal.friends.record import Way
from kingfisher.canal.game.my_games import MyGames


def my_games(player):
    return list(kf.read_pdn(player.profile.lasting_store(MyGames).path))


def delivery(player):
    return far_away(player).mode.card.delivery.text()


def question(player):
    return far_away(player).mode.question.text.text()


def join(players, *addresses, terms=None):
    """They are friends, in a game at whose start the first has to move."""
    for player in players:
        far_away(player).friends.set_way(Way.POST)
    stores = list(map(friends_of, players))
    befriend(*stores)
    begin_game(*stores, terms)
    for player, friends in zip(players, stores, strict=True):
        if addresses:
            friends.set_relays(list(addresses))
            friends.set_way(Way.RELAYS)
        open_list(player)
        player.button("Play")


def move(mover, other, text):
    mover.type_move(text)
    other.wait_until(lambda: other.moves == mover.moves)


def by_mail(writer, reader):
    letter = textwrap.fill(copy_letter(writer), 37, break_on_hyphens=True)
    quoted = textwrap.indent(letter, "> > ").replace("\n", "\r\n")
    paste_letter(reader, f"Here it is!\r\nOn 1 May, Kingfisher 3.0 wrote:\r\n{quoted}\r\n-- \r\nX")


@pytest.fixture
def pair(window_of):
    return window_of("Coot", coach=True), window_of("Moorhen")


def test_two_windows_make_friends_and_play_a_whole_game_through_a_relay(pair, relays):
    (coot, moorhen), relay = pair, relays()
    turn_on(coot, [relay.address])
    code = add_friend(coot, "Coot")
    close_dialogs(coot)
    turn_on(moorhen, [relay.address])
    add_friend(moorhen, "Moorhen", f"  {code.upper().replace(' ', ', ')}.")
    moorhen.wait_until(lambda: "Name: Coot. Animal: Owl." in moorhen.dialog.who.text())
    moorhen.button("Yes, That Is My Friend")
    close_dialogs(moorhen)
    coot.wait_until(lambda: "Name: Moorhen" in coot.notice.text.text())
    coot.button("Show Me")
    coot.button("Yes, That Is My Friend")

    coot.keys("Alt+Home")
    coot.button("Together")
    coot.wait_until(lambda: rows(coot) == ["Moorhen\nReady for a new game."])
    coot.button("Play")
    coot.dialog.head_start.choose(1)
    coot.dialog.head_start.count.setValue(6)
    coot.button("Ask")
    close_dialogs(coot)
    moorhen.wait_until(lambda: moorhen.notice.text.text() == "Coot asks for a game.")
    moorhen.button("Show Me")
    assert "You start with six fewer cookies." in moorhen.dialog.text()
    moorhen.button("Yes")
    coot.wait_until(lambda: coot.notice.text.text() == "Moorhen says yes to a game.")
    open_list(coot)
    assert rows(coot) == ["Moorhen\nYour turn."]
    coot.button("Play")

    assert not any(coot.action(it).isEnabled() for it in ("Hint", "Study This Game"))
    for ply, text in enumerate(SHORT_GAME):
        move(*pair[:: -1 if ply % 2 else 1], text)
        assert (coot.controller.paused, coot.board.endangered) == (False, frozenset())
    coot.wait_until(lambda: delivery(coot) == "Received by Moorhen.")
    assert "Games won: you 0, Coot 1." in moorhen.heard()
    assert coot.action("Study This Game").isEnabled()
    for player in pair:
        (record,) = my_games(player)
        assert (record.tags["Black"], record.tags["White"]) == ("Coot", "Moorhen")
        assert [str(each) for each in record.game.moves] == SHORT_GAME
        assert player.profile.roster.scores.tally(("Coot", "Moorhen")) == (1, 0, 0)
        assert code not in (player.profile.folder / "friends.json").read_text("utf-8")
    relay.kill()
    if sys.platform != "win32":  # There it has no file.
        plain = (b"expiration", b"Coot", b"Moorhen", b"22-17", b"13x22")
        assert [word for word in plain if word in relay.stored()] == [b"expiration"]


@pytest.fixture
def trust():
    usual = QSslConfiguration.defaultConfiguration()

    def add(authority):
        configuration = QSslConfiguration(usual)
        configuration.addCaCertificates(QSslCertificate.fromData(authority))
        QSslConfiguration.setDefaultConfiguration(configuration)

    yield add
    QSslConfiguration.setDefaultConfiguration(usual)


@pytest.mark.skipif(sys.platform == "win32", reason="Wine trusts no added root: see the trial")
def test_a_whole_game_over_tls_which_waits_for_a_certificate_that_is_trusted(pair, relays, trust):
    (coot, moorhen), relay = pair, relays(tls=True)
    join(pair, relay.tls_address, terms=AskGame(kf.Side.BLACK, without=SIX_MEN))
    coot.type_move(SHORT_GAME[0])
    coot.wait_until(lambda: "Waiting to be sent. No relay can be trusted." in delivery(coot))
    trust(relay.authority)
    coot.wait_until(lambda: moorhen.moves)
    for ply, text in enumerate(SHORT_GAME[1:]):
        move(*pair[:: 1 if ply % 2 else -1], text)
    assert my_games(coot)[0].game.moves == my_games(moorhen)[0].game.moves == coot.game.moves


def test_two_people_make_friends_and_play_a_whole_game_by_post(pair):
    (coot, moorhen), sockets = pair, len(loopback.opened)
    turn_on(coot)
    code = add_friend(coot, "Coot")
    letter = copy_letter(coot)
    close_dialogs(coot)
    turn_on(moorhen)
    add_friend(moorhen, "Moorhen", f"Our code is: {code}")
    paste_letter(moorhen, letter)
    moorhen.button("Yes, That Is My Friend")
    moorhen.button("Play")
    moorhen.button("Shortbread")
    moorhen.dialog.head_start.choose(-1)
    moorhen.dialog.head_start.count.setValue(6)
    moorhen.button("Ask")
    letter = copy_letter(moorhen)
    close_dialogs(moorhen)
    open_list(coot)
    paste_letter(coot, letter)
    for button in ("Play", "Yes, That Is My Friend", "Play", "Yes"):
        coot.button(button)
    coot.type_move(SHORT_GAME[0])
    assert delivery(coot) == "Waiting to be sent: copy the letter."
    letter = copy_letter(coot)
    assert (delivery(coot), len(letter) < 600) == ("Copied, for you to send.", True)
    open_list(moorhen)
    paste_letter(moorhen, letter)
    moorhen.button("Play")
    for ply, text in enumerate(SHORT_GAME[1:]):
        mover, other = pair[:: 1 if ply % 2 else -1]
        mover.type_move(text)
        by_mail(mover, other)
    assert [len(my_games(player)[0].game.moves) for player in pair] == [len(SHORT_GAME)] * 2
    assert len(copy_letter(coot)) < 210
    assert len(loopback.opened) == sockets


def test_asking_saying_resigning_and_a_rematch(pair):
    coot, moorhen = pair
    join(pair)
    coot.type_move("11-15")
    coot.keys("U")
    moorhen.heard()
    by_mail(coot, moorhen)
    assert moorhen.heard() == ("Coot moves 11 to 15. Coot asks to take a move back. Answer with G.")
    moorhen.keys("G")
    moorhen.button("Yes")
    by_mail(moorhen, coot)
    assert coot.moves == moorhen.moves == []
    assert "Moorhen lets you take your move back." in coot.heard()

    coot.keys("Ctrl+D")
    coot.type_move("9-14")
    by_mail(coot, moorhen)
    assert question(moorhen) == "Coot offers a draw."
    moorhen.button("No")
    far_away(moorhen).mode.card.phrases["good_move"].click()
    by_mail(moorhen, coot)
    assert question(coot) == "Moorhen would rather play on."
    assert "Moorhen says: Good move!" in coot.heard()

    coot.menu("Resign")
    coot.button("Resign")
    moorhen.type_move("22-18")  # It crosses the resignation.
    by_mail(coot, moorhen)
    by_mail(moorhen, coot)
    assert coot.game.outcome == moorhen.game.outcome
    for player in pair:
        (record,) = my_games(player)
        assert player.moves == [str(each) for each in record.game.moves] == ["9-14", "22-18"]

    coot.button("Play Again")
    by_mail(coot, moorhen)
    moorhen.button("Yes")
    moorhen.keys("Ctrl+D")
    by_mail(moorhen, coot)
    assert (coot.side, coot.moves) == (kf.Side.WHITE, [])
    coot.button("Yes")
    by_mail(coot, moorhen)
    assert moorhen.header.detail.text() == "Games won: you 1, Coot 0. One draw."


def test_a_game_goes_on_though_the_two_are_never_there_together(pair, window_of, relays):
    relay = relays()
    join(pair, relay.address)
    pair[1].quit()
    relay.kill()
    pair[0].type_move("11-15")
    pair[0].wait_until(lambda: delivery(pair[0]) == "Waiting to be sent. No relay answers.")
    relay.start()
    pair[0].wait_until(lambda: delivery(pair[0]) == "Sent.")
    pair[0].quit()

    moorhen = window_of("Moorhen")
    moorhen.wait_until(lambda: moorhen.notice.text.text() == "Coot has moved.")
    moorhen.button("Show Me")
    friends_of(moorhen).set_way(Way.POST)
    moorhen.type_move("22-18")
    letter = copy_letter(moorhen)
    moorhen.quit()

    coot = window_of("Coot")
    open_list(coot)
    paste_letter(coot, letter)
    coot.button("Play")
    assert (coot.moves, delivery(coot)) == (["11-15", "22-18"], "Received by Moorhen.")


def test_a_friends_name_stays_text(window_of, tmp_path):
    player, name = window_of("Coot"), '<b>&x{0}{G}%1"]\\</b>'
    (friends := far_away(player).friends).set_way(Way.POST)
    _, me = befriend(friends, other := household(tmp_path / "other", "Vole"), ("Coot", name))
    begin_game(friends, other)
    open_list(player)
    assert rows(player) == [f"{name}\nYour turn."]
    player.button("Play")
    for act in (Say(Phrase.HELLO), Resign()):
        other.act(me, act)
    deliver(other, friends)
    assert player.heard().count(f"{name} resigned") == 1
    named = [each for each in player.window.findChildren(QLabel) if name in each.text()]
    assert len(named) > 3
    assert {each.textFormat() for each in named} == {Qt.TextFormat.PlainText}
    assert my_games(player)[0].tags["White"] == name


def test_a_friend_belongs_to_one_player_and_can_be_removed(pair):
    coot, _ = pair
    join(pair)
    add(coot, "Vole")
    assert not hasattr(open_list(coot), "rows")
    close_dialogs(coot)
    switch_to(coot, "Coot")
    open_list(coot)
    coot.button("Play")
    open_list(coot)
    coot.button("Remove")
    coot.button("Remove")
    assert (rows(coot), coot.stage.mode) == ([], coot.home)
