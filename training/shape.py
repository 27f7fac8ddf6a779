"""The shape of a network, and its short name."""

import re
from dataclasses import dataclass

PATTERN = r"b([1-9]\d?)c([1-9]\d{0,2})p(\d\d?)(nbt)?"


@dataclass(frozen=True)
class Shape:
    """`b6c64p2` has 6 blocks of 64 channels, 2 of them with global pooling. `nbt` nests them."""

    blocks: int
    channels: int
    pooling_blocks: int
    is_nested: bool

    @staticmethod
    def parse(text: str) -> "Shape":
        found = re.fullmatch(PATTERN, text)
        if not found:
            raise ValueError(f"{text} is not a shape such as b6c64p2 or b4c96p2nbt")
        shape = Shape(int(found[1]), int(found[2]), int(found[3]), bool(found[4]))
        if shape.pooling_blocks > shape.blocks or shape.channels % 16:
            raise ValueError(
                f"{text} needs a multiple of 16 channels, and no more pooling blocks than blocks"
            )
        return shape

    def __str__(self) -> str:
        return f"b{self.blocks}c{self.channels}p{self.pooling_blocks}{'nbt' * self.is_nested}"

    @property
    def inner_channels(self) -> int:
        """Those of the 3×3 convolutions."""
        return self.channels // 2 if self.is_nested else self.channels

    @property
    def pooled_channels(self) -> int:
        """Those of a pooling block's inner channels that are pooled."""
        return min(16 * -(-self.inner_channels // 64), self.inner_channels // 2)

    def has_pooling(self, block: int) -> bool:
        """Pooling blocks are spread evenly, with plain ones after them where there is room."""
        spacing = self.blocks / (self.pooling_blocks + 1)
        return any(int(spacing * (nth + 1)) == block for nth in range(self.pooling_blocks))
