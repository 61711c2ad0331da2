"""The Compare tab."""

from typing import TYPE_CHECKING, Any

from maze.lesson.race import Race
from maze.lesson.runs import Run
from maze.messages import say
from maze.model import Maze
from maze.solvers import SOLVERS
from maze.solving import guarantee
from maze.web import dom
from maze.web.mode import Mode

if TYPE_CHECKING:
    from maze.web.app import App

_MOST, _LEAST = 4, 2


class CompareMode(Mode):
    gives_answer = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._selects = [dom.make("select", id=f"rival-{place + 1}") for place in range(_MOST)]
        dom.element("rivals").append(*self._selects)
        dom.on("rivals", "change", self._choose)

    async def prepare(self, maze: Maze) -> Run:
        rivals = self.app.settings.rivals
        return Race(rivals, [await self.solved(maze, key) for key in rivals])

    def _choose(self, _: Any) -> None:
        self.app.change(rivals=tuple(select.value for select in self._selects if select.value))

    def render(self) -> None:
        spell, rivals = self.app.spell, self.app.settings.rivals
        for place, select in enumerate(self._selects):
            nobody = [("", say("Remove") if place < len(rivals) else say("Add a solver…"))] * (
                place >= _LEAST
            )
            choices = [*nobody, *((key, solver.name) for key, solver in SOLVERS.items())]
            dom.fill_select(select, ((key, spell(name)) for key, name in choices))
            select.value = rivals[place] if place < len(rivals) else ""
            select.hidden, select.ariaLabel = (
                place > len(rivals),
                f"{spell(say('Solver'))} {place + 1}",
            )

    def render_step(self) -> None:
        race, spell = self.app.run, self.app.spell
        if not isinstance(race, Race):
            return
        rows = [[spell(say("Solver")), *(spell(name) for name, _ in race.runs[0].counters())]]
        for name, run in zip(race.names, race.runs):
            rows.append([spell(name), *(spell(value) for _, value in run.counters())])
        if dom.changed("standings", "rows", rows):
            body = [dom.table_row(row) for row in rows[1:]]
            for row, key, run in zip(body, self.app.settings.rivals, race.runs):
                row.title = spell(guarantee(run.maze, key))
            dom.element("standings").replaceChildren(dom.table_row(rows[0], "th"), *body)


MODE = CompareMode
