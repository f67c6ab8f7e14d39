"""Parcels as Nostr's relays want them: each channel is one event, which the next replaces."""

import base64
from functools import lru_cache
from typing import NamedTuple

from nostr_sdk import EventBuilder, Keys, Kind, SecretKey, Tag, Timestamp

from kingfisher.canal.friends.sealing import Channel

# One of our own. Some relays give the usual kind for programs' data, 30078, only to its author.
KIND = 31215
KEPT_SECONDS = 90 * 24 * 3600


class Event(NamedTuple):
    id: str
    text: str
    can_wait: bool


@lru_cache(maxsize=128)
def author_of(channel: Channel) -> str:
    return str(_keys(channel).public_key().to_hex())


@lru_cache(maxsize=128)
def event_for(channel: Channel, sealed: bytes, stamp: int, can_wait: bool) -> Event:
    tags = [Tag.identifier("1"), Tag.parse(["expiration", str(stamp + KEPT_SECONDS)])]
    builder = EventBuilder(Kind(KIND), base64.b64encode(sealed).decode()).tags(tags)
    event = builder.custom_created_at(Timestamp.from_secs(stamp)).finalize(_keys(channel))
    return Event(event.id().to_hex(), event.as_json(), can_wait)


def _keys(channel: Channel) -> Keys:
    return Keys(SecretKey.from_bytes(channel.relay_key))
