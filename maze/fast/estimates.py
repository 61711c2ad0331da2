"""The heuristic, worked out for every cell at once."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze import progress
from maze.model import Maze
from maze.solvers.heuristics import HEURISTICS, distance_for, goal_boxes

_BAND = 32_768  # cells at a time, so that the temporary arrays stay small


def estimates(maze: Maze) -> NDArray[np.float64]:
    """What `heuristics.estimator` gives, as a flat array."""
    table = np.zeros((maze.rows, maze.cols), np.float64)
    distance, height = distance_for(maze), max(_BAND // maze.cols, 1)
    if distance is HEURISTICS["octile"][1]:
        distance = _octile
    boxes = goal_boxes(maze)
    for place, (top, bottom, left, right) in enumerate(boxes):
        down, across = _gaps(maze.rows, top, bottom)[:, None], _gaps(maze.cols, left, right)
        for row in range(0, maze.rows, height):
            band, guess = table[row : row + height], distance(down[row : row + height], across)
            band[:] = np.minimum(band, guess) if place else guess
        progress.report(place / len(boxes))
    return table.ravel()


def _octile(down: Any, across: Any) -> Any:
    """The same distance in three passes over the cells, where the usual formula takes nine."""
    extra = math.sqrt(2) - 1
    return np.maximum(down + extra * across, extra * down + across)


def _gaps(count: int, low: int, high: int) -> NDArray[Any]:
    places = np.arange(count, dtype=np.float64)
    return np.maximum(np.maximum(low - places, places - high), 0)
