"""Maze Lab: read, solve, render, generate and route mazes."""

from maze.api import from_array, generate, read, render, route, solve
from maze.errors import MazeError
from maze.model import Maze, Outcome

__all__ = [
    "Maze",
    "MazeError",
    "Outcome",
    "from_array",
    "generate",
    "read",
    "render",
    "route",
    "solve",
]
