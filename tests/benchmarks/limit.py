"""Mazes at the size limit, solved once each, to show that they fit in 32-bit WebAssembly."""

import numpy as np

from tests.benchmarks.harness import Row, ms
from tests.benchmarks.workloads import IN_PAGE, corners, load_walls, walls_of

SIDE = 4095
HEAP = "pyodide._module.HEAPU8.length"


def one_corridor():
    walls = np.ones((SIDE, SIDE), np.bool_)
    walls[1:-1:2, 1:-1] = walls[2:-1:4, -2] = walls[4:-1:4, 1] = False
    return walls


def measure(bench):
    obstacles = walls_of("obstacles", SIDE)
    for title, walls, solver, diagonal in (
        ("`bfs`, 25% obstacles", obstacles, "bfs", False),
        ("`astar` with diagonals, 25% obstacles", obstacles, "astar", True),
        ("`bfs`, one corridor of 8 million cells", one_corridor(), "bfs", False),
    ):
        with bench.python(IN_PAGE) as python:
            load_walls(bench, python, walls)
            time = python.call("solve", *corners(SIDE), solver, diagonal)["time"]
            heap = python.page.evaluate(HEAP) / 1e6
            yield Row(f"{SIDE} × {SIDE}: {title}", f"{ms(time)}, heap {heap:,.0f} MB")
