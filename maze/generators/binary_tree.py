from maze.generators.carving import Carved, Carving, Dice, Field


def binary_tree(field: Field, dice: Dice) -> Carving:
    """Open each cell to the north or the west."""
    for cell in field.cells():
        earlier = [c for c in field.around(cell) if c < cell]
        if earlier:
            yield Carved(cell, dice.pick(earlier))
