"""The trainer's command line."""

import math
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    shards: Path
    validation: Path
    out: Path
    shape: str | None
    start_from: Path | None
    minutes: float
    steps: int | None
    decay_from: int | None
    learning_rate: float
    trunk_weight: float
    batch_size: int
    validate_every: int

    def rate_at(self, step: int) -> float:
        """Constant, so that a run can go on for any time, until it is told to fall in a line to 0."""
        if self.steps is None or self.decay_from is None:
            return self.learning_rate
        return self.learning_rate * min(1, (self.steps - step) / (self.steps - self.decay_from))


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ArgumentTypeError(f"{text} is not above 0")
    return float(text)


def count(text: str) -> int:
    positive(text)
    return int(text)


def parse(arguments: list[str]) -> Options:
    parser = ArgumentParser(description="Train a Go network on the shards that `parlour label` writes.")
    add = parser.add_argument
    add("--shards", type=Path, required=True, metavar="FOLDER", help="to learn from; it may grow meanwhile")
    add("--validation", type=Path, required=True, metavar="FOLDER", help="shards of another seed")
    add("--out", type=Path, required=True, metavar="FOLDER", help="a run that is already there is resumed")
    start = parser.add_mutually_exclusive_group().add_argument
    start("--shape", help="of a new network with random weights, such as b6c64p2 or b4c96p2nbt")
    start("--start-from", type=Path, metavar="FILE", help="a network that this trainer exported")
    add("--minutes", type=positive, default=math.inf, metavar="N", help="stop after training for so long")
    add("--steps", type=count, metavar="N", help="stop at this step")
    add("--decay-from", type=count, metavar="N", help="from this step, the rate falls to 0 at --steps")
    add("--learning-rate", type=positive, default=0.006, metavar="X", help="Muon's (default: %(default)s)")
    add("--trunk-weight", type=positive, default=4.0, metavar="X", help="in the loss (default: %(default)s)")
    add("--batch-size", type=count, default=64, metavar="N", help="on 19×19 (default: %(default)s)")
    add("--validate-every", type=count, default=4000, metavar="N", help="steps (default: %(default)s)")
    options = Options(**vars(parser.parse_args(arguments)))
    if options.decay_from and options.decay_from >= (options.steps or 0):
        parser.error("--decay-from needs a greater --steps")
    return options
