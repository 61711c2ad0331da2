from maze.generators.carving import Begun, Carved, Carving, CellSet, Dice, Erased, Field, Pending
from maze.grid import Cell


def wilson(field: Field, dice: Dice) -> Carving:
    """Add random walks, with their loops erased."""
    root = field.any_cell(dice)
    made = CellSet(field, root)
    yield Begun(root)
    for cell in field.cells():
        walk: dict[Cell, None] = {}
        while cell not in made:
            if cell in walk:
                while (last := next(reversed(walk))) != cell:
                    walk.popitem()
                    yield Erased(last)
            else:
                walk[cell] = None
                yield Pending(cell)
            cell = dice.pick(field.around(cell))
        for earlier in reversed(walk):
            made.add(earlier)
            yield Carved(earlier, cell)
            cell = earlier
