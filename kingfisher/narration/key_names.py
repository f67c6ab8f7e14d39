"""What keys a sentence should name."""


class KeyNames(dict[str, str]):
    """The keys that the player has changed, by their usual ones. `{G}` is what stands for G."""

    def __missing__(self, usual: str) -> str:
        return usual
