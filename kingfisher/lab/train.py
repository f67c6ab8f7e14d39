"""Fit the network to positions from self-play. Run it again to resume."""

import io
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from kingfisher.disk import write_atomically
from kingfisher.engine.scores import SCALE
from kingfisher.engine.weights import HEADER, read_weights
from kingfisher.lab import network
from kingfisher.lab._selfplay import VALUE_UNIT
from kingfisher.lab.network import Batch, Floats, Parameters

SAMPLE = np.dtype([("board", "<u4", 3), ("value", "<i2"), ("sequel", "<i2")])
Samples = NDArray[np.void]

BATCH = 1024
# A phase also learns from positions with this many pieces more or fewer, so that neighbours agree.
OVERLAP = 1
WARM_UP_STEPS = 300
# The share of a label that comes from how the game went on, and not from the position's search.
SEQUEL_SHARE = 0.6
# Keeps some pull on lopsided scores, whose values barely differ.
LEAST_SLOPE = 0.05


def load_samples(folders: list[Path]) -> Samples:
    paths = [path for folder in folders for path in sorted(folder.glob("*.samples"))]
    if not paths:
        raise ValueError(f"there are no .samples files in {', '.join(map(str, folders))}")
    return np.concatenate([np.fromfile(path, SAMPLE) for path in paths])


def with_pieces(samples: Samples, fewest: int, most: int) -> Samples:
    pieces = np.bitwise_count(samples["board"][:, 0] | samples["board"][:, 1])
    return samples.compress((fewest <= pieces) & (pieces <= most))


def loss_and_slopes(scores: Floats, samples: Samples) -> tuple[float, Floats]:
    """The mean squared error in value, and which way each score should move."""
    blend = (1 - SEQUEL_SHARE) * samples["value"] + SEQUEL_SHARE * samples["sequel"]
    leads = scores * (network.MAN / SCALE)
    shrink = 1 / np.sqrt(1 + leads * leads)
    errors = leads * shrink - (blend / VALUE_UNIT).astype(np.float32)
    return float(np.mean(errors * errors)), errors * (shrink**3 + LEAST_SLOPE) / len(errors)


def measure(net: Parameters, samples: Samples) -> float:
    return loss_and_slopes(network.forward(net, Batch(samples["board"])).scores, samples)[0]


class Adam:
    def __init__(self, net: Parameters) -> None:
        self._means = {name: np.zeros_like(values) for name, values in net.items()}
        self._squares = {name: np.zeros_like(values) for name, values in net.items()}
        self._steps = 0

    def step(self, net: Parameters, gradient: Parameters, rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / WARM_UP_STEPS) * math.sqrt(1 - 0.998**self._steps)
        for name, values in net.items():
            mean, square, slope = self._means[name], self._squares[name], gradient[name]
            # The small constants keep idle weights' averages out of the slow subnormal range.
            mean += 0.1 * (slope - mean + 1e-20)
            square += 0.002 * (slope * slope - square + 1e-16)
            values -= rate * (mean / np.sqrt(square) + 0.01 * values)
            if name in network.LIMITS:
                values.clip(-network.LIMITS[name], network.LIMITS[name], out=values)


def load_checkpoint(path: Path) -> list[Parameters]:
    """The phases that are finished."""
    with np.load(path) as saved:
        stacks = [saved[name] for name in saved.files]
        return [dict(zip(saved.files, net, strict=True)) for net in zip(*stacks, strict=True)]


def save_checkpoint(path: Path, nets: list[Parameters]) -> None:
    content = io.BytesIO()
    stacks = {name: np.stack([net[name] for net in nets]) for name in nets[0]}
    np.savez(content, allow_pickle=False, **stacks)
    write_atomically(path, content.getvalue())


def train(net: Parameters, samples: Samples, steps: int, rate: float, seed: int) -> None:
    random, optimiser = np.random.default_rng(seed), Adam(net)
    # As pairs of words, records are gathered several times as fast.
    records = samples.view(np.complex128)
    for step in tqdm(range(steps), unit="batch", leave=False, disable=None):
        chosen = records[random.integers(len(records), size=BATCH)].view(SAMPLE)
        batch = Batch(chosen["board"])
        seen = network.forward(net, batch)
        _, slopes = loss_and_slopes(seen.scores, chosen)
        optimiser.step(net, network.backward(net, batch, seen, slopes), rate * (1 - step / steps))


def run_training(
    checkpoint: Path, samples: list[Path], start: Path | None, batches: int, rate: float, seed: int
) -> None:
    loaded = load_samples(samples)
    learned, unseen = np.split(loaded, [len(loaded) - min(400_000, len(loaded) // 10)])
    nets = load_checkpoint(checkpoint) if checkpoint.exists() else []
    for phase in range(len(nets), len(network.PHASES)):
        fewest, most = network.PHASES[phase]
        lessons = with_pieces(learned, fewest - OVERLAP, most + OVERLAP)
        exam = with_pieces(unseen, fewest, most)
        if not len(lessons) or not len(exam):
            raise ValueError(f"there are too few positions of {fewest} to {most} pieces")
        if start:
            net = network.from_export(read_weights(start))[phase]
        else:
            net = network.initial_parameters(np.random.default_rng(seed))
        before = measure(net, exam)
        train(net, lessons, batches, rate, seed)
        nets.append(net)
        save_checkpoint(checkpoint, nets)
        print(
            f"{fewest} to {most} pieces, {len(lessons):,} positions. Mean squared error on "
            f"{len(exam):,} held out: {before:.5f} before, and {measure(net, exam):.5f} after.",
            flush=True,
        )


def run_export(checkpoint: Path, weights: Path) -> None:
    nets = load_checkpoint(checkpoint)
    if len(nets) < len(network.PHASES):
        raise ValueError(f"{checkpoint} is not finished: run train again")
    write_atomically(weights, HEADER + b"".join(map(network.export, nets)))
