"""One model's best order: each is weighed together with what he could do after it."""

from collections.abc import Sequence
from functools import cached_property
from statistics import median_high

from derelict.bots.tactician import reading
from derelict.bots.tactician.danger import Danger
from derelict.bots.tactician.fighting import Targets
from derelict.bots.tactician.mission import PATIENCE
from derelict.bots.tactician.outlook import Outlook
from derelict.bots.tactician.using import ESSENTIAL, action_value, use_value
from derelict.core.dice import Stream
from derelict.core.grid import range_between
from derelict.core.orders import Guard, Leave, Overwatch, Unjam, Use
from derelict.core.paths import descend, spread
from derelict.core.play import PASS, Order
from derelict.core.sight import is_clear
from derelict.crawl import triggers, using
from derelict.crawl.reach import barred
from derelict.crawl.table.orders import Move
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.space import around
from derelict.crawl.table.values import move_of
from derelict.crawl.words.hulk import Flee

PACE = 0.045
"""What one step toward the errand is worth."""
FULL_PARTY = 4
CHASE = 2.5
"""How much more a step is worth after something that runs away."""
LAGGING = 0.1
LEADING = 0.15
FILE = 4
"""How long a party may stretch before its marines count as lagging or leading."""
ESCORT_LEAD = 2
HAZARD = 1.2
ARRIVING = 0.6
AMBUSH = 0.8
"""What flipping a token is likely to cost a marine who has nobody on overwatch."""
AMBUSH_COVERED = 0.4
"""The share of that which each overwatch marker leaves."""
UNJAMMING = 0.7
IDLE = 0.01


class Plan:
    """`later` is how many actions he will have left after this order."""

    def __init__(self, outlook: Outlook, model: Model, later: int) -> None:
        self.outlook = outlook
        self.view = outlook.view
        self.model = model
        self.later = later
        self.course = outlook.course(model)
        self.targets = Targets(outlook, model)
        self.danger = Danger(self.view, outlook.threats, model, outlook.mission.wards)
        self.move = move_of(self.view, model)
        self.pace = (
            PACE * outlook.haste * max(CHASE if self._is_chase else 1, FULL_PARTY / len(self.course.party))
        )
        """Time is worth as much to a few marines as to many, so each of the few hurries more."""
        self._costs: dict[int, tuple[float, float, float]] = {}

    def best(self, orders: Sequence[Order]) -> tuple[Order, float]:
        """The order, and how much better it is than doing nothing."""
        values = [self._value(order) for order in orders]
        value = max(values)
        order = orders[values.index(value)]
        cover = Overwatch(self.model.id)
        if self.later and self._hidden and cover in orders:
            # Markers go with him, so he can take one before he walks into an ambush.
            moves = [one.to for one in orders if isinstance(one, Move) and self._flips(one.to)]
            covered = max([self._moving(square, self.later - 1, 1) for square in moves], default=value)
            if covered > value:
                order, value = cover, covered
        return order, value - self._staying

    def _moving(self, square: int, actions: int, markers: int = 0) -> float:
        arrival = self.targets.best_melee_from(square) - self._hazards_to(square) + self._whim(square)
        return self._standing(square, actions, markers) + arrival - self._ambush(square, markers) - IDLE

    def _value(self, order: Order) -> float:
        model, here = self.model, self.model.at
        if isinstance(order, Move):
            return self._moving(order.to, self.later)
        staying = self._staying
        match order:
            case Leave():
                may_leave = self.outlook.may_leave(model)
                return staying + (ESSENTIAL * self.outlook.haste if may_leave else -ESSENTIAL)
            case Overwatch():
                return self._standing(here, self.later, 1) + IDLE
            case Guard():
                return staying + IDLE / 2
            case Unjam():
                return staying + UNJAMMING * (1 if order.owner == model.id else 0.8)
            case Use():
                value = use_value(self.outlook, model, order)
                return staying + value * (self.outlook.haste if value >= ESSENTIAL / 2 else 1)
        return staying if order == PASS else staying + self.targets.value(order)

    @cached_property
    def _is_chase(self) -> bool:
        token = self.view.tokens.get(self.course.errand.piece or "")
        return bool(token and reading.reacts(self.view.encounter(token), "enemy_turn_starts", Flee))

    @cached_property
    def _staying(self) -> float:
        return self._standing(self.model.at, self.later)

    def _standing(self, square: int, actions: int, markers: int = 0) -> float:
        """The worth of being on a square with some actions left, having just taken some markers."""
        costs = self._danger_at(square)
        worth = self._progress(square)
        if not actions:
            return worth - costs[markers]
        covering = worth - costs[min(2, markers + actions)]
        busy = (
            worth - costs[markers] + 0.9 * max(self.targets.best_shot_from(square), self._uses.get(square, 0))
        )
        onward = self._onward(square)
        return max(covering, busy, self._progress(onward) - self._danger_at(onward)[markers] - 2 * IDLE)

    def _danger_at(self, square: int) -> tuple[float, float, float]:
        if square not in self._costs:
            self._costs[square] = self.danger.costs(square) if self.danger.threats else (0, 0, 0)
        return self._costs[square]

    def _onward(self, square: int) -> int:
        """Where one more move along the course would end."""
        distances, neighbours = self.course.distances, self.view.hulk.neighbours
        end = square
        for _ in range(min(self.move, distances[square])):
            square = min(neighbours[square], key=distances.__getitem__)
            if square in self._barred or square in self.outlook.hazards:
                break
            if self.view.hulk.floor[square] in self._hidden:
                break
            if square not in self.view.standing:
                end = square
        return end

    def _progress(self, square: int) -> float:
        course, haste = self.course, self.outlook.haste
        distance = course.distances[square]
        ward = course.ward
        if ward and ward.id != self.model.id:
            # An escort keeps near his ward, and leaves him room to get there.
            place = max(1, course.distances[ward.at] - ward.actions * move_of(self.view, ward) - ESCORT_LEAD)
            return -self.pace * (distance - place if distance >= place else 3 * (place - distance))
        worth = -self.pace * distance
        if not distance and (course.errand.kind == "enter" or self._is_chase):
            worth += ARRIVING * haste
        front, middle = self._file
        return worth - LAGGING * max(0, distance - front - FILE) - LEADING * max(0, middle - distance - FILE)

    @cached_property
    def _file(self) -> tuple[int, int]:
        """How far from the errand the party's first marine is, and its middle one will soon be."""
        distances = self.course.distances
        others = [one for one in self.course.party if one.id != self.model.id]
        if not others:
            return distances[self.model.at], 0
        soon = [distances[one.at] - one.actions * (one.profile.move - 1) for one in others]
        return min(distances[one.at] for one in others), median_high(soon)

    @cached_property
    def _barred(self) -> set[int]:
        return barred(self.view, self.model)

    @cached_property
    def _walks(self) -> dict[int, int]:
        return spread(self.view.hulk.neighbours, [self.model.at], self._barred, self.move)

    def _route(self, square: int) -> list[int]:
        return [square, *descend(self.view.hulk.neighbours, self._walks, square)]

    def _hazards_to(self, square: int) -> float:
        hazards = self.outlook.hazards
        return HAZARD if hazards and not hazards.isdisjoint(self._route(square)) else 0

    @cached_property
    def _hidden(self) -> dict[int, list[int]]:
        """The squares of the face-down tokens nearby, by section."""
        hidden: dict[int, list[int]] = {}
        for token in self.view.tokens.values():
            is_hidden = token.encounter is None or token.waiting
            if token.at and is_hidden and range_between(token.at, self.model.at) <= self.move + 3:
                hidden.setdefault(self.view.hulk.floor[token.at], []).append(token.at)
        return hidden

    def _flips(self, square: int) -> list[int]:
        """The tokens at which a move to this square would pause."""
        floor = self.view.hulk.floor
        sections = [floor[step] for step in reversed(self._route(square))] if self._hidden else []
        return next((self._hidden[section] for section in sections if section in self._hidden), [])

    def _ambush(self, square: int, markers: int) -> float:
        tokens = self._flips(square)
        if not tokens:
            return 0
        floor, model = self.view.hulk.floor, self.model
        blockers = self.danger.blockers | {square}
        markers += model.overwatch + sum(
            one.overwatch and is_clear(one.at, tokens[0], floor, blockers) for one in self.danger.others
        )
        share = AMBUSH_COVERED**markers * self.danger.frailty[model.id]
        if any(floor[step] == floor[tokens[0]] for step in self.targets.path):
            # Someone has to, so only what it costs beyond a covered marine counts against it.
            share = min(share - AMBUSH_COVERED, 1)
        return AMBUSH * len(tokens) * share / self.outlook.haste

    @cached_property
    def _uses(self) -> dict[int, float]:
        """The best Use that each square nearby would bring within his reach."""
        view, model = self.view, self.model
        found: dict[int, float] = {}
        for at, token, encounter in view.face_up():
            if not encounter.actions or range_between(at, model.at) > self.move + 2:
                continue
            for owner in triggers.owners_of(view, token):
                for name, action in owner.behaviour.actions.items():
                    value = action_value(self.outlook, model, owner, action)
                    if value > 0 and using.is_open(view, owner, name, model):
                        section = view.hulk.section_at(at).squares
                        for square in section if action.reach == "section" else (at, *around(view, at)):
                            found[square] = max(value, found.get(square, 0))
        return found

    def _whim(self, square: int) -> float:
        """In a game that drags, a little chance breaks any deadlock between marines in each other's way."""
        if self.view.round < PATIENCE:
            return 0
        luck = Stream.named(self.outlook.seed, f"{self.view.turn} {square}")
        return luck.next() % 100 / 100 * 3 * self.pace
