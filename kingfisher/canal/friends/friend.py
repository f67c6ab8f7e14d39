"""One friend, from the code onwards: their keys, and what passes to and from them."""

import time
import unicodedata
from enum import Enum, auto
from typing import Annotated

from msgspec import Meta, Struct, msgpack

from kingfisher.canal.friends.acts import Act, AskGame, Count, Question, Role, Say
from kingfisher.canal.friends.correspondence import Correspondence, Letter
from kingfisher.canal.friends.history import Deed
from kingfisher.canal.friends.sealing import Channel, public_key, shared_secret
from kingfisher.storage.roster import LONGEST_NAME, PICTURES, tidy_name

CODE_SECONDS = 7 * 24 * 3600
_Key = Annotated[bytes, Meta(min_length=32, max_length=32)]
_Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
# These would turn round the words that follow a name.
_TURNING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Delivery(Enum):
    """Of the player's latest act."""

    WAITING = auto()
    COPIED = auto()
    SENT = auto()
    RECEIVED = auto()


class Hello(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """All that a code ever seals."""

    name: _Name
    animal: _Name
    public_key: _Key


class Pairing(Struct, frozen=True):
    """It is forgotten as soon as each has said yes to the other."""

    code: str
    secret: _Key  # the code, stretched
    private_key: _Key
    own_name: _Name
    own_animal: _Name
    begun: int  # seconds since 1970


class Friend(Struct, eq=False):
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    logs: Correspondence
    pairing: Pairing | None
    # From their hello:
    name: str = ""
    animal: str = PICTURES[0]
    secret: _Key | None = None
    confirmed: bool = False  # The player has said yes to them.
    heard: bool = False  # They have written, so they have said yes too.
    sent: Count = 0  # how many of the player's acts a relay has taken
    copied: Count = 0
    shown: Count = 0  # how many of their acts the player has been shown
    stamp: int = 0  # the time on the latest parcel

    @property
    def role(self) -> Role:
        return self.logs.role

    @property
    def has_run_out(self) -> bool:
        age = time.time() - self.pairing.begun if self.pairing else 0
        return not self.secret and age > CODE_SECONDS

    @property
    def delivery(self) -> Delivery:
        count = self.logs.mine.length
        if self.logs.received >= count and not self.pairing:
            return Delivery.RECEIVED
        if self.sent >= count > 0:
            return Delivery.SENT
        return Delivery.COPIED if self.copied >= count > 0 else Delivery.WAITING

    @property
    def unshown(self) -> list[Deed]:
        deeds = self.logs.history.deeds
        return [deed for deed in deeds if deed.by is not self.role and deed.place >= self.shown]

    @property
    def question(self) -> Question | None:
        """Theirs, which the player has yet to answer."""
        request = self.logs.history.request
        return request.question if request and request.by is not self.role else None

    @property
    def has_unseen_ending(self) -> bool:
        history = self.logs.history
        in_game = (it for it in self.unshown if not isinstance(it.answers or it.act, AskGame | Say))
        return bool(history.sittings and not history.playing and any(in_game))

    @property
    def awaits_player(self) -> bool:
        history = self.logs.history
        my_turn = history.playing and history.leader is self.role
        unconfirmed = self.secret and not self.confirmed
        return bool(my_turn or unconfirmed or self.question or self.has_unseen_ending)

    def allows(self, act: Act) -> bool:
        return self.logs.history.allows(self.role, act)

    def channels(self, writer: Role) -> list[Channel]:
        """The code's, and then the friendship's own."""
        code = self.pairing.secret if self.pairing and not self.has_run_out else None
        return [Channel(secret, writer) for secret in (code, self.secret) if secret]

    def outgoing(self) -> dict[Channel, bytes]:
        """What they should have from the player now, before it is sealed."""
        contents: dict[Channel, Hello | Letter] = {}
        if (pairing := self.pairing) and not self.has_run_out:
            hello = Hello(pairing.own_name, pairing.own_animal, public_key(pairing.private_key))
            contents[Channel(pairing.secret, self.role)] = hello
        if self.secret and self.confirmed:
            contents[Channel(self.secret, self.role)] = self.logs.letter()
        return {channel: msgpack.encode(each) for channel, each in contents.items()}

    def take(self, channel: Channel, contents: bytes) -> bool:
        """Whether it was news. Raises ValueError, and changes nothing, if it is wrong."""
        if channel.secret == self.secret:
            logs = self.logs.after_letter(msgpack.decode(contents, type=Letter))
            is_news = logs is not self.logs or not self.heard
            self.logs, self.heard = logs, True
            self._forget_code()
            return is_news
        if self.secret or not self.pairing:
            return False  # The first answer uses the code up.
        hello = msgpack.decode(contents, type=Hello)
        self.secret = shared_secret(self.pairing.private_key, hello.public_key)
        plain = (char for char in hello.name if unicodedata.bidirectional(char) not in _TURNING)
        self.name = tidy_name("".join(plain))
        self.animal = hello.animal if hello.animal in PICTURES else PICTURES[0]
        return True

    def confirm(self) -> None:
        self.confirmed = True
        self._forget_code()

    def _forget_code(self) -> None:
        if self.confirmed and self.heard:
            self.pairing = None
