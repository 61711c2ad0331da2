from maze.generators.carving import Begun, Carved, Carving, CellSet, Dice, Field, Pending
from maze.grid import Cell


def prim(field: Field, dice: Dice) -> Carving:
    """Grow the maze by a random cell on its edge."""
    cell = field.any_cell(dice)
    made, seen = CellSet(field), CellSet(field, cell)
    edge: list[Cell] = []
    yield Begun(cell)
    while True:
        made.add(cell)
        for near in field.around(cell):
            if near not in seen:
                seen.add(near)
                edge.append(near)
                yield Pending(near)
        if not edge:
            return
        cell = dice.take(edge)
        inside = [c for c in field.around(cell) if c in made]
        yield Carved(cell, dice.pick(inside))
