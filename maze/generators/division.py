from maze.generators.carving import Carving, Dice, Field, Walled


def division(field: Field, dice: Dice) -> Carving:
    """Split each room by a wall with one door."""
    rooms = [(range(field.rows), range(field.cols))]
    while rooms:
        rows, cols = rooms.pop()
        if len(rows) == 1 or len(cols) == 1:
            continue
        if dice.chance(len(rows) ** 3 / (len(rows) ** 3 + len(cols) ** 3)):
            cut, door = 1 + dice.below(len(rows) - 1), dice.pick(cols)
            for col in cols:
                if col != door:
                    yield Walled((rows[cut], col), (rows[cut - 1], col))
            rooms += (rows[cut:], cols), (rows[:cut], cols)
        else:
            cut, door = 1 + dice.below(len(cols) - 1), dice.pick(rows)
            for row in rows:
                if row != door:
                    yield Walled((row, cols[cut]), (row, cols[cut - 1]))
            rooms += (rows, cols[cut:]), (rows, cols[:cut])
