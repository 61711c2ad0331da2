"""The list of joins, in which each can be retyped, moved up or down, or deleted."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from maze.messages import say
from maze.routing import editing
from maze.routing.board import Board, Join, net_name
from maze.views.board import colour_of
from maze.views.text import parse_position
from maze.web import dom

if TYPE_CHECKING:
    from maze.web.app import App

_MOST_LISTED = 40
_PADS = say("First pad"), say("Second pad")
_ACTIONS = {
    "up": ("↑", say("Move up")),
    "down": ("↓", say("Move down")),
    "delete": ("✕", say("Delete")),
}


class JoinList:
    def __init__(self, app: "App", edit: Callable[[Callable[[Board], Board]], bool]) -> None:
        self.app, self._edit = app, edit
        self._wanted_focus = ""  # a selector for the control that has moved with its row
        dom.on("joins", "click", self._act)
        dom.on("joins", "change", self._retype)
        dom.on("add-join", "submit", self._add)

    def render(self, board: Board) -> None:
        app, box = self.app, dom.element("joins")
        look = board.joins, app.settings.base, app.language.code, app.stage.canvas.dark
        if not dom.changed("joins", "listed", look):
            return
        focus, self._wanted_focus = self._wanted_focus or _focused(box), ""
        listed = range(min(len(board.joins), _MOST_LISTED))
        box.replaceChildren(*(self._row(board, index) for index in listed))
        if (more := len(board.joins) - _MOST_LISTED) > 0:
            box.append(dom.make("li", app.spell(say("{count} more are in the text.", count=more))))
        if focus:
            (box.querySelector(focus) or dom.element("join-from")).focus()

    def _row(self, board: Board, index: int) -> Any:
        spell, net = self.app.spell, board.nets[index]
        name = dom.make("b", net_name(net))
        name.style.color = self.app.stage.canvas.palette[colour_of(net)]
        fields = [
            dom.make("input", value=spell(pad).strip("()"), aria_label=spell(label), name=str(end))
            for end, (pad, label) in enumerate(zip(board.joins[index], _PADS))
        ]
        buttons = [
            dom.make(
                "button", sign, name=key, title=spell(hint), aria_label=spell(hint), class_="quiet"
            )
            for key, (sign, hint) in _ACTIONS.items()
        ]
        return dom.make("li", name, *fields, *buttons, data_join=index)

    def _act(self, event: Any) -> None:
        if event.target.tagName != "BUTTON":
            return
        index, action = int(dom.data_of(event, "join") or 0), event.target.name
        if action == "delete":
            self._edit(lambda board: editing.without_join(board, index))
            return
        place = index + (1 if action == "down" else -1)
        if dom.element("joins").querySelector(_control(place, action)):
            self._wanted_focus = _control(place, action)
            # Under any other order, moving a join would seem to do nothing.
            if self._edit(lambda board: editing.with_join_moved(board, index, place)):
                self.app.lesson.change(net_order="listed")

    def _retype(self, event: Any) -> None:
        index = int(dom.data_of(event, "join") or 0)
        fields = event.target.parentElement.querySelectorAll("input")
        if not self._edit(lambda board: editing.with_join(board, index, self._typed(*fields))):
            event.target.value = event.target.defaultValue

    def _add(self, event: Any) -> None:
        event.preventDefault()
        pads = dom.element("join-from"), dom.element("join-to")
        if self._edit(lambda board: editing.with_join(board, len(board.joins), self._typed(*pads))):
            event.target.reset()
            pads[0].focus()

    def _typed(self, first: Any, second: Any) -> Join:
        base = self.app.settings.base
        return parse_position(first.value, base), parse_position(second.value, base)


def _control(index: object, name: str) -> str:
    return f"[data-join='{index}'] [name='{name}']"


def _focused(box: Any) -> str:
    """Rebuilding the rows must not throw a keyboard user out of the list."""
    node = box.querySelector(":focus")
    return _control(node.parentElement.dataset.join, node.name) if node else ""
