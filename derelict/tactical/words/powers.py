"""A psion's powers."""

from pydantic import Field

from derelict.core import ENEMIES, Blip, Choose, Order, Play, QuestionKind, square_name
from derelict.script import Effect, Face, Names
from derelict.tactical.combat import wounds
from derelict.tactical.context import Context
from derelict.tactical.table import Model, View, events


class Ward(Effect[Context], word="barrier"):
    """An empty square, seen or not, stops movement and shots until the status phase."""

    needs = ("place",)
    shorthand = "within"
    within: int = Field(ge=1, le=100)
    """Range from the model."""

    def is_open(self, view: View, origin: int | None, square: int) -> bool:
        return (
            origin is not None
            and view.terrain.range(origin, square) <= self.within
            and not (square in view.standing or square in view.wards or square in view.blips_aboard())
            and (square not in view.barriers or view.barriers[square].open)
        )

    def possible(self, context: Context) -> bool:
        origin = context.square
        near = (*context.view.terrain.around.get(origin or 0, ()), *context.view.terrain.walkways)
        return any(self.is_open(context.view, origin, square) for square in near)

    def run(self, context: Context) -> Play[None]:
        origin = context.square
        if squares := [
            one for one in sorted(context.view.hulk.floor) if self.is_open(context.view, origin, one)
        ]:
            square = yield from context.ask_for_square(
                "Pick a square for the barrier", squares, QuestionKind.BARRIER
            )
            context.state.emit(events.WardRaised(square))

    def describe(self, names: Names) -> str:
        return f"an empty square within range {self.within} stops movement and shots for this round"


class Storm(Effect[Context], word="storm"):
    """Destroy one enemy or blip, seen or not, or each one in a section that has a square in range."""

    needs = ("place",)
    within: int = Field(ge=1, le=100)
    """Range from the model."""
    one_on: Face
    """What a die must show against a single target."""
    section_on: Face
    """What a die must show against each in a section."""

    def aims(self, view: View, origin: int | None) -> dict[str | int, list[Model | Blip]]:
        """What each choice strikes. A piece is chosen by its id, and a section by a square."""
        if origin is None:
            return {}
        models = [one for one in view.models.values() if one.side == ENEMIES and view.is_aboard(one)]
        pieces: list[Model | Blip] = [one for one in models if "warded" not in view.unit(one).traits]
        pieces = sorted([*pieces, *view.blips_aboard().values()], key=lambda piece: piece.at)
        within, floor = view.terrain.range, view.hulk.floor
        aims: dict[str | int, list[Model | Blip]] = {
            piece.id: [piece] for piece in pieces if within(origin, piece.at) <= self.within
        }
        for number in dict.fromkeys(floor[piece.at] for piece in pieces):
            squares = view.hulk.sections[number].squares
            if any(within(origin, square) <= self.within for square in squares):
                caught = [piece for piece in pieces if floor[piece.at] == number]
                aims[min(squares, key=lambda one: any(piece.at == one for piece in caught))] = caught
        return aims

    def possible(self, context: Context) -> bool:
        return bool(self.aims(context.view, context.square))

    def run(self, context: Context) -> Play[None]:
        aims, origin = self.aims(context.view, context.square), context.square
        choices: list[Order] = [
            Choose(aim, self._label(context, aim, len(caught))) for aim, caught in aims.items()
        ]
        if choices and origin is not None:
            order = yield from context.ask("Aim the storm", choices, QuestionKind.STORM)
            aim = list(aims)[choices.index(order)]
            needs = self.one_on if isinstance(aim, str) else self.section_on
            for piece in aims[aim]:
                if context.view.piece(piece.id):
                    yield from wounds.hazard(
                        context.state, "Storm", context.the_model, piece, needs, "psychic"
                    )

    def _label(self, context: Context, aim: str | int, count: int) -> str:
        if isinstance(aim, str):
            return f"{context.label(aim)}, on {self.one_on} or more"
        return f"The section at {square_name(aim)}: {count} in it, each on {self.section_on} or more"

    def describe(self, names: Names) -> str:
        one = f"one enemy or blip on {self.one_on} or more"
        each = f"each in a section on {self.section_on} or more"
        return f"within range {self.within}, seen or not, destroy {one}, or {each}"
