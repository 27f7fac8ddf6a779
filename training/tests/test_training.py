"""Runs learn, stop, resume and restart, and refuse bad input."""

import csv
import gzip
import os
import shutil
import signal
import subprocess
import sys
from itertools import chain, islice, pairwise
from pathlib import Path

import numpy as np
import pytest
import torch
from conftest import CPU, arguments, label, run

import train
from model import Model
from network_file import MOST_BYTES, read_network, write_network
from options import parse
from sampler import Sampler
from shape import Shape
from shards import Rows, batch_count, list_shards, read_by_size
from state import State
from train import CHECKPOINT, CURVE, NETWORK


def test_the_curve_shows_that_it_learns(trained: Path) -> None:
    with (trained / CURVE).open() as file:
        rows = [row for row in csv.DictReader(file) if row["board"] == "9x9"]
    assert [int(row["step"]) for row in rows] == list(range(5, 61, 5))
    assert float(rows[-1]["policy_kl"]) < 0.9 * float(rows[0]["policy_kl"])


def test_a_run_that_is_stopped_and_resumed_ends_as_one_that_is_not(data: Path, tmp_path: Path) -> None:
    stopped = tmp_path / "stopped"
    command = [
        sys.executable,
        train.__file__,
        *arguments(data, stopped, "--shape=b1c16p1 --validate-every=9"),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        process.stdout.readline()
        process.send_signal(signal.SIGTERM)
        process.communicate()
    assert process.returncode == 0
    # Far enough to pass into another window of shards.
    steps = f"--steps={State.load(stopped / CHECKPOINT, CPU).progress.step + 30}"
    whole = run(data, tmp_path / "whole", f"--shape=b1c16p1 {steps}")
    assert (run(data, stopped, steps) / NETWORK).read_bytes() == (whole / NETWORK).read_bytes()


def test_a_run_restarts_from_an_export(trained: Path, data: Path, tmp_path: Path) -> None:
    before = State.load(trained / CHECKPOINT, CPU)
    run(data, tmp_path, f"--start-from={trained / NETWORK} --steps=1 --learning-rate=1e-9")
    after, samples = read_network(tmp_path / NETWORK)
    torch.testing.assert_close(after.state_dict(), before.average.state_dict(), atol=1e-6, rtol=1e-4)
    assert samples > before.progress.samples


def test_the_learning_rate_is_constant_and_then_falls() -> None:
    options = parse(arguments(Path(), Path(), "--learning-rate=1 --decay-from=10 --steps=14"))
    assert [options.rate_at(step) for step in (0, 10, 11, 13)] == [1, 1, 0.75, 0.25]


def test_a_pass_over_the_shards_takes_each_position_once_and_beside_a_neighbour(data: Path) -> None:
    def key(row: np.void) -> bytes:
        return b"".join(row[name].tobytes() for name in ("spatial", "global", "policy", "score"))

    def moves(arrays: list[Rows]) -> list[tuple[bytes, bytes]]:
        return [(key(one), key(two)) for rows in arrays for one, two in pairwise(rows) if two["follows"]]

    groups = read_by_size(list_shards(data / "shards"))
    count = sum(batch_count(rows, 8) for rows in groups)
    batches = list(islice(Sampler().batches(data / "shards", 8), count))
    assert sorted(map(key, chain(*batches))) == sorted(map(key, chain(*groups)))
    assert set(moves(batches)) <= set(moves(groups))
    assert len(moves(batches)) > 0.4 * len(moves(groups))


def test_a_player_leaves_pairs_of_positions_and_they_stay_together(tmp_path: Path) -> None:
    network = os.environ["PARLOUR_KATAGO_NETWORK"]
    label(network, tmp_path, 1, 40, 0, f"--player={network}")
    (rows,) = read_by_size(list_shards(tmp_path))
    stones = np.unpackbits(rows["spatial"][:, 1:3], axis=-1).sum((1, 2), dtype=int)
    assert not rows["follows"][::2].any() and rows["follows"].sum() >= 18
    assert np.median(np.diff(stones)[::2]) == 1 and np.median(np.diff(stones)[1::2]) > 2
    for batch in islice(Sampler().batches(tmp_path, 40), 4):
        assert batch["follows"].sum() == rows["follows"].sum()


def test_a_large_network_is_rounded_until_it_fits(tmp_path: Path) -> None:
    model = Model(Shape.parse("b8c96p2"))
    write_network(tmp_path / NETWORK, model, 0)
    assert (tmp_path / NETWORK).stat().st_size <= MOST_BYTES
    read = read_network(tmp_path / NETWORK)[0]
    torch.testing.assert_close(read.state_dict(), model.state_dict(), atol=0, rtol=2**-8)


def test_bad_input_is_refused_with_the_reason(trained: Path, data: Path, tmp_path: Path) -> None:
    (tmp_path / "cut.gz").write_bytes(gzip.compress(gzip.decompress((trained / NETWORK).read_bytes())[:-9]))
    (tmp_path / "other.npy.gz").write_bytes(gzip.compress(b"b6c96\n8\n"))
    shutil.copy(trained / CURVE, tmp_path / CHECKPOINT)
    for out, options, reason in [
        (tmp_path / "new", "", "needs --shape"),
        (tmp_path / "new", "--shape=6x64", "not a shape"),
        (tmp_path / "new", "--shape=b1c16p2", "no more pooling blocks"),
        (tmp_path / "new", f"--start-from={tmp_path / 'cut.gz'}", "damaged"),
        (tmp_path / "new", f"--start-from={tmp_path / 'other.npy.gz'}", "not a network that this trainer"),
        (tmp_path / "new", f"--start-from={trained / CURVE}", "cannot unpack"),
        (tmp_path / "new", f"--validation={data / 'shards'}", "a seed of their own"),
        (tmp_path / "new", f"--validation={tmp_path}", "not a shard"),
        (tmp_path / "new", f"--shards={tmp_path / 'none'}", "no shards"),
        (trained, "--shape=b9c16p1", "holds a run of b2c"),
        (tmp_path, "", "not a checkpoint"),
    ]:
        with pytest.raises(ValueError, match=reason):
            run(data, out, f"{options} --steps=1")
