import subprocess
import sys

import numpy as np
import pytest

from kingfisher.engine._searcher import Network
from kingfisher.engine.weights import read_weights
from kingfisher.lab import network, train
from kingfisher.lab.__main__ import main


def lab(*words):
    main([str(word) for word in words])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    lab("selfplay", folder, "--games", 150, "--nodes", 200, "--simple", "--jobs", 1)
    return folder


@pytest.fixture(scope="module")
def samples(folder):
    return train.load_samples([folder])


def boards_of(samples):
    return [
        dict(zip(("own", "foe", "kings"), row, strict=True)) for row in samples["board"].tolist()
    ]


def test_labels_favour_the_side_with_more_pieces(samples):
    batch = network.Batch(samples["board"])
    for label in ("value", "sequel"):
        assert np.corrcoef(batch.material, samples[label][batch.order])[0, 1] > 0.7


def test_selfplay_resumes_without_playing_again(folder):
    (path,) = folder.iterdir()
    written = path.stat().st_mtime_ns
    lab("selfplay", folder, "--games", 150)
    assert path.stat().st_mtime_ns == written


def test_gradients_match_finite_differences(samples):
    random = np.random.default_rng(1)
    net, batch = network.initial_parameters(random), network.Batch(samples["board"][::40])
    slopes = random.normal(size=len(batch.order)).astype(np.float32)
    gradient = network.backward(net, batch, network.forward(net, batch), slopes)
    for name, slope in gradient.items():
        nudge = 1e-3 * slope / np.linalg.norm(slope)
        up, down = (
            network.forward(net | {name: net[name] + sign * nudge}, batch).scores @ slopes
            for sign in (1, -1)
        )
        assert (up - down) / 2 == pytest.approx(np.sum(slope * nudge), rel=0.05), name


def test_training_learns_and_the_export_scores_the_same(folder, samples, tmp_path):
    checkpoint, weights = tmp_path / "net.npz", tmp_path / "net.bin"
    # In a process of its own, where it can still limit numpy's threads.
    command = ["-m", "kingfisher.lab", "train", checkpoint, folder, "--batches", "120"]
    subprocess.run([sys.executable, *command], check=True)
    lab("export", checkpoint, weights)
    net, steps = train.load_checkpoint(checkpoint)
    untrained = network.initial_parameters(np.random.default_rng(1))
    assert steps == 120
    assert train.measure(net, samples) < 0.7 * train.measure(untrained, samples)
    batch = network.Batch(samples["board"])
    compiled = Network(read_weights(weights)).evaluate(boards_of(samples[batch.order]))
    assert np.abs(compiled - 100 * network.forward(net, batch).scores).mean() < 2


def test_training_can_start_from_the_shipped_weights():
    assert network.export(network.from_export(read_weights())) == read_weights()


def test_cut_weights_are_refused(tmp_path):
    path = tmp_path / "cut.bin"
    path.write_bytes(b"Kingfisher network 1\n" + bytes(100))
    with pytest.raises(ValueError, match="not a whole file of weights"):
        read_weights(path)
