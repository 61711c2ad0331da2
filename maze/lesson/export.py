"""The page's exports."""

from typing import Any

from maze.api import render
from maze.formats.write import WRITERS, joined, losses, write
from maze.messages import say
from maze.model import Maze, Outcome
from maze.solving import run
from maze.views.text import results_csv

FILE_NAMES = {
    "svg": "maze.svg", "png": "maze.png", "csv": "results.csv", "movingai": "maze.map",
    "c": "maze.c", "java": "Maze.java", "python": "maze.py",
}  # fmt: skip


def choices(several: bool) -> dict[str, str]:
    listed: dict[str, str] = {key: name for key, (name, _) in WRITERS.items()}
    listed |= {"svg": "SVG", "png": "PNG"}
    return listed | {"csv": say("All answers (CSV)")} if several else listed


def export(
    maze: Maze,
    key: str,
    solver: str | None,
    mazes: list[Maze],
    outcomes: list[Outcome],
    routing: Any,
) -> tuple[str | bytes, list[str]]:
    """The file, and what it loses. Only a multi-maze file and the CSV hold all of `mazes`."""
    if key == "csv":
        return results_csv(outcomes, mazes), []
    if routing:
        from maze.views.board import board_png, board_svg

        return board_png(routing) if key == "png" else board_svg(routing), []
    if key == "multi-maze" and len(mazes) > 1:
        sound = [each for each in mazes if not each.error]
        lost = [loss for each in sound for loss in losses(each, key)]
        lost += [say("Broken mazes are left out.")] * (len(sound) < len(mazes))
        return joined([write(each, key) for each in sound], key), list(dict.fromkeys(lost))
    return render(maze, key, solution=run(maze, solver) if solver else None), losses(maze, key)
