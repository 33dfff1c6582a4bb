"""Amounts and conditions that read the game."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many
from derelict.crawl.context import Context
from derelict.crawl.definitions.encounters import EncounterId, unknown_sections
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.values import defense_of
from derelict.script.prose import a, either, spaced
from derelict.script.words import Amount, Condition, Face, Names, Role


class Threat(Amount, word="threat"):
    """How many blips are in the pool."""

    def value(self, context: Context) -> int:
        return context.view.stock.pool


class Honor(Amount, word="honor"):
    """The squad's honor."""

    needs = ("the_squad",)

    def value(self, context: Context) -> int:
        return 0 if context.seat is None else context.view.squads[context.seat].total


class ObjectivesDone(Amount, word="objectives_done"):
    """How many objectives have been completed."""

    def value(self, context: Context) -> int:
        return context.view.objectives_done


class ObjectivesLeft(Amount, word="objectives_left"):
    """How many objectives are still to be completed."""

    def value(self, context: Context) -> int:
        return context.view.objectives - context.view.objectives_done


class TokensLeft(Amount, word="tokens_left"):
    """How many tokens are in the encounter deck."""

    def value(self, context: Context) -> int:
        return context.view.stock.tokens


class DefenseOf(Amount, word="defense_of"):
    """A model's defense dice."""

    shorthand = "role"
    role: Role
    """Which model."""

    def uses(self) -> tuple[str, ...]:
        return (self.role,)

    def value(self, context: Context) -> int:
        model = context.piece(self.role)
        return defense_of(context.view, model) if isinstance(model, Model) else 0

    def describe(self, names: Names) -> str:
        return "its defense dice"


class Carries(Condition, word="carries"):
    """The model holds such an item, or his squad does."""

    shorthand = "item"
    needs = ("the_squad",)
    item: EncounterId
    """The encounter that it came from."""

    def holds(self, context: Context) -> bool:
        holders = [holder for holder in (context.the_model, context.role("the_squad")) if holder]
        return any(
            one.encounter == self.item and one.holder in holders for one in context.view.tokens.values()
        )

    def describe(self, names: Names) -> str:
        return f"he carries {a(names.get(self.item, self.item))}"


class ShotShows(Condition, word="shot_shows"):
    """A die of the shot that set the rule off shows one of these faces."""

    shorthand = "faces"
    needs = ("shot",)
    faces: Many[Face] = Field(min_length=1)
    """One die is enough."""

    def holds(self, context: Context) -> bool:
        return any(face in self.faces for face in context.shot)

    def describe(self, names: Names) -> str:
        return f"it shows a {either(self.faces)}"


class SectionIs(Condition, word="section_is"):
    """This section is of one of these kinds (room, corridor, junction, dead_end) or tiles."""

    shorthand = "any_of"
    needs = ("place",)
    any_of: Many[Id] = Field(min_length=1)
    """Kinds of section, or ids of tiles."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        return unknown_sections((), self.any_of, root)

    def holds(self, context: Context) -> bool:
        square = context.square
        if square is None or square not in context.view.hulk.floor:
            return False
        section = context.view.hulk.section_at(square)
        return section.kind in self.any_of or section.tile in self.any_of

    def describe(self, names: Names) -> str:
        return f"the section is a {either(map(spaced, self.any_of))}"


class HasFreeEnd(Condition, word="has_free_end"):
    """This section has an end that is not yet joined."""

    needs = ("place",)

    def holds(self, context: Context) -> bool:
        view = context.view
        return any(view.section_of(end.square) == view.section_of(context.square) for end in view.connections)

    def describe(self, names: Names) -> str:
        return "an end of the section is free"


class HulkIsClosed(Condition, word="hulk_is_closed"):
    """No part of the hulk that holds marines has a connection left."""

    def holds(self, context: Context) -> bool:
        parts = context.view.hulk.parts
        manned = {parts.get(model.at) for model in context.view.marines()}
        return not any(parts[end.square] in manned for end in context.view.connections)

    def describe(self, names: Names) -> str:
        return "the hulk is closed"
