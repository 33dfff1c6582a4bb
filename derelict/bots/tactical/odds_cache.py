"""Cached odds of shots and assaults."""

from derelict.bots.tactical.distance_maps import maps_of
from derelict.core import EAST, ENEMIES, NORTH
from derelict.tactical.combat import fighters
from derelict.tactical.models import new_model
from derelict.tactical.previews import odds
from derelict.tactical.table import Model, View

MOST_SHOTS = 12
UNJAMMED = 0.88
"""About how much of its fire a gun that can jam keeps up, with a command point or two behind it."""
PSI_FOR_A_FIGHT = 4


class OddsCache:
    """Caches the odds of shots and assaults by kind of unit, so one model's modifiers are left out."""

    def __init__(self, view: View) -> None:
        self.view, self.maps = view, maps_of(view.terrain)
        self._lives: dict[tuple[str, str, bool], list[float]] = {}
        self._duels: dict[tuple[str, str, bool, bool, int, bool], tuple[float, float]] = {}

    def lives(self, weapon: str, enemy: str, *, on_overwatch: bool = False) -> list[float]:
        """Returns the chances that an enemy is alive after no shot, after one, and so on in a row."""
        key = weapon, enemy, on_overwatch
        if key not in self._lives:
            gun, victim = self.view.rulebook.content.weapons[weapon], self._model(enemy, 0, EAST)
            shooter, alive = victim._replace(side=0), [1.0]
            wounds = [
                float(odds.wound_chance(self.view, shooter, gun, victim, streak))
                for streak in range(len(gun.kills_on))
            ]
            for shot in range(MOST_SHOTS):
                firing = UNJAMMED**shot if on_overwatch and gun.jams_on else 1
                alive.append(alive[-1] * (1 - firing * wounds[min(shot, len(wounds) - 1)] / victim.hits))
            self._lives[key] = alive
        return self._lives[key]

    def duel(
        self, marine: Model, enemy: str, *, faces: bool, guard: bool, is_faced: bool = True
    ) -> tuple[float, float]:
        """Returns the chances that one assault kills the marine, and that it kills the enemy."""
        psi = min(marine.psi, PSI_FOR_A_FIGHT)
        key = marine.unit, enemy, faces, guard, psi, is_faced
        if key not in self._duels:
            ours = self._model(marine.unit, 0, EAST if faces else NORTH)._replace(guard=guard)
            theirs = self._model(enemy, EAST, -EAST if is_faced else NORTH)
            defender = fighters.fighter(self.view, ours, theirs)
            defender = defender._replace(bonus=defender.bonus + psi * bool(defender.psi))
            found = odds.duel(fighters.fighter(self.view, theirs, ours), defender)
            self._duels[key] = float(found.wins) * is_faced, float(found.is_struck) / theirs.hits
        return self._duels[key]

    def _model(self, unit: str, at: int, facing: int) -> Model:
        is_enemy = self.view.rulebook.content.units[unit].kind == "enemy"
        return new_model(self.view, "", unit, ENEMIES if is_enemy else 0, at, facing)


def in_a_row(first: float, ends: float, tries: int) -> float:
    """Returns the chance that one result comes up within so many tries, when another `ends` them."""
    either = first + ends
    return first * (1 - (1 - either) ** tries) / either if either else 0
