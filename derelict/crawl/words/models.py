"""Effects that wake and move models, or take them off the hulk."""

from typing import ClassVar

from derelict.core import Play
from derelict.crawl import models, moving
from derelict.crawl.context import Context
from derelict.crawl.definitions.rules import Action
from derelict.crawl.exploring import exposing
from derelict.crawl.table import Model
from derelict.crawl.table.space import first_free, nearest_free
from derelict.script import THIS, Names, Target
from derelict.script.effects import OnModels
from derelict.script.words import AWAKE, PLACED, Accepts


class Leave(OnModels[Context, Model], word="leave"):
    """A squad's model leaves the hulk, though not by an exit. Any other is gone for good."""

    in_person = True
    withdraws: bool = False
    """His leaving counts toward no goal."""

    def change(self, context: Context, model: Model) -> Play[None]:
        if model.side >= 0:
            yield from models.depart(context.state, model.id, "withdrawal" if self.withdraws else "airlock")
        else:
            models.escape(context.state, model)

    def describe(self, names: Names) -> str:
        return (
            f"{self.target.subject(names)} leaves the hulk" + ", which counts toward no goal" * self.withdraws
        )


def withdraws(action: Action) -> bool:
    return any(isinstance(effect, Leave) and effect.withdraws for effect in action.do)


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
        for free in first_free(context.view, square, model.side) if square is not None else ():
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
