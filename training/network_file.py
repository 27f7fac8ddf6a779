"""Writing a network in KataGo's format, and reading back one that was written here."""

import gzip
import io
import re
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from files import read_gzip, replace
from model import Model
from shape import Shape

MOST_BYTES = 3_000_000
# The most that fit are kept, of a float's 23. With 7, two of its four bytes are 0.
MANTISSA_BITS = (15, 10, 7, 6)
BINARY_MARK = b"@BIN@"


def rounded(weights: Tensor, mantissa_bits: int) -> bytes:
    bits, dropped = weights.detach().cpu().numpy().view(np.uint32), 23 - mantissa_bits
    return ((bits + (1 << dropped - 1)) >> dropped << dropped).astype("<u4").tobytes()


def write_network(path: Path, model: Model, samples: int) -> None:
    for mantissa_bits in MANTISSA_BITS:
        lines = [
            entry.encode() if isinstance(entry, str) else BINARY_MARK + rounded(entry, mantissa_bits)
            for entry in (f"parlour-{model.shape}-s{samples}", *model.entries(), "")
        ]
        packed = gzip.compress(b"\n".join(lines), compresslevel=6, mtime=0)
        if len(packed) <= MOST_BYTES:
            return replace(path, packed)
    raise ValueError(f"{model.shape} does not fit in {MOST_BYTES:,} bytes")


def read_network(path: Path) -> tuple[Model, int]:
    """Also gives the samples that it was trained on. Its name says its shape, and the rest must match."""
    file = io.BytesIO(read_gzip(path))
    name = re.fullmatch(rb"parlour-(\w+)-s(\d+)\n", file.readline())
    if not name:
        raise ValueError(f"{path} is not a network that this trainer wrote")
    model, damaged = Model(Shape.parse(name[1].decode())), ValueError(f"{path} is damaged")
    for entry in model.entries():
        if isinstance(entry, str):
            if file.readline() != f"{entry}\n".encode():
                raise damaged
        else:
            mark, weights, end = file.read(len(BINARY_MARK)), file.read(4 * entry.numel()), file.read(1)
            if (mark, end) != (BINARY_MARK, b"\n"):
                raise damaged
            entry.detach().copy_(torch.tensor(np.frombuffer(weights, "<f4")).view_as(entry))
    return model, int(name[2])
