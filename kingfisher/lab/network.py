"""The network of core/network.h in floating point, with its gradients and its export."""

import io
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Parameters = dict[str, Floats]

INPUTS, SUMS, PRODUCTS, FIRST, SECOND = 128, 256, 128, 16, 32
PHASE_LIMITS = (7, 11, 16)
PHASES = len(PHASE_LIMITS) + 1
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

    def for_each_phase(values: Floats) -> Floats:
        return np.stack([values] * PHASES)

    return {
        "rows": noise(0.08, INPUTS, SUMS),
        "bias": noise(0.05, SUMS, mean=0.3),
        "first": for_each_phase(noise(0.1, PRODUCTS, FIRST)),
        "first_bias": for_each_phase(noise(0, FIRST, mean=0.4)),
        "second": for_each_phase(noise(0.25, FIRST, SECOND)),
        "second_bias": for_each_phase(noise(0.1, SECOND, mean=0.3)),
        "last": for_each_phase(noise(0.15, SECOND)),
        "last_bias": for_each_phase(noise(0, 1)),
    }


class Batch:
    """Boards as the network's inputs, sorted by phase. `order` says where each came from."""

    def __init__(self, boards: NDArray[np.uint32]) -> None:
        counts = np.bitwise_count(boards[:, :2]).astype(np.int8)
        phases = np.searchsorted(PHASE_LIMITS, counts[:, 0] + counts[:, 1])
        self.order = np.argsort(phases.astype(np.uint8), kind="stable")
        self._edges = np.searchsorted(phases[self.order], range(PHASES + 1))
        sides, kings = boards[self.order, :2], boards[self.order, 2:]
        planes = np.hstack([sides & ~kings, sides & kings]).astype("<u4", order="C")
        bits = np.unpackbits(planes.view(np.uint8), axis=1, bitorder="little")
        self.inputs = bits.astype(np.float32)
        self.material = (counts[:, 0] - counts[:, 1])[self.order].astype(np.float32)

    def phases(self) -> Iterator[tuple[int, slice]]:
        for phase in range(PHASES):
            yield phase, slice(self._edges[phase], self._edges[phase + 1])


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
    first = np.empty((len(products), FIRST), np.float32)
    second = np.empty((len(products), SECOND), np.float32)
    scores = batch.material.copy()
    for phase, rows in batch.phases():
        first[rows] = (products[rows] @ net["first"][phase] + net["first_bias"][phase]).clip(0, 1)
        second[rows] = (first[rows] @ net["second"][phase] + net["second_bias"][phase]).clip(0, 1)
        scores[rows] += second[rows] @ net["last"][phase] + net["last_bias"][phase]
    return Activations(halves, products, first, second, scores)


def _unclipped(values: Floats) -> NDArray[np.bool_]:
    return (values > 0) & (values < 1)


def backward(net: Parameters, batch: Batch, seen: Activations, slopes: Floats) -> Parameters:
    """The gradient of a loss whose slope against each score is given."""
    gradient = {name: np.empty_like(values) for name, values in net.items()}
    at_products = np.empty_like(seen.products)
    for phase, rows in batch.phases():
        at_second = slopes[rows, None] * net["last"][phase] * _unclipped(seen.second[rows])
        at_first = at_second @ net["second"][phase].T * _unclipped(seen.first[rows])
        np.matmul(at_first, net["first"][phase].T, out=at_products[rows])
        for name, inputs, at_outputs in (
            ("last", seen.second, slopes[rows]),
            ("second", seen.first, at_second),
            ("first", seen.products, at_first),
        ):
            gradient[name][phase] = inputs[rows].T @ at_outputs
            gradient[f"{name}_bias"][phase] = at_outputs.sum(0)
    at_halves = seen.halves[::-1] * at_products
    at_halves *= _unclipped(seen.halves)
    gradient["rows"] = np.hstack(list(batch.inputs.T @ at_halves))
    gradient["bias"] = (np.ones_like(slopes) @ at_halves).ravel()
    return gradient


def export(net: Parameters) -> bytes:
    """The weights as kf_weights."""

    def whole(values: Floats, unit: float, kind: str) -> bytes:
        return bytes(np.rint(values * unit).astype(kind).tobytes())

    rows = np.pad(net["rows"].reshape(2, 64, SUMS), ((0, 0), (0, 1), (0, 0)))
    parts = [whole(rows, SUM_UNIT, "<i2"), whole(net["bias"], SUM_UNIT, "<i2")]
    for phase in range(PHASES):
        in_pairs = net["second"][phase].reshape(FIRST // 2, 2, SECOND).transpose(0, 2, 1)
        parts += [
            whole(net["first"][phase].T, FIRST_UNIT, "i1"),
            whole(net["first_bias"][phase] + HALF_STEP, 16 * HIDDEN_UNIT, "<i4"),
            whole(in_pairs, SECOND_UNIT, "<i2"),
            whole(net["second_bias"][phase] + HALF_STEP, SECOND_UNIT * HIDDEN_UNIT, "<i4"),
            whole(net["last"][phase], LAST_UNIT, "<i4"),
            whole(np.pad(net["last_bias"][phase], (0, 15)), LAST_UNIT * HIDDEN_UNIT, "<i4"),
        ]
    return b"".join(parts)


def from_export(weights: bytes) -> Parameters:
    """The opposite of `export`, as near as its rounding allows."""
    source = io.BytesIO(weights)

    def real(unit: float, kind: str, *shape: int) -> Floats:
        content = source.read(np.dtype(kind).itemsize * math.prod(shape))
        return np.array(np.frombuffer(content, kind).reshape(shape) / unit, np.float32)

    rows = real(SUM_UNIT, "<i2", 2, 65, SUMS)[:, :64].reshape(INPUTS, SUMS)
    net = {"rows": rows, "bias": real(SUM_UNIT, "<i2", SUMS)}
    heads = [
        {
            "first": real(FIRST_UNIT, "i1", FIRST, PRODUCTS).T,
            "first_bias": real(16 * HIDDEN_UNIT, "<i4", FIRST) - HALF_STEP,
            "second": np.vstack(list(real(SECOND_UNIT, "<i2", FIRST // 2, SECOND, 2).mT)),
            "second_bias": real(SECOND_UNIT * HIDDEN_UNIT, "<i4", SECOND) - HALF_STEP,
            "last": real(LAST_UNIT, "<i4", SECOND),
            "last_bias": real(LAST_UNIT * HIDDEN_UNIT, "<i4", 16)[:1],
        }
        for _ in range(PHASES)
    ]
    return net | {name: np.array([head[name] for head in heads], np.float32) for name in heads[0]}
