"""Trains a network until it is told to stop, and keeps its checkpoint, its export and its learning curve."""

import ctypes
import platform
import signal
import sys
import time
from pathlib import Path
from statistics import fmean
from threading import Event

import torch

from model import Model
from network_file import read_network, write_network
from options import Options, parse
from shape import Shape
from shards import Rows, list_shards, read_by_size
from state import State
from validation import validate

CHECKPOINT, NETWORK, CURVE = "checkpoint.pt", "network.bin.gz", "curve.csv"
CHECKPOINT_STEPS = 100


def open_run(options: Options) -> State:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    if (options.out / CHECKPOINT).exists():
        state = State.load(options.out / CHECKPOINT, device)
        if options.shape and Shape.parse(options.shape) != state.model.shape:
            raise ValueError(f"{options.out} holds a run of {state.model.shape}")
        return state
    if options.start_from:
        model, samples = read_network(options.start_from)
    elif options.shape:
        torch.manual_seed(0)
        model, samples = Model(Shape.parse(options.shape)), 0
    else:
        raise ValueError("a new run needs --shape or --start-from")
    options.out.mkdir(parents=True, exist_ok=True)
    # A shape that is too large is refused before any time is spent on it.
    write_network(options.out / NETWORK, model, samples)
    return State(model, device, samples)


def publish(state: State, held_out: list[Rows], folder: Path) -> None:
    """Saves the run, exports its network, and adds that network's figures to the curve."""
    progress = state.progress
    state.save(folder / CHECKPOINT)
    write_network(folder / NETWORK, state.average, progress.samples)
    boards = validate(state.average, held_out, state.device)
    header = ",".join(["step,samples,seconds,board", *next(iter(boards.values()))])
    start = f"{progress.step},{progress.samples},{progress.seconds:.0f}"
    lines = [",".join([start, board, *(f"{x:.4f}" for x in boards[board].values())]) for board in boards]
    with (folder / CURVE).open("a") as curve:
        print(*lines if curve.tell() else [header, *lines], sep="\n", file=curve)
    print(header, *lines, sep="\n", flush=True)


def train(options: Options, stop: Event) -> None:
    held_out_paths = list_shards(options.validation)
    if {path.name for path in held_out_paths} & {path.name for path in list_shards(options.shards)}:
        raise ValueError("the validation shards need a seed of their own")
    held_out, state = read_by_size(held_out_paths), open_run(options)
    progress, losses = state.progress, []
    deadline = progress.seconds + 60 * options.minutes
    batches = state.sampler.batches(options.shards, options.batch_size)

    def is_over() -> bool:
        has_ended = options.steps is not None and progress.step >= options.steps
        return has_ended or progress.seconds >= deadline or stop.is_set()

    while not is_over():
        started = time.monotonic()
        losses.append(state.step(next(batches), options.rate_at(progress.step), options.trunk_weight))
        progress.seconds += time.monotonic() - started
        if progress.step % CHECKPOINT_STEPS == 0:
            state.save(options.out / CHECKPOINT)
            print(f"Step {progress.step}, {progress.seconds:.0f} s: loss {fmean(losses):.4f}", flush=True)
            losses.clear()
        if progress.step % options.validate_every == 0 and not is_over():
            publish(state, held_out, options.out)
    publish(state, held_out, options.out)


def keep_freed_memory() -> None:
    """glibc hands each large tensor back to the kernel, which must then clear its pages again."""
    if platform.libc_ver()[0] == "glibc":
        libc, trim_threshold, mmap_max = ctypes.CDLL(None), -1, -4
        libc.mallopt(mmap_max, 0)
        libc.mallopt(trim_threshold, 2**31 - 1)


def main() -> None:
    options, stop = parse(sys.argv[1:]), Event()
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: stop.set())
    keep_freed_memory()
    # The gradients of unlikely moves are so small that they would take the processor's slow path.
    torch.set_flush_denormal(True)
    try:
        train(options, stop)
    except (OSError, ValueError) as error:
        sys.exit(f"train.py: {error}")


if __name__ == "__main__":
    main()
