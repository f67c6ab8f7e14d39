import subprocess
import sys

import numpy as np
import pytest

from kingfisher.engine._searcher import Network
from kingfisher.engine.weights import read_weights
from kingfisher.lab import network, train
from kingfisher.lab.__main__ import main
from kingfisher.lab.openings import read_openings
from kingfisher.rules import Game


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
        assert np.corrcoef(batch.material, samples[label])[0, 1] > 0.7


def test_selfplay_resumes_without_playing_again(folder):
    (path,) = folder.iterdir()
    written = path.stat().st_mtime_ns
    lab("selfplay", folder, "--games", 150)
    assert path.stat().st_mtime_ns == written


def test_gradients_match_finite_differences(samples):
    random = np.random.default_rng(1)
    net, batch = network.initial_parameters(random), network.Batch(samples["board"][::40])
    slopes = random.normal(size=len(batch.inputs)).astype(np.float32)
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
    command = ["-m", "kingfisher.lab", "train", checkpoint, folder, "--batches", "60"]
    subprocess.run([sys.executable, *command], check=True)
    lab("export", checkpoint, weights)
    untrained = network.initial_parameters(np.random.default_rng(1))
    compiled = Network(read_weights(weights))
    for net, phase in zip(train.load_checkpoint(checkpoint), network.PHASES, strict=True):
        own = train.with_pieces(samples, *phase)
        assert train.measure(net, own) < 0.7 * train.measure(untrained, own)
        scores = 100 * network.forward(net, network.Batch(own["board"])).scores
        assert np.abs(compiled.evaluate(boards_of(own)) - scores).mean() < 2


def test_training_resumes_after_the_last_whole_phase(folder, tmp_path, capsys):
    checkpoint, first = tmp_path / "net.npz", network.from_export(read_weights())[:7]
    train.save_checkpoint(checkpoint, first)
    with pytest.raises(SystemExit):
        lab("export", checkpoint, tmp_path / "net.bin")
    assert "not finished" in capsys.readouterr().err
    lab("train", checkpoint, folder, "--batches", 1)
    *kept, _ = train.load_checkpoint(checkpoint)
    assert list(map(network.export, kept)) == list(map(network.export, first))


def test_training_can_start_from_the_shipped_weights():
    assert b"".join(map(network.export, network.from_export(read_weights()))) == read_weights()


def test_eleven_man_ballots_can_be_listed_for_a_match(tmp_path):
    lab("eleven-man", tmp_path / "ballots.txt")
    ballots = read_openings(tmp_path / "ballots.txt")
    assert len(set(ballots)) == 150
    assert all(len(Game(fen).position.pieces()) == 22 for fen in ballots)


@pytest.mark.parametrize("version", [1, 2])
def test_cut_weights_are_refused(tmp_path, version):
    path = tmp_path / "cut.bin"
    path.write_bytes(b"Kingfisher network %d\n" % version + bytes(100))
    with pytest.raises(ValueError, match="not a whole file of weights"):
        read_weights(path)
