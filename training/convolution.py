"""The 3×3 convolution, by the quickest way that the device has."""

from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

import winograd


@cache
def has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def in_bfloat16(planes: Tensor, weight: Tensor) -> Tensor:
    """PyTorch's own, which answers in that type. Winograd's transforms would magnify the rounding."""
    by_position = planes.permute(2, 3, 0, 1).to(torch.bfloat16, memory_format=torch.channels_last)
    kernel = weight.view(3, 3, planes.shape[-1], -1).permute(3, 2, 0, 1).bfloat16()
    return functional.conv2d(by_position, kernel, padding=1).permute(2, 3, 0, 1)


def in_float32(planes: Tensor) -> Tensor:
    """Undoes the type of `in_bfloat16`, and its order in memory, which has the position first."""
    if planes.dtype == torch.float32:
        return planes
    by_position = planes.permute(2, 0, 1, 3)
    # Going back, `flatten` puts the gradient in that order too. Sums of two orders are several times slower.
    return by_position.flatten().view_as(by_position).permute(1, 2, 0, 3).contiguous().float()


def convolve(planes: Tensor, weight: Tensor) -> Tensor:
    """`planes` is by row, column, position and channel; `weight` has a row for each tap and input.

    Only learning is rounded, so that validation measures the network as an engine will run it.
    """
    if torch.is_grad_enabled() and weight.requires_grad and has_bfloat16(planes.device):
        return in_bfloat16(planes, weight)
    return winograd.convolve(planes, weight)
