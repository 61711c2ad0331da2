"""Several solvers on one maze and one clock. Each tick, every solver explores one more cell."""

from maze.lesson.runs import Result, Run
from maze.lesson.settings import Settings
from maze.lesson.timeline import Timeline
from maze.messages import say
from maze.solvers import SOLVERS
from maze.views.picture import Picture
from maze.views.text import answer


class Race(Run):
    def __init__(self, solvers: tuple[str, ...], runs: list[Run]) -> None:
        self.names = [SOLVERS[key].name for key in solvers]
        self.runs, self.maze = runs, runs[0].maze
        self._stops = [_stops(run) for run in runs]
        self.length = max(map(len, self._stops)) - 1

    @property
    def legend(self) -> list[str]:
        return list(dict.fromkeys(key for run in self.runs for key in run.legend))

    def seek(self, position: int) -> None:
        super().seek(position)
        for run, stops in zip(self.runs, self._stops):
            run.seek(stops[min(self.position, len(stops) - 1)])

    def pictures(self) -> list[Picture]:
        pictures = [run.pictures()[0] for run in self.runs]
        for picture, name in zip(pictures, self.names):
            picture.title = name
        return pictures

    def sentence(self) -> str:
        return (
            "" if self.ended else say("On each tick of the clock, every solver explores one cell.")
        )

    def result(self, settings: Settings) -> Result | None:
        outcomes = [(name, run.outcome) for name, run in zip(self.names, self.runs) if run.outcome]
        if not self.ended:
            return None
        best = min(
            (each for _, each in outcomes), key=lambda each: (each.cost is None, each.cost or 0)
        )
        names = [name for name, each in outcomes if each.cost == best.cost]
        lines = [answer(best), say("Best found by: {solvers}", solvers=names)]
        lines = lines[: 2 if best.cells else 1]
        if len(self.maze.starts) > 1:
            lines += [
                say("{solver}: {note}", solver=name, note=note)
                for name, each in outcomes
                for note in each.notes[:1]
            ]
        return Result(best.status, best.moves, lines)


def _stops(run: Run) -> list[int]:
    """The run's position at each tick."""
    if not isinstance(run, Timeline):
        return list(range(run.length + 1))
    exploring = [entry for entry, step in enumerate(run.journal.steps) if step.explores]
    return [0, *exploring[1:], run.length]
