from functools import cached_property

from derelict.bots.crawl.analysis import Analysis
from derelict.bots.crawl.danger import DangerEstimate, masks
from derelict.core import range_between, walk_distances
from derelict.core.sight import is_clear
from derelict.crawl.reach import barred
from derelict.crawl.table import Model
from derelict.crawl.table.values import move_of

HAZARD = 1.2
ALARM = 2.0
"""What it costs to raise the threat on purpose before the party is ready."""
AMBUSH = 0.8
"""What flipping a token is likely to cost a marine who has nobody on overwatch."""
AMBUSH_COVERED = 0.4
"""The share of that which each overwatch marker leaves."""


class MoveRisks:
    """Scores the fire, traps and ambushes on each move that one model could make along or off `path`."""

    def __init__(self, analysis: Analysis, model: Model, path: list[int]) -> None:
        self.analysis = analysis
        self.view = analysis.view
        self.model = model
        self.move = move_of(self.view, model)
        self._path = path
        self._distances = analysis.route(model).distances
        self._barred = barred(self.view, model)
        self._walks = walk_distances(self.view.hulk.neighbours, [model.at], self._barred, self.move)
        key_marines = analysis.mission.key_marines
        self.danger = DangerEstimate(self.view, analysis.threats, model, key_marines, self._walks)
        self._steps: dict[int, int] = {}
        self._watchers: dict[int, list[set[int]]] = {}

    def risk(self, square: int, markers: int) -> float:
        """Scores the risk of moving to a square, just after taking so many overwatch markers."""
        risk = HAZARD if square in self._in_harms_way else 0.0
        if square in self.analysis.mission.alarms and not self._is_party_ready:
            risk += ALARM / self.analysis.haste
        # A move that he resumes on a tile that slows him can end beyond `flips`.
        if self.hidden and (tokens := self.flips.get(square)):
            risk += self._ambush(square, tokens, markers)
        return risk

    def comes_near(self, square: int) -> bool:
        """Whether a move could bring him next to a square, or into its section."""
        hulk = self.view.hulk
        if range_between(square, self.model.at) > self.move + 2:
            return False
        return not self._walks.keys().isdisjoint((*hulk.section_at(square).squares, *hulk.neighbours[square]))

    def onward(self, square: int) -> int:
        """Returns the square on which one more move along the route would end."""
        end = square
        for _ in range(self.move):
            if not (square := self._next(square)):
                break
            if square not in self.view.standing:
                end = square
        return end

    def _next(self, square: int) -> int:
        """The next square of the route, or 0 if a move would stop short of it."""
        if square not in self._steps:
            distances, hulk = self._distances, self.view.hulk
            step = min(hulk.neighbours[square], key=distances.__getitem__) if distances[square] else 0
            is_shut = step in self._barred or step in self.analysis.hazards
            self._steps[square] = 0 if is_shut or hulk.floor.get(step) in self.hidden else step
        return self._steps[square]

    @cached_property
    def _is_party_ready(self) -> bool:
        """No fight is under way, and most of the others can still take up their posts."""
        friends = [one for one in self.analysis.route(self.model).party if one.id != self.model.id]
        is_calm = not any(one.chance == 1 for one in self.analysis.threats)
        return is_calm and 2 * sum([one.actions > 0 for one in friends]) >= len(friends)

    @cached_property
    def _came_from(self) -> dict[int, int]:
        """The square before each one that he can walk to, nearest first."""
        walks, neighbours = self._walks, self.view.hulk.neighbours
        found: dict[int, int] = {}
        for square, distance in walks.items():
            for near in neighbours[square]:
                if walks.get(near, 0) > distance:
                    found.setdefault(near, square)
        return found

    @cached_property
    def _in_harms_way(self) -> set[int]:
        """The squares that lie past fire or a power field, or past a trap that his route keeps out of."""
        here, harmful, traps = self.model.at, self.analysis.hazards, self.analysis.mission.traps
        if traps and here not in traps and traps.isdisjoint(self._path):
            harmful = harmful | traps
        found = harmful.intersection(self._walks)
        for square, before in self._came_from.items() if found else ():
            if before in found:
                found.add(square)
        return found

    @cached_property
    def hidden(self) -> dict[int, list[int]]:
        """The squares of the face-down tokens nearby, by section."""
        hidden: dict[int, list[int]] = {}
        for token in self.view.tokens.values():
            is_hidden = token.encounter is None or token.waiting
            if token.at and is_hidden and range_between(token.at, self.model.at) <= self.move + 3:
                hidden.setdefault(self.view.hulk.floor[token.at], []).append(token.at)
        return hidden

    @cached_property
    def flips(self) -> dict[int, list[int]]:
        """The tokens at which a move to each square would pause."""
        floor, hidden = self.view.hulk.floor, self.hidden
        found = {self.model.at: hidden.get(floor[self.model.at], [])}
        for square, before in self._came_from.items():
            found[square] = found[before] or hidden.get(floor[square], [])
        return found

    @cached_property
    def _on_route(self) -> set[int]:
        """The face-down tokens that the party has to pass."""
        sections = {self.view.hulk.floor[step] for step in self._path}
        return {at for section, tokens in self.hidden.items() if section in sections for at in tokens}

    def _ambush(self, square: int, tokens: list[int], markers: int) -> float:
        floor, model = self.view.hulk.floor, self.model
        if tokens[0] not in self._watchers:
            self._watchers[tokens[0]] = [
                masks(one.at, tokens[0], floor)
                for one in self.danger.others
                if one.overwatch and is_clear(one.at, tokens[0], floor, self.danger.blockers)
            ]
        markers += model.overwatch + sum([square not in masked for masked in self._watchers[tokens[0]]])
        share = AMBUSH_COVERED**markers * self.danger.attack_cost
        if not self._on_route.isdisjoint(tokens):
            # Someone has to, so only what it costs beyond a covered marine counts against it.
            share = min(share - AMBUSH_COVERED, 1)
        return AMBUSH * len(tokens) * share / self.analysis.haste
