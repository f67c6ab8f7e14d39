"""The file that holds the learned evaluation."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from kingfisher.engine._searcher import WEIGHT_BYTES, Network

# The weights follow, little-endian, as kf_weights in core/network.h lays them out.
HEADER = b"Kingfisher network 2\n"
SHIPPED = Path(str(files("kingfisher.resources")), "engine", "weights.bin")


def read_weights(path: Path = SHIPPED) -> bytes:
    content = path.read_bytes()
    header, weights = content[: len(HEADER)], content[len(HEADER) :]
    if header != HEADER or len(weights) != WEIGHT_BYTES:
        raise ValueError(f"{path} is not a whole file of weights for this version")
    return weights


@cache
def load_network(path: Path) -> Network:
    return Network(read_weights(path))
