"""Finding one join's wire, by the cheapest means that works, and counting the work."""

import numpy as np

from maze.grid import Cell, Mask
from maze.routing.board import Wire, span
from maze.routing.copper import Copper, open_to
from maze.routing.detours import fewest_detours
from maze.routing.patterns import LayerPair, find_elbow, preferred_pairs, through
from maze.routing.sweeps import Numbers, Prices, Sweeps

Window = tuple[slice, slice]

_PRICES = Prices(along=2, against=3, via=3)
_MARGIN, _GROWTH = 4, 4  # the first window's reach beyond the pads, and how fast that grows
_MOST_ROUNDS = 24
_LARGEST_WINDOW = 2_000_000  # spots; the sweeps keep several numbers for each
_DISPUTE_TOLL = 2
# Work is counted in spots swept once. These are what other things cost in that unit.
_CALL, _SINGLE_SPOT = 3_000, 60


class Finder:
    def __init__(self, copper: Copper, budget: int) -> None:
        self.copper, self.budget, self.work = copper, budget, 0
        self._disputes = np.zeros(copper.size, np.uint8)  # how often nets have fought over a spot
        self._pattern_work = 0
        self._pairs = preferred_pairs(copper.size[0])

    @property
    def exhausted(self) -> bool:
        return self.work >= self.budget

    def find(self, join: int) -> Wire | None:
        wire = self.by_pattern(join, self._pairs)
        return self.by_search(join) if wire is None else wire

    def by_pattern(self, join: int, pairs: list[LayerPair]) -> Wire | None:
        """These are cheap, so hopeless joins that use up the budget do not shut them out."""
        board = self.copper.board
        if self._pattern_work >= self.budget:
            return None
        self._pattern_work += _CALL + span(board.joins[join]) * len(pairs)
        return find_elbow(self.copper.owner, board.nets[join], board.joins[join], pairs)

    def crossed_by(self, join: int, wire: Wire) -> list[int]:
        """The joins in a wire's way. The spots in dispute are dearer from now on."""
        copper, disputes = self.copper, self._disputes.ravel()
        disputed = wire[~open_to(copper.flat[wire], copper.board.nets[join])]
        disputes[disputed] = np.minimum(disputes[disputed], 254) + 1
        wanted, crossed = set(disputed.tolist()), []
        for other in copper.joins_of_nets_at(disputed):
            self.work += _SINGLE_SPOT
            if (laid := copper.wires[other]) is not None:
                self.work += _SINGLE_SPOT + 3 * len(laid)
                if not wanted.isdisjoint(laid.tolist()):
                    crossed.append(other)
        return crossed

    def by_search(self, join: int, toll: int = 0) -> Wire | None:
        """Look in ever larger windows. With a toll, other nets' wires can be crossed."""
        margin, backwards = _MARGIN * (_GROWTH if toll else 1), False
        while not self.exhausted:
            wire, hopeless = self.within(join, margin, _PRICES, toll, backwards)
            if wire is not None or hopeless:
                return wire
            # Either pad may be the one that is shut in, and that shows soonest from inside.
            margin, backwards = margin * _GROWTH, not backwards
        return None

    def within(
        self, join: int, margin: int, prices: Prices, toll: int = 0, back: bool = False
    ) -> tuple[Wire | None, bool]:
        """A wire within a margin of the pads, and whether a wider margin would be of no use."""
        ends = self.copper.board.joins[join]
        rows, cols = window = self._window(ends, margin)
        if self.area(join, margin) > _LARGEST_WINDOW:
            return self._spot_by_spot(join, toll > 0), True
        passable, tolls = self._ground(join, window, toll)
        target, source = (
            (row - rows.start, col - cols.start) for row, col in ends[:: 1 - 2 * back]
        )
        sweeps = Sweeps(passable, source, prices, tolls)
        cost, reached = sweeps.far, 0
        for _ in range(_MOST_ROUNDS):
            sweeps.advance()
            self.work += _CALL + passable.size
            cost, before = sweeps.cost_at(target), cost
            if cost == before < sweeps.far:
                break
            if cost == sweeps.far:
                reached, earlier = int(np.count_nonzero(sweeps.reached())), reached
                if reached == earlier:
                    return None, not self._leaks(sweeps.reached(), window)
        if cost == sweeps.far:
            return self._spot_by_spot(join, toll > 0), True
        corners = sweeps.corners_from(target)[:: 1 - 2 * back]
        self.work += _CALL * (2 + len(corners) // 4)
        placed = [(layer, row + rows.start, col + cols.start) for layer, row, col in corners]
        return through(placed, self.copper.size), True

    def area(self, join: int, margin: int) -> int:
        rows, cols = self._window(self.copper.board.joins[join], margin)
        return self.copper.owner[:, rows, cols].size

    def _window(self, ends: tuple[Cell, Cell], margin: int) -> Window:
        rows, cols = (
            slice(max(min(pair) - margin, 0), min(max(pair) + margin + 1, side))
            for pair, side in zip(zip(*ends), self.copper.size[1:])
        )
        return rows, cols

    def _ground(self, join: int, window: Window, toll: int) -> tuple[Mask, Numbers | None]:
        """Where the join may go, and what it must pay there."""
        copper, (rows, cols) = self.copper, window
        passable = open_to(copper.owner[:, rows, cols], copper.board.nets[join])
        if not toll:
            return passable, None
        tolls = self._disputes[:, rows, cols].astype(np.int16) * np.int16(_DISPUTE_TOLL)
        tolls[~passable] += toll
        return passable | ~copper.fixed[window], tolls

    def _leaks(self, reached: Mask, window: Window) -> bool:
        """Whether the wave touched a side of the window that is not the board's edge."""
        (rows, cols), (_, height, width) = window, self.copper.size
        sides = reached[:, 0], reached[:, -1], reached[:, :, 0], reached[:, :, -1]
        inner = rows.start > 0, rows.stop < height, cols.start > 0, cols.stop < width
        return any(is_inner and side.any() for is_inner, side in zip(inner, sides))

    def _spot_by_spot(self, join: int, crossing: bool) -> Wire | None:
        copper = self.copper
        passable = open_to(copper.owner, copper.board.nets[join])
        if crossing:
            passable |= ~copper.fixed
        most = (self.budget - self.work) // _SINGLE_SPOT + 1
        wire, taken = fewest_detours(passable, copper.board.joins[join], most)
        self.work += passable.size // 4 + taken * _SINGLE_SPOT
        return wire
