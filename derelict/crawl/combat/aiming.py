"""What can be attacked, and from where."""

from itertools import permutations

from derelict.core import AROUND, interned, range_between
from derelict.core.orders import Shoot
from derelict.core.sight import crossed, in_sight, is_clear
from derelict.crawl.combat.fighters import Victim
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.exploring.placing import can_breach
from derelict.crawl.table import Model, View
from derelict.crawl.table.orders import Burst
from derelict.crawl.table.space import is_adjacent, is_lit
from derelict.crawl.table.values import sight_range

RAPID_RANGE = 6
NEAR = frozenset((0, *AROUND))
CROWD = 24
"""With more targets than this, one look around is cheaper than a line to each."""
_shoot, _burst = interned(Shoot), interned(Burst)


def targets(view: View) -> list[tuple[int, Victim]]:
    """All that the players may attack, each with its square."""
    found: list[tuple[int, Victim]] = [(model.at, model) for model in view.models.values() if model.side < 0]
    found += [(at, token) for at, token, _ in view.bodies()]
    found += [
        (at, barrier)
        for at, barrier in view.barriers.items()
        if (barrier.kind == "door" and not barrier.open) or can_breach(view, barrier)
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
        self._friends = self._shut.copy()
        self.hostile: set[int] = set()
        """The squares of the other side's models that are in the way."""
        for model in view.models.values():
            if not model.asleep and not model.profile.unobtrusive:
                is_friend = model.side >= 0 if side >= 0 else model.side == side
                (self._friends if is_friend else self.hostile).add(model.at)
        self._everyone = self._friends | self.hostile

    def blockers(self, weapon: Weapon) -> set[int]:
        if "thrown" in weapon.traits:
            return self._shut
        return self._friends if "burn" in weapon.traits else self._everyone

    def _in_reach(self, weapon: Weapon, origin: int, squares: list[int]) -> list[int]:
        """The squares that are in range and lit."""
        reach = weapon.reach
        near = [at for at in squares if 0 < range_between(origin, at) <= reach]
        return [at for at in near if is_lit(self.view, at)] if self._is_dark else near

    def catches_marine(self, weapon: Weapon, origin: int, target: int) -> bool:
        return not self._sparing_marines(weapon, origin, [target])

    def _sparing_marines(self, weapon: Weapon, origin: int, squares: list[int]) -> list[int]:
        if not weapon.aims_at_squares:
            return squares
        view = self.view
        marines = {model.at for model in view.roster().marines}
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

    def can_hit(self, weapon: Weapon, origin: int, target: int, leaving: int | None = None) -> bool:
        """Whether a shot from `origin` is allowed. `leaving` is a square that the shooter would vacate."""
        blockers = self.blockers(weapon) if leaving is None else self.blockers(weapon) - {leaving}
        return is_clear(origin, target, self.view.hulk.floor, blockers) and bool(
            self._allowed_targets(weapon, origin, [target])
        )

    def _allowed_targets(self, weapon: Weapon, origin: int, squares: list[int]) -> list[int]:
        """The squares that may be shot at, of some that have a clear line."""
        spared = self._sparing_marines(weapon, origin, squares) if self.side >= 0 else squares
        return self._in_reach(weapon, origin, spared) if spared else spared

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
                orders += [_burst(model.id, mark, mark, arm.weapon) for mark in near]
                if not weapon.aims_at_squares:
                    orders += [_burst(model.id, *pair, arm.weapon) for pair in permutations(near, 2)]
        return orders

    def marks(self, weapon: Weapon, origin: int) -> dict[str | int, int]:
        """What an order could name as this weapon's target, each with its square."""
        hulk, blockers = self.view.hulk, self.blockers(weapon)
        floor = hulk.floor
        if weapon.aims_at_squares:
            squares = sorted(in_sight(origin, floor, blockers))
            return {at: at for at in self._allowed_targets(weapon, origin, squares)}
        targets = self.targets
        if len(targets) > CROWD:
            in_view = set(hulk.in_view(origin))
            targets = [(at, victim) for at, victim in targets if at in in_view or at not in floor]
        squares = [at for at, _ in targets if is_clear(origin, at, floor, blockers)]
        if squares and (squares := self._allowed_targets(weapon, origin, squares)):
            return {victim.id: at for at, victim in targets if at in squares}
        return {}
