"""Making a model."""

from derelict.core import ENEMIES
from derelict.tactical.table import Arm, Model, View


def new_model(view: View, name: str, unit: str, seat: int, at: int, facing: int) -> Model:
    """An enemy unit is the brood's, whatever the seat."""
    content = view.rulebook.content
    stats = content.units[unit]
    return Model(
        name,
        unit,
        stats.name,
        ENEMIES if stats.kind == "enemy" else seat,
        at,
        facing,
        is_marine=stats.kind == "marine",
        hits=stats.hits,
        full_hits=stats.hits,
        arms=tuple([Arm(weapon, content.weapons[weapon].shots) for weapon in stats.arms]),
        overwatch=stats.kind == "machine",
    )


def arm_of(model: Model, weapon: str) -> Arm:
    return next(arm for arm in model.arms if arm.weapon == weapon)


def with_arm(model: Model, arm: Arm) -> Model:
    return model._replace(arms=tuple([arm if one.weapon == arm.weapon else one for one in model.arms]))
