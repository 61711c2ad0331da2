from maze.generators.carving import Carved, Carving, Dice, Field


def kruskal(field: Field, dice: Dice) -> Carving:
    """Remove random walls that part two regions."""
    leader = list(range(field.size))
    # Two walls to a cell: on its right, and below.
    walls = list(range(2 * field.size))
    while walls:
        one, below = divmod(dice.take(walls), 2)
        row, col = cell = divmod(one, field.cols)
        near = row + below, col + 1 - below
        if near[0] == field.rows or near[1] == field.cols:
            continue
        ours = region(leader, one)
        theirs = region(leader, near[0] * field.cols + near[1])
        if ours != theirs:
            leader[theirs] = ours
            yield Carved(near, cell)


def region(leader: list[int], cell: int) -> int:
    while leader[cell] != cell:
        leader[cell] = leader[leader[cell]]  # shorten the way for next time
        cell = leader[cell]
    return cell
