from maze.generators.carving import Begun, Carved, Carving, CellSet, Dice, Field, Wandered


def aldous_broder(field: Field, dice: Dice) -> Carving:
    """Wander, and carve into each new cell."""
    cell = field.any_cell(dice)
    made = CellSet(field, cell)
    yield Begun(cell)
    while len(made) < field.size:
        near = dice.pick(field.around(cell))
        if near in made:
            yield Wandered(near)
        else:
            made.add(near)
            yield Carved(near, cell)
        cell = near
