"""Writing mazes as text, and saying what a format would lose."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from maze.errors import MAX_BYTES, MazeError, check_choice
from maze.formats import block_writers as blocks
from maze.formats import circuit, read_mazes
from maze.formats import thin_writers as thin
from maze.formats.block_writers import lines_of
from maze.formats.ends import with_default_ends
from maze.formats.options import Options
from maze.formats.render_grid import is_lattice
from maze.formats.symbols import GOALS, STARTS, Symbols, to_maze
from maze.grid import Cells, Grid
from maze.messages import Message, say
from maze.model import Maze, Reading

__all__ = ["TO_BLOCKS", "WRITERS", "joined", "lines_of", "losses", "restate", "write"]

WRITERS: dict[str, tuple[Message, Callable[[Maze], str]]] = {
    "road-grid": (say("Road-grid command"), thin.road_grid),
    "render-grid": (say("Render grid"), blocks.render_grid),
    "multi-maze": (say("Multi-maze file"), blocks.multi_maze),
    "matrix": (say("Matrix"), blocks.matrix),
    "costs": (say("Terrain costs"), blocks.costs),
    "characters": (say("Character drawing"), blocks.characters),
    "thin-walls": (say("Thin walls"), thin.plus_and_minus),
    "box-drawing": (say("Thin walls, box drawing"), thin.box_drawing),
    "underscores": (say("Thin walls, underscores"), thin.underscores),
    "circuit": (say("Circuit board"), circuit.write),
    "movingai": (say("Moving AI map"), blocks.movingai),
    "c": (say("{language} array", language="C"), blocks.c_array),
    "java": (say("{language} array", language="Java"), blocks.java_array),
    "python": (say("{language} array", language="Python"), blocks.python_list),
}
_THIN = ("road-grid", "thin-walls", "box-drawing", "underscores")
_DIGITS = ("matrix", "c", "java", "python")
_UNMARKED = ("road-grid", "render-grid", "movingai", "underscores")
_READ_BACK = 20_000  # squares up to which an export is simply tried

_COSTS = say("This format does not keep the costs.")
_ENDS = say("This format does not keep the start and goal.")
TO_BLOCKS = say("Thin walls become blocks, so positions and moves count differently.")
_TO_THIN = say("This will be read back as a maze with thin walls.")
_GAPS = say("This format does not keep gaps in the border or solid cells.")
_MISREAD = say("This may be read back differently, unless you choose its format and wall symbol.")


def write(maze: Maze, key: str) -> str:
    check_choice(key, WRITERS)
    return WRITERS[key][1](maze)


def joined(texts: Sequence[str], key: str) -> str:
    """The texts of several mazes as one file."""
    if key != "multi-maze":
        return "\n".join(texts)
    return "".join(text.removesuffix("<End>\n") for text in texts) + "<End>\n"


def losses(maze: Maze, key: str) -> list[str]:
    """What would be different after reading this export back."""
    lost: list[str] = [_COSTS] if key != "costs" and _has_terrain(maze.grid) else []
    if key in ("svg", "png", "circuit") or maze.error:
        return lost
    if maze.reading.format == "circuit":
        return [say("This format does not keep the pads and joins.")]
    held = _as_held(maze, key)
    if key == "road-grid" and held.grid.size * 19 > MAX_BYTES:  # a link takes about 19 bytes
        lost.append(say("This may be too large to read back: the limit is 64 MB."))
    if held.grid.thin != maze.grid.thin:
        lost.append(_TO_THIN if held.grid.thin else TO_BLOCKS)
    if (
        key == "road-grid" and not np.array_equal(thin.linked_lattice(held.grid), held.grid.walls)
    ) or (key == "underscores" and held.grid.solid.any()):
        lost.append(_GAPS)
    back = _read_back(held, maze, key)
    if back is None or not (_GAPS in lost or np.array_equal(back.grid.walls, held.grid.walls)):
        lost.append(_MISREAD)
    elif not (_same_cells(back.starts, held.starts) and _same_cells(back.goals, held.goals)):
        lost.append(_ENDS)
    return lost


def _has_terrain(grid: Grid) -> bool:
    return grid.costs is not None and bool((grid.costs[~grid.solid] != 1).any())


def _as_held(maze: Maze, key: str) -> Maze:
    """The maze with the kind of walls that a format has."""
    is_thin = key in _THIN or (key == "render-grid" and is_lattice(maze.grid.walls))
    return thin.as_thin(maze) if is_thin else blocks.as_blocks(maze)


def _read_back(held: Maze, maze: Maze, key: str) -> Maze | None:
    """What a reader makes of the export. For a large maze that is worked out without the text."""
    grid = held.grid
    try:
        if grid.walls.size <= _READ_BACK:
            mazes = read_mazes(write(maze, key), Options())
            return mazes[0] if len(mazes) == 1 and mazes[0].grid.thin == grid.thin else None
        if key in _DIGITS:
            codes = blocks.digits(held)
            symbols = Symbols(codes, list("0123"), [1] * grid.rows)
            return to_maze(symbols, "matrix", Options())
    except MazeError:
        return None
    if key == "road-grid":
        grid = Grid(thin.linked_lattice(grid), thin=True)
    if key in _UNMARKED:
        return with_default_ends(grid, Reading())
    if key == "costs" and grid.costs is not None:
        ends = (Cells(end.flat[grid.costs[end.axes] == 1], grid.cols) for end in _ends(held))
        return with_default_ends(grid, Reading(), *ends)
    return held


def _ends(maze: Maze) -> tuple[Cells, Cells]:
    return maze.starts, maze.goals


def _same_cells(one: Cells, other: Cells) -> bool:
    return np.array_equal(np.sort(one.flat), np.sort(other.flat))


def restate(maze: Maze) -> tuple[str, Options]:
    """Text for the maze, and the options under which it reads back with the same grid.

    The ends come back too, except that a lone start or goal may have to be set again.
    """
    if maze.error:
        return "<Start>\n<Next>\n<End>\n", Options("multi-maze")
    if maze.grid.costs is not None and not maze.grid.thin:
        return blocks.costs(maze), Options("costs")
    if maze.reading.format == "multi-maze":
        return blocks.multi_maze(maze), Options("multi-maze")
    for text, options in _in_own_format(maze):
        try:
            back, *others = read_mazes(text, options)
        except MazeError:
            continue
        ends = zip(_ends(maze), _ends(back))
        ends_hold = all(len(mine) == 1 or _same_cells(mine, read) for mine, read in ends)
        if ends_hold and not others and back.grid == maze.grid:
            return text, options
    if maze.grid.thin:
        return thin.plus_and_minus(maze), Options("thin-walls")
    return blocks.characters(maze), Options("characters", "#")


def _in_own_format(maze: Maze) -> Iterator[tuple[str, Options]]:
    """Ways to write the maze as it came, the closest first. Any of them may fail to hold it."""
    key, wall, floor = maze.reading.format, maze.reading.wall, maze.reading.floor
    if key == ("road-grid" if maze.grid.thin else "movingai") or key == "render-grid":
        yield write(maze, key), Options(key)
    if maze.grid.thin or key not in ("matrix", "characters"):
        return
    simple = wall != floor and all(
        len(symbol) == 1 and symbol not in STARTS | GOALS for symbol in (wall, floor)
    )
    if key == "matrix":
        if simple and (wall + floor).isdigit() and (wall, floor) != ("1", "0"):
            yield blocks.matrix(maze, wall, floor), Options(key, wall)
        yield blocks.matrix(maze), Options(key, "1")
    elif simple and (wall, floor) != ("#", "."):
        yield blocks.characters(maze, wall, floor), Options(key, wall, literal=True)
