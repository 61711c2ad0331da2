"""Decide which of two symbols is wall from shape alone, never from whether the ends connect."""

import numpy as np

from maze.grid import Mask


def border_of(mask: Mask) -> Mask:
    if min(mask.shape) <= 2:
        return mask.ravel()
    return np.concatenate([mask[0], mask[-1], mask[1:-1, 0], mask[1:-1, -1]])


def encloses(mask: Mask) -> bool:
    """Whether these squares make a border with at most two gaps."""
    return min(mask.shape) > 2 and int(np.count_nonzero(~border_of(mask))) <= 2


def is_inverted(usual_wall: Mask, usual_floor: Mask) -> bool:
    """Whether the symbol that is usually floor (such as 0) is the wall here."""
    if min(usual_wall.shape) <= 2 or encloses(usual_wall) or _is_open_field(usual_wall):
        return False
    return count_pieces(~usual_floor) < count_pieces(~usual_wall)


def _is_open_field(obstacles: Mask) -> bool:
    share = obstacles.mean()
    if share <= 0.25 or share > 0.36:
        return bool(share <= 0.25)
    free = ~obstacles
    rooms = free[1:, 1:] & free[:-1, 1:] & free[1:, :-1] & free[:-1, :-1]
    return bool(rooms.mean() > 0.25)


def count_pieces(mask: Mask) -> int:
    """Connected pieces, by merging the horizontal runs that touch."""
    begins = mask.copy()
    begins[:, 1:] &= ~mask[:, :-1]
    run = np.cumsum(begins, dtype=np.int32).reshape(mask.shape)
    touch = mask[:-1] & mask[1:] & (begins[:-1] | begins[1:])
    upper, lower = run[:-1][touch], run[1:][touch]
    names = np.arange(int(run[-1, -1]) + 1, dtype=np.int32)
    root = names.copy()
    while len(upper):
        np.minimum.at(root, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(higher := root[root], root):
            root = higher
        upper, lower = root[upper], root[lower]
        apart = upper != lower
        upper, lower = upper[apart], lower[apart]
    return int(np.count_nonzero(root == names)) - 1
