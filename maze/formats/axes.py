"""A table with headed columns and numbered rows, as spreadsheets, pandas and R print it."""

import re
from itertools import islice
from string import ascii_uppercase

RULE = re.compile(r"\s*+[+|: ]*+(?:-{3}|(?<=:)-|-+:)[-+|: ]*+")
_TOKEN = re.compile(r"\[,?\d+,?\]|[^\s,;|]+")
_TITLE_LINES = 5
_MOST_VALUES = 1_000_000  # this goes value by value; larger tables are left to the readers


def find_axes(lines: list[str], filled: list[int]) -> tuple[int, dict[int, int]] | None:
    """The line that heads the columns, and how much of each row is its number."""
    for place, index in enumerate(filled[:_TITLE_LINES]):
        if 0 < (cols := _columns_headed(lines[index])) * len(filled) < _MOST_VALUES:
            widths = _row_numbers(lines, filled[place + 1 :], cols)
            return (index, widths) if widths else None
    return None


def _columns_headed(line: str) -> int:
    labels = _TOKEN.findall(line) if len(line) < _MOST_VALUES else []
    if labels and len(labels[0]) > 1 and not labels[0].strip("[,]").isdecimal():
        del labels[0]  # a name in the corner
    # Two numbers could be a size.
    return len(labels) if len(labels) > 2 and (_count_up(labels) or _are_letters(labels)) else 0


def _row_numbers(lines: list[str], below: list[int], cols: int) -> dict[int, int]:
    """Empty unless every row has a number and then a value for each column."""
    labels, widths = [], {}
    for index in below:
        line = lines[index]
        if RULE.fullmatch(line):
            continue
        tokens = list(islice(_TOKEN.finditer(line), cols + 2))
        if not (tokens and tokens[0][0].strip("[,]").isdecimal()):
            break
        if len(tokens) != cols + 1:
            return {}
        labels.append(tokens[0][0])
        widths[index] = tokens[1].start()
    return widths if _count_up(labels) else {}


def _count_up(labels: list[str]) -> bool:
    numbers = [label.strip("[,]") for label in labels]
    return len(numbers) > 1 and any(
        all(number in (str(place), str(place % 10)) for place, number in enumerate(numbers, first))
        for first in (0, 1)
    )


def _are_letters(labels: list[str]) -> bool:
    return labels[:26] == list(ascii_uppercase[: len(labels)])
