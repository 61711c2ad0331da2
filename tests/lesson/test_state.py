from hypothesis import given
from hypothesis import strategies as st

import maze
from maze.lesson import drawing
from maze.lesson.settings import Settings
from maze.lesson.state import Lesson, read_source
from tests.samples import classic, mazes, seeded


def typed(lesson, text):
    lesson.type(text)
    lesson.accept(read_source(text, lesson.settings.options))
    return lesson


def test_a_small_edit_keeps_moved_ends_and_a_new_maze_drops_them():
    lesson = typed(Lesson(), classic("depth-first.txt"))
    lesson.move_end("goal", (1, 3))
    assert "first and last" not in str(lesson.maze.reading.notes)
    assert typed(
        lesson, lesson.source.replace("0, 1, 0, 1, 0, 1, 1", "0, 0, 0, 1, 0, 1, 1")
    ).maze.goals == [(1, 3)]
    assert typed(lesson, classic("board.txt")).maze.goals == [(6, 6)]


def test_drawing_on_one_maze_of_a_file_keeps_the_others_and_opens_new_exits():
    lesson = typed(Lesson(), classic("multi-maze.txt"))
    lesson.change(index=1)
    lesson.redraw(drawing.with_wall(lesson.maze, (1, 4), False))
    assert [maze.solve(m).moves for m in maze.read(lesson.source)] == [16, 3, 0, 7]


@seeded
@given(mazes(), st.floats(0, 0.99), st.floats(0, 0.99), st.booleans())
def test_the_text_follows_any_drawing(m, down, across, wall):
    lesson = Lesson()
    lesson.adopt([m], lesson.settings)
    drawn = drawing.with_wall(
        lesson.maze, drawing.square_near(m, down * m.rows, across * m.cols), wall
    )
    lesson.redraw(drawn)
    assert lesson.maze.grid == drawn.grid and lesson.maze.starts == drawn.starts
    assert lesson.maze.goals == drawn.goals or not drawn.goals


def test_undo_leaves_a_homework_link_behind():
    lesson = typed(Lesson(), "S.G")
    lesson.remember()
    lesson.load("S#G", Settings(hide=True, caption="Homework"))
    lesson.undo()
    assert (lesson.source, lesson.settings) == ("S.G", Settings())
