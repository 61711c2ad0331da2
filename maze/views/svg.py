"""Pictures as SVG, for export, print and the legend."""

from html import escape

from maze.grid import Cells
from maze.model import Maze
from maze.views import shapes
from maze.views.palette import LIGHT, TONES, Palette
from maze.views.picture import Label, Picture, Shape

_CELL = 24


def maze_svg(maze: Maze, path: Cells | None = None) -> str:
    return picture_svg(Picture(maze, path=path))


def picture_svg(
    picture: Picture, palette: Palette = LIGHT, base: int | None = None, margin: float = 0.5
) -> str:
    """With a `base`, rows and columns are numbered from it."""
    grid = picture.maze.grid
    window = slice(0, grid.rows), slice(0, grid.cols)
    drawn = []
    if picture.states is not None:
        states = picture.states[window]
        drawn += [Shape(shapes.blocks(states == state), TONES[state]) for state in range(1, 6)]
    drawn.append(Shape(shapes.blocks(grid.solid), "wall"))
    if base is not None:
        drawn.append(shapes.grid_lines(window))
    if grid.thin:
        drawn.append(shapes.thin_walls(grid.walls, window))
    above, labels = shapes.overlay(picture, window, _CELL)
    before = margin
    if base is not None:
        before = 1
        labels += [Label(row, -1, str(row + base), "faint") for row in range(grid.rows)]
        labels += [Label(-1, col, str(col + base), "faint") for col in range(grid.cols)]
    width, height = grid.cols + before + margin, grid.rows + before + margin
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-before} {-before} {width} {height}" '
        f'width="{width * _CELL:.0f}" height="{height * _CELL:.0f}" stroke-linecap="round" '
        'stroke-linejoin="round" font-family="sans-serif" font-weight="600" text-anchor="middle">'
    )
    paper = Shape(f"M{-before} {-before}h{width}v{height}h{-width}z", "paper")
    elements = [_path(shape, palette) for shape in (paper, *drawn, *above) if shape.path]
    elements += [_text(label, palette) for label in labels]
    return "\n".join([head, *elements, "</svg>\n"])


def _path(shape: Shape, palette: Palette) -> str:
    colour = palette[shape.colour]
    if not shape.width:
        return f'<path d="{shape.path}" fill="{colour}"/>'
    dashes = f' stroke-dasharray="{2 * shape.width:.3g}"' if shape.dashed else ""
    stroke = f'stroke="{colour}" stroke-width="{shape.width}"{dashes}'
    return f'<path d="{shape.path}" fill="none" {stroke}/>'


def _text(label: Label, palette: Palette) -> str:
    # Scaled down from a usual size, since browsers enforce a smallest font.
    place = f"translate({label.col + 0.5:g} {label.row + 0.5:g}) scale({label.size / 16:.4f})"
    style = f'y="5.6" font-size="16" fill="{palette[label.colour]}"'
    return f'<text transform="{place}" {style}>{escape(label.text)}</text>'
