"""How close a network is to its teacher on held-out shards, by size of board."""

from collections import defaultdict

import numpy as np
import torch
from torch import Tensor

from loss import divergence, legal_logits, move_loss_errors
from model import Model
from shards import Rows, batch_count, board_size, to_batch

NAMED_BOARDS = {(19, 19): "19x19", (13, 13): "13x13", (9, 9): "9x9"}
BATCH_SIZE = 32


def measure(model: Model, rows: Rows, device: torch.device) -> dict[str, Tensor]:
    """Each figure for each position. `rows` are in the order of play."""
    parts = []
    for part in np.array_split(rows, batch_count(rows, BATCH_SIZE)):
        batch = to_batch(part, 0, device)
        outputs = model(batch.spatial, batch.global_)
        logits, chances = legal_logits(outputs, batch), outputs.value.softmax(1) - batch.value
        first_choice = batch.policy.gather(1, logits.argmax(1, keepdim=True)).squeeze(1)
        figures = [
            divergence(logits, batch.policy),
            first_choice == batch.policy.amax(1),
            chances[:, 0] + chances[:, 2] / 2,
            outputs.score[:, 2] - batch.score[:, 2],
            (outputs.ownership.tanh() - batch.ownership).abs().mean(1),
        ]
        parts.append(torch.stack(figures).cpu())
    policy, top_move, win_rate, lead, ownership = torch.cat(parts, 1)
    move_loss = move_loss_errors(lead, torch.from_numpy(rows["follows"].copy()))
    return {
        "policy_kl": policy,
        "top_move": top_move,
        "win_rate_error": win_rate.abs(),
        "lead_error": lead.abs(),
        "move_loss_error": move_loss.abs(),
        "ownership_error": ownership,
    }


def validate(model: Model, held_out: list[Rows], device: torch.device) -> dict[str, dict[str, float]]:
    """The mean of each figure, for each of the usual boards and for the others together."""
    boards = defaultdict(list)
    with torch.no_grad():
        for rows in held_out:
            boards[NAMED_BOARDS.get(board_size(rows), "other")].append(measure(model, rows, device))
    return {
        board: {name: torch.cat([part[name] for part in parts]).mean().item() for name in parts[0]}
        for board, parts in sorted(boards.items())
    }
