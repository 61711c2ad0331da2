"""Run a solver to its end: check its settings, choose its version and word the outcome."""

from dataclasses import replace

from maze.errors import MazeError, check_choice
from maze.grid import Cells
from maze.messages import say
from maze.model import Maze, Outcome, path_cost
from maze.solvers import SOLVERS
from maze.solvers.heuristics import HEURISTICS, overestimates
from maze.steps import Ending, Place

TEXTBOOK_CELLS = 16_384  # up to 128 × 128, a run matches a hand trace step for step
_COMPASS = str.maketrans("NSWE", "UDLR", ", ")


def is_large(maze: Maze) -> bool:
    return maze.grid.size > TEXTBOOK_CELLS


def checked_order(order: str) -> str:
    """An order of neighbours as the letters U, D, L and R; compass letters are accepted too."""
    letters = str(order).upper().translate(_COMPASS)
    if sorted(letters) != sorted("UDLR"):
        raise MazeError(say("The order must name each of U, D, L and R once, such as RDLU."))
    return letters


def with_rules(
    maze: Maze, key: str, order: str | None = None, diagonal: bool = False, heuristic: str = ""
) -> Maze:
    """The maze as this solver will see it."""
    check_choice(key, SOLVERS)
    solver = SOLVERS[key]
    if diagonal and not solver.diagonal:
        raise MazeError(say("{solver} cannot take diagonal moves.", solver=solver.name))
    if heuristic:
        check_choice(heuristic, HEURISTICS)
    order = checked_order(order or solver.order or "UDLR")
    return replace(maze, order=order, diagonal=bool(diagonal), heuristic=heuristic)


def run(maze: Maze, key: str) -> Outcome:
    """Solve a maze that has its rules."""
    if maze.error:
        return Outcome("error", notes=(maze.error.message,))
    if is_large(maze):
        from maze.fast import run_tuned

        return run_tuned(maze, key).outcome
    return run_textbook(maze, key)


def run_textbook(maze: Maze, key: str) -> Outcome:
    search = SOLVERS[key].run(maze)
    explored: set[Place] = set()
    while True:
        try:
            step = next(search)
        except StopIteration as stop:
            return outcome_of(maze, key, stop.value, len(explored))
        if step.explores:
            explored.add(step.cell)


def outcome_of(maze: Maze, key: str, ending: Ending, explored: int) -> Outcome:
    notes: list[str] = []
    if SOLVERS[key].one_walker and len(maze.starts) > 1:
        note = say("This solver has one walker, so it takes the first start, {cell}.")
        notes.append(note.fill(cell=maze.start))
    if ending.status == "gave-up":
        notes.append(_why_it_gave_up(maze))
    if ending.status != "found":
        return Outcome(ending.status, explored=explored, notes=tuple(notes))
    if ending.ticks is not None:
        notes.append(say("The walk took {ticks} ticks.", ticks=ending.ticks))
    path = ending.path if isinstance(ending.path, Cells) else Cells.of(ending.path, maze.cols)
    return Outcome("found", path, path_cost(maze, path), explored, tuple(notes))


def guarantee(maze: Maze, key: str) -> str:
    """Whether this solver's path is sure to be a shortest one, under the maze's rules."""
    solver = SOLVERS[key]
    if not solver.promise:
        return say("Does not guarantee a shortest path.")
    if solver.heuristic and overestimates(maze):
        return say("No guarantee here: Manhattan distance overestimates diagonal moves.")
    if maze.grid.costs is None and not maze.diagonal:
        return say("Guarantees a shortest path.")
    if solver.promise == "cost":
        return say("Guarantees a cheapest path.")
    return say("Guarantees the fewest moves, but not the lowest cost.")


def _why_it_gave_up(maze: Maze) -> str:
    moves = run(replace(maze, starts=maze.starts[:1]), "bfs").moves
    if moves is None:
        return say("The walker is back on a cell with the same heading. No path exists.")
    return say(
        "The walker is back on a cell with the same heading, so it would loop for ever. "
        "A path of {moves} moves exists, but the goal is not beside the wall that it follows.",
        moves=moves,
    )
