from maze.generators.carving import Carved, Carving, Dice, Field


def sidewinder(field: Field, dice: Dice) -> Carving:
    """Carve runs east; open each to the north once."""
    for row in range(field.rows):
        first = 0
        for col in range(field.cols):
            at_edge = col == field.cols - 1
            if not at_edge and (row == 0 or dice.chance(0.5)):
                yield Carved((row, col + 1), (row, col))
            elif row > 0:
                door = first + dice.below(col + 1 - first)
                yield Carved((row, door), (row - 1, door))
                first = col + 1
