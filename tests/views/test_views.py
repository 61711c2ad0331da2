from xml.etree import ElementTree

import pytest

import maze
from maze.views.picture import Label, Picture
from maze.views.pixels import raster
from maze.views.svg import picture_svg
from maze.views.text import csv_text, frames
from maze.views.viewport import Camera, Viewport


def test_text_stays_text_in_svg_and_csv():
    picture = Picture(maze.generate("prim", 2, 2, 1), labels=[Label(0, 0, "<script>&")])
    assert "<script>&" in [node.text for node in ElementTree.fromstring(picture_svg(picture))]
    assert csv_text([["=1+1", " @x", "a,b", -1]]) == "'=1+1,' @x,\"a,b\",-1\r\n"


def test_frames_past_the_limit_are_refused():
    with pytest.raises(maze.MazeError, match="64 MB"):
        frames(maze.from_array([[0] * 9000]))


def test_zooming_keeps_the_point_under_the_pointer():
    camera = Camera(zoom=2)

    def view():
        return Viewport((0, 0, 800, 600), 1000, 1000, camera, 1, False)

    before = view().point(300, 200)
    view().zoom(2, 300, 200)
    assert view().point(300, 200) == pytest.approx(before, abs=0.5)


@pytest.mark.parametrize("scale", [0.2, 0.7, 1.5, 3, 20])
def test_a_path_shows_at_every_scale_that_draws_it_as_pixels(scale):
    m = maze.generate("wilson", 41, 37, 1)
    window = slice(0, 41), slice(3, 37)
    bare, solved = (
        raster(Picture(m, path=path), window, scale, False)[0]
        for path in (None, maze.solve(m).cells)
    )
    assert (bare != solved).any() == (scale < 5)
