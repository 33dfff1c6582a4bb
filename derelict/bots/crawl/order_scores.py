"""Picks one model's best order. Each order is scored together with what he could do after it."""

from collections.abc import Sequence
from functools import cached_property
from math import inf
from operator import itemgetter
from statistics import median_high

from derelict.bots.crawl import rule_scan
from derelict.bots.crawl.analysis import Analysis
from derelict.bots.crawl.attack_scores import AttackScorer
from derelict.bots.crawl.danger import model_worth
from derelict.bots.crawl.move_risks import MoveRisks
from derelict.bots.crawl.tasks import PATIENCE
from derelict.bots.crawl.use_scores import ESSENTIAL, action_value, use_value
from derelict.core import PASS, Order, Stream
from derelict.core.orders import Guard, Leave, Overwatch, Unjam, Use
from derelict.crawl import triggers, using
from derelict.crawl.table import Model, Square
from derelict.crawl.table.orders import Move
from derelict.crawl.table.space import around
from derelict.crawl.table.values import move_of
from derelict.crawl.words.hulk import Flee

PACE = 0.045
"""What one step toward the task is worth."""
FULL_PARTY = 4
CHASE = 2.5
"""How much more a step is worth after something that runs away."""
LAGGING = 0.1
LEADING = 0.15
PARTY_LENGTH = 4
"""How long a party may stretch before its marines count as lagging or leading."""
ESCORT_LEAD = 2
ARRIVING = 0.6
UNJAMMING = 0.7
IDLE = 0.01
DODGING = 0.1
"""What it costs to leave stepping out of a marked square until a later action."""
SAFER = 0.7
"""No square is expected to cost less than this share of the safest that has been weighed."""

_first = itemgetter(0)


class OrderScorer:
    """Scores one model's orders, given that he has `later` actions left after this one."""

    def __init__(self, analysis: Analysis, model: Model, later: int) -> None:
        self.analysis = analysis
        self.view = analysis.view
        self.model = model
        self.later = later
        self.route = analysis.route(model)
        self.targets = AttackScorer(analysis, model)
        self.risks = MoveRisks(analysis, model, self.targets.path)
        self.danger = self.risks.danger
        hurry = max(CHASE if self._is_chase else 1, FULL_PARTY / len(self.route.party))
        self.pace = PACE * analysis.haste * hurry
        """Time is worth as much to a few marines as to many, so each of the few hurries more."""
        self._rescues = analysis.reading.rescues(model)
        self._costs: dict[int, tuple[float, float, float]] = {}
        self._least_cost = inf
        self._worths: dict[int, float] = {}
        self._action_worths: dict[int, float] = {}

    def best(self, orders: Sequence[Order]) -> tuple[Order, float]:
        """Returns the best order, and how much better it is than doing nothing."""
        staying = self._staying
        moves = [one for one in orders if isinstance(one, Move)]
        others = [one for one in orders if not isinstance(one, Move)]
        value, order = max([(self._value(one), one) for one in others], key=_first, default=(-inf, orders[0]))
        value, move = self._best_move(moves, value, self.later, 0)
        order = move or order
        if self.later and self.risks.hidden and (cover := Overwatch(self.model.id)) in others:
            # Markers go with him, so he can take one before he walks into an ambush.
            moves = [one for one in moves if self.risks.flips.get(one.to)]
            value, move = self._best_move(moves, value, self.later - 1, 1)
            order = cover if move else order
        return order, value - staying

    def most_to_gain(self, steps: int) -> float:
        """Returns a quick ceiling on the worth of one action, with a move of so many steps."""
        here = self.model.at
        jams = UNJAMMING * any(one.jammed for one in self.route.party)
        arriving = ARRIVING * self.analysis.haste if self.route.distances[here] <= steps else 0
        fighting = max([worth for _, _, worth in self.targets.wanted.values()], default=0)
        walking = steps * (self.pace + LAGGING) + arriving + self._danger_at(here)[0]
        uses = [one for one in using.uses(self.view, self.model) if isinstance(one, Use) and not one.free]
        work = max([use_value(self.analysis, self.model, one) for one in uses], default=0)
        return max(jams, fighting + walking, work, *self._rescues.values())

    def _best_move(
        self, moves: list[Move], to_beat: float, actions: int, markers: int
    ) -> tuple[float, Move | None]:
        """Danger is slow to weigh, so squares are tried in order of promise, until none could do better."""
        bounds = []
        for move in moves:
            arrival = self._arrival(move.to, markers)
            bounds.append((self._upper_bound(move.to, actions) + arrival, arrival, move))
        best = None
        for bound, arrival, move in sorted(bounds, key=_first, reverse=True):
            if bound - SAFER * self._least_cost <= to_beat:
                break
            if (value := self._standing(move.to, actions, markers) + arrival) > to_beat:
                to_beat, best = value, move
        return to_beat, best

    def _arrival(self, square: int, markers: int) -> float:
        """Scores what happens on the way to a square."""
        worth = self.targets.best_melee_from(square) if self.targets.wanted else 0
        worth -= self.risks.risk(square, markers)
        return worth + (self._jitter(square) if self.view.round >= PATIENCE else 0) - IDLE

    def _upper_bound(self, square: int, actions: int) -> float:
        """Returns what `_standing` would be with no danger."""
        worth = self._progress(square)
        if not actions:
            return worth
        return max(worth + self._action_worth(square), self._progress(self.risks.onward(square)) - 2 * IDLE)

    def _value(self, order: Order) -> float:
        model, here = self.model, self.model.at
        staying = self._staying
        match order:
            case Leave():
                may_leave = self.analysis.may_leave(model)
                return staying + (ESSENTIAL * self.analysis.haste if may_leave else -ESSENTIAL)
            case Overwatch():
                return self._standing(here, self.later, 1) + IDLE
            case Guard():
                return staying + IDLE / 2
            case Unjam():
                return staying + UNJAMMING * (1 if order.owner == model.id else 0.8)
            case Use():
                value = use_value(self.analysis, model, order)
                return staying + value * (self.analysis.haste if value >= ESSENTIAL / 2 else 1)
        return staying if order == PASS else staying + self.targets.value(order)

    @cached_property
    def _is_chase(self) -> bool:
        token = self.view.tokens.get(self.route.task.piece or "")
        return bool(token and rule_scan.reacts(self.view.encounter(token), "enemy_turn_starts", Flee))

    @cached_property
    def _staying(self) -> float:
        return self._standing(self.model.at, self.later)

    def _standing(self, square: int, actions: int, markers: int = 0) -> float:
        """Scores being on a square with some actions left, just after taking some overwatch markers."""
        costs = self._danger_at(square)
        worth = self._progress(square)
        if not actions:
            return worth - costs[markers]
        covering = worth - costs[min(2, markers + actions)]
        best = max(covering, worth - costs[markers] + self._action_worth(square))
        if marked := self._marked_cost(square):
            best = max(best, worth - costs[markers] + marked - DODGING)
        onward = self.risks.onward(square)
        further = self._progress(onward) - 2 * IDLE
        if further - SAFER * self._least_cost <= best:
            return best
        return max(best, further - self._danger_at(onward)[markers])

    def _action_worth(self, square: int) -> float:
        """Scores the best shot or Use that he could make from a square."""
        if square not in self._action_worths:
            shot = self.targets.best_shot_from(square) if self.targets.wanted else 0
            self._action_worths[square] = 0.9 * max(shot, self._uses.get(square, 0))
        return self._action_worths[square]

    def _danger_at(self, square: int) -> tuple[float, float, float]:
        if square not in self._costs:
            costs = self._costs[square] = self.danger.costs(square) if self.danger.threats else (0, 0, 0)
            self._least_cost = min(self._least_cost, costs[min(2, self.later)])
            if marked := self._marked_cost(square):
                self._costs[square] = costs[0] + marked, costs[1] + marked, costs[2] + marked
        return self._costs[square]

    def _marked_cost(self, square: int) -> float:
        if not (harm := self.analysis.reading.marked.get(square)):
            return 0
        return harm * (1 + 1 / self.model.hits) * model_worth(self.model, self.danger.key_marines)

    def _progress(self, square: int) -> float:
        distance = self.route.distances[square]
        if distance not in self._worths:
            self._worths[distance] = self._worth_of(distance)
        return self._worths[distance] + self._rescues.get(square, 0)

    def _worth_of(self, distance: int) -> float:
        route, haste = self.route, self.analysis.haste
        key_marine = route.key_marine
        if key_marine and key_marine.id != self.model.id:
            # An escort keeps near the key marine, and leaves him room to get there.
            place = max(
                1,
                route.distances[key_marine.at]
                - key_marine.actions * move_of(self.view, key_marine)
                - ESCORT_LEAD,
            )
            return -self.pace * (distance - place if distance >= place else 3 * (place - distance))
        worth = -self.pace * distance
        if not distance and (route.task.kind == "enter" or self._is_chase):
            worth += ARRIVING * haste
        front, middle = self._party_distances
        return (
            worth
            - LAGGING * max(0, distance - front - PARTY_LENGTH)
            - LEADING * max(0, middle - distance - PARTY_LENGTH)
        )

    @cached_property
    def _party_distances(self) -> tuple[int, int]:
        """How far from the task the party's first marine is, and its middle one will soon be."""
        distances = self.route.distances
        others = [one for one in self.route.party if one.id != self.model.id]
        if not others:
            return distances[self.model.at], 0
        soon = [distances[one.at] - one.actions * (one.profile.move - 1) for one in others]
        return min(distances[one.at] for one in others), median_high(soon)

    @cached_property
    def _uses(self) -> dict[int, float]:
        """The worth of the best Use that he could make from each square nearby."""
        view, model = self.view, self.model
        found: dict[int, float] = {}
        for at, token, encounter in view.face_up():
            if not encounter.actions or not self.risks.comes_near(at):
                continue
            for owner in triggers.owners_of(view, token):
                for name, action in owner.holder.actions.items():
                    value = action_value(self.analysis, model, owner, action)
                    if value > 0 and using.is_open(view, owner, name, model):
                        section = view.hulk.section_at(at).squares
                        for square in section if action.reach == "section" else (at, *around(view, at)):
                            found[square] = max(value, found.get(square, 0))
        for tile in view.hulk.sections if view.rulebook.tiles_with_rules else ():
            is_near = tile.tile in view.rulebook.tiles_with_rules and self.risks.comes_near(tile.centre)
            for owner in triggers.owners_of(view, Square(tile.centre)) if is_near else ():
                for name, action in owner.holder.actions.items():
                    if using.is_open(view, owner, name, model):
                        value = action_value(self.analysis, model, owner, action)
                        found |= {square: max(value, found.get(square, 0)) for square in tile.squares}
        return found

    def _jitter(self, square: int) -> float:
        """In a game that drags, a little chance breaks any deadlock between marines in each other's way."""
        rng = Stream.named(self.analysis.seed, f"{self.view.turn} {square}")
        return rng.next() % 100 / 100 * 3 * self.pace
