"""The Solve tab: one solver on one maze, and the classic programs' text."""

from maze.errors import MazeError
from maze.lesson.output import depends_on_step, text_output
from maze.lesson.runs import Run
from maze.model import Maze
from maze.web import dom
from maze.web.mode import Mode


class SolveMode(Mode):
    gives_answer = True
    made: Run | None = None  # a generator's run, shown once in place of the solver's

    async def prepare(self, maze: Maze) -> Run:
        made, self.made = self.made, None
        return made or await self.solved(maze, self.app.settings.solver)

    def render(self) -> None:
        self._render_text()

    def render_step(self) -> None:
        app = self.app
        if app.maze and not app.transport.playing and depends_on_step(app.maze, app.settings):
            self._render_text()

    def _render_text(self) -> None:
        app = self.app
        if not (app.run and app.maze) or (app.error and app.lesson.error):
            return
        try:
            lines = text_output(app.maze, app.run, app.settings, app.source_panel.outcomes)
        except MazeError as error:
            lines = [error.message]
        dom.put("text", textContent="" if app.answer_hidden else "\n".join(map(app.spell, lines)))
