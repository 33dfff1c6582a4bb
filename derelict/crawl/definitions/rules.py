"""Rules, actions, counters and modifiers: the behaviour that any piece of content can carry."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from derelict.catalog import AllOf, Id, KeyPath, Many, Schema, walk
from derelict.script.flow import Run
from derelict.script.numbers import CountUp, SetCounter
from derelict.script.scope import unbound
from derelict.script.words import Condition, Effects

Trigger = Literal[
    # About this piece.
    "flipped", "seen", "taken", "destroyed", "bearer_dies", "bearer_leaves", "model_steps_on",
    # About this piece's section, or any section for a rule that belongs to no piece.
    "model_enters", "marine_enters", "model_hurt", "model_knocked_back", "model_exits",
    "shot_enters", "shot_leaves",
    # About the game.
    "game_starts", "turn_starts", "turn_ends", "enemy_turn_starts", "enemy_turn_ends", "game_ends",
    "action_taken", "model_killed", "token_flipped", "token_used", "pool_released",
    "objective_completed", "goal_met",
    "tile_laid", "sections_joined", "dead_end_laid", "hulk_closes",
]  # fmt: skip

_MODEL = ("the_model", "the_squad")
ROLES: dict[Trigger, tuple[str, ...]] = {
    "flipped": _MODEL,
    "seen": _MODEL,
    "taken": _MODEL,
    "destroyed": _MODEL,
    "bearer_dies": _MODEL,
    "bearer_leaves": _MODEL,
    "model_steps_on": _MODEL,
    "model_enters": _MODEL,
    "marine_enters": _MODEL,
    "model_hurt": _MODEL,
    "model_knocked_back": _MODEL,
    "model_exits": _MODEL,
    "shot_enters": (*_MODEL, "shot"),
    "shot_leaves": (*_MODEL, "shot"),
    "game_starts": (),
    "turn_starts": ("the_squad",),
    "turn_ends": ("the_squad",),
    "enemy_turn_starts": (),
    "enemy_turn_ends": (),
    "game_ends": (),
    "action_taken": (*_MODEL, "action"),
    "model_killed": (*_MODEL, "the_target"),
    "token_flipped": (*_MODEL, "the_target"),
    "token_used": (*_MODEL, "the_target"),
    "pool_released": (),
    "objective_completed": ("the_squad",),
    "goal_met": ("the_squad",),
    "tile_laid": ("the_squad",),
    "sections_joined": ("the_squad",),
    "dead_end_laid": ("the_squad",),
    "hulk_closes": ("the_squad",),
}
"""The names that each trigger gives a value. In `destroyed` and `model_killed`, the model is the killer."""
OF_TOKENS = ("flipped", "seen", "destroyed", "model_steps_on")
OF_ITEMS = ("taken", "bearer_dies", "bearer_leaves")

Value = Literal[
    "move", "actions", "defense", "melee", "shot_dice", "shot_rerolls", "melee_rerolls", "defense_rerolls",
    "hits_on_doors", "hits_on_barricades", "hits_on_walls",
    "command_value", "command_limit", "sight_range", "squad_groups", "squad_size",
]  # fmt: skip


class Rule(Schema):
    """When something happens, and if the conditions hold, do these things."""

    when: Many[Trigger] = ()
    """With no trigger, the rule runs only when another says `run`."""
    if_: AllOf[Condition] = ()
    """All of these must hold."""
    do: Effects
    """Done in order."""
    once: bool = False
    """It runs at most once in a game, or once for each piece that has it."""
    never_chains: bool = False
    """Nothing that this rule causes can set it off again."""


class Costs(Schema):
    """What an action takes."""

    actions: int = Field(default=1, ge=0, le=1)
    command: int = Field(default=0, ge=0, le=20)
    honor: int = Field(default=0, ge=0, le=100)


class Action(Schema):
    """Something that a model may do with Use."""

    label: str = ""
    """What its button says. Otherwise it is the action's name."""
    reach: Literal["adjacent", "section"] = "adjacent"
    """Where the model must be, for the action of a token on the table."""
    costs: Costs = Costs()
    """Otherwise one action."""
    once_a_turn: bool = False
    if_: AllOf[Condition] = ()
    """It is offered only while all of these hold."""
    do: Effects = Field(min_length=1)
    """Done in order. It is offered only if the first could do something."""


class Counter(Schema):
    """A number that rules keep."""

    start: int = Field(default=0, ge=0, le=1000)
    label: str = ""
    """A counter with a label is shown to the players while it is above 0."""
    deadline: bool = False
    """It counts the rounds left to get off the hulk."""


class Modifier(Schema):
    """A change to one of the rules' named values."""

    value: Value
    add: int = Field(default=0, ge=-20, le=20)
    set: int | None = Field(default=None, ge=0, le=100)
    at_most: int | None = Field(default=None, ge=0, le=100)
    applies_to: Literal["squads", "enemies"] = "squads"
    """For a modifier that belongs to no piece or squad."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.add and self.set is None and self.at_most is None:
            raise ValueError("a modifier needs one of: add, set, at_most")
        return self


class Behaviour(Schema):
    own_triggers: ClassVar[tuple[str, ...]] = ()
    rules: dict[Id, Rule] = Field(default_factory=dict)
    """What happens by itself. Each has a name, so that a mod can change it."""
    actions: dict[Id, Action] = Field(default_factory=dict)
    """What a model may do with Use."""

    @cached_property
    def triggered(self) -> dict[Trigger, list[tuple[str, Rule]]]:
        triggered: dict[Trigger, list[tuple[str, Rule]]] = {}
        for name, rule in self.rules.items():
            for trigger in rule.when:
                triggered.setdefault(trigger, []).append((name, rule))
        return triggered

    @cached_property
    def parts(self) -> list[tuple[KeyPath, Schema]]:
        """Every word and block beneath it."""
        return list(walk(self))[1:]

    @cached_property
    def counter_names(self) -> set[str]:
        declared = {str(path[-1]) for path, part in self.parts if type(part) is Counter}
        return declared | {part.counter for _, part in self.parts if isinstance(part, SetCounter | CountUp)}

    @cached_property
    def modifier_names(self) -> set[str]:
        """A modifier goes by its key, or by its `name` where an effect makes it."""
        return {
            getattr(part, "name", str(path[-1])) for path, part in self.parts if isinstance(part, Modifier)
        }

    def roles(self) -> frozenset[str]:
        """The names that have a value in all its rules."""
        return frozenset()

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        for name, action in self.actions.items():
            yield from unbound(("actions", name), action, self.roles().union(_MODEL), self.rules)
        for name, rule in self.rules.items():
            for when in rule.when:
                if when in (*OF_TOKENS, *OF_ITEMS) and when not in self.own_triggers:
                    owner = "an `item`" if when in OF_ITEMS else "a token on the table"
                    yield (
                        ("rules", name, "when"),
                        f"`{when}` never happens here: it is for the rules of {owner}",
                    )
                yield from unbound(("rules", name), rule, self.roles().union(ROLES[when]), self.rules)
        is_run = {word.rule for _, word in self.parts if isinstance(word, Run)} if self.rules else ()
        for name in (name for name, rule in self.rules.items() if not rule.when and name not in is_run):
            yield (
                ("rules", name),
                f"nothing sets '{name}' off: give it a `when`, or `run` it from another rule",
            )


class Named(Schema):
    name: str = Field(min_length=1, max_length=200)
    """What the players see it called."""
    text: str = Field(default="", max_length=2000)
    """A line of flavour or explanation."""
