"""How the time of reading and solving grows with the maze, and the memory that solving takes."""

from statistics import median

import maze
from tests.benchmarks.harness import Row, ms
from tests.benchmarks.workloads import IN_PAGE, KINDS, corners, load_walls, walls_of

SIDES = 633, 2001  # ten times the cells
MEMORY_SIDE = 1001


def median_time(bench, python, *call):
    """The first call is left out, as it imports modules and grows the heap."""
    return median([python.call(*call)["time"] for _ in range(bench.repeats + 1)][1:])


def growth(title, small, large):
    return Row(f"Ten times the cells: {title}", ms(large), ms(small), large / small, "×", 12, 10)


def reading_time(bench, python, side, key):
    text = maze.render(maze.from_array(walls_of("backtracker", side), *corners(side)), key)
    bench.publish({"maze.txt": text.encode()})
    return median_time(bench, python, "read", python.fetch("maze.txt"))


def solving_time(bench, python, side, kind):
    load_walls(bench, python, walls_of(kind, side))
    return median_time(bench, python, "solve", *corners(side), "bfs")


def measure(bench):
    with bench.python(IN_PAGE) as python:
        for key in ("characters", "matrix"):
            times = [reading_time(bench, python, side, key) for side in SIDES]
            yield growth(f"reading {key}", *times)
        for kind in ("obstacles", "backtracker"):
            times = [solving_time(bench, python, side, kind) for side in SIDES]
            yield growth(f"`bfs`, {KINDS[kind]}", *times)
        for kind, title in KINDS.items():
            load_walls(bench, python, walls_of(kind, MEMORY_SIDE))
            peak = python.call("peak_bytes", *corners(MEMORY_SIDE))
            each = peak / MEMORY_SIDE**2
            yield Row(
                f"Memory of `bfs`, {title}", f"{peak / 1e6:.1f} MB", "", each, " B/cell", 16, 8
            )
