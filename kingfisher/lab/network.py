"""One phase's network of core/network.h in floating point, with its gradients and its export."""

import io
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Parameters = dict[str, Floats]

INPUTS, SUMS, PRODUCTS, FIRST, SECOND = 128, 256, 128, 16, 32
# The fewest and the most pieces of each.
PHASES = ((0, 5), (6, 7), (8, 9), (10, 11), (12, 13), (14, 16), (17, 19), (20, 32))
MAN = 100

# What 1.0 becomes in each of the integer layers.
SUM_UNIT = 255
PRODUCT_UNIT = SUM_UNIT**2 / 512
HIDDEN_UNIT = 1023
FIRST_UNIT = 16 * HIDDEN_UNIT / PRODUCT_UNIT
SECOND_UNIT = 1024
LAST_UNIT = MAN * 16384 / HIDDEN_UNIT
# Added to a bias, this makes the shift that follows round to the nearest.
HALF_STEP = 0.5 / HIDDEN_UNIT
# Beyond these, the integers would overflow.
LIMITS = {"rows": 4.0, "bias": 4.0, "first": 127 / FIRST_UNIT, "second": 8.0, "last": 8.0}


def initial_parameters(random: np.random.Generator) -> Parameters:
    def noise(spread: float, *shape: int, mean: float = 0) -> Floats:
        return random.normal(mean, spread, shape).astype(np.float32)

    return {
        "rows": noise(0.08, INPUTS, SUMS),
        "bias": noise(0.05, SUMS, mean=0.3),
        "first": noise(0.1, PRODUCTS, FIRST),
        "first_bias": noise(0, FIRST, mean=0.4),
        "second": noise(0.25, FIRST, SECOND),
        "second_bias": noise(0.1, SECOND, mean=0.3),
        "last": noise(0.15, SECOND),
        "last_bias": noise(0, 1),
    }


class Batch:
    """Boards as the network's inputs."""

    def __init__(self, boards: NDArray[np.uint32]) -> None:
        sides, kings = boards[:, :2], boards[:, 2:]
        planes = np.hstack([sides & ~kings, sides & kings]).astype("<u4", order="C")
        bits = np.unpackbits(planes.view(np.uint8), axis=1, bitorder="little")
        counts = np.bitwise_count(sides).astype(np.float32)
        self.inputs = bits.astype(np.float32)
        self.material = counts[:, 0] - counts[:, 1]


@dataclass
class Activations:
    halves: Floats
    products: Floats
    first: Floats
    second: Floats
    # In men.
    scores: Floats


def _halves(values: Floats) -> Floats:
    """The last axis split in two, as a new first axis."""
    return np.stack([values[..., :PRODUCTS], values[..., PRODUCTS:]])


def forward(net: Parameters, batch: Batch) -> Activations:
    halves = batch.inputs @ _halves(net["rows"])
    halves += _halves(net["bias"])[:, None]
    products = halves.clip(0, 1, out=halves)[0] * halves[1]
    first = (products @ net["first"] + net["first_bias"]).clip(0, 1)
    second = (first @ net["second"] + net["second_bias"]).clip(0, 1)
    scores = batch.material + second @ net["last"] + net["last_bias"]
    return Activations(halves, products, first, second, scores)


def _unclipped(values: Floats) -> NDArray[np.bool_]:
    return (values > 0) & (values < 1)


def backward(net: Parameters, batch: Batch, seen: Activations, slopes: Floats) -> Parameters:
    """The gradient of a loss whose slope against each score is given."""
    at_second = slopes[:, None] * net["last"] * _unclipped(seen.second)
    at_first = at_second @ net["second"].T * _unclipped(seen.first)
    at_halves = seen.halves[::-1] * (at_first @ net["first"].T)
    at_halves *= _unclipped(seen.halves)
    ones = np.ones_like(slopes)
    return {
        "rows": np.hstack(list(batch.inputs.T @ at_halves)),
        "bias": (ones @ at_halves).ravel(),
        "first": seen.products.T @ at_first,
        "first_bias": ones @ at_first,
        "second": seen.first.T @ at_second,
        "second_bias": ones @ at_second,
        "last": seen.second.T @ slopes,
        "last_bias": slopes.sum(keepdims=True),
    }


def export(net: Parameters) -> bytes:
    """The weights as kf_net."""

    def whole(values: Floats, unit: float, kind: str) -> bytes:
        return bytes(np.rint(values * unit).astype(kind).tobytes())

    rows = np.pad(net["rows"].reshape(2, 64, SUMS), ((0, 0), (0, 1), (0, 0)))
    in_pairs = net["second"].reshape(FIRST // 2, 2, SECOND).transpose(0, 2, 1)
    parts = [
        whole(rows, SUM_UNIT, "<i2"),
        whole(net["bias"], SUM_UNIT, "<i2"),
        whole(net["first"].T, FIRST_UNIT, "i1"),
        whole(net["first_bias"] + HALF_STEP, 16 * HIDDEN_UNIT, "<i4"),
        whole(in_pairs, SECOND_UNIT, "<i2"),
        whole(net["second_bias"] + HALF_STEP, SECOND_UNIT * HIDDEN_UNIT, "<i4"),
        whole(net["last"], LAST_UNIT, "<i4"),
        whole(np.pad(net["last_bias"], (0, 15)), LAST_UNIT * HIDDEN_UNIT, "<i4"),
    ]
    return b"".join(parts)


def from_export(weights: bytes) -> list[Parameters]:
    """The opposite of `export`, for every phase, as near as its rounding allows."""
    source = io.BytesIO(weights)

    def real(unit: float, kind: str, *shape: int) -> Floats:
        content = source.read(np.dtype(kind).itemsize * math.prod(shape))
        return np.array(np.frombuffer(content, kind).reshape(shape) / unit, np.float32)

    return [
        {
            "rows": real(SUM_UNIT, "<i2", 2, 65, SUMS)[:, :64].reshape(INPUTS, SUMS),
            "bias": real(SUM_UNIT, "<i2", SUMS),
            "first": real(FIRST_UNIT, "i1", FIRST, PRODUCTS).T.copy(),
            "first_bias": real(16 * HIDDEN_UNIT, "<i4", FIRST) - HALF_STEP,
            "second": np.vstack(list(real(SECOND_UNIT, "<i2", FIRST // 2, SECOND, 2).mT)),
            "second_bias": real(SECOND_UNIT * HIDDEN_UNIT, "<i4", SECOND) - HALF_STEP,
            "last": real(LAST_UNIT, "<i4", SECOND),
            "last_bias": real(LAST_UNIT * HIDDEN_UNIT, "<i4", 16)[:1],
        }
        for _ in PHASES
    ]
