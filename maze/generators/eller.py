from maze.generators.carving import Carved, Carving, Dice, Field
from maze.generators.kruskal import region


def eller(field: Field, dice: Dice) -> Carving:
    """Join sets along a row; send each one down."""
    above: dict[int, int] = {}
    for row in range(field.rows):
        last = row == field.rows - 1
        # A set is led by one of its columns.
        leader = [above.get(c, c) for c in range(field.cols)]
        for col in range(1, field.cols):
            left, right = region(leader, col - 1), region(leader, col)
            if left != right and (last or dice.chance(0.5)):
                leader[right] = left
                yield Carved((row, col), (row, col - 1))
        sets: dict[int, list[int]] = {}
        for col in range(0 if last else field.cols):
            sets.setdefault(region(leader, col), []).append(col)
        above = {}
        for members in sets.values():
            sure = dice.take(members)
            for col in [sure, *(c for c in members if dice.chance(0.4))]:
                above[col] = sure
                yield Carved((row + 1, col), (row, col))
