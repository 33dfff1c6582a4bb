"""The conditions of the tactical rules."""

from collections.abc import Iterator

from pydantic import Field

from derelict.catalog import KeyPath, Many
from derelict.core import ENEMIES, Blip, walk_distances
from derelict.script import BaseDefinitions, Condition, Names, Role, Statement, either
from derelict.tactical.context import Context
from derelict.tactical.table import Model, sight


class _PieceCondition(Condition[Context]):
    """A condition about the piece in one role."""

    of: Role = "the_model"
    """The piece that is meant."""

    def uses(self) -> tuple[str, ...]:
        return (self.of,)

    def subject(self, names: Names) -> str:
        return names.get(self.of, "it")


class IsAt(_PieceCondition, word="is_at"):
    """A piece stands on a square that bears one of these letters on the map."""

    shorthand = "letters"
    letters: Many[str] = Field(min_length=1)
    """It must stand on one."""

    def holds(self, context: Context) -> bool:
        piece = context.piece(self.of)
        return piece is not None and any(piece.at in context.view.terrain.place(one) for one in self.letters)

    def unknown(self, definitions: BaseDefinitions) -> Iterator[tuple[KeyPath, str]]:
        yield from (((), f"'{one}' is no letter of a map") for one in self.letters if len(one) != 1)

    def describe(self, names: Names) -> Statement:
        return Statement(self.subject(names), "stands at", either(self.letters))


class IsSeen(_PieceCondition, word="is_seen"):
    """A marine or turret sees a piece."""

    shorthand = "of"

    def holds(self, context: Context) -> bool:
        piece = context.piece(self.of)
        return piece is not None and piece.at is not None and bool(sight.watchers(context.view, piece.at))

    def describe(self, names: Names) -> Statement:
        return Statement(self.subject(names), "is", "seen")


class FoeWithin(_PieceCondition, word="foe_within"):
    """A piece of the other side is within so many steps, whatever is in the way. A door's is the brood."""

    shorthand = "steps"
    steps: int = Field(ge=1, le=100)
    """Along the floor, diagonals included."""

    def holds(self, context: Context) -> bool:
        view, piece = context.view, context.piece(self.of)
        if piece is None or piece.at not in view.terrain.around:
            return False
        near = walk_distances(view.terrain.around, [piece.at], steps=self.steps)
        is_brood = piece.side == ENEMIES if isinstance(piece, Model) else isinstance(piece, Blip)
        foes: list[Model | Blip] = [*view.marines()] if is_brood else view.brood()
        return any(foe.at in near for foe in foes)

    def describe(self, names: Names) -> Statement:
        return Statement(self.subject(names), "has", f"a foe within {self.steps} steps")
