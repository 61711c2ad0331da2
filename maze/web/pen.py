"""The tools that change a maze on the canvas: moving its ends, and drawing walls and costs."""

import math
from typing import TYPE_CHECKING, Any

from maze.errors import MazeError
from maze.grid import OFFSETS, Cell
from maze.lesson import drawing
from maze.messages import say
from maze.model import Maze
from maze.web import dom

if TYPE_CHECKING:
    from maze.web.app import App

_MOST_SQUARES = 300_000


class Pen:
    """A stroke shows as a preview, and becomes one undoable change when it ends."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.preview: Maze | None = None
        self._holding = ""  # the tool of the stroke under way
        self._wall = False
        self._origin: Cell = (0, 0)
        self._last = (0.0, 0.0)
        dom.on("tools", "change", lambda _: self.render())
        dom.on_click("undo", lambda: self._travel(redo=False))
        dom.on_click("redo", lambda: self._travel(redo=True))
        dom.on(dom.document, "keydown", self._key)

    @property
    def tool(self) -> str:
        return str(dom.document.querySelector("[name=tool]:checked").value)

    @property
    def is_down(self) -> bool:
        return bool(self._holding)

    def render(self) -> None:
        routing, lesson = self.app.settings.mode == "route", self.app.lesson
        if self.tool != "wall" and routing != (self.tool == "pads"):
            dom.document.querySelector(
                f"[name=tool][value={'pads' if routing else 'start'}]"
            ).checked = True
        dom.put("brush", hidden=self.tool != "cost")
        dom.put("undo", disabled=not lesson.undoable, hidden=not self.app.mode.edits)
        dom.put("redo", disabled=not lesson.redoable, hidden=not self.app.mode.edits)

    def down(self, cell: Cell, point: tuple[float, float]) -> None:
        """Begin a stroke, if this tool makes one here; otherwise the drag pans."""
        run, tool = self.app.live_run, self.tool
        if not run or not self.app.mode.edits or self.app.settings.embed:
            return
        maze, self._origin, self._last = run.maze, cell, point
        if tool == "pads":
            self._holding = tool * self.app.mode.grips(cell)
        elif tool in ("start", "goal"):
            self._holding = "start" if cell in maze.starts else "goal" if cell in maze.goals else ""
        elif maze.grid.walls.size > _MOST_SQUARES:
            self.app.notify(say("This maze is too large to draw on."))
        else:
            self._holding, self.preview = tool, maze
            self._wall = not maze.grid.walls[drawing.square_near(maze, *point)]
            self.move(cell, point)

    def move(self, cell: Cell, point: tuple[float, float]) -> None:
        maze = self.preview or (self.app.run.maze if self.app.run else None)
        try:
            if maze and self._holding in ("wall", "cost"):
                self.preview = self._stroke(maze, point)
            elif maze and self._holding != "pads" and not maze.grid.solid[cell]:
                self.preview = maze.with_ends(**{self._holding: cell})
        except MazeError as error:
            self.cancel()
            self.app.notify(error.message)
        self._last = point
        self.app.stage.render_soon()

    def _stroke(self, maze: Maze, end: tuple[float, float]) -> Maze:
        """Draw all along the way, since a quick hand skips cells."""
        steps = math.ceil(math.dist(self._last, end) * 3)
        for step in range(bool(steps), steps + 1):
            row, col = (a + (b - a) * step / max(steps, 1) for a, b in zip(self._last, end))
            near_post = min(row % 1, -row % 1) < 0.25 and min(col % 1, -col % 1) < 0.25
            if self._holding == "cost":
                written = dom.element("brush").value
                maze = drawing.with_cost(
                    maze, (int(row), int(col)), int(written) if written.isdecimal() else 0
                )
            elif not (steps and maze.grid.thin and near_post):
                maze = drawing.with_wall(maze, drawing.square_near(maze, row, col), self._wall)
        return maze

    def up(self) -> None:
        drawn, tool, cell = self.preview, self._holding, (int(self._last[0]), int(self._last[1]))
        self._holding, self.preview = "", None
        if tool == "pads":
            self.app.mode.drag(self._origin, cell)
        elif drawn and tool in ("start", "goal"):
            self.place(tool, drawn.start if tool == "start" else drawn.goals[0])
        elif drawn:
            try:
                self.app.lesson.remember()
                self.app.mode.redraw(drawn)
            except MazeError as error:
                self.app.notify(error.message)
            self.app.refresh()

    def cancel(self) -> None:
        self._holding, self.preview = "", None

    def click(self, cell: Cell) -> None:
        if self.app.mode.edits and self.app.settings.embed:
            return  # the tools and Undo are out of sight there
        if self.app.mode.edits and self.tool in ("start", "goal"):
            self.place(self.tool, cell)
        elif self.app.live_run:
            self.app.mode.press(cell)

    def press_key(self, cell: Cell, side: str | None) -> None:
        if self.tool not in ("wall", "cost") or not self.app.mode.edits:
            self.click(cell)
            return
        down, right = OFFSETS[side or "R"]
        self.down(cell, (cell[0] + 0.5 + 0.4 * down, cell[1] + 0.5 + 0.4 * right))
        self.up()

    def place(self, end: str, cell: Cell) -> None:
        lesson = self.app.lesson
        if lesson.error or lesson.unread:
            return
        try:
            lesson.move_end(end, cell)
        except MazeError as error:
            self.app.notify(error.cause)
            return
        lesson.notices = []
        self.app.refresh()

    def _travel(self, redo: bool) -> None:
        if not self.app.mode.edits:
            return
        (self.app.lesson.redo if redo else self.app.lesson.undo)()
        self.app.refresh()

    def _key(self, event: Any) -> None:
        key = getattr(event, "key", "").lower()
        if (
            (event.ctrlKey or event.metaKey)
            and key in ("z", "y")
            and not event.target.closest("textarea, input:not([type=radio]), dialog")
        ):
            event.preventDefault()
            self._travel(redo=key == "y" or event.shiftKey)
