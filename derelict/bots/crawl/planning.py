"""One model's best order: each is weighed together with what he could do after it."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from operator import itemgetter
from statistics import median_high

from derelict.bots.crawl import reading
from derelict.bots.crawl.fighting import Targets
from derelict.bots.crawl.ground import Ground
from derelict.bots.crawl.mission import PATIENCE
from derelict.bots.crawl.outlook import Outlook
from derelict.bots.crawl.using import ESSENTIAL, action_value, use_value
from derelict.core.dice import Stream
from derelict.core.orders import Guard, Leave, Overwatch, Unjam, Use
from derelict.core.questions import PASS, Order
from derelict.crawl import triggers, using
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
ARRIVING = 0.6
UNJAMMING = 0.7
IDLE = 0.01
SAFER = 0.7
"""No square is expected to cost less than this share of the safest that has been weighed."""

_first = itemgetter(0)


class Plan:
    """`later` is how many actions he will have left after this order."""

    def __init__(self, outlook: Outlook, model: Model, later: int) -> None:
        self.outlook = outlook
        self.view = outlook.view
        self.model = model
        self.later = later
        self.course = outlook.course(model)
        self.targets = Targets(outlook, model)
        self.ground = Ground(outlook, model, self.targets.path)
        self.danger = self.ground.danger
        self.pace = (
            PACE * outlook.haste * max(CHASE if self._is_chase else 1, FULL_PARTY / len(self.course.party))
        )
        """Time is worth as much to a few marines as to many, so each of the few hurries more."""
        self._costs: dict[int, tuple[float, float, float]] = {}
        self._least_cost = inf
        self._worths: dict[int, float] = {}
        self._businesses: dict[int, float] = {}

    def best(self, orders: Sequence[Order]) -> tuple[Order, float]:
        """The order, and how much better it is than doing nothing."""
        staying = self._staying
        moves = [one for one in orders if isinstance(one, Move)]
        others = [one for one in orders if not isinstance(one, Move)]
        value, order = max([(self._value(one), one) for one in others], key=_first, default=(-inf, orders[0]))
        value, move = self._best_move(moves, value, self.later, 0)
        order = move or order
        if self.later and self.ground.hidden and (cover := Overwatch(self.model.id)) in others:
            # Markers go with him, so he can take one before he walks into an ambush.
            moves = [one for one in moves if self.ground.flips[one.to]]
            value, move = self._best_move(moves, value, self.later - 1, 1)
            order = cover if move else order
        return order, value - staying

    def most_to_gain(self, steps: int) -> float:
        """A quick ceiling on what one action, with a move of so many steps, could be worth."""
        here = self.model.at
        jams = UNJAMMING * any(one.jammed for one in self.course.party)
        arriving = ARRIVING * self.outlook.haste if self.course.distances[here] <= steps else 0
        fighting = max([worth for _, _, worth in self.targets.wanted.values()], default=0)
        walking = steps * (self.pace + LAGGING) + arriving + self._danger_at(here)[0]
        uses = [one for one in using.uses(self.view, self.model) if isinstance(one, Use) and not one.free]
        work = max([use_value(self.outlook, self.model, one) for one in uses], default=0)
        return max(jams, fighting + walking, work)

    def _best_move(
        self, moves: list[Move], to_beat: float, actions: int, markers: int
    ) -> tuple[float, Move | None]:
        """Danger is slow to weigh, so squares are tried in order of promise, until none could do better."""
        hopes = []
        for move in moves:
            arrival = self._arrival(move.to, markers)
            hopes.append((self._hope(move.to, actions) + arrival, arrival, move))
        best = None
        for hope, arrival, move in sorted(hopes, key=_first, reverse=True):
            if hope - SAFER * self._least_cost <= to_beat:
                break
            if (value := self._standing(move.to, actions, markers) + arrival) > to_beat:
                to_beat, best = value, move
        return to_beat, best

    def _arrival(self, square: int, markers: int) -> float:
        """The worth of what happens on the way to a square."""
        worth = self.targets.best_melee_from(square) if self.targets.wanted else 0
        worth -= self.ground.risk(square, markers)
        return worth + (self._whim(square) if self.view.round >= PATIENCE else 0) - IDLE

    def _hope(self, square: int, actions: int) -> float:
        """What `_standing` would be with no danger."""
        worth = self._progress(square)
        if not actions:
            return worth
        return max(worth + self._business(square), self._progress(self.ground.onward(square)) - 2 * IDLE)

    def _value(self, order: Order) -> float:
        model, here = self.model, self.model.at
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
        best = max(worth - costs[min(2, markers + actions)], worth - costs[markers] + self._business(square))
        onward = self.ground.onward(square)
        further = self._progress(onward) - 2 * IDLE
        if further - SAFER * self._least_cost <= best:
            return best
        return max(best, further - self._danger_at(onward)[markers])

    def _business(self, square: int) -> float:
        """The worth of an action other than a move or overwatch."""
        if square not in self._businesses:
            shot = self.targets.best_shot_from(square) if self.targets.wanted else 0
            self._businesses[square] = 0.9 * max(shot, self._uses.get(square, 0))
        return self._businesses[square]

    def _danger_at(self, square: int) -> tuple[float, float, float]:
        if square not in self._costs:
            costs = self._costs[square] = self.danger.costs(square) if self.danger.threats else (0, 0, 0)
            self._least_cost = min(self._least_cost, costs[min(2, self.later)])
        return self._costs[square]

    def _progress(self, square: int) -> float:
        distance = self.course.distances[square]
        if distance not in self._worths:
            self._worths[distance] = self._worth_of(distance)
        return self._worths[distance]

    def _worth_of(self, distance: int) -> float:
        course, haste = self.course, self.outlook.haste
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
    def _uses(self) -> dict[int, float]:
        """The best Use that each square nearby would bring within his reach."""
        view, model = self.view, self.model
        found: dict[int, float] = {}
        for at, token, encounter in view.face_up():
            if not encounter.actions or not self.ground.comes_near(at):
                continue
            for owner in triggers.owners_of(view, token):
                for name, action in owner.holder.actions.items():
                    value = action_value(self.outlook, model, owner, action)
                    if value > 0 and using.is_open(view, owner, name, model):
                        section = view.hulk.section_at(at).squares
                        for square in section if action.reach == "section" else (at, *around(view, at)):
                            found[square] = max(value, found.get(square, 0))
        return found

    def _whim(self, square: int) -> float:
        """In a game that drags, a little chance breaks any deadlock between marines in each other's way."""
        luck = Stream.named(self.outlook.seed, f"{self.view.turn} {square}")
        return luck.next() % 100 / 100 * 3 * self.pace
