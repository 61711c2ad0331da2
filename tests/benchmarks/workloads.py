"""The mazes that the benchmarks solve, and the code that times Maze Lab on them in the page."""

from functools import cache
from itertools import count

import numpy as np

import maze

KINDS = {
    "obstacles": "25% obstacles",
    "backtracker": "corridors (backtracker)",
    "kruskal": "corridors (Kruskal)",
    "loops": "corridors with 10% loops",
}

IN_PAGE = """
import _tracemalloc, gc, time
import numpy as np
import maze

def load(name, side):
    global walls
    walls = np.fromfile(name, np.uint8).reshape(side, side)

def solve(start, goal, solver, diagonal=False):
    began = time.perf_counter()
    outcome = maze.solve(maze.from_array(walls, start, goal), solver, diagonal=diagonal)
    path = outcome.path
    return {"time": (time.perf_counter() - began) * 1000, "length": outcome.cost}

def read(name):
    with open(name, encoding="utf-8") as file:
        text = file.read()
    began = time.perf_counter()
    [found] = maze.read(text)
    return {"time": (time.perf_counter() - began) * 1000, "cells": found.rows * found.cols}

def peak_bytes(start, goal):
    gc.collect()
    _tracemalloc.start()
    solve(start, goal, "bfs")
    peak = _tracemalloc.get_traced_memory()[1]
    _tracemalloc.stop()
    return peak
"""


def corners(side):
    return (1, 1), (side - 2, side - 2)


@cache
def walls_of(kind, side):
    """A square matrix of an odd side, true for wall, whose `corners` are joined."""
    if kind == "obstacles":
        return next(filter(_is_solvable, (_obstacles(side, seed) for seed in count(1))))
    key, loops = ("backtracker", 0.1) if kind == "loops" else (kind, 0)
    return maze.generate(key, side // 2, side // 2, 1, loops=loops).grid.walls


def _obstacles(side, seed):
    walls = np.random.default_rng(seed).random((side, side)) < 0.25
    for corner in corners(side):
        walls[corner] = False
    return walls


def _is_solvable(walls):
    return maze.solve(maze.from_array(walls, *corners(len(walls)))).status == "found"


def load_walls(bench, python, walls):
    """Make a square matrix the one that `solve` uses in the page. Return its address."""
    bench.publish({"walls.bin": walls.astype(np.uint8).tobytes()})
    python.call("load", python.fetch("walls.bin"), len(walls))
    return "walls.bin"
