"""Muon for the hidden matrices, and Adam for the rest.

PyTorch's own Muon works in bfloat16, which most processors lack.
"""

import math
from typing import Any

import torch
from torch import Tensor

from model import Model

MOMENTUM, WEIGHT_DECAY = 0.95, 0.02
# Adam's learning rate, as a share of Muon's.
ADAM_SHARE = 0.4
MOST_GRADIENT_NORM = 10.0
# Keller Jordan's coefficients, which take singular values to about 1 in five steps.
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)


def orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    linear, cubic, quintic = NEWTON_SCHULZ
    matrix = matrix / (matrix.square().sum().sqrt() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix


class Optimiser:
    def __init__(self, model: Model) -> None:
        self.model, self.hidden = model, model.hidden_weights()
        self.momenta = [torch.zeros_like(weight) for weight in self.hidden]
        hidden = set(self.hidden)
        rest = [weight for weight in model.parameters() if weight not in hidden]
        self.adam = torch.optim.Adam(rest, betas=(0.9, 0.99))

    def step(self, loss: Tensor, rate: float) -> None:
        self.model.zero_grad()
        torch.autograd.backward(loss)
        if not torch.nn.utils.clip_grad_norm_(self.model.parameters(), MOST_GRADIENT_NORM).isfinite():
            raise ValueError("training has diverged: resume it with a lower --learning-rate")
        self.adam.param_groups[0]["lr"] = ADAM_SHARE * rate
        self.adam.step()
        for weight, momentum in zip(self.hidden, self.momenta, strict=True):
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 1 - MOMENTUM)
            update = orthogonalised(weight.grad.lerp(momentum, MOMENTUM))
            scale = math.sqrt(max(1, weight.shape[1] / weight.shape[0]))
            weight.detach().mul_(1 - rate * WEIGHT_DECAY).sub_(update, alpha=rate * scale)

    def state_dict(self) -> dict[str, Any]:
        return {"adam": self.adam.state_dict(), "momenta": self.momenta}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.adam.load_state_dict(state["adam"])
        self.momenta = state["momenta"]
