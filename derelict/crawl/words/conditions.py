"""The conditions of the Derelict rules."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from derelict.catalog import KeyPath, Many
from derelict.crawl.context import Context
from derelict.crawl.definitions.encounters import EncounterId, SectionName, unknown_sections
from derelict.crawl.enemy.entry_points import weak_walls
from derelict.script import Condition, Face, Names, Statement, a, either, spaced


class Carries(Condition[Context], word="carries"):
    """The model holds such an item, or his squad does."""

    shorthand = "item"
    needs = ("the_squad",)
    item: EncounterId
    """The encounter that it came from."""

    def holds(self, context: Context) -> bool:
        return bool(context.held(self.item))

    def describe(self, names: Names) -> Statement:
        return Statement(names.get("the_model", "the model"), "carries", a(names.get(self.item, self.item)))


class ShotShows(Condition[Context], word="shot_shows"):
    """A die of the shot that set the rule off shows one of these faces."""

    shorthand = "faces"
    needs = ("shot",)
    faces: Many[Face] = Field(min_length=1)
    """One die is enough."""

    def holds(self, context: Context) -> bool:
        return any(face in self.faces for face in context.shot)

    def describe(self, names: Names) -> Statement:
        return Statement("the shot", "shows", f"a {either(self.faces)}")


class SectionIs(Condition[Context], word="section_is"):
    """This section is of one of these kinds (room, corridor, junction, dead_end) or tiles."""

    shorthand = "any_of"
    needs = ("place",)
    any_of: Many[SectionName] = Field(min_length=1)
    """Kinds of section, or ids of tiles."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        return unknown_sections((), self.any_of, root)

    def holds(self, context: Context) -> bool:
        square = context.square
        if square is None or square not in context.view.hulk.floor:
            return False
        section = context.view.hulk.section_at(square)
        return section.kind in self.any_of or section.tile in self.any_of

    def describe(self, names: Names) -> Statement:
        return Statement("the section", "is", f"a {either(map(spaced, self.any_of))}")


class HasFreeEnd(Condition[Context], word="has_free_end"):
    """This section has an end that is not yet joined."""

    needs = ("place",)

    def holds(self, context: Context) -> bool:
        view = context.view
        return any(view.section_of(end.square) == view.section_of(context.square) for end in view.connections)

    def describe(self, names: Names) -> Statement:
        return Statement("an end of the section", "is", "free")


class HulkIsClosed(Condition[Context], word="hulk_is_closed"):
    """No part of the hulk that holds marines has a connection or a weak wall left."""

    def holds(self, context: Context) -> bool:
        parts = context.view.hulk.parts
        manned = {parts.get(model.at) for model in context.view.marines()}
        ways_on = (*context.view.connections, *weak_walls(context.view))
        return not any(parts[end.square] in manned for end in ways_on)

    def describe(self, names: Names) -> Statement:
        return Statement("the hulk", "is", "closed")


class OnlyLeavingIsLeft(Condition[Context], word="only_leaving_is_left"):
    """All that the goal still takes is for marines to leave. It never holds where `ends` is `goal_met`."""

    def holds(self, context: Context) -> bool:
        view, scenario = context.view, context.view.rulebook.scenario
        return scenario.ends != "goal_met" and all(goal.only_needs_leaving(view) for goal in scenario.goal)

    def describe(self, names: Names) -> Statement:
        return Statement("leaving", "is", "all that is left")


class EndsByLeaving(Condition[Context], word="ends_by_leaving"):
    """Holds in a scenario that goes on until no marine is aboard, even when its goal is met."""

    def holds(self, context: Context) -> bool:
        return context.view.rulebook.scenario.ends == "marines_gone"

    def describe(self, names: Names) -> Statement:
        return Statement("the way out", "is", "part of the mission")
