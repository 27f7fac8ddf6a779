"""The shards that `parlour label` writes, and batches of their rows."""

import io
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from files import read_gzip

type Rows = NDArray[np.void]

FIELDS = ("spatial", "global", "policy", "ownership", "value", "score", "follows")
POLICY_STEPS, ILLEGAL, OWNERSHIP_STEPS = 16, 255, 127
FULL_AREA = 19 * 19


class Batch(NamedTuple):
    """Positions on one size of board, with their labels for the side to play."""

    # By row, column, position and feature. All else is by position first.
    spatial: Tensor
    global_: Tensor
    # Probabilities, which are 0 for illegal moves alone.
    policy: Tensor
    value: Tensor
    score: Tensor
    ownership: Tensor
    # Whether it is one move after the position before it.
    follows: Tensor
    # The output of the teacher's trunk, if the shards have it. It is laid out as `spatial` is.
    trunk: Tensor | None


def list_shards(folder: Path) -> list[Path]:
    paths = sorted(folder.glob("[!.]*.npy.gz"))
    if not paths:
        raise ValueError(f"{folder} holds no shards")
    return paths


def read_shard(path: Path) -> Rows:
    file = io.BytesIO(read_gzip(path))
    try:
        rows: Rows = np.lib.format.read_array(file)
    except ValueError as error:
        raise ValueError(f"{path} is not a shard: {error}") from error
    if rows.dtype.names not in (FIELDS, (*FIELDS, "trunk")):
        raise ValueError(f"{path} is not a shard: it has other fields")
    return rows


def read_by_size(paths: Iterable[Path]) -> list[Rows]:
    """One array for each size of board, and for each set of fields."""
    groups = defaultdict(list)
    for rows in map(read_shard, paths):
        groups[board_size(rows), rows.itemsize].append(rows)
    return [np.concatenate(groups.pop(kind)) for kind in sorted(groups)]


def board_size(rows: Rows) -> tuple[int, int]:
    """The height and the width."""
    height, width = rows.dtype["ownership"].shape
    return height, width


def batch_count(rows: Rows, batch_size: int) -> int:
    """A smaller board has larger batches, so that each takes about as long as `batch_size` on 19×19."""
    height, width = board_size(rows)
    return min(len(rows), max(1, round(len(rows) * height * width / (batch_size * FULL_AREA))))


def to_batch(rows: Rows, symmetry: int, device: torch.device) -> Batch:
    """In `symmetry`, 1 flips the rows and 2 the columns, and then 4 transposes."""
    height, width = board_size(rows)

    def field(name: str) -> Tensor:
        return torch.from_numpy(rows[name].copy()).to(device)

    def turned(points: Tensor) -> Tensor:
        board = torch.unflatten(points, -1, (height, width))
        board = board.flip([axis for bit, axis in ((1, -2), (2, -1)) if symmetry & bit])
        return board.mT if symmetry & 4 else board

    bits = np.unpackbits(rows["spatial"], axis=-1, count=height * width, bitorder="little")
    spatial = turned(torch.from_numpy(bits).to(device)).permute(2, 3, 0, 1).contiguous().float()
    steps = field("policy")
    steps = torch.cat([turned(steps[:, :-1]).flatten(1), steps[:, -1:]], 1)
    policy = (steps.float() / -POLICY_STEPS).masked_fill(steps == ILLEGAL, -torch.inf).softmax(1)
    ownership = turned(field("ownership").flatten(1)).flatten(1) / OWNERSHIP_STEPS
    trunk = None
    if "trunk" in (rows.dtype.names or ()):
        trunk = turned(field("trunk").flatten(1, 2).mT).permute(2, 3, 0, 1).contiguous().float()
    return Batch(
        spatial, field("global"), policy, field("value"), field("score"), ownership, field("follows"), trunk
    )
