"""Why an order is not possible, in a sentence."""

from derelict.core import range_between, walk_distances
from derelict.core.sight import crossed, is_clear
from derelict.crawl import reach
from derelict.crawl.combat.aiming import Aim
from derelict.crawl.previews.rules_in_play import readiness, statuses_of
from derelict.crawl.table import Arm, Model, View
from derelict.crawl.table.space import is_lit, obstacles
from derelict.crawl.table.values import melee_of


def why_idle(view: View, model: Model) -> str | None:
    """Why a model can do nothing in its player's turn."""
    if model.asleep:
        return f"{model.name} is asleep"
    if why := why_helpless(view, model):
        return why
    if not model.actions:
        more = "; a command point buys one" if view.squads[model.side].command else ""
        return f"{model.name} has no action left{more}"
    if view.rulebook.play_passes and view.active in view.models and view.active != model.id:
        return f"{view.models[view.active].name} must finish first"
    return None


def why_helpless(view: View, model: Model) -> str | None:
    held = next((one for one in statuses_of(view, model) if one.status.helpless), None)
    return f"{model.name} cannot act: {held.label.lower()}" if held else None


def why_no_use(view: View, model: Model) -> str:
    waiting = [one.text for one in readiness(view, model) if not one.is_ready]
    return " · ".join(waiting) or "Nothing to use is within reach"


def why_no_move(view: View, model: Model, square: int, steps: int) -> str:
    neighbours = view.hulk.neighbours
    if square not in neighbours:
        return "There is no floor there"
    if square in view.standing:
        return f"{view.models[view.standing[square]].name} stands there"
    if square in obstacles(view) or square in view.blips_aboard():
        return "That square is blocked"
    if distance := walk_distances(neighbours, [model.at], reach.barred(view, model)).get(square):
        return f"That is {distance} steps away, and {model.name} can take {steps}"
    if square in walk_distances(neighbours, [model.at], obstacles(view)):
        return "An enemy blocks the way"
    if square in walk_distances(neighbours, [model.at]):
        return "A door or a barricade blocks the way"
    return "No passage leads there yet"


def why_no_shot(view: View, model: Model, square: int | None = None) -> str:
    """Why a model cannot shoot at one square, or with no square at anything."""
    if not model.arms:
        return f"{model.name} has nothing to shoot with"
    ready = [arm for arm in model.arms if arm.ready]
    if not ready or (model.arms[0].jammed and square is not None):
        return _why_unready(view, model, model.arms[0])
    if square is None:
        return f"{model.name} has no target in sight"
    aim, weapon, floor = Aim(view, model.side), view.weapon(ready[0]), view.hulk.floor
    if not is_clear(model.at, square, floor):
        return "A wall blocks the line of fire"
    if not is_clear(model.at, square, floor, blockers := aim.blockers(weapon)):
        in_the_way = [at for at in crossed(model.at, square) if at in blockers]
        return f"{_name_at(view, in_the_way)} blocks the line of fire"
    if (distance := range_between(model.at, square)) > weapon.reach:
        return f"The range is {distance}, and the {weapon.name.lower()} reaches {weapon.reach}"
    if not is_lit(view, square):
        return "It is too dark to see that far"
    if aim.catches_marine(weapon, model.at, square):
        return f"The {weapon.name.lower()} would catch a marine"
    return "There is nothing to shoot there"


def why_no_melee(view: View, model: Model) -> str:
    return f"No target is next to {model.name}" if melee_of(view, model) else f"{model.name} cannot fight"


def why_no_overwatch(view: View, model: Model) -> str:
    unready = [arm for arm in model.arms if not arm.ready]
    return _why_unready(view, model, unready[0]) if unready else f"{model.name} has no weapon for overwatch"


def _why_unready(view: View, model: Model, arm: Arm) -> str:
    return f"{model.name}’s {view.weapon(arm).name.lower()} is {'jammed' if arm.jammed else 'empty'}"


def _name_at(view: View, squares: list[int]) -> str:
    if not squares:
        return "Something at the corner"
    if squares[0] in view.standing:
        return view.models[view.standing[squares[0]]].name
    bodies = (view.name_of(token) for at, token, _ in view.bodies() if at == squares[0])
    return next(bodies, "A door")
