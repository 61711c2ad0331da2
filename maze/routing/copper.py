"""Which net holds each cell of each layer, as wires are laid and lifted."""

import numpy as np

from maze.grid import Cells, Ints, Mask
from maze.routing.board import Board, Routing, Wire

FREE, BLOCKED = 0, -1


class Copper:
    def __init__(self, board: Board, layers: int) -> None:
        self.board, self.size = board, board.size(layers)
        self.wires: list[Wire | None] = [None] * len(board.joins)
        self.routed = self.spots = 0  # wires laid, and the spots along them
        pads = Cells.of(board.net_at, board.cols).axes
        self.fixed: Mask = board.blocked.copy()  # what no rip-up can move
        self.fixed[board.spare_pads.axes] = self.fixed[pads] = True
        self.owner: Ints = np.zeros(self.size, np.int32)
        self.owner[:, self.fixed] = BLOCKED
        self.owner[:, pads[0], pads[1]] = list(board.net_at.values())
        self.flat = self.owner.ravel()
        # Joins of one net may share a spot, which is free again when the last of them goes.
        self._uses = (self.flat != FREE).astype(np.int32)
        self._joins_of: dict[int, list[int]] = {}
        for join, net in enumerate(board.nets):
            self._joins_of.setdefault(net, []).append(join)

    def lay(self, join: int, wire: Wire | None) -> None:
        if wire is not None:
            self.wires[join] = wire
            self.flat[wire] = self.board.nets[join]
            self._uses[wire] += 1
            self.routed, self.spots = self.routed + 1, self.spots + len(wire)

    def lift(self, join: int) -> Wire | None:
        wire, self.wires[join] = self.wires[join], None
        if wire is not None:
            self._uses[wire] -= 1
            self.flat[wire[self._uses[wire] == 0]] = FREE
            self.routed, self.spots = self.routed - 1, self.spots - len(wire)
        return wire

    def joins_of_nets_at(self, spots: Wire) -> list[int]:
        nets = sorted(set(self.flat[spots].tolist()))
        return [join for net in nets for join in self._joins_of.get(net, ())]

    def routing(self, exhausted: bool = False) -> Routing:
        return Routing(self.board, self.size[0], tuple(self.wires), exhausted)


def open_to(owners: Ints, net: int) -> Mask:
    passable: Mask = (owners == FREE) | (owners == net)
    return passable
