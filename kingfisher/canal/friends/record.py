"""A player's friends, on disk. Nothing goes out until it is saved, so no kill can fork a game."""

import itertools
import os
import time
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QObject, QTimer, Signal

from kingfisher.canal.animals import animal_names
from kingfisher.canal.friends import FILE
from kingfisher.canal.friends.acts import Act, Role
from kingfisher.canal.friends.addresses import USUAL_RELAYS, read_addresses
from kingfisher.canal.friends.books import enter_results
from kingfisher.canal.friends.correspondence import Correspondence, OutOfStepError
from kingfisher.canal.friends.friend import Friend, Pairing
from kingfisher.canal.friends.sealing import VERSION as PARCEL_VERSION
from kingfisher.canal.friends.sealing import Channel, new_private_key, stretch
from kingfisher.disk import write_atomically
from kingfisher.storage.files import JsonFile
from kingfisher.storage.profile import Profile
from kingfisher.storage.roster import PICTURES
from kingfisher.storage.scores import same_name

VERSION = 1
MOST_FRIENDS = 20
RETRY_MILLISECONDS = 15_000
FURTHEST_AHEAD = 900  # seconds. Relays refuse a later stamp, so such a one need not be beaten.


class Way(StrEnum):
    OFF = auto()
    POST = auto()
    RELAYS = auto()  # and post


class Reading(IntEnum):
    """What came of a parcel. Of several, the greatest is the one to tell."""

    STRANGE = auto()
    NEWER = auto()
    OWN = auto()
    OLD = auto()
    WRONG = auto()
    OUT_OF_STEP = auto()
    NEWS = auto()


class Parcel(NamedTuple):
    friend: Friend
    channel: Channel
    sealed: bytes
    stamp: int
    acts: int  # how many of the player's the friend will have with it
    is_receipt: bool  # and no more


class _Stored(Struct):
    way: Way = Way.OFF
    relays: list[str] | None = None  # None is the usual ones, which a later release may change.
    friends: list[Friend] = []


class _PrivateFile(JsonFile):
    def write(self, data: bytes) -> bool:
        return self.attempt(lambda: write_atomically(self.path, data, permissions=0o600))


def _checked(stored: _Stored) -> _Stored:
    if stored.relays is not None:
        stored.relays = read_addresses("\n".join(stored.relays))
    for friend in stored.friends:
        logs = friend.logs
        if not logs.mine.dropped <= logs.received <= logs.history.read[logs.role]:
            raise ValueError("a receipt for acts that are not there")
        if friend.animal not in PICTURES or not (friend.secret or friend.pairing):
            raise ValueError("nobody")
    return stored


class Friends(QObject):
    changed = Signal()
    news = Signal(object, object)  # a Friend, and the Deeds of theirs that have just arrived
    answered = Signal(object)  # a Friend who has just given their name
    fell_out_of_step = Signal(object)

    def __init__(self, profile: Profile) -> None:
        super().__init__(profile)
        self._profile, self._file = profile, _PrivateFile(profile.folder / FILE, profile.notices)
        self._stored = self._file.load_as(VERSION, _Stored, _checked) or _Stored()
        self.everyone = self._stored.friends
        self.out_of_step: set[Friend] = set()
        self.is_saved = True
        self._parcels: dict[tuple[Channel, bytes], Parcel] = {}
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MILLISECONDS)
        self._retry.timeout.connect(self._commit)
        self.reseal()

    @property
    def way(self) -> Way:
        return self._stored.way

    @property
    def relays(self) -> list[str]:
        return list(USUAL_RELAYS if self._stored.relays is None else self._stored.relays)

    @property
    def parcels(self) -> list[Parcel]:
        return list(self._parcels.values())

    def set_way(self, way: Way) -> None:
        self._stored.way = way
        self._commit()

    def set_relays(self, addresses: list[str]) -> None:
        self._stored.relays = None if addresses == list(USUAL_RELAYS) else addresses
        self._commit()

    def reseal(self) -> None:
        """With the present time on them, since relays forget what is old."""
        if self.everyone and self.is_saved:
            self._parcels = {}
            self._commit()

    def begin(self, code: str, role: Role, own_name: str) -> Friend:
        animal, now = self._profile.person.picture, int(time.time())
        pairing = Pairing(code, stretch(code), new_private_key(), own_name, animal, now)
        self.everyone.append(friend := Friend(os.urandom(8).hex(), Correspondence(role), pairing))
        self._commit()
        return friend

    def confirm(self, friend: Friend) -> None:
        friend.confirm()
        self._commit()

    def remove(self, friend: Friend) -> None:
        enter_results(self._profile, friend, parting=True)
        self.everyone.remove(friend)
        self._parcels = {key: it for key, it in self._parcels.items() if it.friend is not friend}
        self._commit()

    def act(self, friend: Friend, act: Act) -> None:
        friend.logs = friend.logs.after_act(act)
        self._commit()

    def note_sent(self, parcel: Parcel) -> None:
        if parcel.acts > parcel.friend.sent:
            parcel.friend.sent = parcel.acts
            self._commit()

    def note_shown(self, friend: Friend) -> None:
        if friend.shown != friend.logs.theirs.length:
            friend.shown = friend.logs.theirs.length
            self._commit()

    def copy_for(self, friend: Friend) -> list[bytes]:
        """Nothing, if the latest could not be saved."""
        friend.copied = friend.logs.mine.length if self.is_saved else friend.copied
        self._commit()
        return [each.sealed for each in self.parcels if each.friend is friend and self.is_saved]

    def take(self, sealed: bytes) -> Reading:
        for friend, writer in itertools.product(self.everyone, Role):
            for channel in friend.channels(writer):
                if (contents := channel.unseal(sealed)) is not None:
                    own = writer is friend.role
                    return Reading.OWN if own else self._take_from(friend, channel, contents)
        return Reading.NEWER if sealed[:1] > bytes([PARCEL_VERSION]) else Reading.STRANGE

    def _take_from(self, friend: Friend, channel: Channel, contents: bytes) -> Reading:
        known, was_nameless = friend.logs.theirs.length, not friend.secret
        try:
            if not friend.take(channel, contents):
                return Reading.OLD
        except OutOfStepError:
            if friend not in self.out_of_step:
                self.out_of_step.add(friend)
                self.changed.emit()
                self.fell_out_of_step.emit(friend)
            return Reading.OUT_OF_STEP
        except ValueError:
            return Reading.WRONG
        if was_nameless:
            friend.name = self._own_name_for(friend)
        self.out_of_step.discard(friend)
        new = [deed for deed in friend.unshown if deed.place >= known]
        self._commit()
        if was_nameless:
            self.answered.emit(friend)
        elif new and friend.confirmed:
            self.news.emit(friend, new)
        return Reading.NEWS

    def _own_name_for(self, friend: Friend) -> str:
        """Running scores go by name, so it must be nobody else's here."""
        name = friend.name or animal_names()[friend.animal]
        taken = [other.name for other in self.everyone if other is not friend]
        taken += [person.label for person in self._profile.roster.everyone]
        names = itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))
        return next(each for each in names if not any(same_name(each, it) for it in taken))

    def _commit(self) -> None:
        now = int(time.time())
        wanted = {item: friend for friend in self.everyone for item in friend.outgoing().items()}
        for friend in {friend for item, friend in wanted.items() if item not in self._parcels}:
            # A relay keeps only the latest, and cannot tell two of the same second apart.
            is_wild = friend.stamp > now + FURTHEST_AHEAD
            friend.stamp = now if is_wild else max(now, friend.stamp + 1)
        self.is_saved = self._file.save(VERSION, self._stored)
        if self.is_saved:
            self._parcels = {
                item: self._parcels.get(item) or _sealed(friend, *item)
                for item, friend in wanted.items()
            }
            for friend in self.everyone:
                enter_results(self._profile, friend)
                friend.logs = friend.logs.trimmed()
        else:
            self._retry.start()
        self.changed.emit()


def _sealed(friend: Friend, channel: Channel, contents: bytes) -> Parcel:
    acts = friend.logs.mine.length if channel.secret == friend.secret else 0
    is_receipt = bool(friend.logs.received == acts > 0)
    return Parcel(friend, channel, channel.seal(contents), friend.stamp, acts, is_receipt)
