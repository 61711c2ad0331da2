"""Writing mazes as text, and saying what a format would lose."""

from collections.abc import Callable

import numpy as np

from maze.errors import check_choice
from maze.formats import road_grid
from maze.formats.options import Options
from maze.grid import Bytes
from maze.messages import Message, say
from maze.model import Maze


def lines_of(codes: Bytes, symbols: list[str], separator: str = "") -> str:
    """One line for each row, with `symbols[code]` for each square."""
    table = {code: symbol + separator for code, symbol in enumerate(symbols)}
    rows = (row.tobytes().decode("latin-1").translate(table) for row in codes)
    return "".join(row.removesuffix(separator) + "\n" for row in rows)


def _render_grid(maze: Maze) -> str:
    return lines_of(maze.grid.walls.view(np.uint8), ["[R]", "[W]"], " ")


def _characters(maze: Maze) -> str:
    codes = maze.grid.walls.astype(np.uint8)
    cells = codes[1::2, 1::2] if maze.grid.thin else codes
    cells[maze.goals.axes], cells[maze.starts.axes] = 3, 2
    return lines_of(codes, list(".#SG"))


WRITERS: dict[str, tuple[Message, Callable[[Maze], str]]] = {
    "road-grid": (say("Road-grid command"), road_grid.write),
    "render-grid": (say("Render grid"), _render_grid),
    "characters": (say("Character drawing"), _characters),
}


def write(maze: Maze, key: str) -> str:
    check_choice(key, WRITERS)
    return WRITERS[key][1](maze)


def losses(maze: Maze, key: str) -> list[str]:
    """What would be different after reading this export back."""
    return []


def restate(maze: Maze) -> tuple[str, Options]:
    """Text for the maze, and the options under which it reads back with the same grid."""
    key = "road-grid" if maze.grid.thin else "characters"
    return write(maze, key), Options(key, "#")
