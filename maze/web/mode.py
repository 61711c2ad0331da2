"""What a tab of the page provides."""

from typing import TYPE_CHECKING

from maze.grid import Cell
from maze.lesson.runs import Run
from maze.lesson.timeline import Timeline
from maze.model import Maze
from maze.solving import is_large

if TYPE_CHECKING:
    from maze.web.app import App


class Mode:
    gives_answer = False  # a homework link keeps such a mode at its first step
    edits = True  # clicks move the ends and draw; otherwise they go to `press`

    def __init__(self, app: "App") -> None:
        self.app = app

    async def prepare(self, maze: Maze) -> Run:
        raise NotImplementedError

    def render(self) -> None:
        """Redraw the mode's own controls."""

    def render_step(self) -> None:
        """Redraw those that follow the timeline."""

    def leave(self) -> None:
        """Stop any work of the mode's own."""

    def press(self, cell: Cell) -> None:
        """A click or Enter on a cell."""

    def grips(self, cell: Cell) -> bool:
        """Whether a drag from this cell goes to `drag`."""
        return False

    def drag(self, origin: Cell, cell: Cell) -> None:
        """A drag that has ended."""

    def redraw(self, drawn: Maze) -> None:
        """Take the maze as the user has drawn it."""
        self.app.lesson.redraw(drawn)

    def steer(self, direction: str) -> bool:
        """An arrow key or a swipe. Returns whether the mode took it."""
        return False

    async def solved(self, maze: Maze, solver: str) -> Run:
        """A solver's run: step by step for a classroom's maze, or in strides for a large one."""
        maze = self.app.lesson.ruled(maze, solver)
        if is_large(maze):
            from maze.lesson.sweep import Sweep, in_strides

            return Sweep(maze, *await self.app.compute(True, in_strides, maze, solver))
        timeline = Timeline(maze, solver)
        await self.app.in_slices(timeline.record())
        return timeline
