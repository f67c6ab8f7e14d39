"""The line to a relay that misbehaves, and what is on the network at all."""

import base64
import json
import random
from types import SimpleNamespace
from unittest.mock import Mock

import loopback
import pytest
from canal.friends.hands import far_away, friends_of, open_list, turn_on
from canal.friends.rig import CODE, HERE, free_port, hurry
from processes import run
from PySide6.QtCore import QObject, QUrl
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocketServer

from kingfisher.canal.friends.acts import Role
from kingfisher.canal.friends.events import Event
from kingfisher.canal.friends.record import Way
from kingfisher.canal.friends.relay import Health, Relay


class StandIn(QObject):
    """It answers each event with `verdict`."""

    def __init__(self):
        super().__init__()
        self.clients, self.events, self.verdict = [], [], [True, ""]
        self._server = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode, self)
        assert self._server.listen(QHostAddress("127.0.0.1"))
        self._server.newConnection.connect(self._accept)
        self.address = f"ws://127.0.0.1:{self._server.serverPort()}"

    def _accept(self):
        self.clients.append(client := self._server.nextPendingConnection())
        client.textMessageReceived.connect(self._hear)

    def _hear(self, text):
        if (message := json.loads(text))[0] == "EVENT":
            self.events.append(message[1]["id"])
            if self.verdict:
                self.say(json.dumps(["OK", message[1]["id"], *self.verdict]))

    def say(self, text):
        self.clients[-1].sendTextMessage(text)


def event(name, can_wait=False):
    return Event(name, json.dumps({"id": name}), can_wait)


@pytest.fixture
def line(qtbot):
    owner, server, got = QObject(), StandIn(), []

    def connect(*events):
        relay = Relay(server.address, owner)
        relay.arrived.connect(got.append)
        relay.carry(list(events), ["somebody"])
        until(lambda: server.clients)
        return relay

    def until(ready):
        qtbot.waitUntil(lambda: bool(ready()), timeout=30_000)

    def catch_up():
        """Whatever was on its way in either direction has then arrived."""
        for _ in range(2):
            with qtbot.waitSignal(server.clients[-1].pong, timeout=30_000):
                server.clients[-1].ping()

    yield SimpleNamespace(server=server, got=got, connect=connect, until=until, catch_up=catch_up)
    for relay in owner.findChildren(Relay):
        relay.close()


def carrying(data):
    return json.dumps(["EVENT", "letters", {"content": base64.b64encode(data).decode()}])


def test_writes_are_paced_and_receipts_leave_room_for_moves(line, monkeypatch):
    hurry(monkeypatch.setattr, SECONDS_A_WRITE=3600)
    relay = line.connect(*(event(f"receipt {n}", True) for n in range(9)))
    line.catch_up()
    assert len(line.server.events) == 3
    relay.carry([event(f"move {n}") for n in range(9)], ["somebody"])
    line.catch_up()
    assert line.server.events[3:] == ["move 0", "move 1", "move 2"]


@pytest.mark.parametrize(
    ("verdict", "health"),
    [
        ([False, "duplicate: have it"], Health.WELL),
        ([False, "invalid: created_at too late"], Health.WRONG_CLOCK),
        ([False, "rate-limited: slow down"], Health.REFUSES),
    ],
)
def test_a_refusal_is_understood_and_not_argued_with(line, verdict, health):
    line.server.verdict = verdict
    relay = line.connect(event("a"))
    line.until(lambda: relay.health is health)
    line.catch_up()
    assert line.server.events == ["a"]


def test_a_line_that_has_gone_quiet_is_made_afresh_and_the_event_sent_again(line, monkeypatch):
    hurry(monkeypatch.setattr, BEAT_SECONDS=0.1)
    line.server.verdict = None
    line.connect(event("a"))
    line.until(lambda: len(line.server.events) > 1)
    assert len(line.server.clients) > 1


@pytest.mark.parametrize(
    "flood", [[carrying(bytes(20_000))], [carrying(b"x")] * 1000], ids=["long", "many"]
)
def test_a_relay_that_sends_too_much_is_hung_up_on(line, monkeypatch, flood):
    hurry(monkeypatch.setattr, SECONDS_A_READ=3600)
    line.connect()
    for text in flood:
        line.server.say(text)
    line.until(lambda: len(line.server.clients) > 1)
    assert len(line.got) <= (201 if flood[1:] else 0)


def test_nonsense_from_a_relay_is_passed_over(line, request):
    line.connect(event("a"))
    chance = random.Random(5)
    parts = ["EVENT", "OK", "NOTICE", "AUTH", "letters", "a", True, None, 1e300, [], {"content": 7}]
    parts += [{"content": "*"}, {"content": "\ud800"}, 10**400]
    for _ in range(request.config.getoption("--letters")):
        text = json.dumps(chance.choices(parts, k=chance.randrange(5)))
        line.server.say(chance.choice([text, text, text[:-1], text[1:-1] or "0", "[" * 9000]))
    line.server.say(carrying(b"whole"))
    line.until(lambda: line.got)
    assert (line.got, len(line.server.clients)) == ([b"whole"], 1)


def test_check_says_which_relays_answer(player, line):
    silent = f"ws://127.0.0.1:{free_port()}"
    turn_on(player, [line.server.address, silent])
    player.button("Relays")
    player.button("Check")
    expected = f"{line.server.address} answers. {silent} does not answer."
    player.wait_until(lambda: expected in player.heard())
    assert player.dialog.results.count() == 2


def test_a_child_cannot_turn_it_on_but_anybody_can_turn_it_off(player, line):
    open_list(player)
    player.button("Turn It On")
    player.dialog.product.insert("7")
    player.button("OK")
    assert "an adult must type" in player.dialog.text()
    player.keys("Escape", "Escape", "Escape")
    assert not (player.profile.folder / "friends.json").exists()

    turn_on(player, [line.server.address])
    friends_of(player).begin(CODE, Role.HOST, "Coot")
    line.until(lambda: line.server.events)
    player.button("Set Up")
    player.button("Not at all")
    player.button("OK")
    assert friends_of(player).way is Way.OFF
    line.until(lambda: not far_away(player).findChildren(Relay))
    line.until(lambda: not line.server.clients[0].isValid())


def test_nothing_is_loaded_or_opened_until_it_is_turned_on_and_it_never_listens(home, relays):
    script = f"""
        import sys, time, psutil
        from PySide6.QtWidgets import QApplication
        sockets = lambda: {{each.status for each in psutil.Process().net_connections("inet")}}
        while window.chores:
            window.chores.pop()()
        home.choose_together()
        print(sorted(it for it in sys.modules if "friends" in it or "nacl" in it), sockets())
        sys.path.insert(0, {str(HERE.parents[1])!r})
        import loopback
        from PySide6.QtWebSockets import QWebSocket
        from kingfisher.canal.friends.acts import Role
        from kingfisher.canal.friends.record import Way
        loopback.guard(QWebSocket)
        friends = feature(window, "friends").load().friends
        friends.set_relays([{relays().address!r}])
        friends.set_way(Way.RELAYS)
        friends.begin({CODE!r}, Role.HOST, "Coot")
        while "ESTABLISHED" not in sockets():
            QApplication.processEvents()
            time.sleep(0.01)
        print(sockets())
    """
    assert run(script) == [
        "['kingfisher.canal.friends', 'kingfisher.canal.friends.feature'] set()",
        "{'ESTABLISHED'}",
    ]


def test_the_guard_lets_a_socket_open_to_this_machine_alone():
    really_open = Mock()
    kind = type("MockSocket", (), {"open": really_open})
    loopback.guard(kind)
    with pytest.raises(AssertionError, match="reached for"):
        kind().open(QUrl("wss://relay.invalid"))
    assert (loopback.refused.pop(), really_open.call_count) == ("wss://relay.invalid", 0)
    kind().open(QUrl("ws://127.0.0.1:1"))
    assert really_open.call_count == 1
