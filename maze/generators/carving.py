"""What generators share: the field of cells, seeded chance, and the steps that they report."""

import random
from collections.abc import Generator, Sequence
from typing import TypeVar

from maze.grid import Cell
from maze.steps import FRONTIER, UNSEEN, VISITED, Step

T = TypeVar("T")
Carving = Generator[Step, None, None]


class Begun(Step):
    state = VISITED


class Carved(Step):
    """The wall between the cell and its source came down."""

    state, door = VISITED, False


class Walled(Step):
    """A wall went up between the cell and its source."""

    door = True


class Wandered(Step):
    """A random walk passed through, and carved nothing."""


class Pending(Step):
    """May be joined to the maze soon."""

    state = FRONTIER


class Erased(Step):
    state = UNSEEN


class Dice:
    """Built on random() alone: nothing else in Python is promised to repeat across versions."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def take(self, items: list[T]) -> T:
        """Remove any one item."""
        place = self.below(len(items))
        items[place], items[-1] = items[-1], items[place]
        return items.pop()


class Field:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols, self.size = rows, cols, rows * cols

    def cells(self) -> Generator[Cell, None, None]:
        return ((row, col) for row in range(self.rows) for col in range(self.cols))

    def any_cell(self, dice: Dice) -> Cell:
        return divmod(dice.below(self.size), self.cols)

    def around(self, cell: Cell) -> list[Cell]:
        row, col = cell
        four = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
        return [(r, c) for r, c in four if 0 <= r < self.rows and 0 <= c < self.cols]


class CellSet:
    """A set of a field's cells at one byte each; a real set of millions would not fit a tab."""

    def __init__(self, field: Field, *cells: Cell) -> None:
        self._cols, self._members, self._count = field.cols, bytearray(field.size), 0
        for cell in cells:
            self.add(cell)

    def add(self, cell: Cell) -> None:
        self._count += cell not in self
        self._members[cell[0] * self._cols + cell[1]] = 1

    def __contains__(self, cell: Cell) -> bool:
        return self._members[cell[0] * self._cols + cell[1]] == 1

    def __len__(self) -> int:
        return self._count
