"""What can be attacked, and from where."""

from functools import cached_property, lru_cache

from derelict.core.grid import AROUND, range_between
from derelict.core.sight import crossed, is_clear
from derelict.crawl.combat.fighters import Victim
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.exploring.placing import can_breach
from derelict.crawl.table.orders import Burst, Shoot
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.space import is_adjacent, is_lit, is_solid
from derelict.crawl.table.values import sight_range
from derelict.crawl.table.view import View

RAPID_RANGE = 6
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

    @cached_property
    def targets(self) -> list[tuple[int, Victim]]:
        return targets(self.view)

    @cached_property
    def _shut(self) -> set[int]:
        fields = {
            at for at, token, body in self.view.bodies() if token.switched_on and "shots" in body.blocks
        }
        return self.view.closed_doors() | fields

    @cached_property
    def _friends(self) -> set[int]:
        models = self.view.models.values()
        is_ours = (lambda side: side >= 0) if self.side >= 0 else self.side.__eq__
        return self._shut | {model.at for model in models if is_ours(model.side) and is_solid(model)}

    @cached_property
    def _everyone(self) -> set[int]:
        return self._shut | {model.at for model in self.view.models.values() if is_solid(model)}

    @cached_property
    def _marines(self) -> set[int]:
        return {model.at for model in self.view.marines()}

    @cached_property
    def _is_dark(self) -> bool:
        return self.side >= 0 and sight_range(self.view) > 0

    def blockers(self, weapon: Weapon) -> set[int]:
        return (
            self._shut
            if "thrown" in weapon.traits
            else self._friends
            if "burn" in weapon.traits
            else self._everyone
        )

    def has_line(self, weapon: Weapon, origin: int, target: int, leaving: int | None = None) -> bool:
        """`leaving` is the shooter's own square, when he is only thinking of shooting from `origin`."""
        blockers = self.blockers(weapon) if leaving is None else self.blockers(weapon) - {leaving}
        return (
            is_clear(origin, target, self.view.hulk.floor, blockers)
            and 0 < range_between(origin, target) <= weapon.reach
            and (not self._is_dark or is_lit(self.view, target))
        )

    def catches_marine(self, weapon: Weapon, origin: int, target: int) -> bool:
        floor, marines = self.view.hulk.floor, self._marines
        if (
            "persistent" in weapon.traits
            and target in floor
            and any(floor.get(at) == floor[target] for at in marines)
        ):
            return True
        if not weapon.aims_at_squares or ("burn" not in weapon.traits and marines.isdisjoint(_block(target))):
            return False
        return not marines.isdisjoint(caught_squares(self.view, weapon, origin, target))

    def can_hit(self, weapon: Weapon, origin: int, target: int) -> bool:
        return self.has_line(weapon, origin, target) and (
            self.side < 0 or not self.catches_marine(weapon, origin, target)
        )

    def shots(self, model: Model) -> list[Shoot | Burst]:
        orders: list[Shoot | Burst] = []
        for arm in model.arms:
            if not arm.ready:
                continue
            weapon = self.view.weapon(arm)
            marks = self.marks(weapon, model.at)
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
            return {at: at for at in self.view.hulk.in_view(origin) if self.can_hit(weapon, origin, at)}
        return {victim.id: at for at, victim in self.targets if self.can_hit(weapon, origin, at)}


def _block(square: int) -> list[int]:
    return [square, *[square + way for way in AROUND]]
