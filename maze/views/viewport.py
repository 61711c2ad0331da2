"""Where a maze lies on the canvas: fitting, zooming and panning, in device pixels."""

import math
from dataclasses import dataclass

from maze.views.shapes import Window

Rectangle = tuple[float, float, float, float]  # left, top, width, height
_LARGEST_CELL = 96  # CSS pixels


@dataclass
class Camera:
    """Shared by all panes. The centre is a share of the maze's height and width."""

    zoom: float = 1
    down: float = 0.5
    across: float = 0.5


class Viewport:
    def __init__(
        self, pane: Rectangle, rows: int, cols: int, camera: Camera, ratio: float, titled: bool
    ) -> None:
        self.rows, self.cols, self.camera, self.ratio = rows, cols, camera, ratio
        side, head, foot = (14 + 7 * len(str(rows))) * ratio, (22 + 24 * titled) * ratio, 8 * ratio
        self.pane = pane
        left, top = pane[0] + side, pane[1] + head
        width, height = (
            max(pane[2] - side - foot * (1 + (cols > 99)), 1),
            max(pane[3] - head - foot, 1),
        )
        self.area: Rectangle = left, top, width, height
        self._fitted = min(width / cols, height / rows, _LARGEST_CELL * ratio)
        scale = self._fitted * camera.zoom
        self.scale = math.floor(scale) if scale >= 6 else scale  # whole pixels keep edges sharp
        self.left = round(left + _offset(width, cols * self.scale, camera.across))
        self.top = round(top + _offset(height, rows * self.scale, camera.down))

    def point(self, x: float, y: float) -> tuple[float, float]:
        """The row and column, with fractions, at a pixel."""
        return (y - self.top) / self.scale, (x - self.left) / self.scale

    @property
    def window(self) -> Window:
        left, top, width, height = self.area
        (row, col), (end_row, end_col) = (
            self.point(left, top),
            self.point(left + width, top + height),
        )
        return (
            slice(max(0, int(row)), min(self.rows, math.ceil(end_row))),
            slice(max(0, int(col)), min(self.cols, math.ceil(end_col))),
        )

    def pan(self, right: float, down: float) -> None:
        left, top, width, height = self.area
        self._centre_on(*self.point(left + width / 2 - right, top + height / 2 - down))

    def zoom(self, factor: float, x: float | None = None, y: float | None = None) -> None:
        """Keep the point under (x, y), by default the middle, where it is."""
        left, top, width, height = self.area
        middle = left + width / 2, top + height / 2
        x, y = middle if x is None or y is None else (x, y)
        row, col = self.point(x, y)
        most = max(1, _LARGEST_CELL * self.ratio / self._fitted)
        self.camera.zoom = min(max(self.camera.zoom * factor, 1), most)
        scale = self._fitted * self.camera.zoom
        self._centre_on(row + (middle[1] - y) / scale, col + (middle[0] - x) / scale)

    def reveal(self, row: int, col: int) -> None:
        rows, cols = self.window
        if not (rows.start < row < rows.stop - 1 and cols.start < col < cols.stop - 1):
            self._centre_on(row + 0.5, col + 0.5)

    def numbered(self, span: slice, room: float, base: int) -> list[int]:
        """The rows or columns in a span that get a number, at least `room` pixels apart."""
        steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
        every = next((step for step in steps if step * self.scale >= room), 10**9)
        return list(range(span.start + -(span.start + base) % every, span.stop, every))

    def _centre_on(self, row: float, col: float) -> None:
        self.camera.down, self.camera.across = row / self.rows, col / self.cols


def _offset(room: float, size: float, centre: float) -> float:
    if size <= room:
        return (room - size) / 2
    return min(0, max(room - size, room / 2 - centre * size))


def panes(width: float, height: float, count: int, rows: int, cols: int) -> list[Rectangle]:
    """Split the canvas in the way that leaves each maze largest."""

    def cell_size(across: int) -> float:
        return min((width / across - 40) / cols, (height / math.ceil(count / across) - 54) / rows)

    across = max(range(1, count + 1), key=cell_size)
    each = width / across, height / math.ceil(count / across)
    return [(place % across * each[0], place // across * each[1], *each) for place in range(count)]
