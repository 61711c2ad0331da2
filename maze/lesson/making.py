"""A generator's run, through the same timeline as a solver's."""

from dataclasses import replace

import numpy as np

from maze.formats.options import Options
from maze.generators import GENERATORS, blank_walls, make
from maze.generators.carving import Dice, Field
from maze.grid import Bytes, Grid, square_between
from maze.lesson.journal import Journal
from maze.lesson.runs import Counters, Result, Run
from maze.lesson.settings import Settings, Source
from maze.lesson.state import restated
from maze.lesson.timeline import Stepper
from maze.messages import say
from maze.model import Maze
from maze.steps import VISITED
from maze.views.picture import Picture


def can_be_watched(rows: int, cols: int) -> bool:
    return rows * cols <= 2_601 and max(rows, cols) <= 101


def made_and_restated(
    key: str, rows: int, cols: int, seed: int, loops: float
) -> tuple[Maze, tuple[Source, Options]]:
    maze = make(key, rows, cols, seed, loops)
    return maze, restated([maze])


class Making(Stepper):
    in_link = False

    def __init__(self, maze: Maze, key: str, seed: int, solved: Run) -> None:
        self._solved = solved
        solved.seek(solved.length)
        generator, field = GENERATORS[key], Field(maze.rows, maze.cols)
        super().__init__(
            generator, lambda: generator.run(field, Dice(seed)), Journal((maze.rows, maze.cols))
        )
        self.maze, self._blank = maze, blank_walls(key, maze.rows, maze.cols)

    @property
    def legend(self) -> list[str]:
        return ["current", "frontier", "visited"]

    def finish(self, result: None) -> None:
        """Each wall changes at most once, so the position at which it does says everything."""
        self._changed_at = np.full(self._blank.shape, len(self.journal.steps) + 1, np.int32)
        for position, step in enumerate(self.journal.steps, 1):
            if step.door is not None and step.source:
                self._changed_at[square_between(step.cell, step.source)] = position

    def pictures(self) -> list[Picture]:
        if self.ended:
            return [Picture(self.maze)]
        maze = replace(
            self.maze, grid=Grid(self._blank ^ (self._changed_at <= self.position), thin=True)
        )
        states = np.where(self.journal.states, self.journal.states, self._joined(maze.grid))
        return [Picture(maze, states, current=self.step.cell if self.step else None)]

    def _joined(self, grid: Grid) -> Bytes:
        """Carving joins the cell that it leaves, as well as the one that it enters."""
        return (grid.sides > 0) * np.uint8(VISITED * self._blank[1:-1, 1::2].any())

    def result(self, settings: Settings) -> Result | None:
        solved = self._solved.result(settings)
        if solved and self.ended:
            return solved._replace(lines=[solved.lines[0], *self.maze.reading.notes])
        return Result(None, None, [self.algorithm.name, *self.maze.reading.notes])

    def counters(self) -> Counters:
        return [
            (say("Walls changed"), int(np.count_nonzero(self._changed_at <= self.journal.position)))
        ]
