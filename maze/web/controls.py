"""The header and the settings' controls."""

import asyncio
from collections.abc import Awaitable
from itertools import permutations
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException

from maze.formats import FORMATS
from maze.lesson.examples import EXAMPLES
from maze.lesson.settings import Settings
from maze.messages import say
from maze.solvers import SOLVERS
from maze.solvers.heuristics import HEURISTICS
from maze.solving import guarantee
from maze.views.text import NOTATIONS
from maze.web import dom

if TYPE_CHECKING:
    from maze.web.app import App

_ARROWS = str.maketrans("UDLR", "↑↓←→")


class Controls:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._bound = [
            (node, node.dataset.setting) for node in dom.document.querySelectorAll("[data-setting]")
        ]
        dom.on(dom.document, "change", self._setting_changed)
        dom.on(dom.document, "click", self._clicked)
        dom.on(
            dom.document,
            "fullscreenchange",
            lambda _: self._show(bool(dom.document.fullscreenElement)),
        )
        dom.on(dom.document, "keydown", self._escape)
        dom.on("tabs", "click", self._choose_mode)
        dom.on("examples", "change", self._choose_example)
        # Not at once, or the arrow keys could never get past the first example.
        dom.on("examples", "blur", lambda event: setattr(event.target, "value", ""))
        dom.on("language", "change", lambda event: app.attempt(self._translate(event.target.value)))
        dom.on_click("preset", lambda: app.change(order="RDLU", base=1, notation="triples"))
        dom.on_click("notice-close", app.notify)
        dom.on_click("present", self._present)

    def fill(self) -> None:
        """The lists of choices, in the page's language."""
        orders = ("".join(order) for order in permutations("UDLR"))
        lists: dict[str, list[tuple[str, str]]] = {
            "solver": [(key, solver.name) for key, solver in SOLVERS.items()],
            "order": [
                ("", say("The solver's own")),
                *((o, f"{o} {o.translate(_ARROWS)}") for o in orders),
            ],
            "notation": list(NOTATIONS.items()),
            "heuristic": [
                ("", say("Automatic")),
                *((key, name) for key, (name, _) in HEURISTICS.items()),
            ],
            "format": [("", say("Automatic")), *FORMATS.items()],
            "examples": [
                ("", say("Examples")),
                *((key, example.name) for key, example in EXAMPLES.items()),
            ],
        }
        for name, choices in lists.items():
            dom.fill_select(
                dom.element(name), ((key, self.app.spell(label)) for key, label in choices)
            )

    def render(self) -> None:
        app, settings = self.app, self.app.settings
        dom.root.dataset.mode = settings.mode
        dom.set_attribute(dom.root, "data-embed", settings.embed)
        dom.set_attribute(dom.root, "data-hidden-answer", settings.hide)
        for tab in dom.element("tabs").children:
            tab.ariaPressed = str(tab.dataset.mode == settings.mode).lower()
        for node, name in self._bound:
            value = getattr(settings, name)
            setattr(node, "checked" if isinstance(value, bool) else "value", value)
        examples = (each for each in EXAMPLES.values() if each.text == app.lesson.source)
        watch = next((each.watch for each in examples if each.suits(settings)), "")
        caption = settings.caption or ("" if settings.hide else app.spell(watch))
        dom.put("caption", textContent=caption, hidden=not caption)
        dom.put(
            "present", textContent=app.spell(say("Leave") if self._presenting else say("Present"))
        )
        self.render_notices()
        self._render_solver()
        app.stage.pen.render()

    def render_notices(self) -> None:
        notices = self.app.lesson.notices
        dom.put("notice-text", textContent="\n".join(map(self.app.spell, notices)))
        dom.put("notice", hidden=not notices)

    def _render_solver(self) -> None:
        app, settings = self.app, self.app.settings
        solvers = [
            SOLVERS[key]
            for key in (settings.rivals if settings.mode == "compare" else [settings.solver])
        ]
        limits = {
            "diagonal": (
                [s.diagonal for s in solvers],
                say("{solver} cannot take diagonal moves."),
            ),
            "order": (
                [bool(s.order) for s in solvers],
                say("{solver} has no order of neighbours."),
            ),
            "heuristic": (
                [s.heuristic for s in solvers],
                say("Only A* and greedy search use a heuristic."),
            ),
            "waves": ([s.waves for s in solvers], say("{solver} does not move in waves.")),
        }
        reasons = []
        for name, (able, reason) in limits.items():
            dom.put(name, disabled=not any(able))
            if not any(able) or (name == "diagonal" and settings.diagonal and not all(able)):
                reasons.append(app.spell(reason.fill(solver=solvers[able.index(False)].name)))
        dom.put("unavailable", textContent=app.language.paragraph(reasons))
        if app.maze:
            said = [guarantee(app.lesson.ruled(app.maze, settings.solver), settings.solver)]
            said += reasons[:1] * (settings.diagonal and not solvers[0].diagonal)
            dom.put("guarantee", textContent=app.language.paragraph(said))

    def _setting_changed(self, event: Any) -> None:
        if name := dom.data_of(event, "setting"):
            kind = type(getattr(Settings, name))
            self.app.change(
                **{name: event.target.checked if kind is bool else kind(event.target.value)}
            )

    def _choose_mode(self, event: Any) -> None:
        if (mode := dom.data_of(event, "mode")) and mode != self.app.settings.mode:
            self.app.lesson.switch_mode(mode)
            self.app.refresh()

    def _choose_example(self, event: Any) -> None:
        if key := event.target.value:
            self.app.lesson.open_example(key)
            self.app.refresh()

    async def _translate(self, code: str) -> None:
        await self.app.language.switch(code)
        dom.store("language", code)
        self.fill()
        await self.app.source_panel.list_mazes()
        self.app.render()

    def _clicked(self, event: Any) -> Awaitable[None] | None:
        name = dom.data_of(event, "copy")
        return self._copy(name, event.target.firstChild) if name else None

    async def _copy(self, name: str, label: Any) -> None:
        copied = await dom.copy(dom.element(name))
        label.data = self.app.spell(say("Copied") if copied else say("Selected"))
        asyncio.get_event_loop().call_later(
            1.5, lambda: setattr(label, "data", self.app.spell(say("Copy")))
        )

    @property
    def _presenting(self) -> bool:
        return bool(dom.root.hasAttribute("data-presenting"))

    async def _present(self) -> None:
        self._show(not self._presenting)
        dom.element("present").blur()  # so that the space bar plays
        try:
            await (
                dom.root.requestFullscreen() if self._presenting else dom.document.exitFullscreen()
            )
        except (AttributeError, JsException):
            return  # the large type works without full screen

    def _escape(self, event: Any) -> None:
        if getattr(event, "key", "") == "Escape":
            dom.element("share-dialog").close()
            self._show(False)

    def _show(self, presenting: bool) -> None:
        dom.set_attribute(dom.root, "data-presenting", presenting)
        self.render()
