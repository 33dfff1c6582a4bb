"""The effects that both rule sets have. Each context carries them out by its own rules."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated, ClassVar, Generic, Literal, Self, cast

from pydantic import model_validator
from typing_extensions import TypeVar

from derelict.catalog import Id, KeyPath, Mention, suggest
from derelict.core import AnyModel, GameOver, Play
from derelict.script.budget import MOST_MODELS, SPAWN_STEPS
from derelict.script.context import BaseContext
from derelict.script.prose import a, counted, possessive
from derelict.script.targets import THE_MODEL, THIS, Target
from derelict.script.words import MODELS, ONE, PLACED, Accepts, Amount, C, Effect, Names

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions

Model = TypeVar("Model", bound=AnyModel, default=AnyModel)


class OnModels(Effect[C], Generic[C, Model]):
    """An effect that is done to each targeted model for which it would make a difference."""

    accepts: ClassVar[Accepts] = {"target": MODELS}
    shorthand = "target"
    target: Target = THE_MODEL
    """The models that it is done to."""

    def suits(self, context: C, model: Model) -> bool:
        return True

    def change(self, context: C, model: Model) -> Play[None]:
        raise NotImplementedError

    def possible(self, context: C) -> bool:
        return cast("BaseContext[Model]", context).any_model(self.target, partial(self.suits, context))

    def run(self, context: C) -> Play[None]:
        suits = partial(self.suits, context)
        for model in filter(
            suits, (yield from cast("BaseContext[Model]", context).models(self.target, suits))
        ):
            yield from self.change(context, model)


class Unjam(OnModels[BaseContext], word="unjam"):
    """Clear a jammed weapon."""

    must_roll: bool = False
    """As in the Unjam action. Derelict rules only."""

    def suits(self, context: BaseContext, model: AnyModel) -> bool:
        return model.jammed

    def change(self, context: BaseContext, model: AnyModel) -> Play[None]:
        yield from context.unjam(model, self.must_roll)

    def describe(self, names: Names) -> str:
        whose = self.target.describe(names)
        weapon = f"{possessive(whose)} weapon" if self.target.named else f"the weapon of {whose}"
        return "roll to unjam" if self.must_roll else f"unjam {weapon}"


class Reload(OnModels[BaseContext], word="reload"):
    """Put shots in an empty weapon."""

    shots: Amount = ONE
    """How many."""

    def suits(self, context: BaseContext, model: AnyModel) -> bool:
        return context.has_empty_weapon(model)

    def change(self, context: BaseContext, model: AnyModel) -> Play[None]:
        context.reload(model, max(0, self.shots.value(context)))
        yield from ()

    def describe(self, names: Names) -> str:
        weapon = "an empty weapon" + ("" if self.target.named else f" of {self.target.describe(names)}")
        return f"put {counted(self.shots.describe(names), 'shot')} in {weapon}"


class Heal(OnModels[BaseContext], word="heal"):
    """Give a model hits back."""

    hits: Amount | None = None
    """Otherwise all of them."""

    def suits(self, context: BaseContext, model: AnyModel) -> bool:
        return context.hits_lost(model) > 0

    def change(self, context: BaseContext, model: AnyModel) -> Play[None]:
        lost = context.hits_lost(model)
        if (hits := min(lost, self.hits.value(context)) if self.hits else lost) > 0:
            context.heal(model, hits)
        yield from ()

    def describe(self, names: Names) -> str:
        hits = counted(self.hits.describe(names), "hit") if self.hits else "all hits"
        return f"{self.target.subject(names)} heals {hits}"


def _undefined(key: str, name: str, kind: str, known: Collection[str]) -> Iterator[tuple[KeyPath, str]]:
    """A shared word names an id of whichever rule set it is written for, so a `Ref` cannot check it."""
    if name not in known:
        yield (key,), f"there is no '{name}' in '{kind}'.{suggest(name, known)}"


class GiveWeapon(OnModels[BaseContext], word="give_weapon"):
    """Give a model a weapon. If he has one already, he gets its ammunition."""

    shorthand = "weapon"
    weapon: Annotated[Id, Mention(("weapons",))]
    """An id in its rule set's `weapons`. A tactical weapon is given only to the ranks that it is for."""

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        return _undefined("weapon", self.weapon, f"{definitions.path_prefix}weapons", definitions.weapons)

    def suits(self, context: BaseContext, model: AnyModel) -> bool:
        return context.may_carry(model, self.weapon)

    def change(self, context: BaseContext, model: AnyModel) -> Play[None]:
        context.give_weapon(model, self.weapon)
        yield from ()

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} gains {a(names.get(self.weapon, self.weapon))}"


class Spawn(Effect[BaseContext], word="spawn"):
    """Bring a new model aboard, on the nearest free square."""

    accepts: ClassVar[Accepts] = {"near": PLACED}
    shorthand = "unit"
    unit: Annotated[Id, Mention(("units",))]
    """An id in its rule set's `units`."""
    side: Literal["the_squad", "enemies", "nobody"] | None = None
    """Otherwise an enemy unit is the enemy's, and any other the squad's. Derelict rules only."""
    places = ("near",)
    near: Target = THIS
    """The piece that it appears beside."""

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        yield from _undefined("unit", self.unit, f"{definitions.path_prefix}units", definitions.units)
        if self.side and not definitions.has_turncoats:
            yield ("side",), "`side` means nothing here: a tactical unit's `kind` says whose it is"

    def run(self, context: BaseContext) -> Play[None]:
        square = yield from context.place_of(self.near)
        if square is not None and context.has_room(len(context.view.models), MOST_MODELS, "models"):
            context.spend(SPAWN_STEPS)
            yield from context.spawn(self.unit, square, self.side)

    def describe(self, names: Names) -> str:
        return f"{a(names.get(self.unit, self.unit))} appears"


class Hurt(Effect[BaseContext], word="hurt"):
    """Deal hits, with no roll."""

    accepts: ClassVar[Accepts] = {"target": PLACED}
    shorthand = "target"
    target: Target = THE_MODEL
    """The pieces that take them."""
    hits: Amount = ONE
    """How many each takes."""

    def run(self, context: BaseContext) -> Play[None]:
        for piece in (yield from context.pick(self.target)):
            yield from context.hurt(piece, self.hits.value(context))

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} takes {counted(self.hits.describe(names), 'hit')}"


class Kill(Effect[BaseContext], word="kill"):
    """Kill models outright. Enemies count as the squad's kills."""

    accepts: ClassVar[Accepts] = {"target": MODELS}
    shorthand = "target"
    target: Target = THE_MODEL
    """The models that die."""

    def run(self, context: BaseContext) -> Play[None]:
        for model in (yield from context.models(self.target)):
            yield from context.kill(model.id)

    def describe(self, names: Names) -> str:
        return f"{self.target.subject(names)} dies"


class _Reward(Effect[BaseContext]):
    """An effect on the squad's honor or command points."""

    needs = ("the_squad",)
    honor: Amount | None = None
    """How much honor."""
    command: Amount | None = None
    """How many command points."""
    reason: str = ""
    """What the result screen gives the honor for. Otherwise it is the name of the rule's owner."""

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if self.honor is None and self.command is None:
            raise ValueError(f"say what to {self.word}: `honor`, `command` or both")
        return self

    def describe(self, names: Names) -> str:
        honor = [counted(self.honor.describe(names), "honor", "honor")] if self.honor else []
        command = [counted(self.command.describe(names), "command point")] if self.command else []
        # A card of the other side has to say who is meant.
        return " ".join(filter(None, [names.get("the_squad"), self.word, " and ".join(honor + command)]))


class Gain(_Reward, word="gain"):
    """The squad earns honor or command points."""

    over_limit: bool = False
    """Command points may go above the limit. Derelict rules only."""

    def happen(self, context: BaseContext) -> None:
        if self.honor:
            context.earn_honor(self.honor.value(context), self.reason or context.title)
        if self.command:
            context.earn_command(self.command.value(context), over_limit=self.over_limit)

    def describe(self, names: Names) -> str:
        return super().describe(names) + (", even above the limit" if self.over_limit else "")


class Lose(_Reward, word="lose"):
    """The squad loses honor or command points, as far as it has them."""

    def happen(self, context: BaseContext) -> None:
        if self.honor:
            context.earn_honor(-self.honor.value(context), self.reason or context.title)
        if self.command:
            context.spend_command(max(0, self.command.value(context)))


class EndGame(Effect[BaseContext], word="end_game"):
    """End the game now."""

    shorthand = "outcome"
    outcome: Literal["victory", "defeat"] | None = None
    """Otherwise the goal decides."""
    aboard_count_as_out: bool = False
    """The marines who are still aboard count as having left."""

    def happen(self, context: BaseContext) -> None:
        if context.state.transient.is_ending:
            return
        for model in context.view.marines() if self.aboard_count_as_out else ():
            context.count_as_out(model)
        raise GameOver(self.outcome)

    def describe(self, names: Names) -> str:
        return "the game ends" + (f" in {self.outcome}" if self.outcome else "")
