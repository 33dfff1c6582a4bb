"""A flamer's last resort."""

from derelict.core import Barrier, Play
from derelict.core.orders import Use
from derelict.script import Effect, Face, Names
from derelict.tactical import using
from derelict.tactical.combat import aiming, wounds
from derelict.tactical.combat.aiming import Victim
from derelict.tactical.context import Context
from derelict.tactical.table import Arm, Model, View, events


class IgniteFuel(Effect[Context], word="ignite_fuel"):
    """A model whose flame weapon has a shot left dies. Its section burns, and all in it is destroyed."""

    needs = ("the_model",)
    shorthand = "bulkheads_on"
    bulkheads_on: Face = 5
    """What a die must show against each bulkhead."""

    def possible(self, context: Context) -> bool:
        return _fuelled(context.view, context.the_model) is not None

    def run(self, context: Context) -> Play[None]:
        state = context.state
        if (found := _fuelled(state, context.the_model)) is None:
            return
        model, arm = found
        weapon, squares = state.weapon(arm), state.hulk.section_at(model.at).squares
        state.emit(events.Burst(model, squares))
        state.emit(events.Fired(None, ("burn",), model.at, model.at, squares, sound=weapon.sound))
        state.emit(events.Flamed(squares, arm.weapon))
        yield from wounds.kill(state, model.id, None)
        for victim in aiming.caught_in(state, squares, doors=True):
            if isinstance(victim, Barrier) and victim.kind == "bulkhead":
                title = f"Burst {weapon.name.lower()}"
                yield from wounds.hazard(state, title, None, victim, self.bulkheads_on)
            else:
                yield from wounds.harm(state, victim.id, None, destroys=True)

    def describe(self, names: Names) -> str:
        who = names.get("the_model", "the model")
        return (
            f"with a flamer that has a shot left, {who} dies, and so does every piece in the same section. "
            f"The section burns, and loses its doors, and each bulkhead on {self.bulkheads_on} or more"
        )


def _fuelled(view: View, name: str | None) -> tuple[Model, Arm] | None:
    model = view.models.get(name or "")
    if model is None or not view.is_aboard(model):
        return None
    arms = (arm for arm in model.arms if arm.shots != 0 and view.weapon(arm).area == "flame")
    return next(((model, arm) for arm in arms), None)


def blast_of(view: View, order: object) -> tuple[int, ...]:
    """Returns the squares that an order would blow up, which is none unless it ignites a marine's fuel."""
    if not isinstance(order, Use) or (found := _fuelled(view, order.model)) is None:
        return ()
    marine = found[0]
    action = using.actions_of(view, marine)[order.action][1]
    ignites = any(isinstance(effect, IgniteFuel) for effect in action.do)
    return view.hulk.section_at(marine.at).squares if ignites else ()


def killed_by(view: View, order: object) -> list[Victim]:
    """Lists the models and blips in an order's blast."""
    return aiming.caught_in(view, blast_of(view, order), doors=False)
