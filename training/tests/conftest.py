"""Tiny shards and short runs, made by the real programs. `.ci/run` sets the variables that name those."""

import os
import subprocess
from pathlib import Path
from threading import Event

import pytest
import torch

from options import parse
from train import train

CPU = torch.device("cpu")


def label(teacher: Path | str, folder: Path, shards: int, positions: int, seed: int, *more: str) -> Path:
    options = {"network": teacher, "out": folder, "shards": shards, "positions": positions, "seed": seed}
    flags = [f"--{name}={value}" for name, value in options.items()]
    subprocess.run([os.environ["PARLOUR"], "label", *flags, *more], check=True)
    return folder


def arguments(data: Path, out: Path, more: str) -> list[str]:
    folders = [f"--shards={data / 'shards'}", f"--validation={data / 'held-out'}", f"--out={out}"]
    return [*folders, "--batch-size=8", *more.split()]


def run(data: Path, out: Path, more: str) -> Path:
    train(parse(arguments(data, out, more)), Event())
    return out


@pytest.fixture(scope="session")
def data(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder, teacher = tmp_path_factory.mktemp("data"), os.environ["PARLOUR_KATAGO_NETWORK"]
    # The first two have the teacher's trunk, and the other four lack it.
    label(teacher, folder / "shards", 2, 32, 0, "--trunk")
    label(teacher, folder / "shards", shards=6, positions=32, seed=0)
    label(teacher, folder / "held-out", shards=2, positions=24, seed=1)
    return folder


@pytest.fixture(scope="session", params=["b2c16p1", "b2c32p1nbt"])
def trained(request: pytest.FixtureRequest, data: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The folder of a run, of each kind of block."""
    options = f"--shape={request.param} --steps=60 --validate-every=5 --learning-rate=0.02"
    return run(data, tmp_path_factory.mktemp("run"), options)
