"""A 3×3 convolution by Winograd's F(5×5, 3×3), as matrix products.

On 19×19 it takes 784 multiplications for each pair of channels, instead of 3,249. PyTorch's own convolution
for processors takes them all.
"""

from functools import cache
from typing import Any, NamedTuple

import torch
from torch import Tensor

TILE = 5
NODES = (0.0, 1.0, -1.0, 2.0, -2.0, 0.5)
# Infinity is the last node.
TERMS = len(NODES) + 1


class Transforms(NamedTuple):
    """Along one side of a board: from points to the terms of tiles, and back."""

    to_terms: Tensor
    to_points: Tensor


class Band(NamedTuple):
    """One row of tiles, with the rows of the board that it reads and writes."""

    reads: slice
    writes: slice
    down: Transforms


def vandermonde(columns: int) -> Tensor:
    rows = [[node**power for power in range(columns)] for node in NODES]
    return torch.tensor([*rows, [0.0] * (columns - 1) + [1.0]], dtype=torch.float64)


@cache
def kernel_transform(device: torch.device) -> Tensor:
    return torch.kron(vandermonde(3), vandermonde(3)).to(device, torch.float32)


@cache
def bands(lines: int, device: torch.device) -> list[Band]:
    to_terms = vandermonde(TERMS).inverse().T.to(device, torch.float32)
    to_points = vandermonde(TILE).T.to(device, torch.float32)

    def band(first: int) -> Band:
        # All beyond the board is 0, so it is left out.
        start, stop, last = max(0, first - 1), min(lines, first + TILE + 1), min(lines, first + TILE)
        down = to_terms[:, start + 1 - first : stop + 1 - first], to_points[: last - first]
        return Band(slice(start, stop), slice(first, last), Transforms(*map(Tensor.contiguous, down)))

    return [band(first) for first in range(0, lines, TILE)]


@cache
def transforms_across(lines: int, device: torch.device) -> Transforms:
    """For all the tiles of a band. Term comes before tile, so that all which share weights lie together."""
    tiles = bands(lines, device)
    to_terms = torch.zeros(TERMS, len(tiles), lines, device=device)
    to_points = torch.zeros(lines, TERMS, len(tiles), device=device)
    for index, tile in enumerate(tiles):
        to_terms[:, index, tile.reads], to_points[tile.writes, :, index] = tile.down
    return Transforms(to_terms.flatten(0, 1), to_points.flatten(1, 2))


def across(matrix: Tensor, band: Tensor) -> Tensor:
    """Transforms each of a band's rows of terms."""
    return torch.bmm(matrix.expand(TERMS, -1, -1), band.view(TERMS, matrix.shape[1], -1)).view(TERMS, -1)


class Winograd(torch.autograd.Function):
    """Goes forward and back one band at a time, since a whole batch's terms would not stay in the cache."""

    @staticmethod
    def forward(context: Any, planes: Tensor, kernel: Tensor) -> Tensor:
        height, width, batch, inputs = planes.shape
        to_terms, to_points = transforms_across(width, planes.device)
        rows, result = planes.reshape(height, -1), planes.new_empty(height, width, batch, kernel.shape[2])
        all_terms = []
        for reads, writes, down in bands(height, planes.device):
            all_terms.append(across(to_terms, down.to_terms @ rows[reads]).view(TERMS**2, -1, inputs))
            products = torch.bmm(all_terms[-1], kernel)
            torch.mm(down.to_points, across(to_points, products), out=result[writes].flatten(1))
        context.save_for_backward(kernel, *all_terms)
        return result

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor]:
        """Each step of `forward`, transposed."""
        (gradient,), (kernel, *all_terms) = gradients, context.saved_tensors
        (height, width, batch, outputs), device = gradient.shape, gradient.device
        to_terms, to_points = transforms_across(width, device)
        rows = gradient.reshape(height, -1)
        of_planes = gradient.new_zeros(height, width, batch, kernel.shape[1])
        of_kernel = torch.zeros_like(kernel)
        for (reads, writes, down), terms in zip(bands(height, device), all_terms, strict=True):
            of_products = across(to_points.T, down.to_points.T @ rows[writes]).view(TERMS**2, -1, outputs)
            of_kernel.baddbmm_(terms.mT, of_products)
            of_terms = torch.bmm(of_products, kernel.mT)
            of_planes[reads].flatten(1).addmm_(down.to_terms.T, across(to_terms.T, of_terms))
        return of_planes, of_kernel


def convolve(planes: Tensor, weight: Tensor) -> Tensor:
    kernel = (kernel_transform(planes.device) @ weight.view(9, -1)).view(TERMS**2, planes.shape[-1], -1)
    result: Tensor = Winograd.apply(planes, kernel)
    return result
