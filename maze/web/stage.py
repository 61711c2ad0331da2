"""The maze on the canvas: its legend, and what pointers and keys do to it."""

import math
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_proxy

from maze.grid import OFFSETS, Cell, beside
from maze.views.legend import legend
from maze.views.viewport import Camera
from maze.web import dom
from maze.web.canvas import Canvas
from maze.web.pen import Pen

if TYPE_CHECKING:
    from maze.web.app import App

_CLICK_SLACK = 6  # CSS pixels that a click may wander
_ZOOM_STEP = 1.6


class Stage:
    def __init__(self, app: "App") -> None:
        self.app, self.canvas, self.pen = app, Canvas(), Pen(app)
        self.pointed: Cell | None = None
        self._touches: dict[int, tuple[float, float]] = {}
        self._pressed: tuple[float, float, Cell | None] | None = None
        self._wandered = self._repaint_due = False
        self._repaint = create_proxy(lambda *_: self.render())
        for event, handler in (
            ("pointerdown", self._down), ("pointermove", self._move), ("pointerup", self._up),
            ("pointercancel", self._up), ("wheel", self._wheel), ("keydown", self._key),
            ("pointerleave", self._leave),
        ):  # fmt: skip
            dom.on("view", event, handler)
        dom.on_click("zoom-in", lambda: self._zoom(_ZOOM_STEP))
        dom.on_click("zoom-out", lambda: self._zoom(1 / _ZOOM_STEP))
        dom.on_click("fit", self._fit)
        dom.on(js.matchMedia("(prefers-color-scheme: dark)"), "change", self._recolour)
        js.ResizeObserver.new(self._repaint).observe(self.canvas.node)

    def render(self) -> None:
        self._repaint_due = False
        app, run = self.app, self.app.run
        if not run:
            self.canvas.paint([], 0, None)
            return
        pictures, labels = run.pictures(), app.settings.labels
        if dom.changed("view", "size", (run.maze.rows, run.maze.cols)):
            self.canvas.camera, self.pointed = Camera(), None
        for picture in pictures:
            picture.maze = self.pen.preview or picture.maze
            picture.labelled = labels != "none" and (picture.labelled or bool(labels))
            picture.label_offset = 2 * (labels == "textbook")
            picture.title = app.spell(picture.title)
        self.canvas.paint(pictures, app.settings.base, self.pointed)
        dom.put("pointed", textContent=app.spell(run.about(self.pointed)) if self.pointed else "")
        if dom.changed("legend", "keys", (run.legend, self.canvas.dark, app.language.code)):
            entries = legend(run.legend, self.canvas.palette)
            dom.element("legend").replaceChildren(
                *(
                    dom.make("li", dom.make("img", src=dom.data_url(svg), alt=""), app.spell(name))
                    for name, svg in entries
                )
            )

    def render_soon(self) -> None:
        if not self._repaint_due:
            self._repaint_due = True
            js.requestAnimationFrame(self._repaint)

    def point_at(self, cell: Cell | None) -> None:
        if cell != self.pointed:
            self.pointed = cell
            self.render_soon()

    def _leave(self, event: Any) -> None:
        if event.pointerType == "mouse":  # a finger's cell stays lit once it lifts
            self.point_at(None)

    def _recolour(self, event: Any) -> None:
        self.canvas.dark = event.matches
        self.app.render()

    def _fit(self) -> None:
        self.canvas.camera = Camera()
        self.render_soon()

    def _zoom(self, factor: float) -> None:
        for view in self.canvas.viewports[:1]:
            view.zoom(factor)
        self.render()

    def _wheel(self, event: Any) -> None:
        fitted = self.canvas.camera.zoom == 1
        if (located := self.canvas.locate(event)) and not (fitted and event.deltaY > 0):
            event.preventDefault()
            view, x, y = located
            view.zoom(
                math.exp(-max(-200, min(event.deltaY * (1, 30, 300)[event.deltaMode], 200)) / 300),
                x,
                y,
            )
            self.render_soon()

    def _spot(self, event: Any) -> tuple[Cell | None, tuple[float, float]]:
        """The cell under the pointer, and the exact point in cells."""
        if not (located := self.canvas.locate(event)):
            return None, (0, 0)
        view, x, y = located
        row, col = view.point(x, y)
        inside = -0.2 < row < view.rows + 0.2 and -0.2 < col < view.cols + 0.2
        point = min(max(row, 0), view.rows - 0.01), min(max(col, 0), view.cols - 0.01)
        return (int(point[0]), int(point[1])) if inside else None, point

    def _down(self, event: Any) -> None:
        self._touches[event.pointerId] = event.clientX, event.clientY
        if event.isTrusted:
            self.canvas.node.setPointerCapture(event.pointerId)
        if len(self._touches) > 1 or event.button or event.shiftKey:
            self._pressed = None
            self.pen.cancel()
            return
        cell, point = self._spot(event)
        self._pressed, self._wandered = (event.clientX, event.clientY, cell), False
        if cell:
            self.pen.down(cell, point)
        self.point_at(cell)

    def _move(self, event: Any) -> None:
        cell, point = self._spot(event)
        before, now = self._touches.get(event.pointerId), (event.clientX, event.clientY)
        if before:
            self._wandered |= not self._pressed or math.dist(now, self._pressed[:2]) > _CLICK_SLACK
            if self.pen.is_down and cell:
                self.pen.move(cell, point)
            elif self._wandered and not self.pen.is_down:
                self._pan(event, before, now)
            self._touches[event.pointerId] = now
        self.point_at(cell)

    def _pan(self, event: Any, before: tuple[float, float], now: tuple[float, float]) -> None:
        if not (located := self.canvas.locate(event)):
            return
        view, x, y = located
        others = [spot for key, spot in self._touches.items() if key != event.pointerId]
        if others and math.dist(before, others[0]):  # a pinch, about the finger that rests
            ratio = self.canvas.ratio
            anchor = x + (others[0][0] - now[0]) * ratio, y + (others[0][1] - now[1]) * ratio
            view.zoom(math.dist(now, others[0]) / math.dist(before, others[0]), *anchor)
        else:
            view.pan(*((new - old) * self.canvas.ratio for new, old in zip(now, before)))
        self.render()

    def _up(self, event: Any) -> None:
        self._touches.pop(event.pointerId, None)
        pressed, self._pressed = self._pressed, None
        if event.type == "pointercancel" or not pressed:
            self.pen.cancel()
        elif self.pen.is_down:
            self.pen.up()
        elif self._wandered:
            right, down = event.clientX - pressed[0], event.clientY - pressed[1]
            self.app.mode.steer("LR"[right > 0] if abs(right) > abs(down) else "UD"[down > 0])
        elif pressed[2]:
            self.pen.click(pressed[2])

    def _key(self, event: Any) -> None:
        key, maze = event.key, self.app.run.maze if self.app.run else None
        if not maze or event.ctrlKey or event.metaKey or event.altKey:
            return
        cell = self.pointed or (maze.start if maze.starts else (0, 0))
        # After a click the arrows still step the run; a visible focus ring gives them the cursor.
        by_keyboard = self.canvas.node.matches(":focus-visible") and not self.canvas.node.matches(
            ":hover"
        )
        if key in ("+", "=", "-"):
            self._zoom(1 / _ZOOM_STEP if key == "-" else _ZOOM_STEP)
        elif key == "0":
            self._fit()
        elif key == "Enter":
            self.pen.press_key(cell, None)
        elif key.startswith("Arrow") and self.app.mode.steer(key[5]):
            pass
        elif key.startswith("Arrow") and event.shiftKey:
            self._shift_arrow(cell, key[5])
        elif key.startswith("Arrow") and by_keyboard:
            cell = beside(cell, key[5]) if maze.grid.holds(beside(cell, key[5])) else cell
            for view in self.canvas.viewports[:1]:
                view.reveal(*cell)
            self.point_at(cell)
        else:
            return
        event.preventDefault()

    def _shift_arrow(self, cell: Cell, direction: str) -> None:
        if self.pen.tool == "wall":
            self.pen.press_key(cell, direction)
            return
        down, right = OFFSETS[direction]
        for view in self.canvas.viewports[:1]:
            view.pan(-right * view.area[2] / 4, -down * view.area[3] / 4)
        self.render()
