"""Everything about a lesson, apart from its maze, that a link keeps."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from maze.errors import MAX_LAYERS, MazeError, check_choice
from maze.formats import FORMATS, is_picture
from maze.formats.clean import unify_line_ends
from maze.formats.decode import decode
from maze.formats.options import MEANINGS, Options
from maze.grid import Cell
from maze.messages import say
from maze.solvers import SOLVERS
from maze.solvers.heuristics import HEURISTICS
from maze.solving import checked_order
from maze.views.text import NOTATIONS

END = -1  # the step after which a run has ended, however long it is
LONGEST_TEXT = 200_000  # a text box grows sluggish beyond this
CHOICES: dict[str, Any] = {
    "mode": ("solve", "compare", "route", "play", "code", "check"),
    "solver": SOLVERS,
    "heuristic": ("", *HEURISTICS),
    "notation": NOTATIONS,
    "labels": ("", "none", "plain", "textbook"),
    "output": ("", "render-grid", "picture", "frames", "path", "results"),
    "game": ("walk", "predict"),
    "net_order": ("listed", "shortest", "longest"),
    "layer_view": ("together", "apart"),
}
_RANGES = {"base": (0, 1), "layers": (1, MAX_LAYERS), "step": (END, 2**31), "index": (0, 2**31)}


class Attachment(NamedTuple):
    """A picture or a large file, which stays out of the text box."""

    name: str
    data: bytes


Source = str | Attachment


@dataclass(frozen=True)
class Settings:
    """A link leaves out what has its default, so no default here may ever change."""

    mode: str = "solve"
    options: Options = Options()  # noqa: RUF009
    index: int = 0  # which maze of several
    start: Cell | None = None
    goal: Cell | None = None
    solver: str = "bfs"
    order: str = ""  # empty for the solver's own
    diagonal: bool = False
    heuristic: str = ""
    base: int = 0
    notation: str = "pairs"
    labels: str = ""
    waves: bool = False
    output: str = ""
    step: int = 0
    rivals: tuple[str, ...] = ("bfs", "dfs")
    game: str = "walk"
    fog: bool = False
    layers: int = 2
    net_order: str = "shortest"
    rip_up: bool = False
    layer_view: str = "together"
    caption: str = ""
    hide: bool = False
    embed: bool = False


def checked(name: str, value: Any) -> Any:
    """A setting's value from JSON, or an error if it cannot be one."""
    if name in CHOICES:
        check_choice(value, CHOICES[name])
    elif name == "order" and value:
        return checked_order(value)
    elif name == "rivals" and isinstance(value, list) and 2 <= len(value) <= 4:
        return tuple(checked("solver", key) for key in value)
    elif name in ("start", "goal") and isinstance(value, list) and len(value) == 2:
        return tuple(checked("index", part) for part in value)
    elif name == "options" and isinstance(value, dict):
        options = Options(str(value.get("format", "")), str(value.get("wall", "")),
                          dict(value.get("meanings", {})), bool(value.get("literal")))  # fmt: skip
        check_choice(options.format, ("", *FORMATS))
        for meaning in options.meanings.values():
            check_choice(meaning, MEANINGS)
        return options
    elif type(value) is not type(getattr(Settings, name)) or (
        name in _RANGES and not _RANGES[name][0] <= value <= _RANGES[name][1]
    ):
        raise MazeError(say("The setting “{name}” has a value that it cannot take.", name=name))
    return value


def source_of(data: bytes, name: str = "") -> Source:
    """A file as text, if it is text that a text box can hold."""
    if is_picture(data) or len(data) > LONGEST_TEXT:
        return Attachment(name, data)
    return unify_line_ends(decode(data)[0])
