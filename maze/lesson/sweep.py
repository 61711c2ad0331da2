"""A tuned solver's run on a large maze, played in strides."""

from typing import TYPE_CHECKING

import numpy as np

from maze.grid import Bytes
from maze.lesson.runs import Counters, Run, path_counters
from maze.lesson.timeline import ending_sentence
from maze.messages import say
from maze.model import Maze, Outcome
from maze.steps import FRONTIER, VISITED
from maze.views.picture import Picture
from maze.views.shapes import Window

if TYPE_CHECKING:
    from maze.fast import Tuned

_STRIDES = 200


class Sweep(Run):
    """Sliced like an array of states, which it works out only for the part in view."""

    outcome: Outcome

    def __init__(self, maze: Maze, tuned: "Tuned") -> None:
        assert tuned.when is not None
        self.maze, self.outcome, self._when, self._ticks = (
            maze,
            tuned.outcome,
            tuned.when,
            tuned.ticks,
        )
        self.length = min(self._ticks + 1, _STRIDES) + 1
        self._final_counters = path_counters(self.outcome)

    def _tick(self, position: int) -> int:
        return min(position * (self._ticks + 1) // (self.length - 1), self._ticks + 1)

    def __getitem__(self, window: Window) -> Bytes:
        when = self._when[window]
        states: Bytes = (when < self._tick(self.position)) * np.uint8(FRONTIER)
        states += (when < self._tick(self.position - 1)) * np.uint8(VISITED - FRONTIER)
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
