"""The lesson's router, run to its end."""

from maze.routing.board import Routing
from maze.routing.plain import take_turns


def route_plain(board, layers, order, rip_up=False):
    routing = Routing(board, layers, ())
    for turn in take_turns(board, layers, order, rip_up):
        routing = turn.after
    return routing
