"""A 3×3 convolution by Winograd's F(5×5, 3×3), as matrix products that autograd differentiates.

On 19×19 it takes 784 multiplications for each pair of channels, instead of 3,249. PyTorch's own convolution
for processors takes them all.
"""

from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor

TILE = 5
NODES = (0.0, 1.0, -1.0, 2.0, -2.0, 0.5)
# Infinity is the last node.
TERMS = len(NODES) + 1


class Transforms(NamedTuple):
    """Along one side of a board: from its points to the terms of all its tiles, and back."""

    to_terms: Tensor
    to_points: Tensor


def vandermonde(columns: int) -> Tensor:
    rows = [[node**power for power in range(columns)] for node in NODES]
    return torch.tensor([*rows, [0.0] * (columns - 1) + [1.0]], dtype=torch.float64)


@cache
def kernel_transform(device: torch.device) -> Tensor:
    return torch.kron(vandermonde(3), vandermonde(3)).to(device, torch.float32)


@cache
def transforms(lines: int, device: torch.device) -> Transforms:
    tiles = -(-lines // TILE)
    to_terms = torch.zeros(tiles, TERMS, tiles * TILE + 2)
    for tile in range(tiles):
        to_terms[tile, :, tile * TILE :][:, :TERMS] = vandermonde(TERMS).inverse().T
    to_points = torch.kron(torch.eye(tiles), vandermonde(TILE).T.contiguous().float())
    # All beyond the board is 0, so those columns are left out.
    on_board = to_terms.flatten(0, 1)[:, 1 : lines + 1].contiguous()
    return Transforms(on_board.to(device), to_points[:lines].to(device))


def convolve(planes: Tensor, weight: Tensor) -> Tensor:
    height, width, batch, inputs = planes.shape
    down, across = transforms(height, planes.device), transforms(width, planes.device)
    rows = len(down.to_terms)
    # Across the board, term comes before tile, so that all which share a matrix of weights lie together.
    to_terms = torch.unflatten(across.to_terms, 0, (-1, TERMS)).transpose(0, 1).flatten(0, 1)
    to_points = torch.unflatten(across.to_points, 1, (-1, TERMS)).transpose(1, 2).flatten(1, 2)
    terms = down.to_terms @ planes.reshape(height, -1)
    terms = torch.bmm(to_terms.expand(rows, -1, -1), terms.view(rows, width, -1))
    kernel = (kernel_transform(planes.device) @ weight.view(9, -1)).view(TERMS**2, inputs, -1)
    terms = terms.view(rows // TERMS, TERMS**2, -1, inputs) @ kernel
    terms = torch.bmm(to_points.expand(rows, -1, -1), terms.view(rows, len(to_terms), -1))
    return (down.to_points @ terms.view(rows, -1)).view(height, width, batch, -1)
