"""The Route tab: many wires on one board, and the tools that place their pads."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from maze.errors import MazeError
from maze.formats import circuit
from maze.formats.options import Options
from maze.formats.write import TO_BLOCKS
from maze.grid import Cell
from maze.lesson.runs import Run
from maze.lesson.settings import END, source_of
from maze.model import Maze
from maze.routing import editing
from maze.routing.board import Board
from maze.routing.runs import BoardRun, WaveRun, WireRun, is_lesson_sized
from maze.routing.tuned import route_tuned
from maze.web import dom
from maze.web.mode import Mode
from maze.web.modes.route_joins import JoinList

if TYPE_CHECKING:
    from maze.web.app import App


class RouteMode(Mode):
    gives_answer = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.joins = JoinList(app, self.edit)

    @property
    def run(self) -> BoardRun | None:
        return self.app.run if isinstance(self.app.run, BoardRun) else None

    async def prepare(self, maze: Maze) -> Run:
        settings, board = self.app.settings, circuit.board_of(maze)
        board.size(settings.layers)
        if maze.grid.thin:
            self.app.lesson.notices = [TO_BLOCKS]
        if not is_lesson_sized(board, settings.layers):
            return await self._tuned(maze, board)
        run = WaveRun(board, settings.layers, settings.net_order, settings.rip_up)
        await self.app.in_slices(run.record())
        return run

    def leave(self) -> None:
        if self.app.lesson.notices == [TO_BLOCKS]:
            self.app.lesson.notices = []

    async def _tuned(self, maze: Maze, board: Board) -> Run:
        """Show the bare board at once, and fill it in as the worker finds wires."""
        app, layers, order = self.app, self.app.settings.layers, self.app.settings.net_order
        run = WireRun(board, layers, order)
        app.maze, app.run, app.error = maze, run, None
        app.render()
        hear = partial(self._hear, run)
        routed = await app.worker.call(route_tuned, board, layers, order, on_news=hear)
        run.routing = replace(routed, board=board)
        if not app.settings.step:  # or the wires that were just watched would vanish
            app.lesson.change(step=END)
        return run

    def _hear(self, run: WireRun, news: Any) -> None:
        if isinstance(news, float):
            self.app.show_progress(news)
            self.app.inspector.render()
            self.app.stage.render_soon()
        else:
            run.hear(news)

    def render(self) -> None:
        if run := self.run:
            run.apart, run.scale = (
                self.app.settings.layer_view == "apart",
                partial(self._scale, run),
            )
            self.joins.render(run.board)
        always_rips_up = isinstance(run, WireRun)
        dom.put("rip-up", disabled=always_rips_up)
        dom.element("rip-up").checked = always_rips_up or self.app.settings.rip_up
        dom.put("layer-view", disabled=self.app.settings.layers == 1)

    def _scale(self, run: BoardRun) -> float:
        """Roughly how many pixels a cell is about to get."""
        canvas = self.app.stage.canvas
        width, height = canvas.node.clientWidth, canvas.node.clientHeight
        fitted = min(width / run.board.cols, height / run.board.rows)
        return float(max(fitted * canvas.camera.zoom, 0.1))

    def press(self, cell: Cell) -> None:
        """The first press chooses a pad, and the second joins another to it."""
        if not (run := self.run):
            return
        first, run.selected = run.selected, None
        if first is None:
            try:
                editing.check_pad(run.board, cell)
                run.selected = cell
            except MazeError as error:
                self.app.notify(error.message)
        elif first != cell:
            self.edit(lambda board: editing.with_join(board, len(board.joins), (first, cell)))
        self.app.render_step()

    def grips(self, cell: Cell) -> bool:
        run = self.run
        return run is not None and (cell in run.board.net_at or cell in run.board.spare_pads)

    def drag(self, origin: Cell, cell: Cell) -> None:
        if origin == cell:
            self.press(cell)
        else:
            self.edit(lambda board: editing.with_pad_moved(board, origin, cell))

    def redraw(self, drawn: Maze) -> None:
        if run := self.run:
            self._adopt(editing.with_blocked(run.board, drawn.grid.walls))

    def edit(self, change: Callable[[Board], Board]) -> bool:
        """Make one undoable change to the board, unless it is out of date or the change is bad."""
        app, run = self.app, self.run
        if not run or app.lesson.unread or app.lesson.error:
            return False
        try:
            board = change(run.board)
        except MazeError as error:
            app.notify(error.message)
            return False
        app.lesson.remember()
        self._adopt(board)
        app.refresh()
        return True

    def _adopt(self, board: Board) -> None:
        """The text is the one record of the board, so that links and undo follow."""
        text = source_of(circuit.write_board(board).encode(), "board.txt")
        fresh = replace(self.app.settings, options=Options(), index=0, start=None, goal=None)
        self.app.lesson.load(text, replace(fresh, step=END))


MODE = RouteMode
