"""The Play tab."""

from typing import TYPE_CHECKING, Any

from maze.grid import Cell
from maze.lesson.runs import Run
from maze.lesson.timeline import Timeline
from maze.model import Maze
from maze.practice.games import Prediction, Walk, yardsticks
from maze.practice.verdict import check_size
from maze.solving import TEXTBOOK_CELLS, is_large
from maze.web import dom
from maze.web.mode import Mode

if TYPE_CHECKING:
    from maze.web.app import App


class PlayMode(Mode):
    edits = False

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        dom.on("walk-pad", "click", self._button)
        dom.on("games", "change", lambda _: dom.element("view").focus())
        dom.on_click("restart", app.refresh)

    async def prepare(self, maze: Maze) -> Run:
        if self.app.settings.game == "walk":
            check_size(maze)
            return Walk(maze, *await self.app.compute(is_large(maze), yardsticks, maze))
        check_size(maze, TEXTBOOK_CELLS)
        timeline = await self.solved(maze, self.app.settings.solver)
        assert isinstance(timeline, Timeline)
        return Prediction(timeline)

    def render(self) -> None:
        walking = self.app.settings.game == "walk"
        dom.root.dataset.game = self.app.settings.game
        if isinstance(self.app.run, Walk):
            self.app.run.fog = walking and self.app.settings.fog

    def press(self, cell: Cell) -> None:
        if isinstance(game := self.app.live_run, Walk | Prediction):
            game.pick(cell)
            self.app.render_step()

    def steer(self, direction: str) -> bool:
        if not isinstance(walk := self.app.live_run, Walk):
            return False
        walk.move(direction)
        for view in self.app.stage.canvas.viewports:
            view.reveal(*walk.thread[-1])
        self.app.render_step()
        return True

    def _button(self, event: Any) -> None:
        if direction := dom.data_of(event, "walk"):
            self.steer(direction)


MODE = PlayMode
