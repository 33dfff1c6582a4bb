"""The rules' named values, after modifiers."""

from collections.abc import Iterable

from derelict.crawl.definitions.rules import Modifier, Value
from derelict.crawl.table.pieces import ENEMIES, Change, Model, squad_id
from derelict.crawl.table.view import View

ACTIONS = 2
COMMAND_LIMIT = 3
HEAVY_MOVE = 4


def _modified(value: int, modifiers: Iterable[Modifier | Change]) -> int:
    """Whatever their order: `set` first, then `add`, then `at_most`."""
    added, most = 0, 1000
    for modifier in modifiers:
        added += modifier.add
        if modifier.set is not None:
            value = modifier.set
        if modifier.at_most is not None:
            most = min(most, modifier.at_most)
    return max(0, min(value + added, most))


def value_for_squad(view: View, seat: int | None, name: Value, base: int = 0) -> int:
    """With no seat, the value that all squads share."""
    found = [change for change in view.changes if change.value == name]
    if not found:
        return base
    owners = ("squads",) if seat is None else ("squads", squad_id(seat))
    return _modified(base, [change for change in found if change.owner in owners])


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
    return _modified(base, modifiers)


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


def change_from(name: str, owner: str, modifier: Modifier) -> Change:
    return Change(name, owner, modifier.value, modifier.add, modifier.set, modifier.at_most)
