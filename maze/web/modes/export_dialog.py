"""Export: the maze in any format, to download or to copy from the page."""

from collections.abc import Awaitable
from typing import TYPE_CHECKING

from maze.errors import MazeError
from maze.lesson.export import FILE_NAMES, choices, export
from maze.lesson.settings import LONGEST_TEXT
from maze.messages import say
from maze.solving import is_large
from maze.web import dom

if TYPE_CHECKING:
    from maze.web.app import App

_PICTURES = {"svg": "image/svg+xml", "png": "image/png"}
_LARGEST_SHOWN = 5_000_000


class ExportDialog:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._file: tuple[str, str | bytes] | None = None
        dom.on("export-dialog", "change", lambda _: self._show())
        dom.on_click("download", lambda: dom.download(*self._file) if self._file else None)

    async def open(self) -> None:
        app = self.app
        if app.error:
            raise app.error
        listed = choices(several=len(app.lesson.mazes) > 1)
        dom.fill_select(
            dom.element("export-format"), ((key, app.spell(name)) for key, name in listed.items())
        )
        if app.settings.mode == "route":
            dom.element("export-format").value = "circuit"
        dom.element("export-dialog").showModal()
        await self._show()

    def _show(self) -> Awaitable[None]:
        """Withdraws the last file at once, so that Download never gives the wrong one."""
        app, key = self.app, dom.element("export-format").value
        self._file = None
        dom.put("download", disabled=True)
        dom.put("export-solution", disabled=key not in _PICTURES or app.settings.hide)
        dom.put("export-losses", textContent=app.spell(say("Working…")))
        return self._write(key)

    async def _write(self, key: str) -> None:
        app = self.app
        solved = dom.element("export-solution").checked and not app.settings.hide
        lesson, content, notes = app.lesson, "", []
        try:
            maze = lesson.ruled(lesson.maze, app.settings.solver)
            outcomes = [] if app.settings.hide else app.source_panel.outcomes
            extra = (lesson.all_mazes, outcomes) if key in ("csv", "multi-maze") else ([], [])
            routing = getattr(app.run, "routing", None) if key in _PICTURES else None
            solver = app.settings.solver if solved else None
            content, notes = await app.compute(
                is_large(maze), export, maze, key, solver, *extra, routing
            )
        except MazeError as error:
            notes = [error.message]
        if key != dom.element("export-format").value:
            return
        self._file = (FILE_NAMES.get(key, "maze.txt"), content) if content else None
        as_text = isinstance(content, str) and len(content) <= LONGEST_TEXT
        as_picture = key in _PICTURES and len(content) <= _LARGEST_SHOWN
        if not (as_text or as_picture):
            notes = [*notes, say("This is too large to show here. Download it.")]
        dom.put("export-losses", textContent="\n".join(map(app.spell, notes)))
        dom.put(
            "export-text",
            hidden=not as_text,
            value=content if as_text else "",
            rows=3 if as_picture else 12,
        )
        dom.put("export-copy", hidden=not as_text)
        dom.put(
            "export-image",
            hidden=not as_picture,
            src=dom.data_url(content, _PICTURES[key]) if as_picture else "data:,",
        )
        dom.put("download", disabled=not content)


DIALOG = ExportDialog
