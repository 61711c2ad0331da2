"""Play, pause, step and scrub, by button and by key."""

import time
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_proxy

from maze.lesson.settings import END
from maze.messages import say
from maze.web import dom

if TYPE_CHECKING:
    from maze.web.app import App

_STEPS_A_SECOND = (1, 2, 4, 8, 15, 30, 60, 150, 400, 1200, 5000)
_STEPS_A_WAVE = 4
_BUTTONS = ("rewind", "back", "play", "step", "finish", "timeline")


class Transport:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.playing = False
        self._owed, self._ticked, self._frame = 0.0, 0.0, 0
        self._tick_proxy = create_proxy(self._tick)
        dom.on_click("play", self.toggle)
        dom.on_click("step", lambda: self.step(1))
        dom.on_click("back", lambda: self.step(-1))
        dom.on_click("rewind", lambda: self.jump(0))
        dom.on_click("finish", lambda: self.jump(END))
        dom.on("timeline", "input", lambda event: self.jump(int(event.target.value)))
        dom.on(dom.document, "keydown", self._key)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            self.app.render_step()
        else:
            self.play()

    def play(self) -> None:
        if (self.app.error and not self.app.busy) or self.app.answer_hidden:
            return
        if self.app.settings.step == END:
            self.app.seek(0)
        self.playing, self._owed, self._ticked = True, 1, time.monotonic()
        self._frame = js.requestAnimationFrame(self._tick_proxy)
        self.render()

    def pause(self) -> None:
        self.playing = False
        js.cancelAnimationFrame(self._frame)

    def jump(self, position: int) -> None:
        self.pause()
        self.app.seek(position)

    def step(self, direction: int) -> None:
        self.pause()
        self._advance(direction)

    def _advance(self, steps: int) -> None:
        run, settings = self.app.live_run, self.app.settings
        if run and settings.waves and run.waves:
            self.app.seek(run.wave_beside(steps))
        elif run or settings.step != END:
            self.app.seek(max(0, (run.position if run else settings.step) + steps))

    def _tick(self, _: float) -> None:
        now, run = time.monotonic(), self.app.live_run
        if run:
            rate = _STEPS_A_SECOND[int(dom.element("speed").value)]
            by_wave = self.app.settings.waves and run.waves
            self._owed += min(now - self._ticked, 0.25) * rate / (_STEPS_A_WAVE if by_wave else 1)
            if steps := int(self._owed):
                self._owed -= steps
                self._advance(steps)
        self._ticked = now
        if (self.app.error and not self.app.busy) or (run and run.ended):
            self.toggle()
        else:
            self._frame = js.requestAnimationFrame(self._tick_proxy)

    def _key(self, event: Any) -> None:
        target, key = event.target, getattr(event, "key", "")
        if event.defaultPrevented or event.ctrlKey or event.metaKey or event.altKey:
            return
        if target.closest(
            "dialog, textarea, select, input:not([type=range], [type=checkbox], [type=radio])"
        ):
            return
        if key not in ("PageUp", "PageDown") and target.closest("input, pre, ol"):
            return
        if key.startswith("Arrow") and self.app.mode.steer(key[5]):
            event.preventDefault()
            return
        actions = {"Home": lambda: self.jump(0), "End": lambda: self.jump(END), "k": self.toggle}
        actions |= dict.fromkeys(("ArrowRight", "PageDown"), lambda: self.step(1))
        actions |= dict.fromkeys(("ArrowLeft", "PageUp"), lambda: self.step(-1))
        if dom.root.hasAttribute("data-presenting"):  # a clicker's other keys
            actions |= {"ArrowDown": actions["PageDown"], "ArrowUp": actions["PageUp"]}
            actions |= dict.fromkeys(("b", ".", "F5"), self.toggle)
        if not target.closest("button, summary, a"):
            actions[" "] = self.toggle
        if key in actions and self.app.settings.mode != "play":
            event.preventDefault()
            actions[key]()

    def render(self) -> None:
        app, run = self.app, self.app.run
        for name in _BUTTONS:
            dom.put(name, disabled=app.answer_hidden)
        dom.put("play", textContent=app.spell(say("❚❚ Pause") if self.playing else say("▶ Play")))
        length, position = (run.length, run.position) if run and not app.answer_hidden else (0, 0)
        dom.put("timeline", max=length)
        dom.element("timeline").value = position
        dom.put(
            "position",
            textContent=f"{position} / {length}".rjust(2 * len(str(length)) + 3, "\u2007"),
        )
