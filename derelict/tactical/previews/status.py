"""What there is to say about a piece, a square or the mission as it stands."""

import collections
from typing import NamedTuple

from derelict.core import ENEMIES, Barrier, Blip, Change, Order
from derelict.core.orders import Action, Guard, Overwatch, Shoot, Use
from derelict.core.state import Budget
from derelict.script import GAME, Compare, Counted, Counter, counted, describe_modifier, spaced
from derelict.script.budget import SPARE_STEPS
from derelict.script.prose import all_of
from derelict.tactical import command, options, secrets, using
from derelict.tactical.combat import aiming
from derelict.tactical.context import Context, standing_owners
from derelict.tactical.definitions.plans import DOOR
from derelict.tactical.table import Model, Object, Piece, View
from derelict.tactical.table.orders import Assault
from derelict.tactical.table.steps import square_of
from derelict.tactical.table.values import shared_value
from derelict.tactical.words import fuel
from derelict.tactical.words.conditions import IsAt
from derelict.tactical.words.goals import Burn


class MissionPlace(NamedTuple):
    """A named group of squares that the mission is about, such as a room to burn."""

    squares: tuple[int, ...]
    must_burn: bool


def piece_at(view: View, square: int) -> Piece | None:
    blips = (blip for blip in view.blips.values() if square_of(blip) == square)
    things = (thing for thing in view.objects.values() if thing.at == square)
    model = view.models.get(view.standing.get(square, ""))
    return model or next(blips, None) or next(things, None) or view.barriers.get(square)


def changes_to(view: View, model: Model) -> list[Change]:
    """Returns the modifiers that are on this model alone."""
    return [change for change in view.changes if change.owner == model.id]


def places(view: View) -> list[MissionPlace]:
    """Lists the mission's places, but for those that are already burnt or worked."""
    mission = view.rulebook.scenario
    burns = [goal for goal in (*mission.goal, *mission.major_goal) if isinstance(goal, Burn)]
    unburnt = [name for goal in burns for name in goal.unburnt(view)]
    to_burn = [name for goal in burns for name in goal.places]
    others = set(mission.marks.values()) - {DOOR, *mission.pieces, *to_burn, *_worked(view)}
    return [
        MissionPlace(squares, name in unburnt)
        for name, squares in view.terrain.places
        if name in unburnt or (name in others and name.isalnum())
    ]


def _worked(view: View) -> set[str]:
    """The places whose actions are all used up: a counter has passed the most that each allows."""
    done, undone = set[str](), set[str]()
    for owner in standing_owners(view):
        for action in owner.holder.actions.values():
            tests = [
                one for one in action.if_ if isinstance(one, Compare) and isinstance(one.amount, Counted)
            ]
            limits = [one for one in tests if one.at_most and not one.at_least]
            letters = [letter for one in action.if_ if isinstance(one, IsAt) for letter in one.letters]
            is_open = Context(view, owner).is_offered(owner.path, limits, (), Budget(limit=SPARE_STEPS))
            (undone if is_open else done).update(letters)
    return done - undone


def shown_counters(view: View) -> list[tuple[Counter, int]]:
    """The game's counters that players are shown."""
    values = ((one, view.counters.get(f"{GAME}.{name}", 0)) for name, one in view.rulebook.counters.items())
    return [(counter, value) for counter, value in values if counter.label and value > 0]


def blips_due(view: View) -> int:
    """Returns how many blips the brood's next reinforcements bring."""
    has_had_them = view.enemy_turn and view.stage != "enemy_opening"
    due = view.rulebook.scenario.blips.in_round(view.round + has_had_them)
    return shared_value(view, "reinforcements", due)


def facts(view: View, piece: Piece) -> list[str]:
    match piece:
        case Model():
            return _of_model(view, piece)
        case Blip():
            known = secrets.values_shown(view).get(piece.id)
            how = "Inspected: it" if piece.id in view.inspected else "It"
            worth = f"{how} is worth {known}." if known is not None else "Its value is hidden."
            return [worth, "It converts as soon as a marine sees it."]
        case Object():
            return ["A model picks it up by stepping on it."]
        case Barrier(kind="bulkhead"):
            heavy = (
                ["So does a 6 from a heavy weapon."] if view.rulebook.mechanics.heavy_weapons_breach else []
            )
            return ["It never opens. A saw cuts it, and an assault that scores 6 breaks it.", *heavy]
    return [f"It is {'open' if piece.open else 'closed'}. A marine works it from beside it, facing it."]


def _of_model(view: View, model: Model) -> list[str]:
    lines = [f"{counted(model.hits, 'wound')} left."] if model.full_hits > 1 else []
    lines += [f"{view.weapon(arm).name}: {arm.shots} left." for arm in model.arms if arm.shots is not None]
    is_shown = model.side != ENEMIES and not secrets.hides(view, "marines")
    lines += [f"{model.psi} psi left."] if model.psi and is_shown else []
    states = {"Jammed.": model.jammed, "On overwatch.": model.overwatch, "On guard.": model.guard}
    lines += [words for words, holds in states.items() if holds]
    lines += ["Acts on command points alone."] if view.commanded == model.id else []
    lines += [f"Carries the {view.name_of(thing).lower()}." for thing in view.carried_by(model.id)]
    for one in changes_to(view, model):
        until = "" if one.until == "lifted" else f", until the {spaced(one.until)}"
        lines.append(f"{describe_modifier(one).capitalize()}{until}.")
    return lines


def why_not(view: View, marine: Model, *kinds: type[Action]) -> str:
    """Says why a marine has no action of these kinds, if it is for want of points or of a weapon."""
    prices = [cost for order, cost in options.priced(view, marine) if isinstance(order, kinds)]
    points = command.points_for(view, marine)
    if prices and min(prices) > points:
        return (
            f"That takes {counted(min(prices), 'point')}, and {marine.name} has {points or 'none'} to spend"
        )
    if Shoot in kinds and not aiming.ready_arms(view, marine):
        return f"{marine.name} " + ("is jammed" if marine.jammed else "has nothing to fire")
    if Use in kinds and marine.psi and using.has_used_power(view):
        return "The marines have used this turn’s power"
    if Overwatch in kinds:
        return f"{marine.name} " + ("is on overwatch" if marine.overwatch else "has no weapon for overwatch")
    reasons = {
        Shoot: f"{marine.name} has no target in his arc",
        Assault: f"{marine.name} has nothing straight ahead to assault",
        Guard: f"{marine.name} is on guard",
    }
    return next((reasons[kind] for kind in kinds if kind in reasons), "")


def psi_for(view: View, order: Action) -> int:
    """Returns the psi points that an order costs."""
    if not isinstance(order, Use):
        return 0
    return using.actions_of(view, view.models[order.model])[order.action][1].costs.psi


def can_pay(view: View, order: Action, cost: int) -> bool:
    """Tells whether a marine has the points for a plan, and the psi for its last order."""
    marine = view.models[order.model]
    return cost <= command.points_for(view, marine) and psi_for(view, order) <= marine.psi


def blast_warning(view: View, order: Order) -> str:
    """Says whom an order's blast would kill, the marines first. Any other order gives no text."""
    caught = fuel.killed_by(view, order)
    marines = [one for one in caught if isinstance(one, Model) and one.is_marine]
    kinds = (
        view.unit(one).name if isinstance(one, Model) else "blip" for one in caught if one not in marines
    )
    others = collections.Counter(kind.lower() for kind in kinds)
    names = [*(one.name for one in marines), *(counted(count, name) for name, count in others.items())]
    return f"This kills {all_of(names)}" if names else ""
