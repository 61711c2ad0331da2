"""Dijkstra's algorithm and A*: by batches of cells where those are large, else by a heap."""

import math
from array import array
from heapq import heapify, heappop, heappush

import numpy as np
from numpy.typing import NDArray

from maze.fast.best_first import overestimating_a_star, weighted_steps
from maze.fast.estimates import estimates
from maze.fast.junction_search import search_junctions
from maze.fast.plan import REPORT_EVERY, Indices, Plan, Trail, distinct, ended, items
from maze.fast.shortest import breadth_first, suits_junctions
from maze.solvers.heuristics import overestimates

Floats = NDArray[np.float64]

# √2 in few enough bits that sums are exact, so that equal paths never seem to improve on another.
SLANT = round(math.sqrt(2) * 2**32) / 2**32
WINDOW = 8.0  # a batch holds the cells whose priority is within this many moves of the lowest
# The two methods are weighed in the time that the heap takes for one cell.
BATCH_COST = 10
TRIAL = 400  # what batches may lose before the heap takes over
FIRST_TURN = 16
WATCHED_TURN = 200_000  # a watched A* keeps the textbook's order for this long


def dijkstra(plan: Plan) -> Trail:
    if plan.maze.grid.costs is None and not plan.maze.diagonal:
        return breadth_first(plan)
    return _cheapest(plan, guided=False)


def a_star(plan: Plan) -> Trail:
    if overestimates(plan.maze):
        return overestimating_a_star(plan)
    return _cheapest(plan, guided=True)


def _cheapest(plan: Plan, guided: bool) -> Trail:
    if plan.maze.grid.costs is None and suits_junctions(plan):
        return search_junctions(plan)
    search = _Search(plan, estimates(plan.maze) if guided else np.zeros(plan.size, np.float64))
    turn = WATCHED_TURN if plan.watched and guided else FIRST_TURN
    while len(search.waiting):
        search.take_singly(turn)
        search.take_batches()
        # Long enough to repay both a failed trial and the moving of cells to and from the heap.
        turn = 8 * (TRIAL + len(search.waiting))
    return ended(search.path(), int(np.count_nonzero(search.when >= 0)), search.when)


class _Search:
    """A batch may take a cell too early. It is then taken again, once a cheaper way is found."""

    def __init__(self, plan: Plan, estimate: Floats) -> None:
        self.plan, self.estimate, self.when = plan, estimate, plan.unseen()
        self.cost = np.full(plan.size, np.inf, np.float64)
        self.waiting = distinct(plan.starts, self.cost)
        self.cost[self.waiting] = 0
        self.taken, self.goal, self.best = 0, -1, math.inf
        self.ways = weighted_steps(plan, SLANT)
        self.lengths = np.array([[length] for _, length in self.ways[-1]], np.float64)
        costs = plan.maze.grid.costs
        self.window = WINDOW * (1 if costs is None else max(float(costs.mean()), 1))

    def take_singly(self, count: int) -> None:
        plan, ways, taken, cells = self.plan, self.ways, self.taken, self.waiting
        when, cost, estimate = items(self.when), items(self.cost), items(self.estimate)
        sides, is_goal, terrain = items(plan.moves), items(plan.is_goal), items(plan.terrain)
        # Priorities are rounded to a millionth, so that ties go to the cell nearest the goal.
        heap = [
            ((cost[cell] + estimate[cell] + 5e-7) // 1e-6, estimate[cell], cost[cell], cell)
            for cell in cells.tolist()
        ]
        heapify(heap)
        last = taken + count
        while heap and taken < last:
            _, left, here, cell = heappop(heap)
            if here > cost[cell] or here + left >= self.best - 1e-6:
                continue
            if when[cell] < 0:
                when[cell] = taken
            taken += 1
            if is_goal[cell]:
                self.goal, self.best = cell, here
                continue
            for step, length in ways[sides[cell]]:
                near = cell + step
                if (new := here + terrain[near] * length) < cost[near]:
                    cost[near], left = new, estimate[near]
                    heappush(heap, ((new + left + 5e-7) // 1e-6, left, new, near))
            if not taken % REPORT_EVERY:
                plan.report(taken)
        self.taken = taken
        self.waiting = np.array([cell for *_, was, cell in heap if was == cost[cell]], np.intp)

    def take_batches(self) -> None:
        """Go on until the search is over, or the batches are too small to pay."""
        cells, credit = self.waiting, float(TRIAL + len(self.waiting))
        while len(cells) and credit > 0:
            costs = self.cost.take(cells)
            priorities = costs + self.estimate.take(cells)
            limit = min(float(priorities.min()) + self.window, self.best - 1e-6)
            now = priorities < limit
            later = ~now & (priorities < self.best - 1e-6)
            put_off, batch = [(cells[later], costs[later])], cells[now]
            credit = min(credit, 4 * TRIAL + len(cells)) - BATCH_COST - len(cells) / 100
            while len(batch) and credit > 0:
                credit += len(batch) - BATCH_COST
                batch, costs = self._take(batch)
                now = costs + self.estimate.take(batch) < min(limit, self.best - 1e-6)
                later = ~now
                put_off.append((batch.compress(later), costs.compress(later)))
                batch = batch.compress(now)
            cells, costs = (np.concatenate(parts) for parts in zip(*put_off))
            # A cell that has become cheaper since was taken, or put off again, at that time.
            cells = np.concatenate((batch, cells.compress(self.cost.take(cells) == costs)))
        self.waiting = cells

    def _take(self, batch: Indices) -> tuple[Indices, Floats]:
        """Try every move from these cells. Return those that became cheaper, with their costs."""
        plan, cost = self.plan, self.cost
        self.when[batch] = self.taken
        self.taken += len(batch)
        plan.report(self.taken)
        if len(goals := batch.compress(plan.is_goal.take(batch))):
            goal = int(goals[cost.take(goals).argmin()])
            self.best, self.goal = min((self.best, self.goal), (float(cost[goal]), goal))
        near, lengths = plan.around(batch), self.lengths
        if plan.maze.grid.costs is not None:
            lengths = lengths * plan.terrain.take(near)
        new = lengths + cost.take(batch)
        cheaper = (new < cost.take(near)).ravel().nonzero()[0]
        near, new = near.take(cheaper), new.take(cheaper)
        cells = distinct(near, cost)
        cost[cells] = np.inf
        np.minimum.at(cost, near, new)
        return cells, cost.take(cells)

    def path(self) -> "array[int]":
        """Trace back from the goal, through neighbours whose cost accounts for each cell's."""
        if self.goal < 0:
            return array("i")
        cost, sides, terrain = items(self.cost), items(self.plan.moves), items(self.plan.terrain)
        cell = self.goal
        path = array("i", [cell])
        while here := cost[cell]:
            for step, length in self.ways[sides[cell]]:
                if cost[cell + step] + terrain[cell] * length <= here:
                    cell += step
                    break
            path.append(cell)
        path.reverse()
        return path
