"""Three small boards for the Examples menu: name, what to watch for, text and settings."""

from typing import Any

from maze.messages import say

EXAMPLES: dict[str, tuple[str, str, str, dict[str, Any]]] = {
    "route-order": (
        say("Routing: order matters"),
        say("The long wire goes first and cuts the board in two. Try the shortest first."),
        "B 11 7\nJ 0 3 10 3\nJ 5 1 5 5\nE\n",
        {"mode": "route", "layers": 1, "net_order": "listed"},
    ),
    "route-layers": (
        say("Routing: a second layer"),
        say("These wires must cross, so no order helps. Give the board two layers."),
        "B 11 7\nJ 6 0 6 6\nJ 0 3 10 3\nJ 2 0 9 6\nE\n",
        {"mode": "route", "layers": 1},
    ),
    "route-rip-up": (
        say("Routing: rip up and re-route"),
        say("One pass fails in each of the three orders. Ripping up one wire lets all through."),
        "B 9 7\nJ 1 6 4 3\nJ 0 2 4 1\nJ 2 0 3 5\nE\n",
        {"mode": "route", "layers": 1, "rip_up": True},
    ),
}
