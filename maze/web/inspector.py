"""Beside the maze: the result, a sentence, counters, the waiting cells and the source."""

import keyword
import re
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_proxy

from maze.lesson.runs import Result, Run
from maze.lesson.source_code import listing_of
from maze.messages import say
from maze.web import dom

if TYPE_CHECKING:
    from maze.web.app import App

_MOST_WAITING = 200
_MOST_WAITING_IN_PLAY = 24
_SYNTAX = re.compile(rf'(""".*|#.*|\b(?:{"|".join(keyword.kwlist)})\b)')


class Inspector:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._lines: dict[int, Any] = {}
        self._current: Any = None
        self._chips: list[tuple[Any, str]] = []
        self._cells: list[Any] = []
        dom.on("waiting", "pointerover", self._point)
        dom.on("waiting", "pointerleave", lambda _: app.stage.point_at(None))
        resized = create_proxy(lambda *_: self._reveal_line())
        js.ResizeObserver.new(resized).observe(dom.element("listing-box"))

    def render(self) -> None:
        app, run = self.app, self.app.run
        live = app.live_run
        self.show_result(live.result(app.settings) if live and not app.answer_hidden else None)
        sentence = run.sentence() if run else ""
        if run and app.settings.waves and run.position in run.waves:
            wave = run.waves.index(run.position) + 1
            sentence = say(
                "Wave {wave}: every waiting cell is that many moves from the start.", wave=wave
            )
        if app.answer_hidden:
            sentence = say("The answer is hidden in this link. Work it out, or try Play or Code.")
        dom.put("sentence", textContent=app.spell(sentence))
        counters = [
            (app.spell(name), app.spell(value)) for name, value in (run.counters() if run else [])
        ]
        if dom.changed("counters", "values", counters):
            dom.element("counters").replaceChildren(
                *(
                    dom.make("div", dom.make("dt", name), dom.make("dd", value))
                    for name, value in counters
                )
            )
        self._render_waiting(run)
        self._render_listing(run)

    def show_result(self, result: Result | None) -> None:
        status, moves, lines = result or (None, None, [])
        text = "\n".join(map(self.app.spell, lines))
        if dom.changed("result", "shown", (status, moves, text)):
            node = dom.element("result")
            node.textContent = text
            dom.set_attribute(node, "data-status", status)
            dom.set_attribute(node, "data-moves", status and ("" if moves is None else str(moves)))
            dom.set_attribute(node, "tabindex", "0" if text else None)
            dom.put("copy-result", hidden=not status)

    def _render_waiting(self, run: Run | None) -> None:
        container = run.algorithm.container if run and run.algorithm else None
        dom.put("waiting-box", hidden=not container or self.app.answer_hidden)
        if not (run and container):
            return
        items = run.waiting()
        most = _MOST_WAITING_IN_PLAY if self.app.transport.playing else _MOST_WAITING
        dom.put("waiting-title", textContent=f"{self.app.spell(container.title)} · {len(items)}")
        texts = [f"{self.app.spell(cell)} {remark}".strip() for cell, remark in items[:most]]
        texts += ["…"] * (len(items) > most)
        self._cells = [cell[-2:] for cell, _ in items[:most]]
        while len(self._chips) > len(texts):
            self._chips.pop()[0].remove()
        for place, text in enumerate(texts):
            if place == len(self._chips):
                self._chips.append((dom.make("li", text, data_place=place), text))
                dom.element("waiting").append(self._chips[-1][0])
            elif self._chips[place][1] != text:
                self._chips[place][0].textContent = text
                self._chips[place] = self._chips[place][0], text

    def _point(self, event: Any) -> None:
        place = dom.data_of(event, "place")
        self.app.stage.point_at(
            self._cells[int(place)] if place and int(place) < len(self._cells) else None
        )

    def _render_listing(self, run: Run | None) -> None:
        dom.put("listing-box", hidden=not (run and run.algorithm))
        if not (run and run.algorithm):
            return
        if dom.changed("listing", "function", run.algorithm.run):
            first, lines = listing_of(run.algorithm.run)
            self._lines = {number: _coloured(line) for number, line in enumerate(lines, first)}
            dom.element("listing").replaceChildren(*self._lines.values())
        line = self._lines.get(run.line())
        if line is self._current:
            return
        if self._current:
            self._current.removeAttribute("aria-current")
        self._current = line
        if line:
            line.setAttribute("aria-current", "step")
            self._reveal_line()

    def _reveal_line(self) -> None:
        """Not `scrollIntoView`, which would also scroll a phone's page away from the maze."""
        if line := self._current:
            box, height = dom.element("listing-box"), line.offsetHeight
            if not 2 * height <= line.offsetTop - box.scrollTop <= box.clientHeight - height:
                box.scrollTop = line.offsetTop - box.clientHeight / 2


def _coloured(line: str) -> Any:
    parts = _SYNTAX.split(line)
    return dom.make(
        "span",
        *(
            dom.make("b" if part.isalpha() else "i", part) if place % 2 else part
            for place, part in enumerate(parts)
        ),
    )
