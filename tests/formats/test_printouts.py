import numpy as np
import pytest

import maze


@pytest.mark.parametrize("printed", [str, repr])
def test_a_printout_with_rows_left_out_is_refused(printed):
    with pytest.raises(maze.MazeError, match="left out") as caught:
        maze.read(printed(np.tile([[0, 1, 0, 0, 0], [0, 0, 0, 0, 0]], (150, 1))))
    assert caught.value.line == 4


@pytest.mark.parametrize("cols", [4, 5, 6, 7, 12])
def test_a_data_frame_with_row_and_column_numbers(cols):
    walls = np.ones((6, cols), np.bool_)
    walls[1:-1, 1:-1] = False
    rows = [f"{row}  " + " ".join(map(str, walls[row] * 1)) for row in range(6)]
    (read,) = maze.read("\n".join(["   " + " ".join(map(str, range(cols))), *rows]))
    assert np.array_equal(read.grid.walls, walls)
