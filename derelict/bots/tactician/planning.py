"""One model's best order: each is weighed together with what he could do after it."""

from collections.abc import Sequence
from functools import cached_property
from statistics import median_high

from derelict.bots.tactician.danger import Danger
from derelict.bots.tactician.fighting import Targets
from derelict.bots.tactician.mission import PATIENCE
from derelict.bots.tactician.outlook import Outlook
from derelict.bots.tactician.using import ESSENTIAL, action_value, use_value
from derelict.core.dice import Stream
from derelict.core.grid import range_between
from derelict.core.paths import descend, spread
from derelict.core.play import PASS, Order
from derelict.crawl import triggers, using
from derelict.crawl.reach import barred
from derelict.crawl.table.orders import Guard, Leave, Move, Overwatch, Unjam, Use
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.space import around
from derelict.crawl.table.values import move_of

PACE = 0.1
"""What one step toward the errand is worth."""
LAGGING = 0.08
LEADING = 0.15
FILE = 5
"""How long a party may stretch before its marines count as lagging or leading."""
ESCORT_LEAD = 2
HAZARD = 1.2
ARRIVING = 0.6
AMBUSH_COVER = 0.15
"""What an overwatch marker is worth to a marine who is about to flip a token."""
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
        self._costs: dict[int, tuple[float, float, float]] = {}

    def best(self, orders: Sequence[Order]) -> tuple[Order, float]:
        """The order, and how much better it is than doing nothing."""
        values = [self._value(order) for order in orders]
        value = max(values)
        order = orders[values.index(value)]
        cover = Overwatch(self.model.id)
        if isinstance(order, Move) and self.later and cover in orders and self._covers_first(order.to):
            order = cover
        return order, value - self._standing(self.model.at, self.later)

    def _value(self, order: Order) -> float:
        model, here = self.model, self.model.at
        if isinstance(order, Move):
            arrival = (
                self.targets.best_melee_from(order.to) - self._hazards_to(order.to) + self._whim(order.to)
            )
            return self._standing(order.to, self.later) + arrival - IDLE
        staying = self._staying
        match order:
            case Leave():
                return staying + (ESSENTIAL * self.outlook.haste if self._may_leave else -ESSENTIAL)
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
    def _staying(self) -> float:
        return self._standing(self.model.at, self.later)

    @cached_property
    def _may_leave(self) -> bool:
        mission = self.outlook.mission
        if self.course.errand.kind != "leave" and mission.work:
            return False
        return self.course.ward is None or self.model in mission.wards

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
            return -PACE * haste * (distance - place if distance >= place else 3 * (place - distance))
        worth = -PACE * haste * distance
        if course.errand.kind == "enter" and not distance:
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

    def _covers_first(self, square: int) -> bool:
        """Markers go with him, so one that he would take after a move is better taken before it."""
        floor = self.view.hulk.floor
        hidden = {floor[one.at] for one in self.view.tokens.values() if one.at and one.encounter is None}
        if self.model.overwatch or hidden.isdisjoint(floor[step] for step in self._route(square)):
            return False
        return self._standing(square, 0, 1) + AMBUSH_COVER >= self._standing(square, self.later)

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
        return luck.next() % 100 / 100 * 3 * PACE * self.outlook.haste
