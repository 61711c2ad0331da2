"""A run is anything that the transport can play: it has positions, and a picture at each."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from maze.grid import Cell, Mask
from maze.lesson.settings import Settings
from maze.messages import say
from maze.model import Maze, Outcome, count_turns
from maze.solvers.solver import Algorithm, Item
from maze.views import text
from maze.views.picture import Picture

Counters = list[tuple[str, object]]
_LONGEST_PATH = 2_000


class Result(NamedTuple):
    status: str | None
    moves: int | None
    lines: list[str]


class Run:
    """Position 0 is before the first step, and `length` is after the last."""

    maze: Maze
    length = 0
    position = 0
    in_link = True  # a link can reopen this run, so it keeps the position
    algorithm: Algorithm | None = None
    outcome: Outcome | None = None
    waves: Sequence[int] = ()  # the positions at which a whole wave is waiting

    @property
    def ended(self) -> bool:
        return self.position >= self.length

    def seek(self, position: int) -> None:
        self.position = max(0, min(position, self.length))

    def wave_beside(self, direction: int) -> int:
        """The position of the next wave, or of the one before."""
        stops = [0, *self.waves, self.length]
        if direction > 0:
            return stops[min(bisect_right(stops, self.position), len(stops) - 1)]
        return stops[max(bisect_left(stops, self.position) - 1, 0)]

    @property
    def legend(self) -> Sequence[str]:
        """Keys of the legend's entries."""
        return "start", "goal", "frontier", "visited", "path"

    def result(self, settings: Settings) -> Result | None:
        """What to announce, once there is something."""
        if not (self.ended and self.outcome):
            return None
        outcome = self.outcome
        lines = [text.answer(outcome), *outcome.notes]
        if outcome.cells:
            shown = outcome.cells[:_LONGEST_PATH]
            path = text.path_text(self.maze, shown, settings.notation, settings.base)
            lines.append(path if shown == outcome.cells else path.rpartition(" ")[0] + " …")
        return Result(outcome.status, outcome.moves, lines)

    def pictures(self) -> list[Picture]:
        raise NotImplementedError

    def sentence(self) -> str:
        return ""

    def line(self) -> int:
        """The line of source at which the algorithm is paused, or 0."""
        return 0

    def waiting(self) -> list[Item]:
        return []

    def counters(self) -> Counters:
        return []

    def about(self, cell: Cell) -> str:
        return say("Cell {cell}", cell=cell)


def path_counters(outcome: Outcome | None) -> Counters:
    found = outcome if outcome and outcome.status == "found" else None
    return [
        (say("Moves"), found.moves if found else "–"),
        (say("Turns"), count_turns(found.cells) if found else "–"),
        (say("Cost"), found.cost if found else "–"),
    ]


def visited_by(maze: Maze, solver: str) -> Mask:
    """Every cell that the solver marks, as the classic depth-first picture shows them."""
    from maze.lesson.timeline import Timeline
    from maze.solving import is_large

    if is_large(maze):
        from maze.fast import run_tuned

        return run_tuned(maze, solver, watched=True).reached()
    timeline = Timeline.of(maze, solver)
    timeline.seek(timeline.length)
    return timeline.journal.states > 0
