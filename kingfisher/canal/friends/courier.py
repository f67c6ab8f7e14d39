"""Takes a player's parcels to every relay, and brings their friends' back."""

from PySide6.QtCore import QObject, QTimer, Signal

from kingfisher.canal.friends.events import author_of, event_for
from kingfisher.canal.friends.record import Friends, Parcel, Way
from kingfisher.canal.friends.relay import Health, Relay

RESEAL_MILLISECONDS = 3_600_000


class Courier(QObject):
    """It opens no socket unless relays are allowed, and there is somebody to hear from."""

    health_changed = Signal()

    def __init__(self, friends: Friends, parent: QObject) -> None:
        super().__init__(parent)
        self._friends = friends
        self._relays: dict[str, Relay] = {}
        self._carried: dict[str, Parcel] = {}  # by the id of its event
        self._hourly = QTimer(self, interval=RESEAL_MILLISECONDS)
        self._hourly.timeout.connect(friends.reseal)
        self._hourly.start()
        friends.changed.connect(self._follow)
        self._follow()

    @property
    def health(self) -> Health:
        """The best news that there is of any relay."""
        known = {relay.health for relay in self._relays.values()}
        order = Health.WELL, Health.WRONG_CLOCK, Health.UNKNOWN, Health.REFUSES, Health.UNTRUSTED
        return next((health for health in order if health in known), Health.SILENT)

    def _follow(self) -> None:
        friends = self._friends
        channels = [each for it in friends.everyone for each in it.channels(it.role.other)]
        addresses = friends.relays if channels and friends.way is Way.RELAYS else []
        for address in self._relays.keys() - addresses:
            self._relays.pop(address).close()
        if not addresses:
            return
        events = {
            event_for(each.channel, each.sealed, each.stamp, each.is_receipt): each
            for each in friends.parcels
        }
        self._carried = {event.id: parcel for event, parcel in events.items()}
        for address in addresses:
            if address not in self._relays:
                self._relays[address] = relay = Relay(address, self)
                relay.arrived.connect(friends.take)
                relay.took.connect(self._note_sent)
                relay.health_changed.connect(self.health_changed)
            self._relays[address].carry(list(events), list(map(author_of, channels)))

    def _note_sent(self, event_id: str) -> None:
        if parcel := self._carried.get(event_id):
            self._friends.note_sent(parcel)
