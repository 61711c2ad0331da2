"""A textbook algorithm's run, step by step in both directions."""

import math
from collections.abc import Callable, Generator, Iterator
from itertools import takewhile
from typing import Any

from maze.grid import Cell, Cells
from maze.lesson.journal import Journal
from maze.lesson.runs import Counters, Run, path_counters
from maze.messages import Message, say
from maze.model import Maze, Outcome
from maze.solvers import SOLVERS
from maze.solvers.solver import Algorithm, Item
from maze.solving import outcome_of
from maze.steps import (
    ABANDONED,
    FRONTIER,
    VISITED,
    Ending,
    Pushed,
    Step,
    Taken,
    Traced,
    Turned,
    Walked,
)
from maze.views.picture import Picture

HEADINGS = {"U": say("north"), "D": say("south"), "L": say("west"), "R": say("east")}
READY = say("Press Play, or step through it.")


class Stepper(Run):
    """The journal of a generator function, with a live copy for looking at its variables."""

    algorithm: Algorithm

    def __init__(self, algorithm: Algorithm, begin: Callable[[], Any], journal: Journal) -> None:
        self.algorithm, self.journal, self._begin = algorithm, journal, begin
        self._live: Any = None
        self._live_position = 0

    def record(self) -> Iterator[None]:
        self.finish((yield from self.journal.record(self._begin())))
        self.length = len(self.journal.steps) + 1

    def finish(self, result: Any) -> None:
        """Take what the generator function returned."""

    def seek(self, position: int) -> None:
        super().seek(position)
        self.journal.seek(self.position)

    @property
    def step(self) -> Step | None:
        return self.journal.steps[self.position - 1] if 0 < self.position < self.length else None

    def line(self) -> int:
        return self.journal.lines[self.position - 1] if self.step else 0

    def sentence(self) -> str:
        if not (step := self.step):
            return "" if self.ended else READY
        sentence: Message = self.algorithm.sentences[type(step)]
        distance = self.journal.distance_at(self.position - 1)
        heading = HEADINGS.get(step.value, "")
        return sentence.fill(cell=step.cell, source=step.source, distance=distance, heading=heading)

    def waiting(self) -> list[Item]:
        """Read from the paused function's own variables, so the panel cannot drift from it."""
        if not self.algorithm.container:
            return []
        position = self.journal.position
        if self._live is None or position < self._live_position:
            self._live, self._live_position = self._begin(), 0
        for _ in range(position - self._live_position):
            next(self._live)
        self._live_position = position
        return self.algorithm.container.items(self._live.gi_frame.f_locals)

    def about(self, cell: Cell) -> str:
        distance, parent = self.journal.distances.item(cell), self.journal.parents.item(cell)
        if math.isnan(distance):
            return super().about(cell)
        if parent < 0:
            return say("Cell {cell}, distance {distance}", cell=cell, distance=distance)
        source = divmod(parent, self.journal.shape[-1])
        text = say("Cell {cell}, distance {distance}, reached from {source}")
        return text.fill(cell=cell, distance=distance, source=source)


class Timeline(Stepper):
    """A solver's run on a classroom-sized maze."""

    outcome: Outcome

    def __init__(self, maze: Maze, key: str) -> None:
        self.maze, self.key, self.solver = maze, key, SOLVERS[key]
        sources = list(maze.starts[:1] if self.solver.one_walker else maze.starts)
        sources += maze.goals if self.solver.from_both_ends else []
        self._sources, journal = sources, Journal((maze.rows, maze.cols), sources)
        super().__init__(self.solver, lambda: self.solver.run(maze), journal)
        self.loop: Cells | None = None

    @classmethod
    def of(cls, maze: Maze, key: str) -> "Timeline":
        timeline = cls(maze, key)
        for _ in timeline.record():
            pass
        return timeline

    def finish(self, result: Ending) -> None:
        self.outcome = outcome_of(self.maze, self.key, result, self.journal.explored[-1])
        if result.status == "gave-up":
            self.loop = Cells.of(result.path, self.maze.cols)
        if self.solver.waves:
            self.waves = list(self._wave_fronts())

    def _wave_fronts(self) -> Generator[int, None, None]:
        wave = 0.0
        for entry, step in enumerate(self.journal.steps):
            if isinstance(step, Taken) and self.journal.distance_at(entry) > wave:
                wave += 1
                yield entry

    @property
    def legend(self) -> list[str]:
        states = {kind.state for kind in self.solver.sentences}
        marks = {"frontier": FRONTIER, "visited": VISITED, "abandoned": ABANDONED}
        shown = [key for key, state in marks.items() if state in states]
        return ["start", "goal", "walker" if self._has_walker else "current", *shown, "path"]

    def pictures(self) -> list[Picture]:
        journal, step = self.journal, self.step
        picture = Picture(self.maze, journal.states, distances=journal.distances)
        picture.labelled = self.solver.labels
        walked = next((s for s in journal.so_far() if s.value), None) if self._has_walker else None
        if walked:
            picture.walker = walked.cell, walked.value
        if self.ended:
            picture.path, picture.loop = self.outcome.cells, self.loop
        elif step:
            picture.current = None if walked else step.cell
            picture.trail = self._trail(step)
        return [picture]

    @property
    def _has_walker(self) -> bool:
        return bool(self.journal.steps) and isinstance(self.journal.steps[0], Walked | Turned)

    def waiting(self) -> list[Item]:
        # The function has not begun at position 0, but most begin with their ends waiting.
        if self.position or not self.solver.container:
            return super().waiting()
        steps = self.journal.steps
        return [
            (cell, "") for cell in self._sources if steps and steps[0].cell in self._sources[:1]
        ]

    def _trail(self, step: Step) -> Cells | None:
        if isinstance(step, Traced):
            traced = list(takewhile(lambda each: isinstance(each, Traced), self.journal.so_far()))
            cells: list[Any] = [*(each.cell for each in traced), traced[-1].source]
            return Cells.of(cells, self.maze.cols)
        if isinstance(self.journal.steps[0], Pushed):  # the stack is the path so far
            return Cells(self.journal.way_to(step.cell)[not step.explores :], self.maze.cols)
        return None

    def sentence(self) -> str:
        if self.ended:
            return ending_sentence(self.outcome)
        return super().sentence()

    def counters(self) -> Counters:
        position = self.journal.position
        return [
            (say("Explored"), self.journal.explored[position]),
            (
                say("Largest frontier"),
                self.journal.peak[position] if self.solver.container else "–",
            ),
            *path_counters(self.outcome if self.ended else None),
        ]


def ending_sentence(outcome: Outcome) -> str:
    if outcome.status == "found":
        return say("The goal is reached.")
    if outcome.status == "gave-up":
        return say("The dashed line is the loop that the walker is caught in.")
    return say("The shaded cells are all that the search can reach, and no goal is among them.")
