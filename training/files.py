"""Reading a packed file, and replacing a file in a single step."""

import gzip
import os
import zlib
from pathlib import Path


def read_gzip(path: Path) -> bytes:
    try:
        return gzip.decompress(path.read_bytes())
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise ValueError(f"cannot unpack {path}: {error}") from error


def replace(path: Path, content: bytes) -> None:
    """A kill or a failure leaves any earlier file as it was."""
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
