"""The file that holds the learned evaluation."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from kingfisher.engine._searcher import WEIGHT_BYTES, Network

# The weights follow, little-endian, as kf_weights in core/network.h lays them out.
HEADER = b"Kingfisher network 1\n"


def read_weights(path: Path | None = None) -> bytes:
    """The weights in a file, by default the one that comes with the program."""
    source = path or files("kingfisher.resources") / "engine" / "weights.bin"
    content = source.read_bytes()
    if not content.startswith(HEADER) or len(content) != len(HEADER) + WEIGHT_BYTES:
        raise ValueError(f"{source} is not a whole file of weights for this version")
    return content[len(HEADER) :]


@cache
def shipped_network() -> Network:
    return Network(read_weights())
