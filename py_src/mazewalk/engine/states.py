"""Breadth-first search and Dijkstra's algorithm over the states of any `Space`.

Asking the rules for a state's steps is slow, so only special cells do. All the others move by the
table of exits, within their layer, as in a plain maze.
"""

from collections.abc import Iterable, Sequence, Set
from heapq import heappop, heappush
from math import inf

from ..model.masks import bit_test, pack, unpack
from ..model.space import Space, State
from .shared import AT_START, Route, offsets, retrace, ways_out

_BY_RULE, _BY_JUMP = AT_START + 1, AT_START + 2  # in place of a move's number
_SPECIAL, _HUB = 1, 2
_AHEAD = 32  # steps for which a fire is spread at a time
_WIDE = 4000  # states in a ring; an ordinary flood is narrower, and need not change ends


def search(space: Space) -> Route:
    if not space.uniform:
        return _by_cost(space)
    one_way = space.special or space.deadlines or space.move_set.directed or space.maze.heights
    if space.hubs and not one_way:
        return _from_both_ends(space)
    flood = Flood(space, space.starts)
    goal = flood.until(space.goals)
    return None if goal is None else flood.route_to(goal)


def _from_both_ends(space: Space) -> Route:
    """After a few jumps one flood is everywhere at once, so the narrower of two goes on."""
    forward, backward = Flood(space, space.starts), Flood(space, sorted(space.goals))
    moving, waiting = forward, backward
    while moving.ring and waiting.ring:
        met = moving.until(set(waiting.ring), widest=2 * len(waiting.ring) + _WIDE)
        if met is not None:
            return forward.route_to(met) + backward.route_to(met)[-2::-1]
        moving, waiting = waiting, moving
    return None


class Flood:
    """Rings of states round the starts, where every move is one step."""

    def __init__(self, space: Space, starts: Iterable[State]) -> None:
        self.space = space
        self.arrived_by = bytearray(space.size)
        self.ring: list[State] = list(starts)
        self.last_ring: list[State] = []
        for start in self.ring:
            self.arrived_by[start] = AT_START
        self._parents: dict[State, State] = {}
        self._hubs = _Hubs(space)
        hubs = pack(space.hubs.translate(bit_test(255))) if space.hubs else 0
        self._flags = bytearray(unpack(space.special | hubs * _HUB, space.cells)) * space.layers

    def until(self, goals: Set[State], widest: float = inf) -> State | None:
        """The first goal that is reached. It also stops when the ring is empty, or too wide."""
        space, arrived_by, flags, ring = self.space, self.arrived_by, self._flags, self.ring
        ways, exits = ways_out(space), space.exits * space.layers
        cells, inner, time, sure = space.cells, ring, -1, -1
        spreading = space.deadlines
        deadlines: Sequence[int] = ()
        while ring and len(ring) <= widest:
            if spreading and (time := time + 1) > sure:
                deadlines = spreading(sure := time + _AHEAD)
            if not goals.isdisjoint(ring):
                for state in filter(goals.__contains__, ring):
                    if not deadlines or deadlines[state % cells] > time:
                        return state
            inner, ring = ring, []
            for state in inner:
                if deadlines and deadlines[state % cells] <= time:
                    continue
                if flags[state] and self._by_rules(state, flags, ring):
                    continue
                for offset, move in ways[exits[state]]:
                    if not arrived_by[to := state + offset]:
                        arrived_by[to] = move
                        ring.append(to)
        self.last_ring, self.ring = inner, ring
        return next((state for state in ring if state in goals), None)

    def _by_rules(self, state: State, flags: bytearray, ring: list[State]) -> int:
        """Add what the rules lead to. Returns whether that was all of the state's moves."""
        arrived_by, parents = self.arrived_by, self._parents
        if flags[state] & _HUB:
            for to in self._hubs.first_jumps(state):
                flags[to] &= _SPECIAL
                if not arrived_by[to]:
                    arrived_by[to] = _BY_JUMP
                    ring.append(to)
        if flags[state] & _SPECIAL:
            for _, to, _ in self.space.steps(state):
                if not arrived_by[to]:
                    arrived_by[to], parents[to] = _BY_RULE, state
                    ring.append(to)
        return flags[state] & _SPECIAL

    def route_to(self, state: State) -> list[State]:
        if not (self._parents or self._hubs.first_at):
            return retrace(self.space, self.arrived_by, state)
        route, offset, arrived_by = [state], offsets(self.space), self.arrived_by
        while (move := arrived_by[state]) != AT_START:
            if move == _BY_JUMP:
                state = self._hubs.first_at[self._hubs.group(state)]
            else:
                state = self._parents[state] if move == _BY_RULE else state - offset[move]
            route.append(state)
        return route[::-1]


class _Hubs:
    """The first state to reach a group of hubs jumps to them all, so no later one need try."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self.first_at: dict[tuple[State, int], State] = {}

    def group(self, state: State) -> tuple[State, int]:
        """Its layer's first state, and its number."""
        cell, hubs = state % self._space.cells, self._space.hubs
        return state - cell, hubs[cell] if hubs else 0

    def first_jumps(self, state: State) -> list[State]:
        layer, number = group = self.group(state)
        if not number or group in self.first_at:
            return []
        self.first_at[group] = state
        cells = self._space.hub_cells(number)
        return [layer + cell for cell in cells] if layer else cells


def _by_cost(space: Space) -> Route:
    steps, goals, hubs = space.steps, space.goals, space.hubs and _Hubs(space)
    best: dict[State, float] = dict.fromkeys(space.starts, 0)
    parents: dict[State, State] = {}
    # States of equal cost share a bucket, so the heap holds only the distinct costs.
    buckets: dict[float, list[State]] = {0: list(space.starts)}
    costs: list[float] = [0]
    while costs:
        cost = heappop(costs)
        for state in buckets.pop(cost):
            if cost > best[state]:
                continue
            if state in goals:
                route = [state]
                while route[-1] in parents:
                    route.append(parents[route[-1]])
                return route[::-1]
            actions = steps(state)
            if hubs:
                actions = [*actions, *(("", to, space.jump_cost) for to in hubs.first_jumps(state))]
            for _, to, price in actions:
                if (total := cost + price) < best.get(to, inf):
                    best[to], parents[to] = total, state
                    if total in buckets:
                        buckets[total].append(to)
                    else:
                        buckets[total] = [to]
                        heappush(costs, total)
    return None
