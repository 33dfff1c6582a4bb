"""What an enemy's behaviour makes it do with its next action. Nothing here changes the game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from derelict.core import FAR, range_between
from derelict.core.sight import is_clear
from derelict.crawl.enemy import attacks
from derelict.crawl.enemy import behaviour as behaviours
from derelict.crawl.enemy.attacks import EnemyAttack
from derelict.crawl.enemy.routes import LONGEST_DETOUR, Routes
from derelict.crawl.table import Model, View
from derelict.crawl.table.space import is_adjacent
from derelict.crawl.table.values import melee_of

GUARD_ALARM = 6
"""A guard attacks once a marine is so many steps from what it guards."""
GUARD_LEASH = 2
Purpose = Literal["hunts", "seeks", "guards", "waits", "flees", "keeps_away", "hides"]


class Decision(NamedTuple):
    """An attack, a move, or neither for an enemy that stays where it is."""

    purpose: Purpose
    squares: Sequence[int] = ()
    attack: EnemyAttack | None = None
    holds_back: bool = False
    """It counts against the enemy's patience."""


@dataclass(slots=True)
class Activation:
    """What an enemy has left of its turn, and what it has done with it so far."""

    actions: int
    taken: set[tuple[str, str]] = field(default_factory=set)
    """The actions of content that it has taken, by their owners and names."""
    has_attacked: bool = False
    has_backed_off: bool = False
    has_held_back: bool = False


class Decider:
    """Weighs one enemy's behaviour against how things stand."""

    def __init__(
        self, view: View, model: Model, steps: int, so_far: Activation, *, spare_lures: bool = False
    ) -> None:
        self.view, self.model, self.steps, self.so_far = view, model, steps, so_far
        self.spare_lures = spare_lures
        self.routes = Routes(view)
        """To the nearest prey."""
        is_lured = self.routes.is_lured(model.at)
        self.behaviour = behaviours.PLAIN if is_lured else behaviours.in_force(view, model)
        self.way = self._preferred_way() if self.behaviour is not behaviours.PLAIN else self.routes
        """To the prey or the token that it prefers."""

    def decide(self) -> Decision:
        if self.behaviour is behaviours.PLAIN:
            return self._hunt()
        return (
            self._flee() or self._wait() or self._guard() or self._seek() or self._keep_away() or self._hunt()
        )

    def shot(self) -> EnemyAttack | None:
        if not self.model.arms or self.routes.is_lured(self.model.at):
            return None
        return attacks.shot_from(self.routes, self.model, self.model.at, self.behaviour)

    def free_melee(self) -> EnemyAttack | None:
        """The attack that ends a move: on what it prefers, and else on whoever is next to it."""
        preferred = attacks.melee_attack(self.way, self.model, self.behaviour)
        if preferred or self.way is self.routes or not self.routes.beside(self.model.at):
            return preferred
        return attacks.melee_attack(self.routes, self.model, self.behaviour)

    def is_in_position(self, square: int) -> bool:
        return attacks.is_in_position(self.way, self.model, self.behaviour, square)

    def advance(self) -> Decision:
        path = self.way.walk(self.model.at, self.steps, self.is_in_position, spare_lures=self.spare_lures)
        return Decision("hunts", path.squares)

    def _hunt(self) -> Decision:
        attack = self.shot() or attacks.melee_attack(self.way, self.model, self.behaviour)
        if attack:
            return Decision("hunts", attack=attack)
        decision = self.advance()
        if decision.squares or self.way is self.routes:
            return decision
        return Decision("hunts", attack=self.free_melee())

    def _preferred_way(self) -> Routes:
        view, at, wary = self.view, self.model.at, self.behaviour.avoids_overwatch
        for name in self.behaviour.prefers:
            if squares := behaviours.token_squares(view, name):
                way = self.routes.to_squares(squares, is_wary=wary)
                if way.distance(at) < FAR:
                    return way
            quarry = [one for one in self.routes.prey if behaviours.is_named(view, one, name)]
            if len(quarry) == len(self.routes.prey):
                break
            if quarry and self.routes.to_models(quarry).open_distance(at) <= self._longest_way():
                return self.routes.to_models(quarry, is_wary=wary)
        return self.routes.to_models(self.routes.prey, is_wary=True) if wary else self.routes

    def _longest_way(self) -> int:
        return min(FAR - 1, self.routes.distance(self.model.at) + LONGEST_DETOUR)

    def _can_fight(self) -> bool:
        return bool(self.routes.beside(self.model.at) or self.shot())

    def _flee(self) -> Decision | None:
        if not self.behaviour.flees:
            return None
        squares = self.routes.retreat(self.model.at, self.steps)
        return Decision("flees", squares, holds_back=True) if squares or not self._can_fight() else None

    def _is_seen(self, square: int) -> bool:
        """Whether a marine could see a square, with nobody in the way and all lit."""
        hulk, eyes = self.view.hulk, self.view.roster().prey().marine_squares
        if square not in hulk.in_view_of(eyes):
            return False
        doors = self.view.closed_doors()
        return not doors or any(is_clear(eye, square, hulk.floor, doors) for eye in eyes)

    def _to_cover(self) -> list[int]:
        """The way to the nearest square that is out of sight, if one is within a move."""
        return self.routes.best_within(self.model.at, self.steps, lambda square: not self._is_seen(square))

    def _wait(self) -> Decision | None:
        at = self.model.at
        if not self.behaviour.waits_for or self.routes.beside(at):
            return None
        if self._is_seen(at):
            squares = self._to_cover()
            return Decision("waits", squares, holds_back=True) if squares else None
        ahead = list(self.advance().squares)
        unseen = ahead[: next((step for step, one in enumerate(ahead) if self._is_seen(one)), len(ahead))]
        while unseen and not self.routes.is_free(unseen[-1]):
            unseen.pop()
        return Decision("waits", unseen, holds_back=not ahead or unseen != ahead)

    def _guard(self) -> Decision | None:
        model = self.model
        wards = (
            behaviours.ward_squares(self.view, model, self.behaviour.guards) if self.behaviour.guards else []
        )
        if not wards or model.hits < model.profile.hits or self._can_fight():
            return None
        to_ward = self.routes.to_squares(wards)
        goal_map = to_ward.slope_from(model.at)
        if goal_map is None or self.routes.open_distance(goal_map.goals[model.at]) <= GUARD_ALARM:
            return None

        def is_near(square: int) -> bool:
            return goal_map.distances.get(square, FAR) <= GUARD_LEASH

        return Decision(
            "guards", () if is_near(model.at) else to_ward.walk(model.at, self.steps, is_near).squares
        )

    def _seek(self) -> Decision | None:
        view, way, model = self.view, self.way, self.model
        if way.prey:
            return None

        def is_there(square: int) -> bool:
            return any(square == goal or is_adjacent(view, square, goal) for goal in way.goals)

        if is_there(model.at):
            bodies = (
                token
                for at, token, _ in view.bodies()
                if at in way.goals and range_between(at, model.at) <= 1
            )
            if (token := next(bodies, None)) and melee_of(view, model):
                return Decision("seeks", attack=EnemyAttack(token.id))
        elif barring := attacks.melee_attack(way, model, self.behaviour):
            return Decision("seeks", attack=barring)
        elif squares := way.walk(model.at, self.steps, is_there).squares:
            return Decision("seeks", squares)
        return Decision("seeks", attack=self.shot() or self.free_melee(), holds_back=True)

    def _gap(self, square: int) -> int:
        return min([range_between(square, one) for one in self.routes.goals], default=FAR)

    def _keep_away(self) -> Decision | None:
        at, so_far, wanted = self.model.at, self.so_far, self.behaviour.keeps_away
        if self.behaviour.takes_cover and so_far.has_attacked:
            if not self._is_seen(at):
                return Decision("hides")
            if squares := self._to_cover():
                return Decision("hides", squares)
        if not wanted:
            return None
        is_due = not so_far.has_backed_off and (so_far.has_attacked or so_far.actions > 1)
        if is_due and self._gap(at) < wanted and self._is_seen(at) and (squares := self._back_off(wanted)):
            return Decision("keeps_away", squares, holds_back=True)
        if self.model.arms or self.routes.beside(at):
            return None

        # With no gun, it has only its actions, and comes just near enough for those.
        def is_near(square: int) -> bool:
            return self._gap(square) <= wanted and self._is_seen(square)

        if is_near(at):
            return Decision("keeps_away", holds_back=True)
        squares = self.way.walk(at, self.steps, is_near, spare_lures=self.spare_lures).squares
        return Decision("keeps_away", squares) if squares else None

    def _back_off(self, wanted: int) -> list[int]:
        can_shoot = partial(attacks.shot_from, self.routes, self.model, behaviour=self.behaviour)

        def worth(square: int) -> int:
            can_attack = self._is_seen(square) and (not self.model.arms or can_shoot(square))
            return min(wanted, self._gap(square)) if can_attack or square == self.model.at else 0

        return self.routes.best_within(self.model.at, self.steps, worth)
