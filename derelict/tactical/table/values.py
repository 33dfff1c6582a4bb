"""The rules' named values, after modifiers."""

from derelict.script import Value, modified
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.view import View

NO_SAVE = 7


def value_for(view: View, model: Model, name: Value, base: int = 0, least: int = 0) -> int:
    if not view.changes:
        return base
    owners = (model.id, "squads" if model.side >= 0 else "enemies")
    changes = [one for one in view.changes if one.value == name and one.owner in owners]
    return modified(base, changes, least)


def shared_value(view: View, name: Value, base: int) -> int:
    """Returns a value that belongs to no model, after modifiers."""
    return modified(base, [change for change in view.changes if change.value == name])


def bonus_for(view: View, model: Model, name: Value, base: int = 0) -> int:
    """Unlike other values, a bonus may fall below 0."""
    return value_for(view, model, name, base, least=-100)


def points_of(view: View, model: Model) -> int:
    unit = view.unit(model)
    return 0 if unit.kind == "machine" else value_for(view, model, "points", unit.points)


def save_of(view: View, model: Model) -> int:
    """What a die must reach, or 0 for none. A modifier counts from 7 for a model that has none."""
    needs = value_for(view, model, "save", view.unit(model).save or NO_SAVE)
    return needs if needs < NO_SAVE else 0


def leaps(view: View, model: Model) -> bool:
    return value_for(view, model, "leaps", "leaps" in view.unit(model).traits) > 0


def seconds_allowed(view: View) -> int | None:
    """Returns the length of the marines' turn, if they play against the clock."""
    clock = view.rulebook.mechanics.clock
    return clock + sum(view.unit(marine).clock for marine in view.marines()) if clock else None
