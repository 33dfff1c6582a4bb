"""The triggers, rules and actions of the Derelict rules."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from derelict.catalog import Id, KeyPath, Many, Schema
from derelict.script import MODEL_ROLES, BaseAction, BaseRule, BaseRuleHolder, Counted, Effect, Target
from derelict.script.flow import Each
from derelict.script.scope import Fault, ScopeChecker

RULE_SET = "derelict"
Trigger = Literal[
    # About this piece.
    "flipped", "seen", "taken", "destroyed", "bearer_dies", "bearer_leaves", "model_steps_on",
    "appears", "given", "wears_off",
    # About an attack by or on this piece, its bearer, its squad or a model in its section.
    "attack_starts", "attack_hits", "attack_misses", "attack_kills", "is_attacked", "is_hit", "is_hurt",
    # About this piece's section, or any section for a rule that belongs to no piece.
    "model_enters", "marine_enters", "model_hurt", "model_knocked_back", "model_exits",
    "shot_enters", "shot_leaves",
    # About the game.
    "game_starts", "turn_starts", "turn_ends", "enemy_turn_starts", "enemy_turn_ends", "game_ends",
    "action_taken", "model_killed", "token_flipped", "token_used", "pool_released",
    "objective_completed", "goal_met",
    "tile_laid", "sections_joined", "dead_end_laid", "hulk_closes",
]  # fmt: skip

ATTACK_ROLES = (*MODEL_ROLES, "the_target", "attack")
ROLES: dict[Trigger, tuple[str, ...]] = {
    "flipped": MODEL_ROLES,
    "seen": MODEL_ROLES,
    "taken": MODEL_ROLES,
    "destroyed": MODEL_ROLES,
    "bearer_dies": MODEL_ROLES,
    "bearer_leaves": MODEL_ROLES,
    "model_steps_on": MODEL_ROLES,
    "appears": (),
    "given": ("the_model",),
    "wears_off": ("the_model",),
    "attack_starts": (*ATTACK_ROLES, "dice"),
    "attack_hits": (*ATTACK_ROLES, "hits", "landing"),
    "attack_misses": ATTACK_ROLES,
    "attack_kills": (*ATTACK_ROLES, "hits"),
    "is_attacked": (*ATTACK_ROLES, "dice"),
    "is_hit": (*ATTACK_ROLES, "hits", "landing"),
    "is_hurt": (*MODEL_ROLES, "the_target"),
    "model_enters": MODEL_ROLES,
    "marine_enters": MODEL_ROLES,
    "model_hurt": MODEL_ROLES,
    "model_knocked_back": MODEL_ROLES,
    "model_exits": MODEL_ROLES,
    "shot_enters": (*MODEL_ROLES, "shot"),
    "shot_leaves": (*MODEL_ROLES, "shot"),
    "game_starts": (),
    "turn_starts": ("the_squad",),
    "turn_ends": ("the_squad",),
    "enemy_turn_starts": (),
    "enemy_turn_ends": (),
    "game_ends": (),
    "action_taken": (*MODEL_ROLES, "action"),
    "model_killed": (*MODEL_ROLES, "the_target"),
    "token_flipped": (*MODEL_ROLES, "the_target"),
    "token_used": (*MODEL_ROLES, "the_target"),
    "pool_released": (),
    "objective_completed": ("the_squad",),
    "goal_met": ("the_squad",),
    "tile_laid": ("the_squad",),
    "sections_joined": ("the_squad",),
    "dead_end_laid": ("the_squad",),
    "hulk_closes": ("the_squad",),
}
"""The names that each trigger gives a value. In `destroyed` and `model_killed`, the model is the killer.
In an attack, it is the attacker, and the target is the victim."""
OF_TOKENS = ("flipped", "seen", "destroyed", "model_steps_on")
OF_ITEMS = ("taken", "bearer_dies", "bearer_leaves")
OF_ATTACKERS = ("attack_starts", "attack_hits", "attack_misses", "attack_kills")
OF_ATTACKS = (*OF_ATTACKERS, "is_attacked", "is_hit")
ONLY_FOR = {
    **dict.fromkeys(OF_TOKENS, "a token on the table"),
    **dict.fromkeys(OF_ITEMS, "an `item`"),
    **dict.fromkeys(("given", "wears_off"), "a status"),
    "appears": "a unit or a tile",
}


VALUES = (
    "move", "actions", "defense", "melee", "shot_dice", "shot_rerolls", "melee_rerolls", "defense_rerolls",
    "hits_on_doors", "hits_on_barricades", "hits_on_walls",
    "command_value", "command_limit", "sight_range", "squad_groups", "squad_size",
)  # fmt: skip
"""What a modifier can change."""
TRAITS = ("marine", "enemy", "machine", "leader", "bearer", "hurt", "jammed", "asleep", "switched_on")
VERBS = ("move", "leave", "melee", "shoot", "burst", "overwatch", "guard", "unjam", "use")
WHEN: dict[Trigger, str] = {
    "flipped": "it is flipped",
    "seen": "it is first seen",
    "taken": "it is taken",
    "destroyed": "it is destroyed",
    "bearer_dies": "its bearer dies",
    "bearer_leaves": "its bearer leaves",
    "model_steps_on": "a model steps on it",
    "appears": "it appears",
    "given": "it is given",
    "wears_off": "it wears off",
    "attack_starts": "it attacks",
    "attack_hits": "it hits",
    "attack_misses": "it misses",
    "attack_kills": "it kills",
    "is_attacked": "it is attacked",
    "is_hit": "it is hit",
    "is_hurt": "it is hurt",
    "model_enters": "a model enters the section",
    "marine_enters": "a marine enters the section",
    "model_hurt": "a model is hurt there",
    "model_knocked_back": "a model is knocked back there",
    "model_exits": "a model leaves by an exit there",
    "shot_enters": "a shot comes into the section",
    "shot_leaves": "a shot leaves the section",
    "game_starts": "the game starts",
    "turn_starts": "your turn starts",
    "turn_ends": "your turn ends",
    "enemy_turn_starts": "the enemy turn starts",
    "enemy_turn_ends": "the enemy turn ends",
    "game_ends": "the game ends",
    "action_taken": "a model has taken an action",
    "token_flipped": "a token is flipped",
    "pool_released": "the pool breaks loose",
    "model_killed": "a model is killed",
    "token_used": "a token is used",
    "objective_completed": "an objective is completed",
    "goal_met": "the goal is met",
    "tile_laid": "a tile is laid",
    "sections_joined": "two sections laid apart are joined",
    "dead_end_laid": "a dead end is found",
    "hulk_closes": "the hulk closes",
}
"""Each trigger as a clause, for cards and prompts."""


class Rule(BaseRule):
    """When something happens, and if the conditions hold, do these things."""

    when: Many[Trigger] = ()
    """With no trigger, the rule runs only when another says `run`."""


class CounterCost(Counted):
    """So much of a counter, which an action uses up."""

    shorthand = "counter"
    amount: int = Field(default=1, ge=1, le=1000)
    """How much."""


class Costs(Schema):
    """What an action takes."""

    actions: int = Field(default=1, ge=0, le=1)
    """With 0 it is free."""
    command: int = Field(default=0, ge=0, le=20)
    """Command points."""
    honor: int = Field(default=0, ge=0, le=100)
    """The squad pays this from its honor."""
    counters: Many[CounterCost] = ()
    """It is offered only while each has enough."""


class Action(BaseAction):
    """Something that a marine may do with Use, or that an enemy does once in each turn that it can."""

    reach: Literal["adjacent", "section"] = "adjacent"
    """Where the model must be, for the action of a token on the table."""
    costs: Costs = Costs()
    """Otherwise one action."""
    once_a_turn: bool = False
    """It is not offered again until the next turn."""
    cooldown: int = Field(default=0, ge=0, le=100)
    """It is next offered so many rounds later. With 2, that is every other round."""
    uses: int | None = Field(default=None, ge=1, le=100)
    """How often each piece or marine can take it in a game."""
    target: Target | None = None
    """The one piece that it is aimed at, as `the_target` of its effects. It is offered only if there is one.
    An enemy picks what is `chosen` by its `prefers`, and then by range."""

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if self.target and (
            self.target.all or self.target.random or self.target.up_to or "squads" in self.target.kinds
        ):
            raise ValueError(
                "an action's target is one piece: chosen, nearest or farthest. For more, use `each`"
            )
        return self

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        """Its effects, with the picking of its target."""
        return (Each.model_construct(each=self.target, do=self.do),) if self.target else self.do

    def faults_of_scope(self, scope: ScopeChecker, path: KeyPath, roles: frozenset[str]) -> Iterator[Fault]:
        for key, part in (("costs", self.costs), ("target", self.target), ("if", self.if_)):
            yield from scope.unbound_in((*path, key), part, roles)
        yield from scope.unbound_in((*path, "do"), self.do, roles | {"the_target"} if self.target else roles)


class RuleHolder(BaseRuleHolder):
    """A piece of content that can have rules and actions."""

    rule_set = RULE_SET
    given_by = ROLES
    own_triggers: ClassVar[tuple[str, ...]] = ()
    rules: dict[Id, Rule] = Field(default_factory=dict)
    """What happens by itself. Each has a name, so that a mod can change it."""
    actions: dict[Id, Action] = Field(default_factory=dict)
    """What a marine may do with Use, or an enemy does in its turn."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for name, rule in self.rules.items():
            for when in rule.when:
                if when in ONLY_FOR and when not in self.own_triggers:
                    fault = f"`{when}` never happens here: it is for the rules of {ONLY_FOR[when]}"
                    yield ("rules", name, "when"), fault
