"""The real window, played by a script as somebody's friend. Its one argument is JSON.

`relays`, `name`, `code` and `host` say who it is. A host asks for game after game until the file
`enough` exists, with any `side`, squares to go `without` and `moves` that are given. With the
seed `mischief` it does at random all that a player can, and its messages to and from relays are
dropped, repeated and delayed.
"""

import json
import random
import sys
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

import loopback
from canal.friends.rig import hurry
from PySide6.QtCore import QTimer
from PySide6.QtWebSockets import QWebSocket

from kingfisher.app.launch import launch
from kingfisher.canal.friends.acts import Answer, AskGame, Phrase, Role
from kingfisher.canal.friends.feature import Feature
from kingfisher.canal.friends.record import Way
from kingfisher.canal.friends.relay import Relay
from kingfisher.rules import Side
from kingfisher.storage.preferences import Speed
from kingfisher.ui.stage.mode import Verb

ORDERS = json.loads(sys.argv[1])
MISCHIEF = ORDERS.get("mischief")
chance = random.Random(MISCHIEF)


def has_had_enough():
    return "enough" in ORDERS and Path(ORDERS["enough"]).exists()


def unreliable(method):
    def pass_on(relay, text):
        if method.__name__ == "_send" and not text.startswith('["EVENT"'):
            return method(relay, text)
        for _ in range(chance.choices((0, 1, 2), (1, 16, 3))[0]):
            delay = chance.choices((0, 20, 150), (6, 3, 1))[0]
            QTimer.singleShot(delay, relay, lambda: method(relay, text))
        return True

    return pass_on


class Script:
    def __init__(self, household):
        self.canal = canal = household.session.canal
        settings = canal.profile.settings
        settings.change(replace(settings.preferences, speed=Speed.INSTANT, sound=False))
        settings.change(replace(settings.preferences, reduced_motion=True))
        canal.profile.roster.describe(canal.profile.person, ORDERS["name"], "heron")
        self.far_away = canal.feature(Feature).load()
        self.friends = friends = self.far_away.friends
        friends.set_relays(ORDERS["relays"])
        friends.set_way(Way.RELAYS)
        if not friends.everyone:
            friends.begin(ORDERS["code"], Role(not ORDERS["host"]), ORDERS["name"])
        (self.friend,), self.moves, self.last = friends.everyone, ORDERS.get("moves", []), None
        self.report()
        friends.changed.connect(self.report)
        QTimer(canal, interval=40, timeout=self.step).start()
        if MISCHIEF:  # in place of the hourly one, which makes up for a delivery that was lost
            QTimer(canal, interval=1000, timeout=friends.reseal).start()

    def step(self):
        friend, history = self.friend, self.friend.logs.history
        assert not self.friends.out_of_step
        if friend.secret and not friend.confirmed:
            self.friends.confirm(friend)
        elif history.playing:
            if self.canal.stage.mode is not self.far_away.mode:
                self.far_away.visit(friend, self.canal)
            self.play(self.far_away.mode)
        elif friend.question:
            self.answer(True)
        elif friend.confirmed and not history.request and ORDERS["host"] and not has_had_enough():
            side = Side(ORDERS["side"]) if "side" in ORDERS else chance.choice(list(Side))
            self.friends.act(friend, AskGame(side, without=tuple(ORDERS.get("without", ()))))

    def games_ended(self):
        pair = self.canal.profile.person.label, self.friend.name
        return sum(self.canal.profile.roster.scores.tally(pair))

    def answer(self, yes):
        if self.canal.stage.mode is self.far_away.mode:
            card = self.far_away.mode.question
            (card.yes if yes else card.no).click()
        else:
            self.friends.act(self.friend, Answer(yes))

    def play(self, mode):
        game, moves, roll = mode.controller.game, mode.board.selection.moves, chance.random()
        assert game.moves == mode.controller.sitting.game.moves
        roll = roll if MISCHIEF else 1
        verb = Verb.UNDO if roll < 0.025 else Verb.OFFER_DRAW
        if roll < (0.3 if has_had_enough() else 0.003):
            mode.controller.resign()
        elif roll < 0.03 and mode.handlers[verb].applies():
            mode.handlers[verb].run()
        elif roll < 0.05:
            mode.card.phrases[chance.choice(list(Phrase))].click()
        elif self.friend.question and roll > 0.4:
            self.answer(chance.random() < 0.4 or not MISCHIEF)
        elif moves:
            given = self.moves[len(game.moves) :]
            mode.board.type_move(given[0] if given else str(chance.choice(moves)))

    def report(self):
        logs = self.friend.logs
        busy = logs.history.playing or logs.history.request
        in_step = logs.received == logs.mine.length and not busy
        state = f"state {logs.mine.length + logs.theirs.length} {self.games_ended()} {in_step}"
        if state != self.last:
            print(state)
        self.last = state


if __name__ == "__main__":
    loopback.guard(QWebSocket)
    if MISCHIEF:
        hurry(BEAT_SECONDS=1.0, FIRST_REFUSAL_SECONDS=0.3, LONGEST_WAIT_SECONDS=0.3)
        Relay._send, Relay._hear = unreliable(Relay._send), unreliable(Relay._hear)
    else:
        hurry()
    scripts = []
    sys.exit(launch(None, lambda household: scripts.append(Script(household))))
