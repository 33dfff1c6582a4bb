"""Effects that help, move, add and change models."""

from typing import ClassVar, Literal

from derelict.core import ENEMIES, Play
from derelict.crawl import models, moving
from derelict.crawl.context import Context
from derelict.crawl.definitions.forces import UnitId, WeaponId
from derelict.crawl.enemy import blips
from derelict.crawl.exploring import exposing, service_way
from derelict.crawl.table import Arm, Model, events
from derelict.crawl.table.space import nearest_free
from derelict.script import THIS, Amount, Effect, Names, Target, a, counted
from derelict.script.budget import SPAWN_STEPS
from derelict.script.effects import OnModels
from derelict.script.words import AWAKE, PLACED, Accepts


class Heal(OnModels[Context, Model], word="heal"):
    """Give a model hits back."""

    hits: Amount | None = None
    """Otherwise all of them."""

    def suits(self, context: Context, model: Model) -> bool:
        return model.hits < model.profile.hits

    def change(self, context: Context, model: Model) -> Play[None]:
        lost = model.profile.hits - model.hits
        if (hits := min(lost, self.hits.value(context)) if self.hits else lost) > 0:
            context.state.emit(events.Healed(model._replace(hits=model.hits + hits), hits))
        yield from ()

    def describe(self, names: Names) -> str:
        hits = counted(self.hits.describe(names), "hit") if self.hits else "all hits"
        return f"{self.target.subject(names)} heals {hits}"


class GiveWeapon(OnModels[Context, Model], word="give_weapon"):
    """Give a model a weapon. If he has one already, he gets its ammunition."""

    shorthand = "weapon"
    weapon: WeaponId
    """What he is given."""

    def change(self, context: Context, model: Model) -> Play[None]:
        weapon = context.view.rulebook.content.weapons[self.weapon]
        held = [arm.weapon for arm in model.arms]
        if self.weapon not in held:
            # A better gun goes first, so that overwatch uses it. A grenade does not.
            new = Arm(self.weapon, weapon.shots)
            arms = (*model.arms, new) if "used_up" in weapon.traits else (new, *model.arms)
            context.state.emit(events.ModelChanged(model._replace(arms=arms)))
        elif weapon.shots:
            arm = model.arms[index := held.index(self.weapon)]
            models.change_arm(
                context.state, model, index, arm._replace(shots=(arm.shots or 0) + weapon.shots)
            )
        yield from ()

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} gains {a(names.get(self.weapon, self.weapon))}"


class Leave(OnModels[Context, Model], word="leave"):
    """A squad's model leaves the hulk, though not by an exit. Any other is gone for good."""

    in_person = True

    def change(self, context: Context, model: Model) -> Play[None]:
        if model.side >= 0:
            yield from models.depart(context.state, model.id, "airlock")
        else:
            models.escape(context.state, model)

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} leaves the hulk"


class Wake(OnModels[Context, Model], word="wake"):
    """Wake a sleeper. A tile is laid under him if he has none."""

    accepts: ClassVar[Accepts] = {"target": ("models", "sleepers")}

    def suits(self, context: Context, model: Model) -> bool:
        return model.asleep

    def change(self, context: Context, model: Model) -> Play[None]:
        yield from exposing.wake(context.state, model.id)

    def describe(self, names: Names) -> str:
        return f"wake {self.target.describe(names)}"


class Send(OnModels[Context, Model], word="send"):
    """Put a model on the free square nearest a piece. Any move of his ends."""

    accepts: ClassVar[Accepts] = {"target": AWAKE, "to": PLACED}
    places = ("to",)
    to: Target = THIS
    """The piece that it is put beside."""

    def suits(self, context: Context, model: Model) -> bool:
        return not model.asleep

    def possible(self, context: Context) -> bool:
        return super().possible(context) and bool(context.candidates(self.to))

    def change(self, context: Context, model: Model) -> Play[None]:
        square = yield from context.place_of(self.to)
        for free in nearest_free(context.view, square, model.side)[:1] if square is not None else ():
            yield from moving.displace(context.state, model.id, free)

    def describe(self, names: Names) -> str:
        return f"send {self.target.describe(names)} to {self.to.describe(names)}"


class SendBack(OnModels[Context, Model], word="send_back"):
    """A model starts again where it first came aboard, on the nearest free square outside this section."""

    accepts: ClassVar[Accepts] = {"target": AWAKE}

    def suits(self, context: Context, model: Model) -> bool:
        return not model.asleep

    def change(self, context: Context, model: Model) -> Play[None]:
        view = context.view
        free = nearest_free(view, model.home, model.side)
        if free:
            square = min(free, key=lambda one: view.section_of(one) == view.section_of(context.square))
            yield from moving.displace(context.state, model.id, square)

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} starts again where it came aboard"


class Spawn(Effect[Context], word="spawn"):
    """Bring a new model aboard, on the nearest free square."""

    accepts: ClassVar[Accepts] = {"near": PLACED}
    shorthand = "unit"
    unit: UnitId
    """The kind of model."""
    side: Literal["the_squad", "enemies", "nobody"] | None = None
    """Otherwise an enemy unit is the enemy's, and any other the squad's."""
    places = ("near",)
    near: Target = THIS
    """The piece that it appears beside."""

    def run(self, context: Context) -> Play[None]:
        state, content = context.state, context.view.rulebook.content
        side = self.side or models.usual_side(content, self.unit)
        square = yield from context.place_of(self.near)
        if square is None or not context.has_room(len(state.models), models.MOST_MODELS, "models"):
            return
        context.spend(SPAWN_STEPS)
        seat = models.side_called(side, context.asked)
        for free in nearest_free(state, square, seat)[:1]:
            model = models.new_model(
                content, state.new_id("e" if seat == ENEMIES else "m"), self.unit, seat, free
            )
            models.bring_aboard(state, model)
            if seat >= 0:
                yield from moving.arrive(state, model.id, square)
                yield from service_way.follow_marine(state, model.id)
            elif seat == ENEMIES:
                yield from blips.meet_overwatch(state, [model.id])

    def describe(self, names: Names) -> str:
        return f"{a(names.get(self.unit, self.unit))} appears"
