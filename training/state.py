"""A training run in progress, and its checkpoint."""

import copy
import io
import pickle
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch

from files import replace
from loss import total_loss
from model import Model
from optimiser import Optimiser
from sampler import Sampler
from shape import Shape
from shards import Rows, to_batch

WARM_UP_STEPS = 50
# Weights are averaged over about a tenth of the steps so far, up to this many.
AVERAGED_STEPS = 1000


@dataclass
class Progress:
    step: int = 0
    samples: int = 0
    # Spent on steps, and not on validation.
    seconds: float = 0.0


class State:
    """All that the next step depends on. `average` is the network that is validated and exported."""

    def __init__(self, model: Model, device: torch.device, samples: int = 0) -> None:
        self.device, self.model = device, model.to(device)
        self.average, self.optimiser = copy.deepcopy(model), Optimiser(model)
        self.sampler, self.progress = Sampler(), Progress(samples=samples)

    def step(self, rows: Rows, rate: float, trunk_weight: float) -> float:
        """Learns from one batch, under a random symmetry, and gives its loss."""
        batch = to_batch(rows, int(np.random.default_rng(self.progress.step).integers(8)), self.device)
        loss = total_loss(self.model(batch.spatial, batch.global_), batch, trunk_weight)
        self.progress.step += 1
        self.progress.samples += len(rows)
        self.optimiser.step(loss, rate * min(1, self.progress.step / WARM_UP_STEPS))
        share = 1 / min(AVERAGED_STEPS, 1 + self.progress.step / 10)
        for average, weight in zip(self.average.parameters(), self.model.parameters(), strict=True):
            average.detach().lerp_(weight.detach(), share)
        return loss.item()

    def save(self, path: Path) -> None:
        saved = {
            "shape": str(self.model.shape),
            "model": self.model.state_dict(),
            "average": self.average.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "sampler": asdict(self.sampler),
            "progress": asdict(self.progress),
        }
        torch.save(saved, file := io.BytesIO())
        replace(path, file.getvalue())

    @staticmethod
    def load(path: Path, device: torch.device) -> "State":
        try:
            saved = torch.load(path, device, weights_only=True)
            state = State(Model(Shape.parse(saved["shape"])), device)
            state.model.load_state_dict(saved["model"])
            state.average.load_state_dict(saved["average"])
            state.optimiser.load_state_dict(saved["optimiser"])
            state.sampler, state.progress = Sampler(**saved["sampler"]), Progress(**saved["progress"])
        except (EOFError, LookupError, RuntimeError, TypeError, pickle.UnpicklingError) as error:
            raise ValueError(f"{path} is damaged, or is not a checkpoint") from error
        return state
