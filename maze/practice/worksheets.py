"""Sheets to print: a worksheet, its answer key, and a class set."""

from collections.abc import Iterator
from typing import NamedTuple

from maze.errors import MazeError, check_output
from maze.generators import make
from maze.lesson.settings import Settings
from maze.lesson.timeline import Timeline
from maze.messages import say
from maze.model import Maze
from maze.solvers import SOLVERS
from maze.solving import run, with_rules
from maze.steps import Added
from maze.views.picture import Picture
from maze.views.svg import picture_svg
from maze.views.text import answer, path_text

_LONGEST_SIDE = 61  # beyond this the cells are too small to write in
_MOST_STUDENTS = 200
_ROWS_ON_FIRST_PAGE, _ROWS_ON_A_PAGE = 14, 33
_NAME = say("Name: ____________________    Date: ____________")
_WORDS = {"U": say("up"), "D": say("down"), "L": say("left"), "R": say("right")}


class Sheet(NamedTuple):
    title: str
    paragraphs: list[str]
    svg: str = ""
    table: tuple[list[object], ...] = ()  # the first row is the heading


def _check_size(rows: int, cols: int) -> None:
    if max(rows, cols) > _LONGEST_SIDE:
        raise MazeError(say("A sheet holds at most {limit} rows and columns.", limit=_LONGEST_SIDE))


def _task(maze: Maze, settings: Settings) -> str:
    solver = SOLVERS[settings.solver]
    if not solver.order:
        return say("Trace {solver} from S to G.", solver=solver.name)
    order = [_WORDS[letter] for letter in maze.order]
    return say(
        "Trace {solver} from S to G. Try neighbours in the order {order}.",
        solver=solver.name,
        order=order,
    )


def step_table(timeline: Timeline) -> Iterator[list[object]]:
    """A row for each cell that is explored or backed out of, and what then waits."""
    container = timeline.solver.container
    waiting = (
        say("{container} afterwards, next out first", container=container.title)
        if container
        else say("Notes")
    )
    yield [say("Step"), say("Cell"), waiting]
    steps = timeline.journal.steps
    entries = [entry for entry, step in enumerate(steps) if not isinstance(step, Added)]
    size = 0
    for number, (entry, following) in enumerate(zip(entries, [*entries[1:], len(steps)]), 1):
        timeline.seek(following)
        items = [
            say("{cell} {remark}", cell=cell, remark=remark) if remark else cell
            for cell, remark in timeline.waiting()
        ]
        check_output(size := size + 10 * len(items))
        yield [number, steps[entry].cell, items if container else timeline.sentence()]


def worksheet(maze: Maze, settings: Settings, with_answers: bool) -> Sheet:
    _check_size(maze.rows, maze.cols)
    timeline = Timeline.of(maze, settings.solver)
    outcome, rows = timeline.outcome, step_table(timeline)
    paragraphs = [settings.caption, _task(maze, settings)]
    if with_answers:
        paragraphs += [
            answer(outcome),
            path_text(maze, outcome.cells, settings.notation, settings.base),
        ]
        svg = picture_svg(Picture(maze, path=outcome.cells), base=settings.base)
        return Sheet(say("Answer key"), paragraphs, svg, tuple(rows))
    # Whole pages of rows, so that their number does not give the answer away.
    needed = sum(not isinstance(step, Added) for step in timeline.journal.steps)
    more_pages = min(max(0, -(-(needed - _ROWS_ON_FIRST_PAGE) // _ROWS_ON_A_PAGE)), 3)
    count = _ROWS_ON_FIRST_PAGE + more_pages * _ROWS_ON_A_PAGE
    table = next(rows), *([number, "", ""] for number in range(1, count + 1))
    return Sheet(
        say("Worksheet"),
        [_NAME, *paragraphs],
        picture_svg(Picture(maze), base=settings.base),
        table,
    )


def class_set(
    key: str, rows: int, cols: int, first_seed: int, count: int, settings: Settings
) -> Iterator[Sheet]:
    _check_size(rows, cols)
    if not 1 <= count <= _MOST_STUDENTS:
        raise MazeError(say("A class set is for 1 to {limit} students.", limit=_MOST_STUDENTS))
    answers: list[list[object]] = [
        [say("Maze"), say("Seed"), say("Moves"), say("Explored"), say("Path")]
    ]
    for number in range(1, count + 1):
        seed = first_seed + number - 1
        maze = with_rules(
            make(key, rows, cols, seed),
            settings.solver,
            settings.order,
            heuristic=settings.heuristic,
        )
        outcome = run(maze, settings.solver)
        path = path_text(maze, outcome.cells, settings.notation, settings.base)
        answers.append([number, str(seed), outcome.moves, outcome.explored, path])
        svg = picture_svg(Picture(maze), base=settings.base)
        yield Sheet(say("Maze {number}", number=number), [_NAME, _task(maze, settings)], svg)
    yield Sheet(say("Answer key"), [_task(maze, settings)], table=tuple(answers))
