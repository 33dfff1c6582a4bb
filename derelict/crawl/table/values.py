"""The rules' named values, after modifiers."""

from collections.abc import Sequence

from derelict.core import ENEMIES, MOST_DICE, Change
from derelict.crawl.table.pieces import Model, squad_id
from derelict.crawl.table.view import View
from derelict.script import Modifier, Value, modified

ACTIONS = 2
COMMAND_LIMIT = 3
HEAVY_MOVE = 4


def value_for_squad(view: View, seat: int | None, name: Value, base: int = 0) -> int:
    """A value after a squad's modifiers, or with no seat after those that all squads share."""
    found = [change for change in view.changes if change.value == name]
    if not found:
        return base
    owners = ("squads",) if seat is None else ("squads", squad_id(seat))
    return modified(base, [change for change in found if change.owner in owners])


def value_for(view: View, model: Model, name: Value, base: int = 0) -> int:
    by_unit = view.rulebook.unit_modifiers
    modifiers: Sequence[Modifier | Change] = by_unit[name].get(model.unit, ()) if name in by_unit else ()
    for change in view.changes:
        if change.value == name and change.owner in _owners(model):
            modifiers = (*modifiers, change)
    return modified(base, modifiers) if modifiers else base


def _owners(model: Model) -> tuple[str, ...]:
    if model.side >= 0:
        return model.id, "squads", squad_id(model.side)
    return (model.id, "enemies") if model.side == ENEMIES else (model.id,)


def move_of(view: View, model: Model) -> int:
    move = model.profile.move
    for arm in model.arms:
        if arm.weapon in view.rulebook.heavy_weapons:
            move = min(move, HEAVY_MOVE)
    return value_for(view, model, "move", move)


def defense_of(view: View, model: Model) -> int:
    return value_for(view, model, "defense", model.profile.defense)


def melee_of(view: View, model: Model) -> int:
    return value_for(view, model, "melee", model.profile.melee)


def actions_of(view: View, model: Model) -> int:
    return value_for(view, model, "actions", ACTIONS)


def command_limit(view: View, seat: int) -> int:
    return value_for_squad(view, seat, "command_limit", COMMAND_LIMIT)


def command_value(view: View, seat: int) -> int:
    models = view.commanded(seat)
    base = sum(model.profile.command for model in models)
    return min(MOST_DICE, value_for_squad(view, seat, "command_value", base)) if models else 0


def sight_range(view: View) -> int:
    """How far the light reaches, or 0 if all is lit."""
    return value_for_squad(view, None, "sight_range")
