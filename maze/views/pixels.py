"""The colours of a picture's cells, as one small image that the canvas stretches."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze.grid import Bytes
from maze.views.palette import DARK, FOG, LIGHT, PATH, TONES, WALL
from maze.views.picture import Picture
from maze.views.shapes import COARSE, Window

_SHADES = 8  # of each tone: towards the terrain's colour, then towards the walls'


@cache
def _colours(dark: bool) -> NDArray[np.uint32]:
    palette = DARK if dark else LIGHT

    def channels(name: str) -> Any:
        return np.array([*bytes.fromhex(palette[name][1:]), 255], np.float64)

    blends = [("terrain", share) for share in (0, 0.22, 0.38, 0.55)]
    blends += [("wall", share) for share in (0.12, 0.24, 0.4, 0.9)]
    table = [
        channels(tone) * (1 - share) + channels(to) * share
        for tone in TONES
        for to, share in blends
    ]
    return np.array(table).astype(np.uint8).view(np.uint32).ravel()


def raster(
    picture: Picture, window: Window, scale: float, dark: bool
) -> tuple[NDArray[np.uint32], tuple[float, ...]]:
    """RGBA pixels, and the left, top, width and height, in cells, that they cover."""
    grid = picture.maze.grid
    top, left = window[0].start, window[1].start
    per_cell = scale / 2 if grid.thin else scale
    if per_cell < 1:
        stride = int(np.ceil(1 / scale))
        tones = _sampled(picture, window, stride)
        area = left, top, tones.shape[1] * stride, tones.shape[0] * stride
    elif grid.thin and scale < COARSE:
        tones = _squares(picture, window)
        area = left - 0.25, top - 0.25, tones.shape[1] / 2, tones.shape[0] / 2
    else:
        tones = _cells(picture, window)
        if scale < COARSE:
            _mark_path(picture, tones, window, 1)
        area = left, top, tones.shape[1], tones.shape[0]
    return _colours(dark).take(tones), area


def _states(picture: Picture, window: Window) -> Bytes:
    shape = picture.maze.grid.solid[window].shape
    states: Bytes = np.zeros(shape, np.uint8) if picture.states is None else picture.states[window]
    return states * np.uint8(_SHADES)


def _cells(picture: Picture, window: Window) -> Bytes:
    grid, tones = picture.maze.grid, _states(picture, window)
    if grid.costs is not None:
        for dearer_than in (1, 4, 8):
            tones += grid.costs[window] > dearer_than
    tones[grid.solid[window]] = WALL * _SHADES
    if picture.hidden is not None:
        tones[picture.hidden[window]] = FOG * _SHADES
    return tones


def _squares(picture: Picture, window: Window) -> Bytes:
    rows, cols = window
    walls = picture.maze.grid.walls[
        2 * rows.start : 2 * rows.stop + 1, 2 * cols.start : 2 * cols.stop + 1
    ]
    cells = _cells(picture, window)
    _mark_path(picture, cells, window, 1)
    tones = np.zeros(walls.shape, np.uint8)
    tones[1::2, 1::2] = cells
    tones[2:-1:2, 1::2] = np.minimum(cells[1:], cells[:-1])
    tones[1::2, 2:-1:2] = np.minimum(cells[:, 1:], cells[:, :-1])
    tones[walls] = WALL * _SHADES
    return tones


def _sampled(picture: Picture, window: Window, stride: int) -> Bytes:
    """Four cells stand for each pixel: one alone could fall on a wall every time."""
    grid, (rows, cols) = picture.maze.grid, window
    shape = grid.solid[rows, cols][::stride, ::stride].shape
    tones, walls = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
    for down, right in ((0, 0), (1, 1), (0, 1), (1, 0))[: 1 if grid.thin else 4]:
        part = (
            slice(rows.start + down, rows.stop, stride),
            slice(cols.start + right, cols.stop, stride),
        )
        solid = grid.solid[part]
        fits = slice(solid.shape[0]), slice(solid.shape[1])
        walls[fits] += solid
        np.maximum(tones[fits], _states(picture, part), out=tones[fits])
    walls += grid.thin
    tones += walls + (walls > 0) * np.uint8(3)
    _mark_path(picture, tones, window, stride)
    return tones


def _mark_path(picture: Picture, tones: Bytes, window: Window, stride: int) -> None:
    for cells in filter(None, (picture.path, picture.trail, picture.loop)):
        rows, cols = cells.axes
        rows, cols = (rows - window[0].start) // stride, (cols - window[1].start) // stride
        inside = (rows >= 0) & (rows < len(tones)) & (cols >= 0) & (cols < tones.shape[1])
        tones[rows[inside], cols[inside]] = PATH * _SHADES
