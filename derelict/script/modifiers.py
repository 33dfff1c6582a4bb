"""Changes to the rules' named values, and the words that make and lift them."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from pydantic import Field, model_validator

from derelict.catalog import Id, KeyPath, suggest
from derelict.core import MOST_DICE, Change, Play, Until
from derelict.core.events import ModifiersChanged
from derelict.script.context import BaseContext
from derelict.script.prose import more_or_fewer, spaced
from derelict.script.targets import Target
from derelict.script.words import MODELS, Accepts, Effect, Names, Scoped

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions

UNTIL = {
    "turn_ends": " this turn",
    "round_ends": " this round",
    "full_turn_ends": " for one full turn",
    "lifted": "",
}
MOST_CHANGES = 500
LARGEST = {"defense": MOST_DICE, "melee": MOST_DICE, "shot_dice": MOST_DICE, "actions": 20, "points": 100}
"""What no modifiers can take a value past. For any other value it is 1,000."""
WHOSE = {"squads": "everyone", "enemies": "every enemy"}
ONE_OF = {
    "actions": "action", "shot_dice": "shot die", "points": "point",
    "shot_rerolls": "shot reroll", "melee_rerolls": "melee reroll", "defense_rerolls": "defense reroll",
    "hits_on_doors": "hit on doors", "hits_on_barricades": "hit on barricades",
    "hits_on_walls": "hit on walls",
}  # fmt: skip
Value = Literal[
    "move", "actions", "defense", "melee", "shot_dice", "shot_rerolls", "melee_rerolls", "defense_rerolls",
    "hits_on_doors", "hits_on_barricades", "hits_on_walls",
    "command_value", "command_limit", "sight_range", "squad_groups", "squad_size",
    "points", "melee_bonus", "shot_bonus", "save", "leaps", "reinforcements",
]  # fmt: skip


class Modifier(Scoped):
    """A change to one of the rules' named values."""

    value: Value
    """Which of the named values it changes."""
    add: int = Field(default=0, ge=-20, le=20)
    """Added after any `set`. A negative number takes away."""
    set: int | None = Field(default=None, ge=0, le=100)
    """Takes the place of the usual number."""
    at_most: int | None = Field(default=None, ge=0, le=100)
    """A limit, applied last."""
    applies_to: Literal["squads", "enemies"] = "squads"
    """For a modifier that belongs to no piece or squad."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.add and self.set is None and self.at_most is None:
            raise ValueError("a modifier needs one of: add, set, at_most")
        return self

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        if self.value not in definitions.values:
            known = ", ".join(definitions.values)
            yield ("value",), f"these rules have no value `{self.value}`. They have: {known}"


class Modify(Effect[BaseContext], Modifier, word="modify"):
    """Change a named value for some models or a squad, or with no target for everyone."""

    accepts: ClassVar[Accepts] = {"target": (*MODELS, "squads")}
    target: Target | None = None
    """Who has it. Otherwise those that `applies_to` names."""
    until: Until = "lifted"
    """`full_turn_ends` is the rest of this turn and all of the other side's next."""
    name: Id = ""
    """What `lift` calls it."""

    def _change_for(self, owner: str) -> Change:
        return change_from(self.name, owner, self)._replace(until=self.until)

    def possible(self, context: BaseContext) -> bool:
        """Only `add` does more the second time."""
        owners = context.candidates(self.target) if self.target else [self.applies_to]
        return any(self.add or self._change_for(owner) not in context.view.changes for owner in owners)

    def run(self, context: BaseContext) -> Play[None]:
        owners = (yield from context.pick(self.target)) if self.target else [self.applies_to]
        changes = context.view.changes
        if context.has_room(len(changes) + len(owners) - 1, MOST_CHANGES, "modifiers in force"):
            context.state.emit(ModifiersChanged((*changes, *map(self._change_for, owners))))

    def describe(self, names: Names) -> str:
        whose = self.target.subject(names) if self.target else None
        return describe_change(self, names, whose) + UNTIL[self.until]

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        yield from Modifier.unknown(self, definitions)
        if self.until not in definitions.durations:
            yield ("until",), f"under these rules, `until` is one of: {', '.join(definitions.durations)}"


class Lift(Effect[BaseContext], word="lift"):
    """End the modifiers of this name: those of a target, or everyone's."""

    accepts: ClassVar[Accepts] = {"target": (*MODELS, "squads")}
    shorthand = "name"
    name: Id
    """The `name` that `modify` gave them, or their key under `modifiers`."""
    target: Target | None = None
    """Whose they are. Otherwise anyone's."""

    def run(self, context: BaseContext) -> Play[None]:
        owners = (yield from context.pick(self.target)) if self.target else None
        kept = tuple(
            change
            for change in context.view.changes
            if change.name != self.name or (owners is not None and change.owner not in owners)
        )
        if kept != context.view.changes:
            context.state.emit(ModifiersChanged(kept))

    def describe(self, names: Names) -> str:
        return f"the {spaced(self.name)} lifts"

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        if self.name not in definitions.modifier_names:
            hint = suggest(self.name, definitions.modifier_names)
            yield (), f"there is no modifier '{self.name}' to lift.{hint}"


def _added(value: str, add: int) -> str:
    return f"{add:+} {ONE_OF.get(value, spaced(value)) if abs(add) == 1 else spaced(value)}"


def describe_modifier(modifier: Modifier | Change) -> str:
    if modifier.set is None and modifier.at_most is None:
        return _added(modifier.value, modifier.add)
    changes = [f"{modifier.set}"] if modifier.set is not None else []
    changes += [f"{modifier.add:+}"] if modifier.add else []
    changes += [f"at most {modifier.at_most}"] if modifier.at_most is not None else []
    return f"{spaced(modifier.value)} {', '.join(changes)}"


def describe_change(modifier: Modifier, names: Names, whose: str | None = None) -> str:
    """A modifier as a whole clause. `names` may give a value's unit under "one of VALUE"."""
    value, add = modifier.value, modifier.add
    whose = whose or WHOSE[modifier.applies_to]
    only_adds = modifier.set is None and modifier.at_most is None
    only_sets = not add and modifier.at_most is None
    if value == "reinforcements" and only_adds:
        return f"the brood's reinforcements are {abs(add)} {'larger' if add > 0 else 'smaller'}"
    if value in ("melee_bonus", "shot_bonus") and only_adds:
        return f"{whose} {'fights' if value == 'melee_bonus' else 'shoots'} at {add:+}"
    if value == "save" and only_sets:
        return f"{whose} saves on {modifier.set} or more" if modifier.set else f"{whose} has no save"
    if value == "leaps":
        return f"{whose} {'may leap once a turn' if modified(0, [modifier]) else 'cannot leap'}"
    if only_adds and (noun := names.get(f"one of {value}")):
        return f"{whose} has {more_or_fewer(add, noun)}"
    return f"{whose} has {describe_modifier(modifier)}"


def modified(value: int, modifiers: Iterable[Modifier | Change], least: int = 0) -> int:
    """Apply modifiers to a value: every `set` first, then `add`, then `at_most`."""
    added, most = 0, 1000
    for modifier in modifiers:
        added += modifier.add
        most = min(most, LARGEST.get(modifier.value, most))
        if modifier.set is not None:
            value = modifier.set
        if modifier.at_most is not None:
            most = min(most, modifier.at_most)
    return max(least, min(value + added, most))


def change_from(name: str, owner: str, modifier: Modifier) -> Change:
    return Change(name, owner, modifier.value, modifier.add, modifier.set, modifier.at_most)
