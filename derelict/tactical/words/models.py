"""Effects on what a model can do in this turn."""

from typing import ClassVar

from derelict.core import Play
from derelict.script import ONE, Amount, Names, a, counted
from derelict.script.effects import OnModels
from derelict.script.modifiers import LARGEST
from derelict.script.words import Accepts
from derelict.tactical import objects
from derelict.tactical.combat import aiming, shooting
from derelict.tactical.context import Context
from derelict.tactical.definitions.forces import ObjectId
from derelict.tactical.table import Model, events

MOST_OBJECTS = 500


class GivePoints(OnModels[Context, Model], word="give_points"):
    """Give a model more action points for this turn. One that was finished can start again."""

    accepts: ClassVar[Accepts] = {"target": ("models", "marines", "enemies")}
    points: Amount = ONE
    """A negative number takes points away."""

    def suits(self, context: Context, model: Model) -> bool:
        return context.view.enemy_turn == (model.side < 0) and context.view.unit(model).kind != "machine"

    def change(self, context: Context, model: Model) -> Play[None]:
        points = max(0, min(LARGEST["points"], model.actions + self.points.value(context)))
        context.state.emit(events.ModelChanged(model._replace(actions=points)))
        yield from ()

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} gains {counted(self.points.describe(names), 'action point')}"


class GoOnOverwatch(OnModels[Context, Model], word="go_on_overwatch"):
    """A marine or turret whose weapon allows it goes on overwatch, for no points."""

    accepts: ClassVar[Accepts] = {"target": ("models", "marines", "machines")}

    def suits(self, context: Context, model: Model) -> bool:
        return model.side >= 0 and not model.overwatch and bool(aiming.overwatch_arm(context.view, model))

    def change(self, context: Context, model: Model) -> Play[None]:
        context.state.emit(events.TookOverwatch(model._replace(overwatch=True, guard=False, aim=None)))
        yield from ()

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} goes on overwatch"


class StandGuard(OnModels[Context, Model], word="stand_guard"):
    """A marine stands guard, for no points."""

    accepts: ClassVar[Accepts] = {"target": ("models", "marines")}

    def suits(self, context: Context, model: Model) -> bool:
        return model.is_marine and not model.guard

    def change(self, context: Context, model: Model) -> Play[None]:
        context.state.emit(events.TookGuard(model._replace(guard=True, overwatch=False, aim=None)))
        yield from ()

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} stands guard"


class StandDown(OnModels[Context, Model], word="stand_down"):
    """A model loses overwatch and guard."""

    def suits(self, context: Context, model: Model) -> bool:
        return model.overwatch or model.guard

    def change(self, context: Context, model: Model) -> Play[None]:
        context.state.emit(events.ModelChanged(model._replace(overwatch=False, guard=False)))
        yield from ()

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} loses overwatch and guard"


class Jam(OnModels[Context, Model], word="jam"):
    """Jam a weapon that can jam."""

    def suits(self, context: Context, model: Model) -> bool:
        return not model.jammed and any(context.view.weapon(arm).jams_on for arm in model.arms)

    def change(self, context: Context, model: Model) -> Play[None]:
        yield from shooting.jam(context.state, model)

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} suffers a jam"


class GiveObject(OnModels[Context, Model], word="give_object"):
    """A model is given a new object to carry."""

    accepts: ClassVar[Accepts] = {"target": ("models", "marines", "enemies")}
    shorthand = "object"
    object: ObjectId
    """What it is given."""

    def suits(self, context: Context, model: Model) -> bool:
        return context.view.unit(model).kind != "machine"

    def change(self, context: Context, model: Model) -> Play[None]:
        if context.has_room(len(context.view.objects), MOST_OBJECTS, "objects"):
            objects.give_new(context.state, self.object, model.id)
        yield from ()

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} gains {a(names.get(self.object, self.object))}"
