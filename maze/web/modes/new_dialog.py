"""New: make a maze, and watch it being made."""

from typing import TYPE_CHECKING, Any

from maze.errors import MazeError
from maze.generators import GENERATORS, any_seed, check_order
from maze.lesson.making import Making, can_be_watched, made_and_restated
from maze.messages import say
from maze.web import dom

if TYPE_CHECKING:
    from maze.web.app import App


def whole_number(name: str) -> int:
    try:
        return int(dom.element(name).value)
    except ValueError:
        raise MazeError(say("The rows, columns and seed must be whole numbers.")) from None


def fill_generators(app: "App", name: str) -> None:
    dom.fill_select(
        dom.element(name), ((key, app.spell(each.name)) for key, each in GENERATORS.items())
    )


class NewDialog:
    def __init__(self, app: "App") -> None:
        self.app = app
        dom.on("new-form", "submit", self._submit)

    async def open(self) -> None:
        fill_generators(self.app, "generator")
        dom.put("new-error", textContent="")
        dom.element("new-dialog").showModal()

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        try:
            seed = whole_number("seed") if dom.element("seed").value else any_seed()
            loops = float(dom.element("loops").value or 0) / 100
            order = (
                dom.element("generator").value,
                whole_number("new-rows"),
                whole_number("new-cols"),
                seed,
                loops,
            )
            check_order(*order)
        except MazeError as error:
            dom.put("new-error", textContent=self.app.spell(error.message))
            return
        dom.element("new-dialog").close()
        self.app.refresh(first=lambda: self._make(*order))

    async def _make(self, key: str, rows: int, cols: int, seed: int, loops: float) -> None:
        app, lesson = self.app, self.app.lesson
        small = can_be_watched(rows, cols)
        maze, text = await app.compute(not small, made_and_restated, key, rows, cols, seed, loops)
        lesson.remember()
        lesson.open("")
        lesson.adopt([maze], lesson.settings, text)
        if small and app.mode is app.solve_mode:
            making = Making(maze, key, seed, await app.mode.solved(maze, app.settings.solver))
            await app.in_slices(making.record())
            app.solve_mode.watch(making)
        else:
            lesson.notices = list(maze.reading.notes)


DIALOG = NewDialog
