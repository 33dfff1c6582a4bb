"""The rules' named values, after modifiers."""

from collections.abc import Iterator, Sequence

from derelict.core import ENEMIES, MOST_DICE, Change, range_between
from derelict.crawl.definitions.statuses import AreaModifier, Aura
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
    if model.id in view.statuses:
        modifiers = (*modifiers, *_of_statuses(view, model, name))
    if name in view.rulebook.tile_values:
        modifiers = (*modifiers, *_of_tile(view, model, name))
    if name in view.fixtures().auras:
        modifiers = (*modifiers, *auras_on(view, model, name).values())
    return modified(base, modifiers) if modifiers else base


def _of_statuses(view: View, model: Model, name: Value) -> Iterator[Modifier]:
    for held in view.statuses[model.id]:
        for modifier in view.rulebook.content.statuses[held.status].modifiers.values():
            if modifier.value == name:
                yield from [modifier] * held.stacks


def _of_tile(view: View, model: Model, name: Value) -> list[AreaModifier]:
    section = view.hulk.floor.get(model.at)
    tile = None if section is None else view.rulebook.content.tiles.get(view.hulk.sections[section].tile)
    return (
        [one for one in tile.modifiers.values() if one.value == name and _is_for(one, model)] if tile else []
    )


def auras_on(view: View, model: Model, name: str) -> dict[str, Aura]:
    """The auras that change one of a model's values, by their names."""
    return {
        key: aura
        for key, giver, aura in view.fixtures().auras.get(name, ())
        if range_between(view.models[giver].at, model.at) <= aura.within
        and giver != model.id
        and _is_for(aura, model)
    }


def _is_for(modifier: AreaModifier, model: Model) -> bool:
    return modifier.applies_to == "everyone" or modifier.applies_to in _owners(model)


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
    return 0 if is_helpless(view, model) else value_for(view, model, "actions", ACTIONS)


def is_helpless(view: View, model: Model) -> bool:
    held = view.statuses.get(model.id)
    return held is not None and any(view.rulebook.content.statuses[one.status].helpless for one in held)


def command_limit(view: View, seat: int) -> int:
    return value_for_squad(view, seat, "command_limit", COMMAND_LIMIT)


def command_value(view: View, seat: int) -> int:
    models = view.commanded(seat)
    base = sum(model.profile.command for model in models)
    return min(MOST_DICE, value_for_squad(view, seat, "command_value", base)) if models else 0


def sight_range(view: View) -> int:
    """How far the light reaches, or 0 if all is lit."""
    return value_for_squad(view, None, "sight_range")
