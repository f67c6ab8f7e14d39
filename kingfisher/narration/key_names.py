"""What keys a sentence should name."""

import re
import sys
from collections.abc import Mapping

from msgspec import Struct, field

# Qt's Ctrl is a Mac's Command key, and its Meta is the one marked Control.
_ON_A_MAC = {"Ctrl": "Command", "Alt": "Option", "Meta": "Control"}


def as_on_the_keyboard(key: str) -> str:
    """A key as Qt stores it, such as `Ctrl+I`, in the words of this computer's keyboard."""
    if sys.platform != "darwin":
        return key
    return re.sub("|".join(_ON_A_MAC), lambda held: _ON_A_MAC[held[0]], key)


class KeyNames(Struct, frozen=True):
    """Fills in a sentence's keys. `{G}` is the name of whichever key stands for G."""

    changes: Mapping[str, str] = field(default_factory=dict)  # the player's, by their usual keys

    def __getitem__(self, usual: str) -> str:
        return as_on_the_keyboard(self.changes.get(usual, usual))
