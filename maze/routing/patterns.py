"""The wires that need no search: a straight line or an L, both of Manhattan length."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from maze.grid import Ints
from maze.routing.board import Join, Size, Spot, Wire, wire_of
from maze.routing.copper import open_to

LayerPair = tuple[int, int]  # the layer for runs along a row, and that for runs down a column


def preferred_pairs(layers: int) -> list[LayerPair]:
    """Even layers run across and odd ones down, so that wires seldom cut each other off."""
    pairs = [(one, other) if other % 2 else (other, one) for one, other in pairwise(range(layers))]
    return pairs or [(0, 0)]


def find_elbow(owner: Ints, net: int, join: Join, pairs: Iterable[LayerPair]) -> Wire | None:
    (row, col), (end_row, end_col) = join
    rows, cols = _between(row, end_row), _between(col, end_col)
    for across, down in pairs:
        for at_row, at_col in ((row, end_col), (end_row, col)):
            if col != end_col and not open_to(owner[across, at_row, cols], net).all():
                continue
            if row != end_row and not open_to(owner[down, rows, at_col], net).all():
                continue
            first, last = (across, down) if (at_row, at_col) == (row, end_col) else (down, across)
            if row == end_row or col == end_col:
                first = last = across if row == end_row else down
            corners = [(first, row, col), (first, at_row, at_col), (last, at_row, at_col)]
            return through([*corners, (last, end_row, end_col)], owner.shape)
    return None


def _between(one: int, other: int) -> slice:
    return slice(min(one, other), max(one, other) + 1)


def through(corners: list[Spot], size: Size) -> Wire:
    """The wire that runs straight from each corner to the next."""
    _, rows, cols = size
    flat = wire_of(corners, size).tolist()
    runs = []
    for (one, other), (start, stop) in zip(pairwise(corners), pairwise(flat)):
        if start != stop:
            stride = rows * cols if one[0] != other[0] else cols if one[1] != other[1] else 1
            runs.append(np.arange(start, stop, stride if start < stop else -stride, dtype=np.int32))
    return np.concatenate([*runs, np.array(flat[-1:], np.int32)])
