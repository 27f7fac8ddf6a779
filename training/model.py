"""The network: KataGo's residual blocks and heads, as version 8 of its format has them."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from convolution import convolve, in_float32
from layers import Bias, BiasedRelu, Convolution, Entries, Matrix, Pooling, relative_width
from shape import Shape

SPATIAL_FEATURES, GLOBAL_FEATURES = 22, 19
# The global feature that is 1 under a superko rule, when every game has a result.
SUPERKO = 6
# The points that the format gives to one unit of a score's output.
SCORE_SCALE = 20.0
POLICY_CHANNELS, POLICY_POOLED, VALUE_CHANNELS, VALUE_HIDDEN = 32, 16, 48, 96


class Outputs(NamedTuple):
    """By position, for the side to play."""

    # Logits of each point and then of passing.
    policy: Tensor
    # Logits of a win, a loss and no result.
    value: Tensor
    # The score's mean and deviation, and the lead, in points.
    score: Tensor
    # Before tanh.
    ownership: Tensor
    # What the heads read, by row, column, position and channel.
    trunk: Tensor


class PlainBlock(nn.Module):
    """Two 3×3 convolutions, with `pooled` of the channels between them pooled."""

    def __init__(self, channels: int, pooled: int, gain: float) -> None:
        super().__init__()
        regular = channels - pooled
        self.relu, self.first = BiasedRelu(channels), Convolution(3, channels, regular)
        self.pooling = Pooling(3, channels, pooled, regular) if pooled else None
        self.middle, self.second = BiasedRelu(regular), Convolution(3, regular, channels, gain)

    def forward(self, trunk: Tensor) -> Tensor:
        if self.pooling:
            # One convolution for both, since its input is then transformed once.
            both = self.first, self.pooling.convolution
            planes = convolve(self.relu(trunk), torch.cat([layer.weight for layer in both], 1))
            regular, pooled = torch.split(planes, [layer.outputs for layer in both], -1)
            inner = regular + self.pooling(pooled)[1]
        else:
            inner = self.first(self.relu(trunk))
        return torch.add(trunk, self.second(self.middle(inner)))

    def entries(self) -> Entries:
        yield "gpool_block block" if self.pooling else "ordinary_block block"
        for layer in self.relu, self.first, self.pooling, self.middle, self.second:
            yield from layer.entries() if layer else ()


class NestedBlock(nn.Module):
    """Two plain blocks of fewer channels, between a 1×1 convolution down to those and one back up."""

    def __init__(self, channels: int, inner: int, pooled: int, gain: float) -> None:
        super().__init__()
        self.relu, self.down = BiasedRelu(channels), Convolution(1, channels, inner)
        self.first, self.second = PlainBlock(inner, pooled, 0.5), PlainBlock(inner, 0, 0.5)
        self.last, self.up = BiasedRelu(inner), Convolution(1, inner, channels, gain)

    def forward(self, trunk: Tensor) -> Tensor:
        return torch.add(trunk, self.up(self.last(self.second(self.first(self.down(self.relu(trunk)))))))

    def entries(self) -> Entries:
        yield "nested_bottleneck_block block 2"
        for layer in self.relu, self.down, self.first, self.second, self.last, self.up:
            yield from layer.entries()


class PolicyHead(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first = Convolution(1, channels, POLICY_CHANNELS)
        self.pooling = Pooling(1, channels, POLICY_POOLED, POLICY_CHANNELS)
        self.relu = BiasedRelu(POLICY_CHANNELS)
        self.points = Convolution(1, POLICY_CHANNELS, 1, gain=0.3)
        self.passing = Matrix(3 * POLICY_POOLED, 1, gain=0.1)

    def forward(self, trunk: Tensor) -> Tensor:
        pooled, bias = self.pooling(self.pooling.convolution(trunk))
        points = self.points(self.relu(self.first(trunk) + bias))
        return torch.cat([points.flatten(0, 1).squeeze(-1).T, self.passing(pooled)], 1)

    def entries(self) -> Entries:
        yield "policy"
        for layer in self.first, self.pooling, self.relu, self.points, self.passing:
            yield from layer.entries()


class ValueHead(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first, self.relu = Convolution(1, channels, VALUE_CHANNELS), BiasedRelu(VALUE_CHANNELS)
        self.hidden, self.hidden_bias = Matrix(3 * VALUE_CHANNELS, VALUE_HIDDEN), Bias(VALUE_HIDDEN)
        self.value, self.value_bias = Matrix(VALUE_HIDDEN, 3, gain=0.3), Bias(3)
        # The format has a fourth output, how long the game will stay in doubt, which is not trained.
        self.score, self.score_bias = Matrix(VALUE_HIDDEN, 4, gain=0.3), Bias(4)
        self.ownership = Convolution(1, VALUE_CHANNELS, 1, gain=0.3)

    def forward(self, trunk: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        planes = self.relu(self.first(trunk)).flatten(0, 1)
        mean, width = planes.mean(0), relative_width(trunk)
        hidden = self.hidden(torch.cat([mean, mean * width, mean * (width**2 - 0.1)], 1))
        hidden = self.hidden_bias(hidden).relu()
        value, score = self.value_bias(self.value(hidden)), self.score_bias(self.score(hidden))
        return value, score, self.ownership(planes).squeeze(-1).T

    def entries(self) -> Entries:
        yield "value"
        for layer in self.first, self.relu, self.hidden, self.hidden_bias:
            yield from layer.entries()
        yield "relu"
        for layer in self.value, self.value_bias, self.score, self.score_bias, self.ownership:
            yield from layer.entries()


class Model(nn.Module):
    """A whole network, with random weights."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape, channels = shape, shape.channels
        self.spatial = Convolution(3, SPATIAL_FEATURES, channels, gain=1.5)
        self.global_ = Matrix(GLOBAL_FEATURES, channels, gain=0.5)
        # With no norm, blocks must start small for the trunk to keep its scale.
        gain, self.blocks = 0.5 / math.sqrt(shape.blocks), list[PlainBlock | NestedBlock]()
        for block in range(shape.blocks):
            pooled = shape.pooled_channels * shape.has_pooling(block)
            self.blocks.append(
                NestedBlock(channels, shape.inner_channels, pooled, gain)
                if shape.is_nested
                else PlainBlock(channels, pooled, gain)
            )
        self.trunk, self.relu = nn.Sequential(*self.blocks), BiasedRelu(channels)
        self.policy, self.value = PolicyHead(channels), ValueHead(channels)

    def forward(self, spatial: Tensor, global_: Tensor) -> Outputs:
        trunk = self.spatial(spatial)
        trunk = in_float32(self.relu(self.trunk(trunk + self.global_(global_).to(trunk.dtype))))
        value, score, ownership = self.value(trunk)
        value = torch.cat([value[:, :2], value[:, 2:] - 1e4 * global_[:, SUPERKO, None]], 1)
        # As an engine reads them, a game with no result scores 0.
        decided = 1 - value.detach().softmax(1)[:, 2]
        score = torch.stack([score[:, 0] * decided, nn.Softplus()(score[:, 1]), score[:, 2] * decided], 1)
        return Outputs(self.policy(trunk), value, SCORE_SCALE * score, ownership, trunk)

    def hidden_weights(self) -> list[nn.Parameter]:
        """The matrices that neither read the features nor give an output."""
        heads = self.policy.first, self.policy.pooling, self.value.first, self.value.hidden
        return [weight for part in (self.trunk, *heads) for weight in part.parameters() if weight.ndim == 2]

    def entries(self) -> Entries:
        """All of a file that follows its name."""
        shape = self.shape
        inner, pooled = shape.inner_channels, shape.pooled_channels
        yield f"8 {SPATIAL_FEATURES} {GLOBAL_FEATURES}"
        yield f"trunk {shape.blocks} {shape.channels} {inner} {inner - pooled} {pooled} {pooled}"
        for layer in self.spatial, self.global_, *self.blocks, self.relu, self.policy, self.value:
            yield from layer.entries()
