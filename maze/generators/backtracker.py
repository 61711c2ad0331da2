from maze.generators.carving import Begun, Carved, Carving, CellSet, Dice, Field
from maze.steps import Abandoned


def backtracker(field: Field, dice: Dice) -> Carving:
    """Carve onwards at random; back up when stuck."""
    stack = [field.any_cell(dice)]
    made = CellSet(field, *stack)
    yield Begun(stack[0])
    while stack:
        cell = stack[-1]
        new = [c for c in field.around(cell) if c not in made]
        if new:
            near = dice.pick(new)
            made.add(near)
            stack.append(near)
            yield Carved(near, cell)
        else:
            stack.pop()
            yield Abandoned(cell)
