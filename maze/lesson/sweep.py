"""A tuned solver's run on a large maze, played in strides."""

import numpy as np

from maze.fast import run_tuned
from maze.grid import Bytes
from maze.lesson.runs import Counters, Run, path_counters
from maze.lesson.timeline import ending_sentence
from maze.messages import say
from maze.model import Maze, Outcome
from maze.steps import FRONTIER, VISITED
from maze.views.picture import Picture
from maze.views.shapes import Window

_STRIDES = 200
_NEVER = 255


def in_strides(maze: Maze, solver: str) -> tuple[Outcome, Bytes, int]:
    """The outcome, the stride in which each cell is reached, and how many strides there are."""
    tuned = run_tuned(maze, solver, watched=True)
    ticks = -(-(tuned.ticks + 1) // _STRIDES)
    strides = (tuned.when // np.int32(ticks)).astype(np.uint8)
    strides[~tuned.reached()] = _NEVER
    return tuned.outcome, strides, tuned.ticks // ticks + 1


class Sweep(Run):
    """Sliced like an array of states, which it works out only for the part in view."""

    outcome: Outcome

    def __init__(self, maze: Maze, outcome: Outcome, strides: Bytes, count: int) -> None:
        self.maze, self.outcome, self._strides, self.length = maze, outcome, strides, count + 1
        self._final_counters = path_counters(outcome)

    def __getitem__(self, window: Window) -> Bytes:
        strides = self._strides[window]
        states: Bytes = (strides < self.position) * np.uint8(FRONTIER)
        states += (strides < max(self.position - 1, 0)) * np.uint8(VISITED - FRONTIER)
        return states

    def pictures(self) -> list[Picture]:
        return [Picture(self.maze, self, path=self.outcome.cells if self.ended else None)]

    def sentence(self) -> str:
        if self.ended:
            return ending_sentence(self.outcome)
        return say(
            "This maze is large, so a faster version of the solver runs and is shown in strides."
        )

    def counters(self) -> Counters:
        if self.ended:
            return [(say("Explored"), self.outcome.explored), *self._final_counters]
        return [(say("Explored"), "–"), *path_counters(None)]
