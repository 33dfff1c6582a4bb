"""The rules' named values, after modifiers."""

from derelict.core.pieces import ENEMIES, Change
from derelict.crawl.table.pieces import Model, squad_id
from derelict.crawl.table.view import View
from derelict.script.modifiers import Modifier, Value, modified

ACTIONS = 2
COMMAND_LIMIT = 3
HEAVY_MOVE = 4


def value_for_squad(view: View, seat: int | None, name: Value, base: int = 0) -> int:
    """With no seat, the value that all squads share."""
    found = [change for change in view.changes if change.value == name]
    if not found:
        return base
    owners = ("squads",) if seat is None else ("squads", squad_id(seat))
    return modified(base, [change for change in found if change.owner in owners])


def value_for(view: View, model: Model, name: Value, base: int = 0) -> int:
    found = [change for change in view.changes if change.value == name]
    own = view.book.content.units[model.unit].modifiers
    if not found and not own:
        return base
    side = (
        ("squads", squad_id(model.side)) if model.side >= 0 else ("enemies",) if model.side == ENEMIES else ()
    )
    modifiers: list[Modifier | Change] = [modifier for modifier in own.values() if modifier.value == name]
    modifiers += [change for change in found if change.owner == model.id or change.owner in side]
    return modified(base, modifiers)


def move_of(view: View, model: Model) -> int:
    move = model.profile.move
    weapons = view.book.content.weapons
    for arm in model.arms:
        if "heavy" in weapons[arm.weapon].traits:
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
    return (
        value_for_squad(view, seat, "command_value", sum(model.profile.command for model in models))
        if models
        else 0
    )


def sight_range(view: View) -> int:
    """How far the light reaches, or 0 if all is lit."""
    return value_for_squad(view, None, "sight_range")
