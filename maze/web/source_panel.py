"""The input: the text box, files, how the maze was read, and the list of a file's mazes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from maze.errors import MazeError
from maze.formats import movingai, read_scenario
from maze.formats.options import MEANINGS, Options
from maze.formats.symbols import shown
from maze.lesson.output import solve_all
from maze.lesson.settings import LONGEST_TEXT, Attachment, Source
from maze.messages import say
from maze.model import Maze, Outcome
from maze.solving import TEXTBOOK_CELLS
from maze.views.reading import describe
from maze.views.text import answer, parse_position
from maze.web import dom, files

if TYPE_CHECKING:
    from maze.web.app import App

_INSTANT = 3_000  # characters that are read at every key; longer text waits for a pause
_MOST_SYMBOLS = 12


class SourcePanel:
    def __init__(self, app: "App") -> None:
        self.app, self.box = app, dom.element("source")
        self.outcomes: list[Outcome] = []
        self._solved: tuple[Any, Any] = (None, None)
        self._in_box: Source | None = None
        dom.on("source", "input", self._typed)
        dom.on(dom.document, "paste", self._pasted)
        dom.on("file", "change", self._chosen)
        for name in ("dragover", "dragleave", "drop"):
            dom.on(dom.document, name, self._dragged)
        dom.on_click("open", lambda: dom.element("file").click())
        dom.on_click("error", self._select_error)
        dom.on_click("swap", self._swap)
        dom.on_click("literal", lambda: self._reread(literal=not app.settings.options.literal))
        dom.on("format", "change", lambda event: self._reread(format=event.target.value, wall=""))
        dom.on("meanings", "change", self._give_meaning)
        dom.on("mazes", "click", self._choose_maze)
        for end in ("start", "goal"):
            dom.on(end, "change", self._move_end)

    def _typed(self, _: Any) -> None:
        text = self._in_box = self.box.value
        if len(text) > LONGEST_TEXT:
            self._take_text(text)
            return
        self.app.lesson.type(text)
        self.app.address.save_draft()
        self.app.refresh(0.15 * (len(text) > _INSTANT))

    def _pasted(self, event: Any) -> Any:
        clipboard = event.clipboardData
        text = clipboard.getData("text/plain") if clipboard else ""
        if event.target.closest("input, textarea:not(#source)"):
            return None
        if text and (len(text) > LONGEST_TEXT or event.target != self.box):
            event.preventDefault()  # a text box takes many seconds to lay out a large paste
            self._take_text(text)
        elif not text and clipboard and clipboard.files.length:
            event.preventDefault()
            return self.app.attempt(self.open_files(list(clipboard.files)))
        return None

    def _dragged(self, event: Any) -> Any:
        if "Files" not in list(event.dataTransfer.types):
            return None
        event.preventDefault()
        dom.set_attribute(dom.root, "data-dropping", event.type == "dragover")
        return self.open_files(list(event.dataTransfer.files)) if event.type == "drop" else None

    async def _chosen(self, event: Any) -> None:
        await self.open_files(list(event.target.files))
        event.target.value = ""

    async def open_files(self, chosen: list[Any]) -> None:
        app = self.app
        if chosen:
            app.inspector.show_result(None)
        try:
            for file in sorted(chosen, key=lambda file: file.name.endswith(".scen"))[:2]:
                source = await files.open_file(file)
                data = source.data if isinstance(source, Attachment) else source.encode()
                if not movingai.is_scenario(data[:200].decode("latin-1")):
                    self._take(source)
                    continue
                await app.settled()
                app.lesson.pairs = await app.compute(
                    len(data) > 50_000, read_scenario, data, app.lesson.maze
                )
                self._choose_pair(0)
        except MazeError as error:
            app.lesson.notices = [error.message]
            app.render()

    def _take_text(self, text: str) -> None:
        if len(text) <= LONGEST_TEXT:
            self._take(text)
            return
        self._take(Attachment(self.app.spell(say("Pasted text")), text.encode(errors="replace")))

    def _take(self, source: Source) -> None:
        self.app.lesson.remember()
        self.app.lesson.open(source)
        self.app.refresh()
        self._render_source()

    def _reread(self, **choices: Any) -> None:
        self.app.change(
            options=replace(self.app.settings.options, **choices), start=None, goal=None
        )

    def _swap(self) -> None:
        if self.app.maze:
            self._reread(wall=self.app.maze.reading.floor, meanings={})

    def _give_meaning(self, event: Any) -> None:
        meanings = {**self.app.settings.options.meanings, event.target.name: event.target.value}
        self._reread(meanings=meanings)

    def _move_end(self, event: Any) -> None:
        try:
            written = event.target.value.strip()
            cell = parse_position(written, self.app.settings.base) if written else None
        except MazeError as error:
            self.app.notify(error.message)
        else:
            self.app.change(**{event.target.id: cell})

    def _choose_maze(self, event: Any) -> None:
        if (index := dom.data_of(event, "index")) is None:
            return
        if self.app.lesson.pairs:
            self._choose_pair(int(index))
        else:
            self.app.change(index=int(index), start=None, goal=None)

    def _choose_pair(self, index: int) -> None:
        pair = self.app.lesson.pairs[index]
        if pair.error:
            self.app.notify(pair.error.message)
        else:
            self.app.change(start=pair.start, goal=pair.goals[0])

    def _select_error(self) -> None:
        error, source = self.app.error, self.app.lesson.source
        if not (error and error.line and isinstance(source, str)):
            return
        lines = source.split("\n")
        before = "".join(line + "\n" for line in lines[: error.line - 1])
        line = lines[min(error.line, len(lines)) - 1]
        head = line[: (error.column or 1) - 1]
        rest = line[len(head) :]
        spot = rest.replace("；", ";").partition(";")[0] if error.column else rest
        start = dom.utf16_length(before + head)
        self.box.focus()
        self.box.setSelectionRange(start, start + dom.utf16_length(spot))
        self.box.scrollTop = self.box.scrollHeight * (error.line - 3) / len(lines)
        self.box.scrollLeft = self.box.scrollWidth * len(head) / max(map(len, [*lines, " "])) - 60

    async def list_mazes(self) -> None:
        """Solve every maze of a file, and list them with their answers."""
        app, lesson, settings = self.app, self.app.lesson, self.app.settings
        moved = settings.start or settings.goal
        ends = moved and (settings.index, settings.start, settings.goal)
        rules = settings.solver, settings.order, settings.diagonal, settings.heuristic, ends
        if self._solved[0] is not lesson.mazes or self._solved[1] != rules:
            self.outcomes = []
            if len(lesson.mazes) > 1:
                large = sum(maze.grid.size + 40 for maze in lesson.mazes) > TEXTBOOK_CELLS
                ruled = [lesson.ruled(maze, settings.solver) for maze in lesson.all_mazes]
                self.outcomes = await app.compute(large, solve_all, ruled, settings.solver)
            self._solved = lesson.mazes, rules
        shown_as = (
            id(lesson.pairs),
            id(self.outcomes),
            app.language.code,
            settings.hide,
            settings.base,
        )
        if dom.changed(
            "mazes", "listed", None if not (lesson.pairs or self.outcomes) else shown_as
        ):
            dom.changed("mazes", "listed", "unfinished")
            await app.in_slices(self._fill_list())
            dom.changed("mazes", "listed", shown_as)

    def _fill_list(self) -> Iterator[None]:
        app, box = self.app, dom.element("mazes")
        box.replaceChildren()
        texts = [
            pair.error.message if pair.error else [pair.start, pair.goals[0]]
            for pair in app.lesson.pairs
        ]
        texts = texts or ["" if app.settings.hide else answer(outcome) for outcome in self.outcomes]
        dom.put("mazes", hidden=not texts)
        for index, text in enumerate(texts):
            box.append(
                dom.make(
                    "li", dom.make("button", f"{index + 1}. {app.spell(text)}", data_index=index)
                )
            )
            yield

    def render(self) -> None:
        app, options = self.app, self.app.settings.options
        self._render_source()
        dom.put(
            "error",
            textContent=app.spell(app.error.message) if app.error else "",
            hidden=not app.error,
        )
        dom.put("stale", hidden=not (app.error and app.run))
        dom.set_attribute(dom.root, "data-stale", bool(app.error))
        self.box.ariaInvalid = str(bool(app.error)).lower()
        dom.element("format").value = options.format
        for button in dom.element("mazes").querySelectorAll("[aria-current]"):
            button.removeAttribute("aria-current")
        if chosen := dom.element("mazes").querySelector(f"[data-index='{app.settings.index}']"):
            dom.set_attribute(chosen, "aria-current", None if app.lesson.pairs else "true")
        if app.maze:
            self._render_reading(app.maze, options)

    def _render_source(self) -> None:
        source = self.app.lesson.source
        if source is not self._in_box and source != self._in_box:
            self.box.value = source if isinstance(source, str) else ""
            self._in_box = source
        summary = ""
        if isinstance(source, Attachment):
            size = f"{-(-len(source.data) // 1024):,}"
            summary = say(
                "{name} ({size} KB) is open. Type or paste above to replace it.",
                name=source.name,
                size=size,
            )
        dom.put("attachment", textContent=self.app.spell(summary), hidden=not summary)

    def _render_reading(self, maze: Maze, options: Options) -> None:
        app, reading = self.app, maze.reading
        text = "" if app.lesson.error else app.language.paragraph(describe(maze), app.settings.base)
        dom.put("reading-text", textContent=text)
        dom.put("source", wrap="soft" if reading.format == "road-grid" else "off")
        dom.put("swap", hidden=not (reading.wall and reading.floor) or reading.format == "movingai")
        literal = say("Halve doubled floor") if options.literal else say("Read it literally")
        dom.put(
            "literal",
            hidden=not (reading.halved or options.literal),
            textContent=app.spell(literal),
        )
        for name, cells in (("start", maze.starts), ("goal", maze.goals)):
            cell = getattr(app.settings, name) or (cells[0] if len(cells) == 1 else None)
            dom.element(name).value = app.spell(cell).strip("()") if cell else ""
        if dom.changed("meanings", "listed", (reading.meanings, app.language.code)):
            rows = (self._meaning_row(*entry) for entry in reading.meanings[:_MOST_SYMBOLS])
            dom.element("meanings").replaceChildren(*rows)

    def _meaning_row(self, symbol: str, meaning: str) -> Any:
        select = dom.make("select", name=symbol)
        dom.fill_select(select, ((key, self.app.spell(name)) for key, name in MEANINGS.items()))
        select.value = meaning
        return dom.make("label", self.app.spell(shown(symbol)), select)
