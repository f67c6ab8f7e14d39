"""For an adult: whether to play far away, and through which relays."""

import os
import random
import time
import unicodedata

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from kingfisher.canal.friends.acts import Role
from kingfisher.canal.friends.addresses import USUAL_RELAYS, read_addresses
from kingfisher.canal.friends.events import event_for
from kingfisher.canal.friends.record import Friends, Way
from kingfisher.canal.friends.relay import Health, Relay
from kingfisher.canal.friends.sealing import Channel
from kingfisher.canal.friends.words import health_text
from kingfisher.i18n import tr
from kingfisher.ui.dialog import Dialog, tell
from kingfisher.ui.stage import Stage
from kingfisher.ui.text_fields import TextBox
from kingfisher.ui.widgets import (
    Button,
    Choice,
    FlowOfButtons,
    RowList,
    Scroller,
    label,
    label_for,
    page,
)

CHECK_MILLISECONDS = 8000


class SetUpDialog(Dialog):
    size_in_lines = QSize(32, 0)

    def __init__(self, over: QWidget, friends: Friends) -> None:
        super().__init__(over, tr("Play Far Away"))
        self._before, self._factors = friends.way, (random.randint(13, 19), random.randint(6, 9))
        about = (
            tr(
                "A friend is somebody with whom you have shared a code. Nobody else can get in "
                "touch. There is no account and no chat: only moves, and six kind phrases."
            ),
            tr(
                "Relays are public computers, run by other people, that hold a sealed move until "
                "your friend's Kingfisher fetches it. They can see both computers' internet "
                "addresses, and when you play. They cannot see any name or move."
            ),
            tr("By post, you send each move yourself, in any messenger or e-mail."),
        )
        ways = {
            Way.RELAYS: tr("Through relays, or by post"),
            Way.POST: tr("By post only"),
            Way.OFF: tr("Not at all"),
        }
        first = Way.RELAYS if friends.way is Way.OFF else friends.way
        self.way = Choice(tr("&Play far away"), ways, first)
        self.product = QLineEdit(maxLength=12)
        question = tr("For an &adult: what is {first} times {second}?")
        self.question = label_for(
            question.format(first=self._factors[0], second=self._factors[1]), self.product
        )
        parts = *map(label, about), self.way, self.question, self.product
        page(contents := QWidget(), *parts).addStretch()
        self.column.addWidget(Scroller(contents))
        self.finish(tr("&OK"), tr("&Cancel"))
        self.accepted.connect(lambda: friends.set_way(self.way.chosen))
        self.way.buttons[first].setFocus()

    def accept(self) -> None:
        """Anybody may make it stricter."""
        order = list(Way)
        is_freer = order.index(self.way.chosen) > order.index(self._before)
        typed = unicodedata.normalize("NFKC", self.product.text()).strip(" .")
        first, second = self._factors
        if is_freer and not (typed.isdecimal() and int(typed) == first * second):
            self.product.setFocus()
            self.product.selectAll()
            problem = tr("To turn this on, an adult must type what {first} times {second} is.")
            tell(self, self.windowTitle(), problem.format(first=first, second=second))
        else:
            super().accept()


class RelaysDialog(Dialog):
    size_in_lines = QSize(30, 28)

    def __init__(self, over: QWidget, stage: Stage, friends: Friends) -> None:
        super().__init__(over, tr("Relays"))
        self._stage, self._friends = stage, friends
        self._tried: list[Relay] = []
        self.addresses, self.results = TextBox(), RowList(tr("Which relays answer"))
        self.addresses.setPlainText("\n".join(friends.relays))
        caption = label_for(tr("&Relays, one to a line:"), self.addresses)
        note = label(tr("You and your friend need at least one in common."), "quiet")
        buttons = FlowOfButtons(
            Button(tr("Chec&k"), self._check),
            Button(tr("&Usual Ones"), lambda: self.addresses.setPlainText("\n".join(USUAL_RELAYS))),
        )
        page(contents := QWidget(), caption, self.addresses, note, buttons, self.results)
        self.column.addWidget(Scroller(contents))
        self.results.hide()
        self._patience = QTimer(self, singleShot=True, interval=CHECK_MILLISECONDS)
        self._patience.timeout.connect(self._end_check)
        self.finish(tr("&OK"), tr("&Cancel"))
        self.addresses.setFocus()

    def accept(self) -> None:
        if addresses := self._read():
            self._friends.set_relays(addresses)
            super().accept()

    def _read(self) -> list[str]:
        try:
            return read_addresses(self.addresses.toPlainText())
        except ValueError as cause:
            self.addresses.setFocus()
            tell(self, self.windowTitle(), str(cause))
            return []

    def _check(self) -> None:
        """Each is given an empty parcel that is for nobody."""
        if self._tried or not (addresses := self._read()):
            return
        channel = Channel(os.urandom(32), Role.HOST)
        event = event_for(channel, channel.seal(b""), int(time.time()), False)
        self._tried = [Relay(address, self) for address in addresses]
        for relay in self._tried:
            relay.health_changed.connect(self._follow_check)
            relay.carry([event], [])
        self._patience.start()
        self._stage.speaker.say(tr("Checking."))
        self._follow_check()

    def _follow_check(self) -> None:
        self._show(Health.UNKNOWN)
        if all(relay.health is not Health.UNKNOWN for relay in self._tried):
            self._end_check()

    def _end_check(self) -> None:
        self._patience.stop()
        self._stage.speaker.say(" ".join(self._show(Health.SILENT)))
        while self._tried:
            self._tried.pop().close()

    def _show(self, unknown: Health) -> list[str]:
        rows = [
            health_text(unknown if it.health is Health.UNKNOWN else it.health).format(
                address=it.address
            )
            for it in self._tried
        ]
        self.results.clear()
        self.results.addItems(rows)
        self.results.show()
        return rows
