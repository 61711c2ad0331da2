"""The page's state, and the commands that change it."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from maze.errors import MazeError
from maze.formats import holds_board, is_board, read_mazes
from maze.formats.options import Options
from maze.formats.write import joined, restate
from maze.grid import Cell
from maze.lesson.examples import EXAMPLES, FIRST
from maze.lesson.links import Forms, Linker
from maze.lesson.settings import END, Attachment, Settings, Source, source_of
from maze.messages import say
from maze.model import Maze
from maze.solvers import SOLVERS
from maze.solving import with_rules

_ABOUT_ONE_MAZE = ("options", "index", "start", "goal", "step", "caption", "hide", "output")
_UNDO_DEPTH = 100
_SMALL_EDIT = 12  # characters, or a fifth of the text; more is a new maze, with no old choices


class Snapshot(NamedTuple):
    source: Source
    settings: Settings


def read_source(source: Source, options: Options) -> list[Maze]:
    return read_mazes(source if isinstance(source, str) else source.data, options)


def restated(mazes: list[Maze]) -> tuple[Source, Options]:
    """A source that reads as these mazes."""
    texts, options = zip(*map(restate, mazes))
    text = joined(texts, options[0].format)
    return source_of(text.encode(), "maze.txt"), options[0]


class Lesson:
    """`mazes` are from the last input that could be read; `error` is about the latest."""

    def __init__(self) -> None:
        self.source: Source = ""
        self.settings = Settings()
        self.mazes: list[Maze] = []
        self.error: MazeError | None = None
        self.unread = True
        self.notices: list[str] = []
        self.pairs: list[Maze] = []  # from a .scen file
        self.linker = Linker("", [])
        self.undoable: list[Snapshot] = []
        self.redoable: list[Snapshot] = []
        self._edited = False

    @property
    def maze(self) -> Maze:
        """The chosen maze with the chosen ends. Raises MazeError if there is no such maze."""
        if self.error:
            raise self.error
        chosen = self.mazes[min(self.settings.index, len(self.mazes) - 1)]
        if chosen.error:
            raise chosen.error
        return chosen.with_ends(self.settings.start, self.settings.goal)

    @property
    def all_mazes(self) -> list[Maze]:
        """Every maze of the input, the chosen one with its chosen ends."""
        mazes = list(self.mazes)
        with suppress(MazeError):
            mazes[self.settings.index] = self.maze
        return mazes

    def ruled(self, maze: Maze, solver: str) -> Maze:
        settings = self.settings
        diagonal = settings.diagonal and SOLVERS[solver].diagonal
        return with_rules(maze, solver, settings.order, diagonal, settings.heuristic)

    def change(self, **changes: Any) -> None:
        self.unread |= changes.get("options", self.settings.options) != self.settings.options
        self.settings = replace(self.settings, **changes)

    def load(self, source: Source, settings: Settings) -> None:
        self.source, self.settings, self.unread = source, settings, True
        self.notices, self.pairs, self._edited = [], [], False
        self.linker = Linker(source, [])

    def open(self, source: Source, **changes: Any) -> None:
        """A new input. The solver stays, but no choice about the old maze does."""
        forgotten = {name: getattr(Settings, name) for name in _ABOUT_ONE_MAZE}
        self.load(source, replace(self.settings, **forgotten | changes))

    def open_example(self, key: str) -> None:
        self.remember()
        example = EXAMPLES[key]
        self.load(example.text, Settings(**example.settings))

    def type(self, text: str) -> None:
        self.redoable.clear()
        if isinstance(self.source, str) and _changed_length(self.source, text) <= max(
            _SMALL_EDIT, len(text) // 5
        ):
            self.load(text, replace(self.settings, step=END if self.settings.step == END else 0))
            self._edited = True
        else:
            self.remember()
            self.open(text)

    def accept(self, result: list[Maze] | MazeError, forms: Forms | None = None) -> None:
        """Take the result of reading the source."""
        self.unread = False
        if isinstance(result, MazeError):
            self.error, self.linker = result, Linker(self.source, [])
            return
        if self._edited and [(m.starts, m.goals) for m in self.mazes] != [
            (m.starts, m.goals) for m in result
        ]:
            self.change(start=None, goal=None)  # the text has moved its own ends
        self.mazes, self.error, self.linker = result, None, Linker(self.source, result, forms)
        self.change(index=min(self.settings.index, len(result) - 1))

    def move_end(self, name: str, cell: Cell) -> None:
        """Raises MazeError, and changes nothing, if the cell is not floor."""
        self.mazes[self.settings.index].with_ends(**{name: cell})
        self.remember()
        self.change(**{name: cell}, step=END if self.settings.step else 0)

    def redraw(self, drawn: Maze) -> None:
        """Replace the chosen maze, and let the text follow."""
        if any(maze.error for maze in self.mazes):
            raise MazeError(say("Mend the broken maze in the text before drawing."))
        mazes = list(self.mazes)
        mazes[self.settings.index] = drawn
        self.adopt(mazes, replace(self.settings, start=None, goal=None, step=END))

    def adopt(
        self, mazes: list[Maze], settings: Settings, text: tuple[Source, Options] | None = None
    ) -> None:
        """Take mazes that came with no text, and write it."""
        source, options = text or restated(mazes)
        self.load(
            source, replace(settings, options=options, index=min(settings.index, len(mazes) - 1))
        )
        if isinstance(source, Attachment):
            self.accept(mazes)
            return
        self.accept(read_mazes(source, options))
        wanted, got = mazes[self.settings.index], self.mazes[self.settings.index]
        if settings.start is None and wanted.starts != got.starts:
            self.change(start=wanted.start)
        if settings.goal is None and wanted.goals and wanted.goals != got.goals:
            self.change(goal=wanted.goals[0])

    def switch_mode(self, mode: str) -> None:
        """A board can only be routed, so leaving that mode returns to the last maze."""
        if mode != "route" and _is_board(self.source):
            mazes = (then for then in reversed(self.undoable) if not _is_board(then.source))
            earlier = next(mazes, Snapshot(EXAMPLES[FIRST].text, Settings()))
            self.remember()
            self.load(*earlier)
        self.change(mode=mode, step=0)

    def remember(self) -> None:
        """Make the present state the one that undo returns to."""
        if self.source:
            # Of files, which can be large, only the latest is kept.
            newer_file = isinstance(self.source, Attachment)
            kept = [
                then
                for then in self.undoable[-_UNDO_DEPTH:]
                if isinstance(then.source, str) or then.source is self.source or not newer_file
            ]
            self.undoable = [*kept, Snapshot(self.source, self.settings)]
        self.redoable.clear()

    def undo(self) -> None:
        self._travel(self.undoable, self.redoable)

    def redo(self) -> None:
        self._travel(self.redoable, self.undoable)

    def _travel(self, origin: list[Snapshot], other: list[Snapshot]) -> None:
        if origin:
            other.append(Snapshot(self.source, self.settings))
            source, then = origin.pop()
            kept = {name: getattr(then, name) for name in _ABOUT_ONE_MAZE if name != "step"}
            step = END if self.settings.step else 0
            self.load(source, replace(self.settings, step=step, **kept))


def _is_board(source: Source) -> bool:
    try:
        return is_board(source) if isinstance(source, str) else holds_board(source.data)
    except MazeError:  # not text; reading it has said so
        return False


def _changed_length(old: str, new: str) -> int:
    """How many characters lie between the texts' common beginning and their common end."""
    same = _common(old, new)
    same += _common(old[same:][::-1], new[same:][::-1])
    return max(len(old), len(new)) - same


def _common(one: str, other: str) -> int:
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if one[:middle] == other[:middle] else (low, middle - 1)
    return low
