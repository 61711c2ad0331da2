"""Print: worksheets, answer keys and class sets."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

import js

from maze.errors import MazeError
from maze.messages import say
from maze.practice.worksheets import Sheet, class_set, worksheet
from maze.web import dom
from maze.web.modes.new_dialog import fill_generators, whole_number

if TYPE_CHECKING:
    from maze.web.app import App


class PrintDialog:
    def __init__(self, app: "App") -> None:
        self.app = app
        dom.on_click("print-worksheet", lambda: self._print(lambda: self._single(False)))
        dom.on_click("print-key", lambda: self._print(lambda: self._single(True)))
        dom.on_click("print-set", lambda: self._print(self._set))
        # Not after printing: on phones that event comes before the preview is made.
        dom.on("print-dialog", "close", lambda _: dom.element("sheets").replaceChildren())

    async def open(self) -> None:
        fill_generators(self.app, "set-generator")
        dom.element("print-dialog").showModal()

    def _single(self, with_answers: bool) -> list[Sheet]:
        lesson = self.app.lesson
        if lesson.maze.reading.format == "circuit":
            raise MazeError(say("Worksheets are for mazes. Export a board as SVG to print it."))
        return [
            worksheet(
                lesson.ruled(lesson.maze, lesson.settings.solver), lesson.settings, with_answers
            )
        ]

    def _set(self) -> Iterator[Sheet]:
        rows, cols, seed, count = (
            whole_number(f"set-{name}") for name in ("rows", "cols", "seed", "count")
        )
        return class_set(
            dom.element("set-generator").value, rows, cols, seed, count, self.app.settings
        )

    async def _print(self, sheets: Callable[[], Iterable[Sheet]]) -> None:
        dom.put("print-error", textContent="")
        dom.element("sheets").replaceChildren()
        try:
            await self.app.in_slices(map(self._lay_out, sheets()))
        except MazeError as error:
            dom.put("print-error", textContent=self.app.spell(error.message))
            return
        await asyncio.gather(
            *(image.decode() for image in dom.element("sheets").querySelectorAll("img"))
        )
        js.print()

    def _lay_out(self, sheet: Sheet) -> None:
        spell = self.app.spell
        parts = [
            dom.make("h2", spell(sheet.title)),
            *(dom.make("p", spell(text)) for text in sheet.paragraphs),
        ]
        if sheet.svg:
            parts.append(dom.make("img", src=dom.data_url(sheet.svg), alt=""))
        if sheet.table:
            head, *rows = ([spell(value) for value in row] for row in sheet.table)
            body = dom.make("tbody", *map(dom.table_row, rows))
            parts.append(dom.make("table", dom.make("thead", dom.table_row(head, "th")), body))
        dom.element("sheets").append(
            dom.make("section", *parts, class_="sheet" if sheet.table else "sheet whole")
        )


DIALOG = PrintDialog
