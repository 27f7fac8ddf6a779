"""How far a network's outputs are from the teacher's labels."""

import torch
from torch import Tensor
from torch.nn import functional

from model import Outputs
from shards import Batch

# Beside the policy's weight of 1. Ownership teaches the lead point by point.
VALUE_WEIGHT, OWNERSHIP_WEIGHT = 0.6, 4.0
# For each point of error in the score's mean, its deviation and the lead.
SCORE_WEIGHTS = (0.01, 0.005, 0.05)
# For each point of error in what a move lost, which is what a review rests on. Its gradient is mostly noise,
# and at this weight about as large as the policy's.
MOVE_LOSS_WEIGHT = 0.015
# A flatter copy of the policy teaches the order of the moves that are not the best.
SOFT_POLICY_WEIGHT, SOFT_POLICY_TEMPERATURE = 8.0, 3.0
# The error in points below which the loss is quadratic.
HUBER_POINTS = 2.0
# Added to the variance of each of the trunk's channels, as a share of their mean.
RIDGE = 1e-3


def divergence(logits: Tensor, target: Tensor) -> Tensor:
    """Kullback-Leibler, for each position."""
    return (torch.xlogy(target, target) - target * logits.log_softmax(-1)).sum(-1)


def legal_logits(outputs: Outputs, batch: Batch) -> Tensor:
    """An engine never looks at those of illegal moves, so nothing is spent on learning them."""
    return outputs.policy.masked_fill(batch.policy == 0, -1e4)


def move_loss_errors(lead_errors: Tensor, follows: Tensor) -> Tensor:
    """The side to play changes with each move, so the points that a move lost are the sum of two leads."""
    return (lead_errors[1:] + lead_errors[:-1])[follows[1:]]


def huber(errors: Tensor) -> Tensor:
    return functional.smooth_l1_loss(errors, torch.zeros_like(errors), reduction="none", beta=HUBER_POINTS)


def unexplained_share(ours: Tensor, teachers: Tensor) -> Tensor:
    """Of the variance in the teacher's trunk, what is left by the best linear map from ours.

    The map is solved for each batch, so it has no weights to keep. Being the best, it has a gradient of 0.
    """
    ours, teachers = ours.flatten(0, 2), teachers.flatten(0, 2)
    ours, teachers = ours - ours.detach().mean(0), teachers - teachers.mean(0)
    with torch.no_grad():
        own = ours.T @ ours
        own += RIDGE * own.diagonal().mean() * torch.eye(len(own), device=own.device)
        best = torch.linalg.solve(own, ours.T @ teachers)
    left = functional.mse_loss(ours @ best, teachers, reduction="sum")
    return left / torch.dot(teachers.flatten(), teachers.flatten())


def total_loss(outputs: Outputs, batch: Batch, trunk_weight: float) -> Tensor:
    logits, soft = legal_logits(outputs, batch), batch.policy ** (1 / SOFT_POLICY_TEMPERATURE)
    soft_policy = divergence(logits / SOFT_POLICY_TEMPERATURE, soft / soft.sum(1, keepdim=True))
    policy = (divergence(logits, batch.policy) + SOFT_POLICY_WEIGHT * soft_policy).mean()
    value = divergence(outputs.value, batch.value).mean()
    # tanh(x) is 2 sigmoid(2x) - 1.
    ownership = functional.binary_cross_entropy_with_logits(2 * outputs.ownership, (1 + batch.ownership) / 2)
    errors = outputs.score - batch.score
    score = huber(errors).mean(0) @ errors.new_tensor(SCORE_WEIGHTS)
    moves = huber(move_loss_errors(errors[:, 2], batch.follows)).sum() / (len(errors) / 2)
    heads = policy + VALUE_WEIGHT * value + OWNERSHIP_WEIGHT * ownership + score + MOVE_LOSS_WEIGHT * moves
    if batch.trunk is None:
        return heads
    return heads + trunk_weight * unexplained_share(outputs.trunk, batch.trunk)
