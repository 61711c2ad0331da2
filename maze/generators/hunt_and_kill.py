from maze.generators.carving import Begun, Carved, Carving, CellSet, Dice, Field


def hunt_and_kill(field: Field, dice: Dice) -> Carving:
    """Walk until stuck, then hunt for a new cell."""
    made = CellSet(field)
    for cell in field.cells():
        if cell in made:
            continue
        inside = [c for c in field.around(cell) if c in made]
        made.add(cell)
        yield Carved(cell, dice.pick(inside)) if inside else Begun(cell)
        while new := [c for c in field.around(cell) if c not in made]:
            near = dice.pick(new)
            made.add(near)
            yield Carved(near, cell)
            cell = near
