"""The line to one relay. Nothing that a relay says is trusted, or ever shown."""

import json
import random
import re
import time
from enum import Enum, auto
from typing import Any

import msgspec
from PySide6.QtCore import QObject, QTimer, QUrl, Signal
from PySide6.QtNetwork import QAbstractSocket
from PySide6.QtWebSockets import QWebSocket

from kingfisher.canal.friends.events import KIND, Event

# Relays have banned those who write more than eight times a minute.
WRITES_AT_ONCE, SECONDS_A_WRITE = 6, 8.0
READS_AT_ONCE, SECONDS_A_READ = 200, 0.2
LONGEST_MESSAGE = 16_384  # bytes
BEAT_SECONDS = 20.0  # A line that is silent for a whole beat, as after sleep, is made afresh.
FIRST_RETRY_SECONDS, FIRST_REFUSAL_SECONDS, LONGEST_WAIT_SECONDS = 1.0, 60.0, 300.0
_BLAMES_THE_CLOCK = re.compile("created.at|timestamp|future|too (old|late|early)|expired", re.I)


class Health(Enum):
    UNKNOWN = auto()
    WELL = auto()
    SILENT = auto()
    UNTRUSTED = auto()  # its certificate
    REFUSES = auto()
    WRONG_CLOCK = auto()  # ours


class _Allowance:
    """So many at once, and then one every so often."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds, self._full_at = most, seconds, 0.0

    def wait(self, count: int = 1) -> float:
        """The seconds until there are that many."""
        return max(self._full_at - time.monotonic() - (self._most - count) * self._seconds, 0)

    def spend(self) -> None:
        self._full_at = max(self._full_at, time.monotonic()) + self._seconds

    def withhold(self, seconds: float) -> None:
        self._full_at = time.monotonic() + seconds + (self._most - 1) * self._seconds


class _Carried(msgspec.Struct):
    """Its seal is what vouches for it, so the rest of the event is not read."""

    content: bytes


class Relay(QObject):
    """Keeps the relay supplied with some events, and listens for those of some authors."""

    arrived = Signal(object)  # a sealed parcel
    took = Signal(str)  # the id of an event
    health_changed = Signal()

    def __init__(self, address: str, parent: QObject) -> None:
        super().__init__(parent)
        self.address, self.health = address, Health.UNKNOWN
        self._events: list[Event] = []
        self._authors: list[str] = []
        self._written: set[str] = set()  # on this connection
        self._unanswered: set[str] = set()
        self._overdue: set[str] = set()
        self._pinged = False
        self._retry_seconds, self._refusal_seconds = FIRST_RETRY_SECONDS, FIRST_REFUSAL_SECONDS
        # Each has a pace of its own, so that in a quick game their turns fall apart.
        self._writes = _Allowance(WRITES_AT_ONCE, SECONDS_A_WRITE * random.uniform(1, 1.25))
        self._reads = _Allowance(READS_AT_ONCE, SECONDS_A_READ)
        self._socket: QWebSocket | None = None
        self._retry, self._pause = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._beat = QTimer(self, interval=int(1000 * BEAT_SECONDS))
        self._retry.timeout.connect(self._connect)
        self._pause.timeout.connect(self._write)
        self._beat.timeout.connect(self._check_line)
        self._retry.start(0)

    def carry(self, events: list[Event], authors: list[str]) -> None:
        is_new = authors != self._authors
        if self._retry.isActive() and any(not (it.can_wait or it in self._events) for it in events):
            self._retry.start(0)  # The player has acted, so the network may be back.
        self._events, self._authors = sorted(events, key=lambda it: it.can_wait), authors
        self._written &= {event.id for event in events}
        if is_new:
            self._subscribe()
        self._write()

    def close(self) -> None:
        self._hang_up()
        self._retry.stop()
        self.deleteLater()

    def _connect(self) -> None:
        self._socket = socket = QWebSocket(parent=self)
        socket.setMaxAllowedIncomingFrameSize(LONGEST_MESSAGE)
        socket.setMaxAllowedIncomingMessageSize(LONGEST_MESSAGE)
        socket.connected.connect(self._begin)
        socket.stateChanged.connect(self._follow_state)
        socket.sslErrors.connect(self._distrust)
        socket.textMessageReceived.connect(self._hear)
        socket.textFrameReceived.connect(self._count)
        socket.binaryFrameReceived.connect(self._count)
        socket.pong.connect(self._hear_pong)
        self._written, self._unanswered, self._overdue = set(), set(), set()
        self._pinged = True  # It has one beat in which to connect.
        self._beat.start()
        socket.open(QUrl(self.address))

    def _begin(self) -> None:
        self._pinged = False
        self._subscribe()
        self._write()

    def _follow_state(self, state: QAbstractSocket.SocketState) -> None:
        if state == QAbstractSocket.SocketState.UnconnectedState:
            self._give_up(Health.SILENT)

    def _distrust(self) -> None:
        self._give_up(Health.UNTRUSTED)

    def _give_up(self, health: Health) -> None:
        self._hang_up()
        self._retry.start(int(1000 * self._retry_seconds))
        self._retry_seconds = min(2 * self._retry_seconds, LONGEST_WAIT_SECONDS)
        self._set_health(health)

    def _hang_up(self) -> None:
        self._beat.stop()
        if socket := self._socket:
            self._socket = None
            socket.blockSignals(True)
            socket.deleteLater()

    def _check_line(self) -> None:
        if self._pinged or self._overdue & self._unanswered:
            self._give_up(Health.SILENT)
        elif self._socket:
            self._pinged, self._overdue = True, set(self._unanswered)
            self._socket.ping()

    def _hear_pong(self) -> None:
        if self._pinged and not self._unanswered:
            self._retry_seconds = FIRST_RETRY_SECONDS
        self._pinged = False
        self._count()

    def _subscribe(self) -> None:
        if self._authors:
            wanted = {"kinds": [KIND], "authors": self._authors}
            self._send(json.dumps(["REQ", "letters", wanted]))

    def _write(self) -> None:
        for event in self._events:
            if event.id in self._written:
                continue
            # A receipt must leave room for the moves that may follow it.
            if wait := self._writes.wait(WRITES_AT_ONCE // 2 + 1 if event.can_wait else 1):
                self._pause.start(int(1000 * wait) + 1)
                return
            if self._send(f'["EVENT",{event.text}]'):
                self._writes.spend()
                self._written.add(event.id)
                self._unanswered.add(event.id)

    def _send(self, text: str) -> bool:
        socket = self._socket
        if not (socket and socket.state() == QAbstractSocket.SocketState.ConnectedState):
            return False
        socket.sendTextMessage(text)
        return True

    def _count(self) -> None:
        if self._reads.wait():
            self._give_up(Health.SILENT)
        else:
            self._reads.spend()

    def _hear(self, text: str) -> None:
        try:
            message = msgspec.json.decode(text, type=list[Any])
            is_event = len(message) == 3 and message[0] == "EVENT"
            carried = msgspec.convert(message[2], _Carried) if is_event else None
        except (ValueError, RecursionError):
            return
        if carried:
            self.arrived.emit(carried.content)
            return
        match message:
            case ["OK", str(event_id), bool(accepted), *reason] if event_id in self._unanswered:
                self._hear_verdict(event_id, accepted, str(reason[0]) if reason else "")
            case ["CLOSED", "letters", *_]:
                self._give_up(Health.REFUSES)

    def _hear_verdict(self, event_id: str, accepted: bool, reason: str) -> None:
        self._unanswered.remove(event_id)
        if accepted or reason.startswith("duplicate"):
            self._refusal_seconds = FIRST_REFUSAL_SECONDS
            self._set_health(Health.WELL)
            self.took.emit(event_id)
        else:
            self._written.discard(event_id)
            self._writes.withhold(self._refusal_seconds)
            self._refusal_seconds = min(2 * self._refusal_seconds, 12 * LONGEST_WAIT_SECONDS)
            blamed = _BLAMES_THE_CLOCK.search(reason)
            self._set_health(Health.WRONG_CLOCK if blamed else Health.REFUSES)
            self._write()

    def _set_health(self, health: Health) -> None:
        if health is not self.health:
            self.health = health
            self.health_changed.emit()
