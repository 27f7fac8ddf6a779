"""The teacher's trunk in the shards, and the loss that learns from it."""

from pathlib import Path

import numpy as np
import torch
from conftest import CPU, label

from loss import unexplained_share
from network_file import read_network
from shards import list_shards, read_by_size, to_batch
from train import NETWORK


def test_a_shard_holds_what_the_teachers_heads_read(trained: Path, tmp_path: Path) -> None:
    (rows,) = read_by_size(list_shards(label(trained / NETWORK, tmp_path, 1, 8, 0, "--trunk")))
    batch, (teacher, _) = to_batch(rows, 0, CPU), read_network(trained / NETWORK)
    with torch.no_grad():
        eighths = 8 * teacher(batch.spatial, batch.global_).trunk
    assert eighths.max() > 8
    torch.testing.assert_close(batch.trunk, eighths.clamp(max=255), atol=0.6, rtol=0.01)


def test_the_trunk_turns_with_the_board(data: Path) -> None:
    (rows,) = read_by_size(list_shards(data / "shards")[:1])
    rows["trunk"][..., 0] = rows["ownership"] > 0
    for symmetry in range(8):
        batch = to_batch(rows, symmetry, CPU)
        assert batch.trunk is not None
        assert torch.equal(batch.trunk[..., 0].flatten(0, 1).T > 0, batch.ownership > 0)


def test_the_loss_and_its_gradient_are_those_of_least_squares() -> None:
    torch.manual_seed(0)
    ours = torch.randn(5, 5, 8, 4, requires_grad=True)
    teachers = ours.detach() @ torch.randn(4, 6) + torch.randn(5, 5, 8, 6) + 3
    known, wanted = torch.cat([ours.view(-1, 4), torch.ones(200, 1)], 1), teachers.view(-1, 6)
    errors = known @ torch.linalg.pinv(known) @ wanted - wanted
    expected = errors.square().sum() / (wanted - wanted.mean(0)).square().sum()
    found = unexplained_share(ours, teachers)
    np.testing.assert_allclose(found.item(), expected.item(), rtol=0.01)
    gradients = [torch.autograd.grad(loss, ours)[0] for loss in (found, expected)]
    torch.testing.assert_close(*gradients, atol=2e-5, rtol=0.01)
