"""The order in which positions are trained on: each as often as any other, while more shards arrive."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shards import Rows, batch_count, list_shards, read_by_size

# The shards that are shuffled together. With 1,024 positions and a trunk of 128 channels they take 3 GB.
WINDOW = 64


def shuffled_pairs(follows: NDArray[np.bool], rng: np.random.Generator) -> NDArray[np.int64]:
    """Each index once, beside a neighbour, so that a batch shows what the move between them lost."""
    indices = np.arange(len(follows))
    places_in_run = indices - np.maximum.accumulate(np.where(follows, 0, indices))
    pairs = np.cumsum(places_in_run % 2 == 0) - 1
    return np.argsort(rng.permutation(pairs[-1] + 1)[pairs], kind="stable")


@dataclass
class Sampler:
    """A place in the order, which a checkpoint keeps."""

    # How many windows each shard has been in, by its name.
    uses: dict[str, int] = field(default_factory=dict)
    window: list[str] = field(default_factory=list)
    # The share of the window's batches that have been taken. A count would depend on their size.
    taken: float = 0.0

    def batches(self, folder: Path, batch_size: int) -> Iterator[Rows]:
        while True:
            if not self.window or not all((folder / name).exists() for name in self.window):
                self.choose_window(folder)
            yield from self.rest_of_window(folder, batch_size)
            self.window = []

    def rng(self) -> np.random.Generator:
        return np.random.default_rng(sum(self.uses.values()))

    def choose_window(self, folder: Path) -> None:
        names = [path.name for path in list_shards(folder)]
        self.rng().shuffle(names)
        self.window, self.taken = sorted(names, key=lambda name: self.uses.get(name, 0))[:WINDOW], 0.0
        self.uses.update({name: self.uses.get(name, 0) + 1 for name in self.window})

    def rest_of_window(self, folder: Path, batch_size: int) -> Iterator[Rows]:
        rng = self.rng()
        batches = [
            (rows, indices)
            for rows in read_by_size(folder / name for name in self.window)
            for indices in np.array_split(shuffled_pairs(rows["follows"], rng), batch_count(rows, batch_size))
        ]
        order = rng.permutation(len(batches))
        for place in range(round(self.taken * len(batches)), len(batches)):
            rows, indices = batches[order[place]]
            self.taken = (place + 1) / len(batches)
            batch = rows[indices]
            batch["follows"] &= np.diff(indices, prepend=indices[0]) == 1
            yield batch
