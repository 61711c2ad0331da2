"""Cheapest wires by sweeps: Lee's wave, advanced a whole straight run at a time by NumPy.

If P holds the running total of the costs along a row, then the cheapest way into each cell from
the left is P + minimum.accumulate(cost - P). A round does that in all four directions and through
the vias, so a wire with few bends is found in few rounds, however long it is.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze.grid import Cell, Mask
from maze.routing.board import Spot

Numbers = NDArray[np.signedinteger[Any]]


class Prices(NamedTuple):
    along: int  # a move in the layer's preferred direction
    against: int
    via: int


class Sweeps:
    """The cost of reaching each spot of a window from one pad. Tolls add to a spot's price."""

    def __init__(
        self, passable: Mask, source: Cell, prices: Prices, tolls: Numbers | None = None
    ) -> None:
        layers, rows, cols = passable.shape
        # An obstacle is a move dearer than any wire, and a line's total of them must not overflow.
        self.far = max(prices) * passable.size + 1
        if tolls is not None:
            self.far += 2 * int(tolls.sum(dtype=np.int64))
        kind: Any = np.int32 if 3 * self.far * (max(rows, cols) + 2) < 2**31 else np.int64
        tolled: Numbers = (~passable).astype(kind)
        tolled *= self.far
        if tolls is not None:
            tolled += tolls
        across, down = np.zeros((2, layers, rows, cols), kind)
        np.add(tolled[:, :, 1:], tolled[:, :, :-1], out=across[:, :, 1:])
        np.add(tolled[:, 1:], tolled[:, :-1], out=down[:, 1:])
        across[::2] += prices.along
        across[1::2] += prices.against
        down[::2] += prices.against if layers > 1 else prices.along
        down[1::2] += prices.along
        self._totals = {2: across.cumsum(2, kind, across), 1: down.cumsum(1, kind, down)}
        self._vias = tolled[1:] + tolled[:-1] + prices.via
        self.costs: Numbers = np.full(passable.shape, self.far, kind)
        self.costs[:, source[0], source[1]] = 0

    def advance(self) -> None:
        """One round."""
        costs = self.costs
        for axis, totals in self._totals.items():
            costs -= totals
            np.minimum.accumulate(costs, axis, out=costs)
            costs += totals
            costs += totals
            backwards = costs[:, ::-1] if axis == 1 else costs[:, :, ::-1]
            np.minimum.accumulate(backwards, axis, out=backwards)
            costs -= totals
            for layer, via in enumerate(self._vias):
                np.minimum(costs[layer + 1], costs[layer] + via, out=costs[layer + 1])
            for layer, via in reversed(list(enumerate(self._vias))):
                np.minimum(costs[layer], costs[layer + 1] + via, out=costs[layer])

    def cost_at(self, cell: Cell) -> int:
        return int(min(self.costs[:, cell[0], cell[1]].tolist()))

    def reached(self) -> Mask:
        return self.costs < self.far

    def corners_from(self, cell: Cell) -> list[Spot]:
        """The way back to the source, which goes straight on for as long as it can."""
        corners = [(int(self.costs[:, cell[0], cell[1]].argmin()), *cell)]
        while self.costs.item(corners[-1]):
            corners.append(self._run_from(corners[-1]) or self._via_from(corners[-1]))
        return corners

    def _run_from(self, spot: Spot) -> Spot | None:
        layer, row, col = spot
        cost = self.costs.item(spot)
        for axis in (1, 2) if layer % 2 else (2, 1):
            line = (layer, slice(None), col) if axis == 1 else (layer, row, slice(None))
            costs, totals, at = self.costs[line], self._totals[axis][line], spot[axis]
            # Before the sweeps have settled, a spot may have become cheaper than it need be.
            behind = np.flatnonzero(costs + np.abs(totals - totals[at]) <= cost)
            if len(behind) > 1:
                end = int(behind[costs[behind].argmin()])
                return (layer, end, col) if axis == 1 else (layer, row, end)
        return None

    def _via_from(self, spot: Spot) -> Spot:
        layer, row, col = spot
        above, cost = (layer - 1, row, col), self.costs.item(spot)
        if layer and self.costs.item(above) + self._vias.item(above) <= cost:
            return above
        return layer + 1, row, col
