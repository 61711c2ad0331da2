"""Hadlock's search, cell by cell, for wires too winding or too long for the sweeps."""

from array import array

import numpy as np

from maze.grid import Mask
from maze.routing.board import Join, Wire

_SOURCE, _SHUT = 7, 8  # other marks are 0 for unseen, or the move that led to the spot


def fewest_detours(passable: Mask, join: Join, most: int) -> tuple[Wire | None, int]:
    """A wire with the fewest vias and moves away from its goal, and how many spots that took."""
    padded = np.pad(~passable, ((0, 1), (0, 1), (0, 1)), constant_values=True)
    # One shut layer, row and column guard both ends, since index -1 wraps round to them.
    marks = bytearray((padded.view(np.uint8) * np.uint8(_SHUT)).tobytes())
    _, rows, cols = padded.shape
    plane, ((row, col), (goal_row, goal_col)) = rows * cols, join
    strides = (0, plane, -plane, cols, -cols, 1, -1, 0)
    sources = range(row * cols + col, len(passable) * plane, plane)
    now, later = array("i", [spot * 8 + _SOURCE for spot in reversed(sources)]), array("i")
    taken = 0
    while (now or later) and taken < most:
        if not now:
            now, later = later, now
        spot, move = divmod(now.pop(), 8)
        if marks[spot]:
            continue
        marks[spot], taken = move, taken + 1
        row, col = divmod(spot % plane, cols)
        if row == goal_row and col == goal_col:
            spots = array("i", [spot])
            while marks[spot] != _SOURCE:
                spots.append(spot := spot - strides[marks[spot]])
            axes = np.unravel_index(np.array(spots[::-1], np.int32), padded.shape)
            return np.ravel_multi_index(axes, passable.shape).astype(np.int32), taken
        nearer = (False, False, row < goal_row, row > goal_row, col < goal_col, col > goal_col)
        for move, is_nearer in enumerate(nearer, 1):
            if not marks[near := spot + strides[move]]:
                (now if is_nearer else later).append(near * 8 + move)
    return None, taken
