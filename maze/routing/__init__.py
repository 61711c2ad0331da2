"""Boards with many wires: Lee's wave as the lesson, and a tuned router for real boards."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from maze.model import Maze
    from maze.routing.board import Board, Routing


def route_board(board: "str | bytes | Board | Maze", layers: int = 2) -> "Routing":
    """Route a board, its text, or a maze, which is a board with one join."""
    # The page's menu of examples imports this package, and should not wait for the router.
    from maze.formats import circuit, open_document
    from maze.model import Maze
    from maze.routing.board import check_layers
    from maze.routing.tuned import route_tuned

    check_layers(layers)
    if isinstance(board, str | bytes):
        board = circuit.read_board(open_document(board), layers)
    elif isinstance(board, Maze):
        board = circuit.board_of(board)
    return route_tuned(board, layers)
