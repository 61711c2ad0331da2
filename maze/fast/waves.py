"""Label cells by their distance, a wave at a time: by NumPy when it is wide, else by a loop."""

from array import array

import numpy as np

from maze.fast.plan import REPORT_EVERY, Indices, Plan, distinct, items

WIDE = 32  # cells: NumPy's calls for one wave cost about as much as a loop over this many


class Flood:
    """Spreads from the sources until a wave holds a goal, is empty, or is the `last` one."""

    def __init__(
        self, plan: Plan, sources: Indices, last: int | None = None, to_goal: bool = True
    ) -> None:
        self._is_goal = plan.is_goal if to_goal else np.zeros(plan.size, np.bool_)
        self.plan, self.distances = plan, plan.unseen()
        self.depth = 0  # the distance of the newest wave
        self.explored = 0  # the cells of all earlier waves
        wave = distinct(sources, self.distances)
        self.distances[wave] = 0
        self._last = plan.size if last is None else last
        while not len(goals := wave.compress(self._is_goal.take(wave))):
            if not len(wave) or self.depth == self._last:
                break
            wave = self._spread_wide(wave) if len(wave) >= WIDE else self._spread_narrow(wave)
            plan.report(self.explored)
        self.wave = wave
        self.goals: Indices = goals  # the nearest ones
        self.explored += bool(len(goals))

    def _spread_wide(self, wave: Indices) -> Indices:
        self.depth += 1
        self.explored += len(wave)
        near = self.plan.around(wave).ravel()
        wave = distinct(near.compress(self.distances.take(near) < 0), self.distances)
        self.distances[wave] = self.depth
        return wave

    def _spread_narrow(self, first: Indices) -> Indices:
        """Many waves, for as long as they stay narrow and nothing else calls for a look."""
        plan, depth, explored = self.plan, self.depth, self.explored
        distance, sides, is_goal = items(self.distances), items(plan.moves), items(self._is_goal)
        steps, wave = plan.steps, first.tolist()
        pause = min(self._last, depth + REPORT_EVERY)
        while wave and depth < pause and len(wave) < WIDE:
            depth += 1
            explored += len(wave)
            behind, wave = wave, []
            for cell in behind:
                for step in steps[sides[cell]]:
                    if distance[near := cell + step] < 0:
                        distance[near] = depth
                        wave.append(near)
                        if is_goal[near]:
                            pause = depth
        self.depth, self.explored = depth, explored
        return np.array(wave, np.intp)

    def path(self) -> "array[int]":
        """Lee's trace back: from the goal, always to the first neighbour that is one nearer."""
        if not len(self.goals):
            return array("i")
        distance, sides, steps = items(self.distances), items(self.plan.moves), self.plan.steps
        cell = int(self.goals.min())
        path = array("i", [cell])
        for nearer in reversed(range(self.depth)):
            for step in steps[sides[cell]]:
                if distance[cell + step] == nearer:
                    cell += step
                    break
            path.append(cell)
        path.reverse()
        return path
