"""A maze of one-wide corridors as a graph of its junctions, found by walking all at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from maze import progress
from maze.fast.plan import Indices, Plan, offset_of
from maze.grid import Bytes, Grid, Ints

Ports = NDArray[np.int8]

PORTS = "UDLR"  # in the order of their bits, so that the opposite of a port is `port ^ 1`
CELLS_PER_LOOP = 100  # with more loops than this allows, waves are wide enough to be quicker
STRIDES = (127, 131, 137, 139, 149, 151, 157, 163)
BATCH = 32_768  # walkers

# At `sides * 4 + port`: the port by which a walker leaves a cell, having left the last by `port`.
_ONWARD = np.array(
    [(sides & ~(1 << (port ^ 1))).bit_length() - 1 for sides in range(16) for port in range(4)],
    np.int8,
)


@dataclass(frozen=True)
class Junctions:
    """Nodes are numbered in reading order. `far` and `length` have a row for each port."""

    cols: int
    sides: Bytes
    through: Bytes  # four times the sides of a cell inside a corridor, and 0 for any other
    cells: Indices
    far: Ints  # the node at the corridor's other end, or -1
    length: Ints  # one more than the cells inside it, a dead end included; 0 at a shut side

    def with_nodes(self, cells: Indices) -> "Junctions":
        """The graph with these cells as nodes too. They must be sorted and distinct."""
        places = self.cells.searchsorted(cells)
        if len(self.cells):
            fresh = self.cells.take(places, mode="clip") != cells
            cells, places = cells[fresh], places[fresh]
        added = places + np.arange(len(cells), dtype=np.intp)
        is_old = np.ones(len(self.cells) + len(cells), np.bool_)
        is_old[added] = False
        old = np.flatnonzero(is_old)
        graph = Junctions(
            self.cols,
            self.sides,
            self.through.copy(),
            np.empty(len(is_old), np.intp),
            np.full((4, len(is_old)), -1, np.int32),
            np.zeros((4, len(is_old)), np.int32),
        )
        graph.cells[old], graph.cells[added] = self.cells, cells
        graph.through[cells] = 0
        renumbered = np.append(old, -1)
        for port in range(4):
            graph.far[port][old] = renumbered.take(self.far[port])
            graph.length[port][old] = self.length[port]
        graph.connect(added)
        return graph

    def connect(self, nodes: Indices) -> None:
        """Measure the corridors that leave these nodes, and note them at both ends."""
        sides = self.sides.take(self.cells.take(nodes))
        for port in range(4):
            # Corridors that were measured from their other end are not walked again.
            unknown = (sides & (1 << port) > 0) & (self.length[port].take(nodes) == 0)
            origins = nodes.compress(unknown)
            for first in range(0, len(origins), BATCH):
                self._measure(origins[first : first + BATCH], port)
                progress.report((port + first / len(origins)) / 5)

    def _measure(self, origins: Indices, port: int) -> None:
        count = len(origins)
        ends, arrivals = np.empty(count, np.intp), np.empty(count, np.int8)
        lengths = np.empty(count, np.int32)
        walk = self.walk(self.cells.take(origins), np.full(count, port, np.int8))
        for moves, (walkers, cells, ports) in enumerate(walk, 1):
            ends[walkers], arrivals[walkers], lengths[walkers] = cells, ports, moves
        nodes = self.cells.searchsorted(ends)
        linked = self.cells.take(nodes, mode="clip") == ends
        self.length[port][origins] = lengths + ~linked
        origins, nodes, back = origins[linked], nodes[linked], arrivals[linked] ^ 1
        self.far[port][origins] = nodes
        self.far[back, nodes], self.length[back, nodes] = origins, lengths[linked]

    def walk(self, cells: Indices, ports: Ports) -> Iterator[tuple[Indices, Indices, Ports]]:
        """Follow corridors in lock-step. After each move: who moved, to where, by which port."""
        offsets = np.array([offset_of(way, self.cols) for way in PORTS], np.intp)
        walkers = np.arange(len(cells), dtype=np.intp)
        while len(walkers):
            cells = cells + offsets.take(ports)
            yield walkers, cells, ports
            through = self.through.take(cells)
            going = through.nonzero()[0]
            through += ports.view(np.uint8)
            if len(going) < len(walkers):
                walkers, cells, through = (
                    walkers.take(going),
                    cells.take(going),
                    through.take(going),
                )
            ports = _ONWARD.take(through)


@dataclass
class _Survey:
    """What is known about a grid, kept while it lives: a .scen file asks thousands of times."""

    few_loops: bool
    junctions: Junctions | None = None


_surveys: dict[int, _Survey] = {}


def _survey(plan: Plan) -> _Survey:
    grid = plan.maze.grid
    if id(grid) not in _surveys:
        links = int(np.count_nonzero(grid.sides & 1)) + int(np.count_nonzero(grid.sides & 4))
        _surveys[id(grid)] = _Survey((links - plan.floor) * CELLS_PER_LOOP < plan.floor)
        finalize(grid, _surveys.pop, id(grid))
    return _surveys[id(grid)]


def is_corridors(plan: Plan) -> bool:
    """Whether the maze is nearly a tree, and offers no diagonal move."""
    return _survey(plan).few_loops and not (plan.maze.diagonal and plan.moves.max() > 15)


def junctions_of(plan: Plan) -> Junctions:
    survey = _survey(plan)
    survey.junctions = survey.junctions or _find_junctions(plan.maze.grid)
    return survey.junctions


def _find_junctions(grid: Grid) -> Junctions:
    sides = grid.sides.ravel()
    second = sides - np.uint8(1)
    second &= sides  # without the lowest open side
    is_node = second - np.uint8(1)
    is_node &= second  # without the two lowest
    # Extra nodes cut up long corridors, which would keep a few walkers going alone. The stride
    # shares no factor with a step down or aslant, so it cuts those that run that way too.
    strides = (each for each in STRIDES if (grid.cols + 1) % each > 2)
    stride = next(strides, STRIDES[0])
    is_node[::stride] = second[::stride]
    cells = np.flatnonzero(is_node != 0)
    del is_node
    through = np.minimum(second, 1, out=second)
    through *= sides
    through *= np.uint8(4)
    through[cells] = 0
    far, length = np.full((4, len(cells)), -1, np.int32), np.zeros((4, len(cells)), np.int32)
    graph = Junctions(grid.cols, sides, through, cells, far, length)
    graph.connect(np.arange(len(cells), dtype=np.intp))
    return graph
