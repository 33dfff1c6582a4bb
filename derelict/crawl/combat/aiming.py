"""What can be attacked, and from where."""

from collections.abc import Iterable
from functools import lru_cache

from derelict.core.grid import AROUND, range_between
from derelict.core.orders import Shoot
from derelict.core.sight import crossed, is_clear
from derelict.crawl.combat.fighters import Victim
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.exploring.placing import can_breach
from derelict.crawl.table.orders import Burst
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.space import are_hostile, is_adjacent, is_lit, is_solid
from derelict.crawl.table.values import sight_range
from derelict.crawl.table.view import View

RAPID_RANGE = 6
NEAR = frozenset((0, *AROUND))
_shoot = lru_cache(maxsize=1 << 15)(Shoot)


def targets(view: View) -> list[tuple[int, Victim]]:
    """All that the players may attack, each with its square."""
    found: list[tuple[int, Victim]] = [(model.at, model) for model in view.models.values() if model.side < 0]
    found += [(at, token) for at, token, _ in view.bodies()]
    found += [
        (at, barrier)
        for at, barrier in view.barriers.items()
        if (barrier.kind == "door" and not barrier.open)
        or (barrier.kind == "wall" and can_breach(view, barrier))
    ]
    return found


def caught_squares(view: View, weapon: Weapon, origin: int, target: int) -> list[int]:
    squares = [*crossed(origin, target), target] if "burn" in weapon.traits else [target]
    if "blast" in weapon.traits:
        squares += [
            near for way in AROUND if is_adjacent(view, target, near := target + way) and near not in squares
        ]
    return squares


class Aim:
    """The lines of fire at one moment, worked out once for all who shoot from one side."""

    def __init__(self, view: View, side: int) -> None:
        self.view = view
        self.side = side
        self.targets = targets(view)
        self._is_dark = side >= 0 and sight_range(view) > 0
        self._shut = view.fixtures().shot_stoppers
        self._friends, self._everyone = set(self._shut), set(self._shut)
        self._marines: set[int] = set()
        for model in view.models.values():
            if model.is_marine:
                self._marines.add(model.at)
            if is_solid(model):
                self._everyone.add(model.at)
                if not are_hostile(model.side, side):
                    self._friends.add(model.at)

    def blockers(self, weapon: Weapon) -> set[int]:
        if "thrown" in weapon.traits:
            return self._shut
        return self._friends if "burn" in weapon.traits else self._everyone

    def has_line(self, weapon: Weapon, origin: int, target: int, leaving: int | None = None) -> bool:
        """`leaving` is the shooter's own square, when he is only thinking of shooting from `origin`."""
        return bool(self._in_line(weapon, origin, [target], leaving))

    def _in_line(
        self, weapon: Weapon, origin: int, squares: Iterable[int], leaving: int | None = None
    ) -> list[int]:
        blockers = self.blockers(weapon) if leaving is None else self.blockers(weapon) - {leaving}
        floor, reach = self.view.hulk.floor, weapon.reach
        clear = [
            at
            for at in squares
            if is_clear(origin, at, floor, blockers) and 0 < range_between(origin, at) <= reach
        ]
        return [at for at in clear if is_lit(self.view, at)] if self._is_dark else clear

    def catches_marine(self, weapon: Weapon, origin: int, target: int) -> bool:
        return not self._sparing_marines(weapon, origin, [target])

    def _sparing_marines(self, weapon: Weapon, origin: int, squares: list[int]) -> list[int]:
        view, marines, floor = self.view, self._marines, self.view.hulk.floor
        if "persistent" in weapon.traits:
            manned = {floor[at] for at in marines if at in floor}
            squares = [at for at in squares if floor.get(at) not in manned]
        if "burn" in weapon.traits:
            squares = [at for at in squares if at not in marines and marines.isdisjoint(crossed(origin, at))]
        if "blast" in weapon.traits:
            caught = {
                at
                for marine in marines
                for at in squares
                if at - marine in NEAR and (at == marine or is_adjacent(view, at, marine))
            }
            squares = [at for at in squares if at not in caught]
        return squares

    def can_hit(self, weapon: Weapon, origin: int, target: int) -> bool:
        return bool(self._within_shot(weapon, origin, [target]))

    def _within_shot(self, weapon: Weapon, origin: int, squares: Iterable[int]) -> list[int]:
        clear = self._in_line(weapon, origin, squares)
        return self._sparing_marines(weapon, origin, clear) if clear and self.side >= 0 else clear

    def shots(self, model: Model) -> list[Shoot | Burst]:
        orders: list[Shoot | Burst] = []
        for arm in model.arms:
            if not arm.ready:
                continue
            weapon = self.view.weapon(arm)
            marks = self.marks(weapon, model.at)
            if not marks:
                continue
            orders += [_shoot(model.id, mark, arm.weapon) for mark in marks]
            if "rapid_fire" in weapon.traits and arm.shots != 1:
                near = [mark for mark, at in marks.items() if range_between(model.at, at) <= RAPID_RANGE]
                orders += [Burst(model.id, mark, mark, arm.weapon) for mark in near]
                if not weapon.aims_at_squares:
                    orders += [
                        Burst(model.id, one, other, arm.weapon)
                        for one in near
                        for other in near
                        if one != other
                    ]
        return orders

    def marks(self, weapon: Weapon, origin: int) -> dict[str | int, int]:
        """What an order could name as this weapon's target, each with its square."""
        if weapon.aims_at_squares:
            return {at: at for at in self._within_shot(weapon, origin, self.view.hulk.in_view(origin))}
        squares = self._within_shot(weapon, origin, [at for at, _ in self.targets])
        return {victim.id: at for at, victim in self.targets if at in squares} if squares else {}
