"""The page's controller. An event becomes a command on the lesson, and the views redraw from it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

import js

from maze.errors import MazeError
from maze.lesson.runs import Run
from maze.lesson.settings import END, Attachment, Settings
from maze.lesson.state import Lesson, read_source
from maze.messages import say
from maze.model import Maze
from maze.web import dom, files, language
from maze.web.address import Address
from maze.web.controls import Controls
from maze.web.in_worker import read_any
from maze.web.inspector import Inspector
from maze.web.mode import Mode
from maze.web.solve import SolveMode
from maze.web.source_panel import SourcePanel
from maze.web.stage import Stage
from maze.web.transport import Transport
from maze.web.workers import Worker

_READ_HERE = 150_000  # characters; more are read in the worker
_SLICE = 0.02  # seconds of work between chances for the page to draw
# Changing one of these leaves the run as it is.
_DISPLAY_ONLY = {"base", "notation", "labels", "waves", "output", "layer_view", "fog", "caption"}


class App:
    def __init__(self) -> None:
        self.language = language.Language()
        self.lesson = Lesson()
        self.worker = Worker()
        self.run: Run | None = None
        self.maze: Maze | None = None  # the one that is drawn, which may be out of date
        self.error: MazeError | None = None
        self.busy = self._making = False
        self.solve_mode = SolveMode(self)
        self.mode: Mode = self.solve_mode
        self.modes: dict[str, Mode] = {"solve": self.mode}
        self.stage, self.transport = Stage(self), Transport(self)
        self.inspector, self.source_panel = Inspector(self), SourcePanel(self)
        self.controls, self.address = Controls(self), Address(self)
        self._task: asyncio.Task[None] | None = None
        self._dialogs: dict[str, Any] = {}
        dom.on_click("cancel", self._cancel)
        for name in ("share", "new", "export", "print"):
            dom.on_click(name, lambda name=name: self.attempt(self._open_dialog(name)))  # type: ignore[misc]

    @property
    def settings(self) -> Settings:
        return self.lesson.settings

    def spell(self, value: object) -> str:
        return self.language.spell(value, self.settings.base)

    def start(self) -> None:
        dom.spawn(self._start())

    async def _start(self) -> None:
        await self.attempt(self.language.switch(language.preferred()))
        self.controls.fill()
        await self.address.restore()
        self.refresh()
        assert self._task
        await asyncio.wait([self._task])
        for node in dom.document.querySelectorAll("[inert]"):
            node.inert = False
        dom.set_attribute(dom.root, "data-ready", True)
        js.dispatchEvent(js.Event.new("maze:ready"))

    def change(self, **changes: Any) -> None:
        self.lesson.change(**changes)
        if changes.keys() <= _DISPLAY_ONLY:
            self.render()
            return
        if "step" not in changes:  # somebody looking at the result wants to see the new one
            self.lesson.change(
                step=END if self.settings.step == END and "mode" not in changes else 0
            )
        self.refresh()

    def refresh(self, delay: float = 0, first: Callable[[], Awaitable[None]] | None = None) -> None:
        """Read and solve again as needed, dropping any such work that is under way."""
        if self._task:
            self._task.cancel()
        self.transport.pause()
        self.busy, self._making = True, bool(first)
        dom.mark_busy(self, True)
        self.inspector.show_result(None)
        self._task = dom.spawn(self._refresh(delay, first))

    async def _refresh(self, delay: float, first: Callable[[], Awaitable[None]] | None) -> None:
        slow = asyncio.get_event_loop().call_later(delay + 0.25, self.show_progress, None)
        try:
            if delay:
                await asyncio.sleep(delay)
            if first:
                await first()
                self._making = False
            await self._switch_mode()
            if self.lesson.unread:
                await self._read()
            await self.source_panel.list_mazes()
            maze = self.lesson.maze
            run = await self.mode.prepare(maze)
            self.maze, self.run, self.error = maze, run, None
            step = 0 if self.answer_hidden else self.settings.step
            run.seek(run.length if step == END else step)
        except MazeError as error:
            self.error = error
        finally:
            slow.cancel()
        self.busy = False
        self.render()

    async def _switch_mode(self) -> None:
        name = self.settings.mode
        if name not in self.modes:
            self.modes[name] = (await files.on_demand(name)).MODE(self)
        if self.mode is not self.modes[name]:
            self.mode.leave()
            self.mode = self.modes[name]

    async def _read(self) -> None:
        source, options = self.lesson.source, self.settings.options
        large = isinstance(source, Attachment) or len(source) > _READ_HERE
        try:
            if large:
                self.lesson.accept(*await self.compute(True, read_any, source, options))
            else:
                self.lesson.accept(read_source(source, options))
        except MazeError as error:
            self.lesson.accept(error)
            return
        if self.lesson.mazes[0].reading.format == "circuit" and self.settings.mode != "route":
            self.lesson.change(mode="route")
            await self._switch_mode()

    async def compute(self, large: bool, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call a function: here if the work is small, or else in the worker."""
        if large:
            return await self.worker.call(function, *arguments, on_news=self.show_progress)
        return function(*arguments)

    async def in_slices(self, work: Iterator[Any]) -> None:
        resumed = time.monotonic()
        for _ in work:
            if time.monotonic() - resumed > _SLICE:
                await asyncio.sleep(0.001)
                resumed = time.monotonic()

    def show_progress(self, share: float | None) -> None:
        dom.put("busy", hidden=False)
        dom.set_attribute(dom.element("busy-progress"), "value", share)

    def _cancel(self) -> None:
        if self._making:  # the old maze is still there
            self.refresh()
            return
        if self._task:
            self._task.cancel()
        self.mode.leave()
        self.busy, self.error = (
            False,
            MazeError(say("Cancelled. Change the maze or a setting to go on.")),
        )
        self.render()

    @property
    def answer_hidden(self) -> bool:
        return self.settings.hide and self.mode.gives_answer

    @property
    def live_run(self) -> Run | None:
        """The run, unless it is out of date."""
        return None if self.busy or self.error else self.run

    def seek(self, position: int) -> None:
        if self.answer_hidden:
            return
        if run := self.live_run:
            run.seek(run.length if position == END else position)
            self.lesson.change(step=END if run.ended else run.position * run.in_link)
            self.render_step()
        else:
            self.lesson.change(step=position)

    def render(self) -> None:
        if not self.busy:
            dom.put("busy", hidden=True)
            dom.mark_busy(self, False)
        self.controls.render()
        self.source_panel.render()
        self.mode.render()
        self.render_step()

    def render_step(self) -> None:
        """Redraw what moves as a run plays."""
        self.transport.render()
        self.inspector.render()
        self.mode.render_step()
        self.stage.render()
        self.address.follow()

    def notify(self, *notices: str) -> None:
        self.lesson.notices = list(notices)
        self.controls.render_notices()

    async def attempt(self, work: Awaitable[Any]) -> None:
        """Do something whose failure leaves the maze as it was."""
        try:
            await work
        except MazeError as error:
            self.notify(error.message)

    async def _open_dialog(self, name: str) -> None:
        module = await files.on_demand(f"{name}_dialog")
        if name not in self._dialogs:
            self._dialogs[name] = module.DIALOG(self)
        self.transport.pause()
        await self.settled()
        await self._dialogs[name].open()

    async def settled(self) -> None:
        while self._task and not self._task.done():
            await asyncio.wait([self._task])
