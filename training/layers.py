"""Single layers, each of which can list its entries in a network file.

Planes are by row, column, position and channel. There is no batch norm: a batch has one size of board, so its
statistics would not be those that are exported.
"""

import math
from collections.abc import Iterator

import torch
from torch import Tensor, nn

from convolution import convolve

# A line of text, or a run of weights.
type Entries = Iterator[str | Tensor]


class Matrix(nn.Module):
    """A linear layer without a bias. At a gain of 1, it keeps the scale of what went into a ReLU."""

    def __init__(self, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(inputs, outputs) * gain * math.sqrt(2 / inputs))

    def forward(self, values: Tensor) -> Tensor:
        return values @ self.weight.to(values.dtype)

    def entries(self) -> Entries:
        yield from (f"matrix {self.weight.shape[0]} {self.weight.shape[1]}", self.weight)


class Convolution(Matrix):
    """A 1×1 or 3×3 convolution, with a row of weights for each tap and input."""

    def __init__(self, size: int, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__(size * size * inputs, outputs, gain)
        self.size, self.inputs, self.outputs = size, inputs, outputs

    def forward(self, values: Tensor) -> Tensor:
        return convolve(values, self.weight) if self.size == 3 else super().forward(values)

    def entries(self) -> Entries:
        yield from (f"convolution {self.size} {self.size} {self.inputs} {self.outputs} 1 1", self.weight)


class Bias(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.bias = nn.Parameter(torch.zeros(channels))

    def forward(self, values: Tensor) -> Tensor:
        return values + self.bias

    def entries(self) -> Entries:
        yield from (f"bias {len(self.bias)}", self.bias)


class BiasedRelu(Bias):
    """In the file, a batch norm that only adds its bias, and then an activation."""

    def forward(self, values: Tensor) -> Tensor:
        return (values + self.bias.to(values.dtype)).relu_()

    def entries(self) -> Entries:
        mean, variance = torch.zeros_like(self.bias), torch.ones_like(self.bias)
        yield from (f"norm {len(self.bias)} 1e-20 0 1", mean, variance, self.bias, "relu")


def relative_width(planes: Tensor) -> float:
    """The board's width, as KataGo's pooling scales by it."""
    return (math.sqrt(planes.shape[0] * planes.shape[1]) - 14) / 10


class Pooling(nn.Module):
    """Gives the means and maxima of some channels over the board, and the bias that they make for others."""

    def __init__(self, size: int, inputs: int, pooled: int, outputs: int) -> None:
        super().__init__()
        self.convolution, self.relu = Convolution(size, inputs, pooled), BiasedRelu(pooled)
        self.to_bias = Matrix(3 * pooled, outputs, gain=0.3)

    def forward(self, convolved: Tensor) -> tuple[Tensor, Tensor]:
        """Takes the result of `self.convolution`, which a block works out together with its own."""
        points = self.relu(convolved).flatten(0, 1)
        mean = points.mean(0)
        pooled = torch.cat([mean, mean * relative_width(convolved), points.max(0).values], 1)
        return pooled, self.to_bias(pooled)

    def entries(self) -> Entries:
        for layer in self.convolution, self.relu, self.to_bias:
            yield from layer.entries()
