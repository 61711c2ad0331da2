"""What there is to draw at one moment, whatever it is drawn on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from maze.grid import Cells, Mask
from maze.model import Maze
from maze.steps import Place


class Shape(NamedTuple):
    """An SVG path in units of cells, filled unless it has a width. Colours are palette names."""

    path: str
    colour: str
    width: float = 0
    dashed: bool = False


class Label(NamedTuple):
    row: float
    col: float
    text: str
    colour: str = "ink"
    size: float = 0.42


@dataclass
class Picture:
    maze: Maze
    states: Any = None  # what is known of each cell: an array, or anything sliced like one
    distances: Any = None
    labelled: bool = False
    label_offset: int = 0
    path: Cells | None = None
    trail: Cells | None = None
    loop: Cells | None = None
    fault: Cells | None = None  # a wrong move
    current: Place | None = None
    walker: tuple[Place, str] | None = None
    hidden: Mask | None = None
    shapes: Sequence[Shape] = ()
    labels: Sequence[Label] = ()
    title: str = ""
