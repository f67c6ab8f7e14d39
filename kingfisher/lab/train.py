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
STEPS_BETWEEN_SAVES = 5000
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


def loss_and_slopes(scores: Floats, samples: Samples) -> tuple[float, Floats]:
    """The mean squared error in value, and which way each score should move."""
    blend = (1 - SEQUEL_SHARE) * samples["value"] + SEQUEL_SHARE * samples["sequel"]
    leads = scores * (network.MAN / SCALE)
    shrink = 1 / np.sqrt(1 + leads * leads)
    errors = leads * shrink - (blend / VALUE_UNIT).astype(np.float32)
    return float(np.mean(errors * errors)), errors * (shrink**3 + LEAST_SLOPE) / len(errors)


def measure(net: Parameters, samples: Samples) -> float:
    batch = Batch(samples["board"])
    return loss_and_slopes(network.forward(net, batch).scores, samples[batch.order])[0]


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


def load_checkpoint(path: Path) -> tuple[Parameters, int]:
    with np.load(path) as saved:
        return {name: saved[name] for name in saved.files if name != "step"}, int(saved["step"])


def save_checkpoint(path: Path, net: Parameters, step: int) -> None:
    content = io.BytesIO()
    np.savez(content, allow_pickle=False, step=step, **net)
    write_atomically(path, content.getvalue())


def train(
    net: Parameters, samples: Samples, steps: range, rate: float, checkpoint: Path, seed: int
) -> None:
    random, optimiser = np.random.default_rng([seed, steps.start]), Adam(net)
    # As pairs of words, records are gathered several times as fast.
    records = samples.view(np.complex128)
    for step in tqdm(steps, initial=steps.start, total=steps.stop, unit="batch", disable=None):
        chosen = records[random.integers(len(records), size=BATCH)].view(SAMPLE)
        batch = Batch(chosen["board"])
        seen = network.forward(net, batch)
        _, slopes = loss_and_slopes(seen.scores, chosen[batch.order])
        gradient = network.backward(net, batch, seen, slopes)
        optimiser.step(net, gradient, rate * (1 - step / steps.stop))
        if (step + 1) % STEPS_BETWEEN_SAVES == 0 or step + 1 == steps.stop:
            save_checkpoint(checkpoint, net, step + 1)


def run_training(
    checkpoint: Path, samples: list[Path], start: Path | None, batches: int, rate: float, seed: int
) -> None:
    loaded = load_samples(samples)
    held_out = min(100_000, len(loaded) // 10)
    learned, unseen = np.split(loaded, [len(loaded) - held_out])
    if checkpoint.exists():
        net, done = load_checkpoint(checkpoint)
    elif start:
        net, done = network.from_export(read_weights(start)), 0
    else:
        net, done = network.initial_parameters(np.random.default_rng(seed)), 0
    train(net, learned, range(done, batches), rate, checkpoint, seed)
    print(
        f"{len(learned):,} positions. Mean squared error {measure(net, learned[-held_out:]):.5f}, "
        f"and {measure(net, unseen):.5f} on {held_out:,} held out."
    )


def run_export(checkpoint: Path, weights: Path) -> None:
    write_atomically(weights, HEADER + network.export(load_checkpoint(checkpoint)[0]))
