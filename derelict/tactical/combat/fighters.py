"""What a model brings to an assault."""

from typing import Literal, NamedTuple

from derelict.core import MOST_DICE, Barrier, Dice
from derelict.tactical.combat.aiming import is_foe
from derelict.tactical.table import Model, View, sight
from derelict.tactical.table.values import bonus_for, value_for

CUTTING_A_BULKHEAD = 2
FACES = range(1, 7)
Reroll = Literal["parry", "guard"]


class Fighter(NamedTuple):
    """The dice, bonus and rerolls that one model brings to an assault."""

    dice: int
    bonus: int = 0
    faces: bool = True
    """Whether the enemy is straight ahead."""
    mighty: bool = False
    parry: str | None = None
    guard: bool = False
    psi: str | None = None

    def score(self, dice: Dice) -> int:
        return max(dice) + (min(dice) if self.mighty and len(dice) > 1 else 0) + self.bonus

    def swings(self, dice: Dice, face: int) -> list[int]:
        """How its score would change with each face that one of its dice could show instead."""
        return [self.score(with_die(dice, face, new)) - self.score(dice) for new in FACES]


def with_die(dice: Dice, face: int, new: int) -> Dice:
    index = dice.index(face)
    return (*dice[:index], new, *dice[index + 1 :])


def gains(cause: Reroll, ours: Fighter, dice: Dice, theirs: Fighter, against: Dice) -> list[int]:
    """What each new face would gain: a parry is of their highest die, and guard rerolls our lowest."""
    if cause == "guard":
        return ours.swings(dice, min(dice))
    return [-swing for swing in theirs.swings(against, max(against))]


def only_helps(gained: list[int]) -> bool:
    return any(gained) and min(gained) >= 0


def fighter(view: View, model: Model, enemy: Model | Barrier) -> Fighter:
    unit, faces = view.unit(model), enemy.at in sight.ahead_of(view, model)
    wargear = view.wargear(model) if faces else []
    dice = value_for(view, model, "melee", max([gear.dice or 0 for gear in wargear], default=0) or unit.melee)
    if isinstance(enemy, Model) and model.at in sight.ahead_of(view, enemy):
        dice += sum(gear.enemy_dice for gear in view.wargear(enemy))
    bonus = unit.melee_bonus + unit.front_bonus * faces + sum(gear.bonus for gear in wargear)
    return Fighter(
        max(1, min(MOST_DICE, dice)),
        bonus_for(view, model, "melee_bonus", bonus),
        faces,
        mighty=faces and "mighty" in unit.traits,
        parry=next(filter(None, (gear.parry for gear in wargear)), None),
        guard=model.guard,
        psi=next(filter(None, (gear.psi for gear in wargear)), None),
    )


def opponents(view: View, model: Model) -> list[Model | Barrier]:
    """Lists what a model could assault. A marine cannot reach into a duct."""
    found: list[Model | Barrier] = []
    for square in sight.ahead_of(view, model):
        other = view.models.get(view.standing.get(square, ""))
        if other and is_foe(model, other) and square in view.terrain.floor:
            found.append(other)
        elif (door := view.barriers.get(square)) and not door.open:
            found.append(door)
    return found


def cuts(view: View, model: Model) -> bool:
    return any(gear.cuts for gear in view.wargear(model))


def assault_cost(view: View, model: Model, target: Model | Barrier) -> int:
    is_bulkhead = isinstance(target, Barrier) and target.kind == "bulkhead"
    return CUTTING_A_BULKHEAD if is_bulkhead and cuts(view, model) else 1
