"""Jump point search: A* with diagonals over even ground, which queues only cells at corners.

Of equally cheap paths it follows those that take their diagonal moves first. Such a path leaves
a straight line only where it passes the end of a wall, and `bytearray.find` runs to the next one.
"""

import math
from collections.abc import Callable
from heapq import heappop, heappush

import numpy as np

from maze.fast.plan import Indices, Plan, Trail, ended, items
from maze.grid import OFFSETS, Cell, Mask

CELLS_PER_CORNER = 100  # with more corners than this allows, jumps are too short to pay
NARROWEST = 16  # the frame round a thinner maze would multiply its memory
SLIDE = 12  # diagonal moves at a time, after which the queue decides whether to go on
_SLANT = math.sqrt(2)
_GOAL = 2  # in place of 1 for floor


def is_roomy(plan: Plan) -> bool:
    grid = plan.maze.grid
    if not plan.maze.diagonal or grid.thin or min(grid.rows, grid.cols) < NARROWEST:
        return False
    # A sample of the rows will do: the walls that have floor above them and on their right.
    above, walls = grid.walls[:-1:7], grid.walls[1::7]
    corners = np.count_nonzero(walls[:, :-1] > (walls[:, 1:] | above[:, :-1]))
    return bool(corners * CELLS_PER_CORNER <= walls.size)


def _stops(walls: Mask, goals: Indices) -> dict[int, bytearray]:
    """For runs along the rows, each way: 1 at a wall, at a goal, and just past a wall's end."""
    width, flat, stops = walls.shape[1], walls.ravel(), {}
    for way in (1, -1):
        stops[way] = bytearray(flat.data)
        marks = np.frombuffer(stops[way], np.bool_)
        opens = np.roll(flat, way) > flat
        marks[width:] |= opens[:-width]
        marks[:-width] |= opens[width:]
        marks[goals] = True
    return stops


class _Jumps:
    """Cells are numbered within a frame of wall, so that no move needs a check of its bounds."""

    def __init__(self, plan: Plan, estimate: Callable[[Cell], float]) -> None:
        maze = plan.maze
        self.height, self.width = maze.rows + 2, maze.cols + 2
        walls = np.ones((self.height, self.width), np.bool_)
        walls[1:-1, 1:-1] = maze.grid.walls
        rows, cols = (axis.astype(np.intp) + 1 for axis in maze.goals.axes)
        self.across = _stops(walls, rows * self.width + cols)
        self.down = _stops(np.ascontiguousarray(walls.T), cols * self.height + rows)
        floor = (~walls).view(np.uint8)
        floor[rows, cols] = _GOAL
        self.floor, self.estimate = floor.tobytes(), estimate
        self.cost = items(np.full(walls.size, np.inf, np.float64))
        self.came_from = items(np.zeros(walls.size, np.int32))
        self.heap: list[tuple[float, float, int, int, int]] = []
        for row, col in maze.starts:
            start = (row + 1) * self.width + col + 1
            self.cost[start] = 0.0
            self.queue(start, 0.0, 0, 0)

    def queue(self, cell: int, cost: float, down: int, right: int) -> None:
        row, col = divmod(cell, self.width)
        heappush(self.heap, (cost + self.estimate((row - 1, col - 1)), -cost, cell, down, right))

    def take(self, cell: int, down: int, right: int) -> None:
        """Go on from a cell that was reached in this direction."""
        floor, width = self.floor, self.width
        if down and right:
            ways = [(down, 0), (0, right), (down, right)]
        elif down or right:
            ways, behind = [(down, right)], cell - down * width - right
            for side_down, side_right in ((right, down), (-right, -down)):
                side = side_down * width + side_right
                if floor[cell + side] and not floor[behind + side]:
                    ways += [(side_down, side_right), (down + side_down, right + side_right)]
        else:
            ways = list(OFFSETS.values())
        for way in ways:
            (self.slide if all(way) else self.run)(cell, *way)

    def run(self, cell: int, down: int, right: int) -> None:
        if right:
            stops, place = self.across[right], cell
        else:
            stops, place = self.down[down], cell % self.width * self.height + cell // self.width
        forwards = down + right > 0
        moves = stops.find(1, place + 1) - place if forwards else place - stops.rfind(1, 0, place)
        stop = cell + moves * (down * self.width + right)
        if self.floor[stop] and (cost := self.cost[cell] + moves) < self.cost[stop] - 1e-9:
            self.cost[stop], self.came_from[stop] = cost, cell
            self.queue(stop, cost, down, right)

    def slide(self, cell: int, down: int, right: int) -> None:
        floor, costs, rise = self.floor, self.cost, down * self.width
        for left in reversed(range(SLIDE)):
            near, cost = cell + rise + right, costs[cell] + _SLANT
            if not (floor[near] and floor[cell + rise] and floor[cell + right]):
                return
            if cost >= costs[near] - 1e-9:
                return
            costs[near], self.came_from[near], cell = cost, cell, near
            if not left or floor[cell] == _GOAL:
                return self.queue(cell, cost, down, right)
            self.run(cell, down, 0)
            self.run(cell, 0, right)

    def path(self, cell: int) -> Indices:
        """Every cell on the way to this one, numbered without the frame."""
        turns = [cell]
        while cell := self.came_from[cell]:
            turns.append(cell)
        rows, cols = np.divmod(np.array(turns[::-1], np.intp), self.width)
        cells = (rows - 1) * (self.width - 2) + cols - 1
        moves = np.maximum(abs(rows[1:] - rows[:-1]), abs(cols[1:] - cols[:-1]))
        steps = ((cells[1:] - cells[:-1]) // moves).repeat(moves)
        return np.concatenate((cells[:1], steps)).cumsum(dtype=np.intp)


def search_jumps(plan: Plan, estimate: Callable[[Cell], float]) -> Trail:
    jumps, taken = _Jumps(plan, estimate), 0
    while jumps.heap:
        _, cost, cell, down, right = heappop(jumps.heap)
        if -cost > jumps.cost[cell]:
            continue
        taken += 1
        if jumps.floor[cell] == _GOAL:
            return ended(jumps.path(cell), taken)
        jumps.take(cell, down, right)
        plan.report(taken * SLIDE)
    return ended((), taken)
