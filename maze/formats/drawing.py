"""Character drawings: one symbol to a square, with no separators."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from maze.errors import MazeError, check_squares
from maze.formats.blocks import build_mazes, main_blocks, runs_of_rows, split_at_gaps
from maze.formats.clean import Document, indent_of
from maze.formats.options import Options, no_maze
from maze.formats.preamble import is_labelled_end, is_prose, numbers_in
from maze.formats.symbols import FLOORS, GOALS, STARTS, WALLS, Symbols, to_maze
from maze.formats.table import ragged
from maze.messages import say
from maze.model import Maze

_BLANKS = re.compile(" {2,}")
_TIDY = re.compile("[#.SG§\n]+")
_FULL_BLOCKS = frozenset("█▓▒░")


def read_tidy(document: Document, options: Options) -> list[Maze] | None:
    """A bare rectangle of # and . with its marks, which needs no search and may be any size."""
    filled = document.filled
    if not _TIDY.fullmatch(document.text) or filled[-1] - filled[0] >= len(filled):
        return None
    rows = document.lines[filled[0] : filled[-1] + 1]
    if len(set(map(len, rows))) > 1:
        return None
    symbols = Symbols.of(rows, range(filled[0] + 1, filled[-1] + 2))
    return [to_maze(symbols, "characters", replace(options, wall=options.wall or "#"))]


def read(document: Document, options: Options) -> list[Maze]:
    main = _main_characters(document)
    packed_digits = bool(main) and all(char.isdigit() for char in main)
    lines = document.lines
    widths = Counter[int]()
    for index in document.filled:
        widths[width := len(lines[index].strip())] += width
    usual_width = max(widths, key=widths.__getitem__)

    def is_row(index: int) -> bool:
        line = lines[index].strip()
        if is_labelled_end(line):
            return False
        if numbers_in(line):  # a size, unless the maze itself is digits
            return packed_digits and line.isdigit() and (len(line) > 2 or usual_width == len(line))
        strange = set(line) - main - STARTS - GOALS - {" "}
        if strange and is_prose("".join(" " if char in main else char for char in line[:400])):
            return False
        if len(strange) > 1 and len(line) != usual_width and is_prose(line):
            return False
        return not main.isdisjoint(line) or not strange or len(line) == usual_width

    def parts(upper: int, lower: int) -> bool:
        rows = lines[upper].strip(), lines[lower].strip()
        closed = [len(row) == usual_width > 2 and row.count(row[0]) >= len(row) - 1 for row in rows]
        return all(closed) and all(row[0] not in FLOORS for row in rows)

    runs = runs_of_rows(document, is_row)
    blocks = main_blocks([part for run in runs for part in split_at_gaps(run, parts)])
    if len(blocks[0]) == 1 and len(document.filled) > 1 + sum(
        bool(numbers_in(lines[index])) for index in document.filled[:6]
    ):
        raise no_maze(document.filled[0] + 1)
    format = "matrix" if packed_digits and options.format != "characters" else "characters"

    def symbols(block: list[int], used: int) -> Symbols:
        return symbols_of(document, block, options, used, strict=format == "matrix")

    return build_mazes(document, blocks, symbols, format, options)


def _main_characters(document: Document) -> set[str]:
    """The few characters that the drawing is made of. Prose has no such few."""
    step = max(1, len(document.filled) // 200)
    sample = [document.lines[index][:2000].strip() for index in document.filled[::step]]
    drawn = [line for line in sample if len(set(line)) <= 3 or not is_prose(line)]
    rows = [line for line in drawn if not (numbers_in(line) and " " in line)]
    counts = Counter("".join(rows).replace(" ", ""))
    common = [char for char, count in counts.most_common(3) if count * 12 >= counts.total()]
    known = any(char in WALLS or char in FLOORS for char in counts) or (
        not STARTS.isdisjoint(counts) and not GOALS.isdisjoint(counts)
    )
    if 2 * sum(counts[char] for char in common) <= counts.total() or not (known or len(rows) > 2):
        raise no_maze(document.filled[0] + 1)
    return set(common)


def symbols_of(
    document: Document, block: list[int], options: Options, used: int = 0, strict: bool = False
) -> Symbols:
    """The rows of a drawing. A strict one, a matrix of digits, may not have short rows."""
    indices = _with_blank_rows(document.lines, block)
    rows = [document.lines[index] for index in indices]
    if strict:
        rows = [row.strip() for row in rows]
        width = Counter(map(len, rows)).most_common(1)[0][0]
        for row, index in zip(rows, indices):
            if len(row) != width:
                raise document.error(ragged(len(row), width), index)
    notes = []
    if len(indices) <= block[-1] - block[0]:
        notes.append(say("Skipped blank lines between rows."))
    symbols = rectangle(dedent(rows), [index + 1 for index in indices], options, used)
    symbols.notes += notes
    return symbols


def rectangle(rows: list[str], lines: Sequence[int], options: Options, used: int = 0) -> Symbols:
    """Undo doubled or spaced-out symbols, and pad short rows with floor."""
    notes: list[str] = []
    rows = _without_trailing_blanks(rows)
    halved = None if options.literal else _halved(rows)
    if halved:
        rows = halved
        notes.append(say("The floor looks doubled in width, so it was halved."))
    elif len(rows[0]) > 2 and not any(row[1::2].strip() for row in rows) and not options.literal:
        rows = [row[::2] for row in rows]
        notes.append(say("Dropped the spaces between symbols."))
    width = max(map(len, rows))
    if not width:
        raise MazeError(say("This maze has no rows."), lines[0])
    widest = max(range(len(rows)), key=lambda place: len(rows[place]))
    check_squares(used + width * len(rows), lines[widest])
    if short := sum(len(row) < width for row in rows):
        floor = " " if any(" " in row for row in rows) else _floor_symbol(rows)
        rows = [row.ljust(width, floor) for row in rows]
        notes.append(say("Padded short rows with floor: {count}.", count=short))
    symbols = Symbols.of(rows, lines)
    symbols.notes, symbols.halved = notes, bool(halved)
    return symbols


def dedent(rows: list[str]) -> list[str]:
    rows = [row.expandtabs(4) if "\t" in row[:200] and len(row) < 20_000 else row for row in rows]
    indent = min((indent_of(row) for row in rows[1:] if row.strip()), default=0)
    # A selection often begins at the first symbol, which leaves out the first row's indent.
    if indent and len(rows) > 2 and not indent_of(rows[0]):
        others = max(len(row.rstrip()) for row in rows[1:])
        if len(rows[0].rstrip()) + indent == others:
            rows[0] = " " * indent + rows[0]
    indent = min(indent, indent_of(rows[0])) if len(rows) > 1 else indent_of(rows[0])
    return [row[indent:] for row in rows] if indent else rows


def _with_blank_rows(lines: list[str], block: list[int]) -> list[int]:
    """In a drawing whose floor is blank and whose sides are open, a blank line is a row."""
    gaps = [(upper, lower) for upper, lower in zip(block, block[1:]) if lower > upper + 1]
    if not gaps or (len(gaps) == len(block) - 1 > 1):
        return block
    rows = [lines[index] for index in block]
    if not any(" " in row.strip() for row in rows) or any("." in row for row in rows):
        return block
    left, right = min(map(indent_of, rows)), max(len(row.rstrip()) for row in rows)
    walled = sum(indent_of(row) == left and len(row.rstrip()) == right for row in rows)
    return block if walled >= max(3, len(rows) - 2) else list(range(block[0], block[-1] + 1))


def _without_trailing_blanks(rows: list[str]) -> list[str]:
    """Blanks beyond the last symbol of every row are an editor's, not floor."""
    width = max(len(row.rstrip()) for row in rows)
    return [row[:width] for row in rows]


def _halved(rows: list[str]) -> list[str] | None:
    top = len(rows[0].rstrip())
    if not _FULL_BLOCKS.isdisjoint(rows[0]) and top >= 6:
        even = [row.rstrip() for row in rows]
        if all(row[::2][: len(row) // 2] == row[1::2] for row in even):
            return [row[::2] for row in rows]
    is_wall = top > 2 and rows[0][0] != " " and rows[0].count(rows[0][0]) >= top - 2
    if not is_wall or all(len(row.rstrip()) <= top for row in rows):
        return None
    halved = []
    for row in rows:
        halved.append(_BLANKS.sub(lambda blanks: " " * -(-len(blanks[0]) // 2), row.rstrip()))
        if len(halved[-1]) > top:
            return None
    return halved


def _floor_symbol(rows: list[str]) -> str:
    present = set("".join(rows[:200]))
    return next((char for char in FLOORS if char in present), " ")
