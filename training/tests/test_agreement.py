"""An exported network gives in Parlour, and in KataGo, what it gives in PyTorch."""

import os
import subprocess
from pathlib import Path

import pytest
import torch
from conftest import CPU, label
from torch import Tensor

from model import GLOBAL_FEATURES, SPATIAL_FEATURES
from network_file import read_network
from shards import list_shards, read_by_size, to_batch
from state import State
from train import CHECKPOINT, NETWORK
from validation import measure

KATAGO_SETTINGS = """
logAllGTPCommunication = false
logSearchInfo = false
logToStderr = false
rules = japanese
numSearchThreads = 1
numEigenThreadsPerModel = 1
nnRandomize = false
"""
BOARDS = [(19, 19), (9, 9), (7, 12)]
# By column and row from the top. Each stone has four liberties, so no feature needs the rules.
MOVES = [(2, 2), (4, 3), (3, 5)]
KOMI = 6.5


def script(width: int, height: int) -> list[str]:
    plays = [f"play {'bw'[nth % 2]} {'ABCDE'[x]}{height - y}" for nth, (x, y) in enumerate(MOVES)]
    start = [f"rectangular_boardsize {width} {height}", "clear_board", "kata-set-rules japanese"]
    return [*start, f"komi {KOMI}", *plays, "kata-raw-nn 0"]


def features(width: int, height: int) -> tuple[Tensor, Tensor]:
    """After `script`, with White to play."""
    spatial, global_ = torch.zeros(height, width, 1, SPATIAL_FEATURES), torch.zeros(1, GLOBAL_FEATURES)
    spatial[..., 0] = 1
    for age, (x, y) in enumerate(reversed(MOVES)):
        spatial[y, x, 0, [2 - age % 2, 9 + age]] = 1
    # Under territory scoring, Black's extra stone counts as komi.
    global_[0, 5], global_[0, 9], global_[0, 10] = (KOMI + 1) / 20, 1, 1
    return spatial, global_


def figures(answer: str) -> dict[str, Tensor]:
    found: dict[str, list[float]] = {}
    for word in answer.split():
        try:
            number = float(word)
        except ValueError:
            values = found[word] = []
        else:
            values.append(number)
    return {name: torch.tensor(values) for name, values in found.items()}


@pytest.mark.parametrize("engine", ["PARLOUR", "PARLOUR_KATAGO"])
def test_an_engine_reads_the_export_and_agrees(trained: Path, engine: str, tmp_path: Path) -> None:
    (tmp_path / "gtp.cfg").write_text(KATAGO_SETTINGS)
    flags = ["--network"] if engine == "PARLOUR" else ["-config", "gtp.cfg", "-model"]
    requests = "".join(f"{line}\n" for board in BOARDS for line in script(*board))
    command = [os.environ[engine], "gtp", *flags, str(trained / NETWORK)]
    text = subprocess.check_output(command, input=requests, text=True, cwd=tmp_path)
    answers = [figures(answer) for answer in text.split("\n\n") if "whiteWin" in answer]
    model = State.load(trained / CHECKPOINT, CPU).average.requires_grad_(False)
    for (width, height), found in zip(BOARDS, answers, strict=True):
        policy, value, score, ownership = (output[0] for output in model(*features(width, height))[:4])
        policy[[y * width + x for x, y in MOVES]] = -torch.inf
        priors = torch.cat([found["policy"], found["policyPass"]]).nan_to_num()
        chances = torch.cat([found["whiteWin"], found["whiteLoss"], found["noResult"]])
        points = torch.cat([found["whiteScoreSelfplay"], found["whiteLead"]])
        torch.testing.assert_close(priors, policy.softmax(0), atol=2e-6, rtol=0.02)
        torch.testing.assert_close(chances, value.softmax(0), atol=0.002, rtol=0)
        torch.testing.assert_close(points, score[::2], atol=0.05, rtol=0)
        torch.testing.assert_close(found["whiteOwnership"], ownership.tanh(), atol=0.005, rtol=0)


def test_a_network_matches_its_own_labels_on_every_board(trained: Path, tmp_path: Path) -> None:
    """So the features and labels in a shard mean to the trainer what they meant to the evaluator."""
    model = read_network(trained / NETWORK)[0].requires_grad_(False)
    bounds = {"policy_kl": 0.001, "win_rate_error": 0.005, "lead_error": 0.1, "ownership_error": 0.005}
    for rows in read_by_size(list_shards(label(trained / NETWORK, tmp_path, shards=8, positions=80, seed=2))):
        errors = measure(model, rows, CPU)
        for name, bound in bounds.items():
            assert errors[name].max() < bound, (name, rows.dtype)


def test_each_symmetry_turns_the_labels_with_the_features(data: Path) -> None:
    for rows in read_by_size(list_shards(data / "shards")):
        plain, views = to_batch(rows, 0, CPU), set()
        for symmetry in range(8):
            batch = to_batch(rows, symmetry, CPU)
            views.add(batch.spatial.numpy().tobytes())
            sums = []
            for view in plain, batch:
                planes = view.spatial.flatten(0, 1)
                labels = torch.stack([view.policy[:, :-1], view.ownership])
                sums.append(torch.einsum("pnf,lnp->lnf", planes, labels))
            torch.testing.assert_close(sums[0], sums[1], atol=1e-3, rtol=0)
        assert len(views) == 8
