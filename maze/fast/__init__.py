"""Tuned twins of the textbook solvers, for large mazes. docs/performance.md describes them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from maze.fast import best_first, cheapest, dead_ends, shortest, turns, walkers
from maze.fast.plan import NEVER, Plan, Trail
from maze.grid import Cells, Ints, Mask
from maze.model import Maze, Outcome
from maze.solvers.wall_follower import LEFT, RIGHT
from maze.solving import outcome_of
from maze.steps import Ending

TWINS: dict[str, Callable[[Plan], Trail]] = {
    "bfs": shortest.breadth_first,
    "dfs": walkers.depth_first,
    "dfs-stack": walkers.depth_first_stack,
    "left-hand": partial(walkers.follow_wall, hand=LEFT, away=RIGHT),
    "right-hand": partial(walkers.follow_wall, hand=RIGHT, away=LEFT),
    "lee": shortest.breadth_first,  # its trace back is Lee's
    "dijkstra": cheapest.dijkstra,
    "astar": cheapest.a_star,
    "greedy": best_first.greedy,
    "bidirectional": shortest.bidirectional,
    "tremaux": walkers.depth_first,  # the chalk leads it to the very same choices
    "dead-end-fill": dead_ends.dead_end_fill,
    "fewest-turns": turns.fewest_turns,
}


@dataclass(frozen=True, eq=False)
class Tuned:
    """An outcome and, if the run was watched, the tick at which it reached each cell."""

    outcome: Outcome
    when: Ints  # NEVER where it did not; empty unless watched
    ticks: int = 0

    def reached(self) -> Mask:
        return self.when < NEVER


def run_tuned(maze: Maze, key: str, watched: bool = False) -> Tuned:
    """Solve a maze that has its rules."""
    trail = TWINS[key](Plan(maze, watched))
    ending = Ending(trail.status, Cells(trail.path, maze.cols), trail.walked)
    outcome = outcome_of(maze, key, ending, trail.explored)
    if not watched or trail.when is None:
        return Tuned(outcome, np.zeros((0, 0), np.int32))
    when = trail.when.reshape(maze.rows, maze.cols)
    ticks = int(when.max(initial=0))
    when &= NEVER  # turns UNSEEN, which is all ones, into NEVER
    return Tuned(outcome, when, ticks)
