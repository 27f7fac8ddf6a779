"""Each way to convolve gives what the plain sum over nine taps gives."""

from collections.abc import Callable

import pytest
import torch
from torch import Tensor
from torch.nn import functional

import convolution
import winograd
from convolution import in_bfloat16
from model import GLOBAL_FEATURES, SPATIAL_FEATURES, Model
from shape import Shape

type Convolve = Callable[[Tensor, Tensor], Tensor]


def plain(planes: Tensor, weight: Tensor) -> Tensor:
    height, width, _, inputs = planes.shape
    padded = functional.pad(planes, [0, 0, 0, 0, 1, 1, 1, 1])
    taps = [padded[y : y + height, x : x + width] for y in range(3) for x in range(3)]
    return torch.cat(taps, dim=-1) @ weight.view(9 * inputs, -1)


def values_and_gradients(convolve: Convolve, height: int, width: int) -> list[Tensor]:
    torch.manual_seed(1)
    planes = torch.randn(height, width, 3, 8, requires_grad=True)
    weight = torch.randn(9 * 8, 16, requires_grad=True)
    values = convolve(planes, weight)
    return [values, *torch.autograd.grad(values, [planes, weight], torch.randn(values.shape))]


@pytest.mark.parametrize(("convolve", "bound"), [(winograd.convolve, 1e-4), (in_bfloat16, 1e-2)])
@pytest.mark.parametrize(("height", "width"), [(19, 19), (5, 12)])
def test_values_and_gradients_agree(convolve: Convolve, bound: float, height: int, width: int) -> None:
    found, right = (values_and_gradients(way, height, width) for way in (convolve, plain))
    for ours, theirs in zip(found, right, strict=True):
        assert (ours - theirs).norm() < bound * theirs.norm()


@pytest.mark.parametrize("shape", ["b2c16p1", "b2c32p1nbt"])
def test_a_trunk_in_bfloat16_learns_as_in_full_precision(shape: str, monkeypatch: pytest.MonkeyPatch) -> None:
    def outputs_and_gradient(is_rounded: bool) -> list[Tensor]:
        monkeypatch.setattr(convolution, "has_bfloat16", lambda _: is_rounded)
        torch.manual_seed(0)
        model = Model(Shape.parse(shape))
        outputs = model(torch.rand(7, 9, 4, SPATIAL_FEATURES).round(), torch.zeros(4, GLOBAL_FEATURES))
        gradients = torch.autograd.grad([output.square().mean() for output in outputs], [*model.parameters()])
        return [*outputs, torch.cat([gradient.flatten() for gradient in gradients])]

    for rounded, full in zip(outputs_and_gradient(True), outputs_and_gradient(False), strict=True):
        assert 0 < (rounded - full).norm() < 0.05 * full.norm()
