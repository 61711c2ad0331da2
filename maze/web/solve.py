"""The Solve tab: one solver on one maze, and the classic programs' text."""

from typing import TYPE_CHECKING

from maze.errors import MazeError
from maze.lesson.output import TOO_LARGE, depends_on_step, kind_of, text_output
from maze.lesson.runs import Run
from maze.lesson.settings import END
from maze.model import Maze
from maze.web import dom
from maze.web.mode import Mode

if TYPE_CHECKING:
    from maze.web.app import App


class SolveMode(Mode):
    gives_answer = True
    _making: Run | None = None

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        dom.on_click("solve-it", lambda: app.change(step=0))

    def watch(self, making: Run) -> None:
        """Show a generator's run in place of the solver's, until anything changes."""
        self._making = making

    async def prepare(self, maze: Maze) -> Run:
        making, self._making = self._making, None
        if not making:
            return await self.solved(maze, self.app.settings.solver)
        if dom.prefers("reduced-motion: reduce"):
            self.app.lesson.change(step=END)
        else:
            self.app.transport.play()
        return making

    def render(self) -> None:
        dom.put("solve-it", hidden=not self.app.run or bool(self.app.run.outcome))
        if not self._text_follows_step:  # otherwise `render_step`, which comes next, writes it
            self._render_text()

    def render_step(self) -> None:
        if self._text_follows_step:
            self._render_text()

    @property
    def _text_follows_step(self) -> bool:
        app = self.app
        return bool(
            app.maze and not app.transport.playing and depends_on_step(app.maze, app.settings)
        )

    def _render_text(self) -> None:
        app = self.app
        if not (app.run and app.maze) or app.error or app.busy:
            return
        try:
            lines = text_output(app.maze, app.run, app.settings, app.source_panel.outcomes)
        except MazeError as error:
            lines = [error.message]
        wraps = lines == [TOO_LARGE] or kind_of(app.maze, app.settings) == "path"
        dom.set_attribute(dom.element("text"), "data-wraps", wraps)
        dom.put("text", textContent="" if app.answer_hidden else "\n".join(map(app.spell, lines)))
