"""Keys, and the sealed parcels that travel by relay or by post. The cryptography is libsodium's."""

from typing import NamedTuple

from nacl.bindings import sodium_pad, sodium_unpad
from nacl.encoding import RawEncoder
from nacl.exceptions import CryptoError
from nacl.hash import blake2b
from nacl.public import Box, PrivateKey, PublicKey
from nacl.pwhash import argon2id
from nacl.secret import SecretBox

from kingfisher.canal.friends.acts import Role

VERSION = 1
LONGEST_PARCEL = 2048  # bytes
_BLOCK = 64  # Padded to this, a move, a phrase and a receipt are all of one size.


def stretch(code: str) -> bytes:
    """Each guess at a code costs this much work. The two have no way to agree on a salt."""
    salt = b"kingfisher code1"
    return argon2id.kdf(32, code.encode(), salt, opslimit=3, memlimit=64 * 2**20)


def new_private_key() -> bytes:
    return bytes(PrivateKey.generate())


def public_key(private: bytes) -> bytes:
    return bytes(PrivateKey(private).public_key)


def shared_secret(private: bytes, public: bytes) -> bytes:
    """Raises ValueError at a key that would make it known to anybody."""
    try:
        return Box(PrivateKey(private), PublicKey(public)).shared_key()
    except CryptoError:
        raise ValueError("a weak key") from None


class Channel(NamedTuple):
    """One way between two who share a secret. What is sent back down it does not open."""

    secret: bytes
    writer: Role

    @property
    def relay_key(self) -> bytes:
        """Relays want a signature, and know the channel by it. It vouches for nothing."""
        return self._key(b"relay")

    def seal(self, contents: bytes) -> bytes:
        box = SecretBox(self._key(b"seal"))
        return bytes([VERSION]) + box.encrypt(sodium_pad(contents, _BLOCK))

    def unseal(self, parcel: bytes) -> bytes | None:
        if parcel[:1] != bytes([VERSION]) or len(parcel) > LONGEST_PARCEL:
            return None
        try:
            return sodium_unpad(SecretBox(self._key(b"seal")).decrypt(parcel[1:]), _BLOCK)
        except CryptoError:
            return None

    def _key(self, use: bytes) -> bytes:
        label = b"kingfisher %d %s %d" % (VERSION, use, self.writer)
        return blake2b(label, 32, self.secret, encoder=RawEncoder)
