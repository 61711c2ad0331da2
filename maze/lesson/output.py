"""The page's result and text output."""

from collections.abc import Sequence

from maze.formats.write import write
from maze.lesson.runs import Run
from maze.lesson.settings import Settings
from maze.messages import say
from maze.model import Maze, Outcome
from maze.solving import run as solve
from maze.views import text

_MOST_SQUARES = 70_000
_MOST_FRAME_SQUARES = 3_000
_LONGEST_PATH = 5_000
TOO_LARGE = say("This is too large to show here. Use Export or the maze command.")


def solve_all(mazes: list[Maze], solver: str) -> list[Outcome]:
    return [solve(maze, solver) for maze in mazes]


def kind_of(maze: Maze, settings: Settings) -> str:
    usual = {"multi-maze": "results", "road-grid": "render-grid", "render-grid": "render-grid"}
    by_solver = "path" if settings.solver == "lee" else "picture"
    return settings.output or usual.get(maze.reading.format, by_solver)


def depends_on_step(maze: Maze, settings: Settings) -> bool:
    return kind_of(maze, settings) in ("picture", "path")


def text_output(maze: Maze, run: Run, settings: Settings, outcomes: Sequence[Outcome]) -> list[str]:
    kind, outcome = kind_of(maze, settings), run.outcome
    if kind == "results":
        return [*map(text.answer, outcomes or filter(None, [outcome])), "THE END"]
    if kind == "path":
        if not (run.ended and outcome):
            return []
        path = outcome.cells
        written = text.path_text(run.maze, path[:_LONGEST_PATH], settings.notation, settings.base)
        return [text.answer(outcome), written if len(path) <= _LONGEST_PATH else TOO_LARGE]
    if maze.grid.walls.size > (_MOST_FRAME_SQUARES if kind == "frames" else _MOST_SQUARES):
        return [TOO_LARGE]
    if kind == "picture":
        picture = run.pictures()[0]
        states = maze.grid.solid * 0 if picture.states is None else picture.states
        visited = states[0 : maze.rows, 0 : maze.cols] > 0
        return [text.picture(picture.maze, visited, picture.path[-1] if picture.path else None)]
    return [text.frames(maze) if kind == "frames" else write(maze, "render-grid")]
