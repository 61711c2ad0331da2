"""The open sides of a block maze's cells, worked out eight cells at a time.

NumPy in the browser has no vector instructions, so it takes as long over a byte as over a word.
"""

import numpy as np
from numpy.typing import NDArray

from maze.grid import BITS, OFFSETS, Bytes, Mask

_ONES = np.uint64(0x0101_0101_0101_0101)


def open_sides(walls: Mask, diagonal: bool) -> Bytes:
    """What `Maze.moves` holds, as a flat array."""
    cols, words = walls.shape[1], -(-walls.size // 8)
    margin = cols + 1
    padded = np.ones(-(-(8 * words + 2 * margin) // 8) * 8, np.bool_)
    padded[margin : margin + walls.size] = walls.ravel()
    floor = padded.view(np.uint64)
    floor ^= _ONES

    def floor_at(down: int, right: int) -> NDArray[np.uint64]:
        """A byte for each cell: 1 if the cell at this offset from it is floor."""
        first = margin + down * cols + right
        cells = padded[first : first + 8 * words].copy()
        if right:  # the end of a row is no neighbour of the start of the next
            cells[cols - 1 if right > 0 else 0 :: cols] = False
        return cells.view(np.uint64)

    sides = np.zeros(words, np.uint64)
    for way, (down, right) in list(OFFSETS.items())[: 8 if diagonal else 4]:
        is_open = floor_at(down, right)
        if down and right:
            is_open &= floor_at(down, 0)
            is_open &= floor_at(0, right)
        is_open *= np.uint64(BITS[way])
        sides |= is_open
    sides &= floor_at(0, 0) * np.uint64(255)
    return sides.view(np.uint8)[: walls.size]
