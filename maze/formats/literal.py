"""Array literals in any C-like or Python-like language. They are scanned, never evaluated."""

import math
import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from maze.errors import MAX_NESTING, MAX_SQUARES, check_mazes, check_squares
from maze.formats import drawing
from maze.formats.clean import Document
from maze.formats.options import Options
from maze.formats.preamble import is_prose
from maze.formats.symbols import Alphabet, Symbols, to_maze
from maze.formats.table import are_values, ragged
from maze.messages import quote, say
from maze.model import Maze

_STRING = r""""[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"|'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'"""
_COMMENT = (
    r"//[^\n]*|/\*[\s\S]*?(?:\*/|\Z)|--[ ][^\n]*"
    # A # or % among a row's values is a wall; before a word or a number it opens a comment.
    r"|[#%](?=[ \t]*(?:[^\W_]{2}|\w[ \t]*[:=\w]|\d+[ \t]*$|[\[{(<]|[^\x00-\x7f]))[^\n]*"
)
_TOKEN = re.compile(
    rf"(?P<block>\"\"\"[\s\S]*?(?:\"\"\"|\Z)|'''[\s\S]*?(?:'''|\Z)|`[^`]*`)"
    rf"|(?P<chars>(?:(?:'[^'\\\n]'|\"[^\"\\\n]\")[, ]*){{1,999}})"
    rf"|(?P<string>{_STRING})|(?P<comment>{_COMMENT})|(?P<open>[\[{{(])|(?P<close>[\]}})])",
    re.MULTILINE,
)
_ITEM = re.compile(r"""'[^']'|"[^"]"|""|''|[^\s,;]+""")
_HINT = re.compile(r"""[\[{(]|["'`]""")
_DIMENSIONS = re.compile(r"\[\s*(\w{1,20})\s*\]\s*\[\s*(\w{1,20})\s*\]|\(\s*(\d+)\s*,\s*(\d+)\s*\)")
_MOST_TOKENS = 3_000_000


@dataclass
class _Bracket:
    at: int
    pieces: list[str] = field(default_factory=list)  # its own text, without comments
    rows: list[tuple[int, str]] = field(default_factory=list)  # the innermost brackets inside it
    strings: list[tuple[int, str]] = field(default_factory=list)
    nested: bool = False


@dataclass
class _Candidate:
    kind: str  # "rows", "flat" or "strings"
    rows: list[tuple[int, str]]
    parent: int

    @property
    def weight(self) -> int:
        """Larger is likelier the maze. Tables of directions and of zeros weigh little."""
        sample = " ".join(text[:500] for _, text in self.rows[:50])
        values = set(sample) if self.kind == "strings" else set(_ITEM.findall(sample)[:-1])
        size = sum(len(text) for _, text in self.rows)
        size = size if self.kind == "strings" else size // 3
        return size // 8 if len(values) < 2 or ("-1" in values and size < 40) else size


class Scanner:
    """Collects everything in a program that could be a grid."""

    def __init__(self, document: Document) -> None:
        self.document, self.text = document, document.text
        self.candidates: list[_Candidate] = []
        self._stack = [_Bracket(-1)]
        self._line_starts = list(accumulate((len(line) + 1 for line in document.lines), initial=0))
        self._scan()

    def _scan(self) -> None:
        stack, position = self._stack, 0
        for count, token in enumerate(_TOKEN.finditer(self.text)):
            check_squares(count * MAX_SQUARES // _MOST_TOKENS)
            kind, top = token.lastgroup, stack[-1]
            if kind == "chars":
                continue
            top.pieces.append(self.text[position : token.start()])
            position = token.end()
            if kind == "open":
                if len(stack) > MAX_NESTING:
                    cause = say(
                        "Brackets nest too deeply: the limit is {limit}.", limit=MAX_NESTING
                    )
                    raise self.document.error_at(cause, token.start())
                top.nested = True
                stack.append(_Bracket(token.start()))
            elif kind == "close" and len(stack) > 1:
                self._close()
            elif kind in ("string", "block"):
                top.strings += self._string_rows(token)
        stack[-1].pieces.append(self.text[position:])
        while len(stack) > 1:  # forgive a copy that stops short of the last bracket
            self._close()
        self._collect(stack[0], -1)

    def _string_rows(self, token: re.Match[str]) -> list[tuple[int, str]]:
        body = token[0].strip(token[0][0])
        rows, at = [], token.start() + 1
        for row in re.split(r"\n|(?:\\r)?\\n", body):
            if row.strip("\\"):
                rows.append((at, row.removesuffix("\\")))
            at += len(row) + 1
        return [row for row in rows if row[1].strip()] if token.lastgroup == "block" else rows

    def _close(self) -> None:
        bracket = self._stack.pop()
        parent = self._stack[-1]
        text = " ".join(bracket.pieces)
        if len(bracket.strings) == 1 and not bracket.rows:  # such as list("#.#") or add("#.#")
            parent.strings += bracket.strings
        elif bracket.nested and len(bracket.rows) == 1 and not text.strip(" \n,"):
            parent.rows += bracket.rows
        elif bracket.nested or bracket.strings:
            self._collect(bracket, parent.at)
        elif _holds_values(text):
            parent.rows.append((bracket.at, text))

    def _collect(self, bracket: _Bracket, parent: int) -> None:
        for group in self._neighbouring(bracket.rows):
            kind = "rows" if len(group) > 1 or self._is_only_row(group[0][0]) else "flat"
            self.candidates.append(_Candidate(kind, group, parent))
        strings = [row for row in bracket.strings if not is_prose(row[1])]
        if len(strings) > 1 or (strings and bracket.at >= 0 and set(strings[0][1]) & set("#.")):
            self.candidates.append(_Candidate("strings", strings, parent))

    def _is_only_row(self, at: int) -> bool:
        return self.text[max(at - 80, 0) : at].rstrip()[-1:] in ("[", "{")

    def _neighbouring(self, rows: list[tuple[int, str]]) -> list[list[tuple[int, str]]]:
        """Group rows that follow one another, rather than belonging to different variables."""
        groups: list[list[tuple[int, str]]] = []
        for at, text in rows:
            before = self.text[max(at - 80, 0) : at].rsplit("\n", 1)[-1].rstrip()
            begins = re.search(r"(?:(?<!\])\s=|\w=|\]\s*\[\w*\]\s*=?|\]int|:)\s*$", before)
            if not groups or begins or "\n" in text.strip() and ";" in text:
                groups.append([])
            groups[-1].append((at, text))
        return groups

    def line_at(self, position: int) -> int:
        return bisect_right(self._line_starts, position)

    def read(self, options: Options) -> list[Maze] | None:
        """The likeliest grid, with its siblings in a list of mazes; None if there is none."""
        best = max(self.candidates, key=lambda candidate: candidate.weight, default=None)
        if best is None or not self._outweighs_plain_rows(best):
            return None
        chosen = [best]
        if best.parent >= 0 and self.text[best.parent] != "(":
            chosen = [
                other
                for other in self.candidates
                if other is best
                or (
                    (other.parent, other.kind) == (best.parent, best.kind)
                    and self._is_listed(other)
                )
            ]
        check_mazes(len(chosen), self.line_at(best.parent))
        mazes, used = [], 0
        for candidate in chosen:
            symbols = self._symbols(candidate, options, used)
            used += symbols.codes.size
            format = "characters" if candidate.kind == "strings" else "matrix"
            mazes.append(to_maze(symbols, format, options))
        if len(self.candidates) > len(chosen):
            line = str(mazes[0].reading.lines[0])
            self.document.notes.append(say("Read the array on line {line}.", line=line))
        return mazes

    def _is_listed(self, candidate: _Candidate) -> bool:
        """Whether this grid is an item of a list, rather than the value of a name."""
        at = candidate.rows[0][0]
        return bool(
            re.search(r"[\[{,]\s*[\[{]\s*$", self.text[max(at - 200, 0) : at].rstrip("\"'"))
        )

    def _outweighs_plain_rows(self, best: _Candidate) -> bool:
        """A bracket in a title, such as “start (1, 1)”, does not make the text a program."""
        own = sum(len(text) for _, text in best.rows)
        if len(best.rows) > 2 or own > 40:
            return True
        return len(self.document.filled) <= len(best.rows) + 2 + best.rows[0][1].count("\n") and (
            "=" in self.text or self.text.lstrip()[0] in "[{(\"'" or "array" in self.text
        )

    def _symbols(self, candidate: _Candidate, options: Options, used: int) -> Symbols:
        found = candidate.rows
        lines = [self.line_at(at) for at, _ in found]
        if candidate.kind == "strings":
            rows = [text for _, text in found]
            return drawing.rectangle(drawing.dedent(rows), lines, options, used)
        alphabet = Alphabet()
        if candidate.kind == "flat":
            found = self._rows_of_flat(*found[0])
            lines = [self.line_at(at) for at, _ in found]
        rows = []
        for at, text in found:
            check_squares(used + max(text.count(","), len(text) // 8), self.line_at(at))
            items = _items(text)
            if not are_values(items):
                bad = next(item for item in items if not are_values([item]))
                cause = say("{text} is not a value for a cell.", text=quote(bad))
                raise self.document.error_at(cause, max(self.text.find(bad, at), at))
            rows.append(alphabet.row(items))
            used += len(items)
        check_squares(used, lines[-1])
        if len(rows) == 1 and candidate.kind == "flat":
            rows = self._folded(rows[0], found[0][0])
            lines *= len(rows)
        width = Counter(map(len, rows)).most_common(1)[0][0]
        for row, line in zip(rows, lines):
            if len(row) != width:
                raise self.document.error(ragged(len(row), width), line - 1)
        return Symbols.of(rows, lines, alphabet)

    def _rows_of_flat(self, at: int, text: str) -> list[tuple[int, str]]:
        """A flat list has rows at semicolons; else by its declared size; else by its lines."""
        size = self._declared_size(at)
        if ";" not in text and size and size[0] * size[1] == len(_items(text)):
            return [(at, text)]
        rows, line = [], self.line_at(at) - 1
        for piece in re.sub(r"\.\.\.[ \t]*\n", " ", text).split("\n"):
            start = self._line_starts[min(line, len(self._line_starts) - 2)]
            rows += [(start, part) for part in piece.split(";") if part.strip(" \t,")]
            line += 1
        return rows

    def _folded(self, values: str, at: int) -> list[str]:
        size, side = self._declared_size(at), math.isqrt(len(values))
        if size and size[0] * size[1] == len(values):
            side = size[1]
        elif side > 1 and side * side == len(values):
            self.document.notes.append(say("Folded the flat list into a square."))
        else:
            cause = say("This flat list does not say how long its rows are. Put one on each line.")
            raise self.document.error_at(cause, at)
        return [values[start : start + side] for start in range(0, len(values), side)]

    def _declared_size(self, at: int) -> tuple[int, int] | None:
        before, tail = self.text[max(at - 200, 0) : at], self.text[at:].partition("reshape")[2]
        sizes = _DIMENSIONS.findall(before)[-1:] or _DIMENSIONS.findall(tail[:40])
        numbers = []
        for name in filter(None, sizes[0] if sizes else ()):
            defined = re.search(rf"\b{name}\b[ \t=]+(\d{{1,9}})", self.text[:at])
            numbers.append(name if name.isdecimal() else defined[1] if defined else "0")
        return (int(numbers[0][:9]), int(numbers[1][:9])) if numbers else None


def _items(text: str) -> list[str]:
    if "'" in text or '"' in text:
        return _ITEM.findall(text)
    return text.replace(",", " ").replace(";", " ").split()


def _holds_values(text: str) -> bool:
    """Whether a bracket is a row, perhaps with a slip in it, rather than an index or a call."""
    items = _items(text[:400])
    good = sum(are_values([item]) and not re.fullmatch(r"[a-z=<>+*/&|]", item) for item in items)
    return len(items) > 1 and 3 * good >= 2 * len(items)


def read(document: Document, options: Options) -> list[Maze] | None:
    return Scanner(document).read(options) if _HINT.search(document.text) else None
