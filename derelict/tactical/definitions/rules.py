"""The triggers, rules and actions of the tactical rules."""

from collections.abc import Iterator
from typing import Any, Literal, cast

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Schema
from derelict.script import BaseAction, BaseDefinitions, BaseRule, BaseRuleHolder, Target
from derelict.script.effects import Gain, Unjam
from derelict.script.flow import Roll

RULE_SET = "tactical"
Trigger = Literal[
    "game_starts", "turn_starts", "turn_ends", "enemy_turn_starts", "enemy_turn_ends",
    "action_taken", "model_shoots", "weapon_jams", "assault_starts",
    "model_hit", "model_killed", "model_exits",
    "blip_converts", "blip_converted", "card_played",
]  # fmt: skip
Moment = Literal["own_turn", "enemy_acts", Trigger]
"""When a card may be played."""

ROLES: dict[Moment, tuple[str, ...]] = {
    "own_turn": (),
    "enemy_acts": ("the_model",),
    "game_starts": (),
    "turn_starts": (),
    "turn_ends": (),
    "enemy_turn_starts": (),
    "enemy_turn_ends": (),
    "action_taken": ("the_model", "action"),
    "model_shoots": ("the_model",),
    "weapon_jams": ("the_model",),
    "assault_starts": ("the_model", "the_target"),
    "model_hit": ("the_model",),
    "model_killed": ("the_model", "the_target"),
    "model_exits": ("the_model",),
    "blip_converts": ("the_target", "blip"),
    "blip_converted": ("arrivals",),
    "card_played": ("card",),
}
"""The names that each moment gives a value. In an assault the model is the marine, whoever attacks."""
VALUES = (
    "points", "defense", "save", "melee", "melee_bonus", "shot_dice", "shot_bonus", "leaps",
    "command_value", "reinforcements",
)  # fmt: skip
TRAITS = ("marine", "enemy", "machine", "leader", "hurt", "jammed", "on_overwatch", "on_guard")
VERBS = (
    "step", "climb", "leap", "leave", "turn", "open", "close", "assault", "shoot", "overwatch", "guard",
    "unjam", "reload", "give", "set_down", "lift", "reset", "use",
)  # fmt: skip

DERELICT_ONLY: dict[type[Schema], str] = {
    Target: "face",
    Unjam: "must_roll",
    Gain: "over_limit",
    Roll: "hope",
}
"""The key of a general word that only the Derelict rules read."""
MODEL_MOMENTS: dict[Moment, str] = {
    "action_taken": "{} has taken an action",
    "model_shoots": "{} is about to shoot",
    "weapon_jams": "{}'s weapon jams",
    "model_hit": "{} is hit",
    "model_killed": "{} is killed",
    "model_exits": "{} leaves by an exit",
}
"""The moments that are about a model, each as a clause with a gap for its name."""
WHEN: dict[Moment, str] = {
    "own_turn": "it is your turn",
    "enemy_acts": "an enemy is seen to act",
    "game_starts": "the game starts",
    "turn_starts": "the marines' turn starts",
    "turn_ends": "the marines' turn ends",
    "enemy_turn_starts": "the brood's turn starts",
    "enemy_turn_ends": "the brood's turn ends",
    "assault_starts": "an assault starts",
    "blip_converts": "a blip is about to convert",
    "blip_converted": "a blip has converted",
    "card_played": "a card is played",
    **{moment: clause.format("a model") for moment, clause in MODEL_MOMENTS.items()},
}
"""Each trigger as a clause, for cards and prompts."""


class Rule(BaseRule):
    """When something happens, and if the conditions hold, do these things."""

    when: Many[Trigger] = ()
    """With no trigger, the rule runs only when another says `run`."""


class Costs(Schema):
    """What an action takes."""

    points: int = Field(default=1, ge=0, le=12)
    """Action points. An action that takes none leaves overwatch and guard as they are."""
    psi: int = Field(default=0, ge=0, le=100)
    """An action that takes psi points is a power: the marines share one in each turn of theirs."""


class Action(BaseAction):
    """Something that a marine may do with Use."""

    costs: Costs = Costs()
    """Otherwise one action point."""


class RuleHolder(BaseRuleHolder):
    """A piece of content that can have rules and actions."""

    rule_set = RULE_SET
    given_by = ROLES
    rules: dict[Id, Rule] = Field(default_factory=dict)
    """What happens by itself. Each has a name, so that a mod can change it."""
    actions: dict[Id, Action] = Field(default_factory=dict)
    """What a marine may do with Use."""

    def own_definitions(self, root: Any) -> BaseDefinitions:
        return cast(BaseDefinitions, root.tactical)

    def roles(self) -> frozenset[str]:
        # The marines share their command points, so they are always the squad.
        return frozenset({"the_squad"})

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for path, part in self.parts:
            if (key := DERELICT_ONLY.get(type(part))) and getattr(part, key):
                yield (*path, key), f"`{key}` means nothing here: it is a key of the other rule set"
            if isinstance(part, Target) and "sleepers" in part.kinds:
                yield path, "`sleepers` means nothing here: only the other rule set has them"
