"""Finds what is valid under the Derelict rules, but can never happen or never be won."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar, TypeVar

from derelict.catalog import Schema
from derelict.core import MOST_PLAYERS
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Encounter, Item
from derelict.crawl.definitions.forces import Doctrine, Unit, Weapon
from derelict.crawl.definitions.rules import OF_ATTACKERS, OF_ATTACKS, RuleHolder
from derelict.crawl.definitions.scenarios import Goal, Objectives, Scenario
from derelict.crawl.definitions.statuses import ModelRules, Status
from derelict.crawl.definitions.tiles import Tile
from derelict.crawl.words import goals
from derelict.crawl.words.hulk import Flee, OpenExit
from derelict.crawl.words.items import Drop, Give, Steal, Take
from derelict.crawl.words.models import Leave
from derelict.crawl.words.objectives import CompleteObjective
from derelict.crawl.words.statuses import GiveStatus
from derelict.script.conditions import TheModelIs
from derelict.script.effects import EndGame
from derelict.script.modifiers import Modifier, Modify
from derelict.script.rules import BaseRuleHolder
from derelict.script.scope import Fault
from derelict.script.targets import Target
from derelict.script.warnings import ANY_MODEL, MODEL_KINDS, BaseWarnings, Kinds
from derelict.script.words import TOKENS, Condition

W = TypeVar("W", bound=Schema)
OF_SQUADS = ("command_value", "command_limit", "sight_range", "squad_groups", "squad_size")
"""The values that are only read for a whole squad."""


class Warnings(BaseWarnings):
    """Finds what does nothing in the definitions of the Derelict rules."""

    target_kinds: ClassVar[Mapping[str, Kinds]] = {
        **dict.fromkeys(OF_ATTACKS, (*ANY_MODEL, *TOKENS, "doors")),
        "attack_kills": (),
        "model_killed": (),
        "is_hurt": ANY_MODEL,
        "token_flipped": (*ANY_MODEL, *TOKENS),
        "token_used": TOKENS,
    }

    def __init__(self, content: Definitions) -> None:
        super().__init__(content.rule_holders())
        self.content = content

    def kinds_of_this(self, holder: BaseRuleHolder) -> Kinds:
        match holder:
            case Unit():
                return MODEL_KINDS[holder.kind]
            case Status() | Weapon():
                return ANY_MODEL
            case Tile():
                return ("squares",)
            case Encounter() if holder.becomes:
                return (*MODEL_KINDS[self.content.units[holder.becomes.unit].kind], "enemies")
        return ("tokens", "items", "objectives") if isinstance(holder, Encounter | Item) else ()

    def kinds_of_id(self, key: str) -> Kinds:
        found = filter(None, (self.content.units.get(key), self.content.encounters.get(key)))
        # `spawn` can put any unit on the enemy's side.
        return [kind for one in found for kind in self.kinds_of_this(one)] + ["enemies"] * (
            key in self._turncoats
        )

    def never_finds(self, target: Target) -> str | None:
        if set(target.kinds) == {"items"} and (target.in_ == "this_section" or target.within is not None):
            return "an item that is held lies on no square"
        if target.face == "down" and (target.id or not {"tokens", "blips", "doors"} & set(target.kinds)):
            return "only tokens lie face down, and those have no id yet"
        if target.within is not None and target.beyond is not None and target.beyond >= target.within:
            return f"nothing is both beyond {target.beyond} and within {target.within}"
        if (target.status or target.given_by) and not set(target.kinds) & set(ANY_MODEL):
            return "only a model has a status"
        return super().never_finds(target)

    def owner_of_declared(self, definition: BaseRuleHolder) -> str:
        return "the_squad" if isinstance(definition, Doctrine) else super().owner_of_declared(definition)

    @cached_property
    def _raised(self) -> set[tuple[str, str]]:
        squads = self.content.squads.values()
        return super()._raised | {("the_squad", name) for one in squads for name in one.counters}

    def may_share_piece(self, definition: BaseRuleHolder, other: BaseRuleHolder) -> bool:
        if isinstance(definition, Status | Weapon):
            return isinstance(other, Unit | Status | Weapon)
        if isinstance(definition, Unit) and isinstance(other, Status | Weapon):
            return True
        return definition is other or self._becomes(definition, other) or self._becomes(other, definition)

    def _becomes(self, token: BaseRuleHolder, unit: BaseRuleHolder) -> bool:
        becomes = token.becomes if isinstance(token, Encounter) else None
        return becomes is not None and self.content.units[becomes.unit] is unit

    def of_holder(self, holder: BaseRuleHolder, definition: BaseRuleHolder) -> Iterator[Fault]:
        yield from super().of_holder(holder, definition)
        is_enemy = isinstance(holder, Unit) and holder.kind == "enemy"
        for name, rule in holder.rules.items():
            for when in rule.when:
                if why := self._never_happens(when, holder, rule.if_):
                    yield ("rules", name, "when"), f"`{when}` never sets this rule off: {why}"
        for name, action in holder.actions.items() if isinstance(holder, Unit) and is_enemy else ():
            if action.costs.command or action.costs.honor:
                yield (
                    ("actions", name, "costs"),
                    "an enemy never takes this: it has no command points or honor",
                )
        if isinstance(holder, Unit) and holder.behaviour and not is_enemy:
            yield ("behaviour",), "this does nothing: only a unit of `kind: enemy` has a behaviour"
        for behaviour in holder.behaviour if isinstance(holder, ModelRules) else ():
            if "nearest" in behaviour.prefers[:-1]:
                yield (
                    ("behaviour",),
                    "what it prefers after `nearest` does nothing: some marine is always nearest",
                )
        if isinstance(holder, Status) and holder.must_be_named and not self._is_given(holder):
            yield (), "nothing ever gives this status: it needs a `give_status`, or a unit's `statuses`"
        for path, part in holder.own_parts:
            if isinstance(part, Flee) and isinstance(holder, Unit) and not is_enemy:
                yield path, "`flee` does nothing here: it is for the rules of a token or an enemy"
            elif isinstance(part, Take | Drop) and isinstance(holder, ModelRules):
                yield path, f"`{part.word}` does nothing here: it is for the rules of a token or an item"
            elif isinstance(part, Steal) and "models" not in self.kinds_of_this(holder):
                yield path, "`steal` does nothing here: it is for the rules of a model"
            elif isinstance(part, Modifier) and part.value in OF_SQUADS and self._is_no_squads(part, holder):
                yield path, f"this changes nothing: only a whole squad has `{part.value}`"
        if isinstance(holder, Encounter) and holder.item and not self._can_be_held(holder):
            yield ("item",), "nothing ever takes this item: the token needs a `take`, or some rule a `give`"
        if isinstance(holder, Scenario):
            yield from _pieces_with_no_marker(holder)
            for key in holder.setup.items:
                if not self.content.encounters[key].item:
                    yield ("setup", "items", key), f"no squad starts with this: '{key}' has no `item`"
            in_play = self._in_play(holder)
            for number, goal in enumerate(holder.goal):
                if why := self._cannot_be_met(goal, holder, in_play):
                    yield ("goal", number), f"this goal can never be met: {why}"

    def starts_in_play(self, holder: BaseRuleHolder) -> bool:
        """Tells whether some scenario's set-up brings a piece with these rules."""
        return id(holder) in self._set_up

    def _never_happens(self, when: str, holder: BaseRuleHolder, tests: Iterable[Condition]) -> str | None:
        is_late = isinstance(holder, Encounter | Item) or (
            isinstance(holder, Unit) and holder.kind != "marine"
        )
        if when == "game_starts" and is_late and not self.starts_in_play(holder):
            return "no such piece is in play yet" + ". Try `flipped`" * isinstance(holder, Encounter)
        if (
            when in ("bearer_dies", "bearer_leaves")
            and isinstance(holder, Item)
            and holder.held_by == "squad"
        ):
            return "the item needs `held_by: model`"
        if when == "model_steps_on" and isinstance(holder, Encounter) and holder.becomes:
            return "the token has become a model"
        if isinstance(holder, Encounter) and not holder.becomes:
            if when in (*OF_ATTACKERS, "is_hurt"):
                return "it is for models, and this token never becomes one"
            if when in ("is_attacked", "is_hit") and not holder.body:
                return "the token needs a `body`"
        if when == "given" and isinstance(holder, Status) and self._is_only_innate(holder):
            return "no `give_status` gives it, and a model that starts with it is not given it"
        if when == "wears_off" and isinstance(holder, Status) and not self._has_rounds(holder):
            return "the status needs `rounds`"
        for test in tests if when == "marine_enters" else ():
            if isinstance(test, TheModelIs) and set(test.any_of) <= {"enemy", "machine", "leader"}:
                return "the model is always a marine. Try `model_enters`"
        return None

    def _is_no_squads(self, modifier: Modifier, holder: BaseRuleHolder) -> bool:
        if isinstance(modifier, Modify) and modifier.target:
            return "squads" not in self._kinds(modifier.target, holder)
        is_own = not isinstance(modifier, Modify)
        is_models = isinstance(holder, ModelRules | Tile) or (
            isinstance(holder, Item) and holder.held_by == "model"
        )
        return (is_own and is_models) or (
            modifier.applies_to == "enemies" and not isinstance(holder, Doctrine)
        )

    def _is_given(self, status: Status) -> bool:
        return id(status) in self._given or id(status) in self._innate

    def _is_only_innate(self, status: Status) -> bool:
        return id(status) not in self._given and (id(status) in self._innate or not status.must_be_named)

    def _has_rounds(self, status: Status) -> bool:
        return bool(status.rounds) or any(word.rounds for word in self._given.get(id(status), ()))

    def _can_be_held(self, encounter: Encounter) -> bool:
        return id(encounter) in self._issued or any(isinstance(part, Take) for _, part in encounter.own_parts)

    def _cannot_be_met(self, goal: Goal, scenario: Scenario, in_play: list[RuleHolder]) -> str | None:
        setup = scenario.setup
        needed = [
            key for key in goal.protects() if not any(self.content.encounters[key] is one for one in in_play)
        ]
        if needed:
            return f"no '{needed[0]}' is in the deck, and no rule brings one"
        if isinstance(goal, goals.MarinesOut | goals.BringOut) and not (
            setup.exits or setup.entries_are_exits or _rules_let_out(goal, in_play)
        ):
            return "the hulk has no way out"
        match goal:
            case goals.CounterReaches() if self.highest(goal.counter, in_play) < goal.number.at(MOST_PLAYERS):
                return f"nothing in this scenario raises the game's counter '{goal.counter}' that far"
            case goals.CompleteObjectives() if goal.at_least or setup.objectives.count.at(MOST_PLAYERS):
                can_complete = _words(in_play, CompleteObjective)
                return None if can_complete else "nothing in this scenario says `complete_objective`"
            case goals.BringOut():
                one = self.content.encounters[goal.encounter]
                if not one.becomes:
                    return None if self._can_be_held(one) else f"nothing takes a '{goal.encounter}'"
                if self.content.units[one.becomes.unit].kind != "marine":
                    return f"only a unit of `kind: marine` counts as out, and '{one.becomes.unit}' is not one"
        return None

    def in_any_game(self) -> list[RuleHolder]:
        """Lists the definitions whose rules could run whatever the scenario."""
        content = self.content
        found: list[RuleHolder] = [*content.units.values(), *content.doctrines.values()]
        kinds = (
            content.options,
            content.difficulties,
            content.hulks,
            content.enemies,
            content.weapons,
            content.statuses,
            content.tiles,
        )
        found += [one for kind in kinds for one in kind.values()]
        return found + [one for one in content.encounters.values() if one.count]

    def _in_play(self, scenario: Scenario) -> list[RuleHolder]:
        """Lists every definition whose rules could run in a scenario."""
        found = [scenario, *self.in_any_game()]
        waiting = {key: one for key, one in self.content.encounters.items() if not one.count}
        for holder in found:
            found += [waiting.pop(key) for key in self._brought[id(holder)] if key in waiting]
        return found

    # A definition does not know its own id, so these tell it by its identity.

    @cached_property
    def _given(self) -> dict[int, list[GiveStatus]]:
        found: dict[int, list[GiveStatus]] = {}
        for word in _words(self.holders, GiveStatus):
            found.setdefault(id(self.content.statuses[word.status]), []).append(word)
        return found

    @cached_property
    def _innate(self) -> set[int]:
        return {
            id(self.content.statuses[key]) for unit in self.content.units.values() for key in unit.statuses
        }

    @cached_property
    def _issued(self) -> set[int]:
        given = [word.item for word in _words(self.holders, Give)]
        given += [key for one in self.content.scenarios.values() for key in one.setup.items]
        return {id(self.content.encounters[key]) for key in given}

    @cached_property
    def _set_up(self) -> set[int]:
        units, encounters = self.content.units, self.content.encounters
        setups = [one.setup for one in self.content.scenarios.values()]
        pieces = [piece for setup in setups for piece in setup.pieces.values()]
        found: list[object] = [encounters[key].item for setup in setups for key in setup.items]
        found += [units[piece.unit] for piece in pieces if piece.unit]
        for token in (encounters[piece.encounter] for piece in pieces if piece.encounter):
            found += [token, token.becomes and units[token.becomes.unit]]
        return set(map(id, found))

    @cached_property
    def _brought(self) -> dict[int, list[str]]:
        return {id(holder): list(_brought_by(holder)) for holder in self.holders}

    @cached_property
    def _turncoats(self) -> set[str]:
        parts = [vars(part) for holder in self.holders for _, part in holder.parts]
        return {fields.get("unit", "") for fields in parts if fields.get("side") == "enemies"}


def _pieces_with_no_marker(scenario: Scenario) -> Iterator[Fault]:
    setup = scenario.setup
    has_objectives = setup.objectives.where != "nowhere" and setup.objectives.count.at(MOST_PLAYERS)
    for name, piece in setup.pieces.items():
        if (piece.at == "objectives" and not has_objectives) or (piece.at == "exits" and not setup.exits):
            yield ("setup", "pieces", name), f"these never appear: the scenario has no markers for {piece.at}"


def _rules_let_out(goal: Goal, in_play: list[RuleHolder]) -> bool:
    if _words(in_play, OpenExit) or any(one.aboard_count_as_out for one in _words(in_play, EndGame)):
        return True
    return not getattr(goal, "by_exit", False) and bool(_words(in_play, Leave))


def _words(holders: Iterable[BaseRuleHolder], kind: type[W]) -> list[W]:
    return [part for holder in holders for _, part in holder.parts if type(part) is kind]


def _brought_by(holder: BaseRuleHolder) -> Iterator[str]:
    """Yields the names in a holder's set-up and effects, among which are the encounters that it brings."""
    for _, part in holder.parts:
        is_empty = isinstance(part, Objectives) and not part.count.at(MOST_PLAYERS)
        for value in () if is_empty or isinstance(part, Goal | Condition | Target) else vars(part).values():
            values = (
                value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else [value]
            )
            yield from (one for one in values if isinstance(one, str))
    if isinstance(holder, Scenario):
        yield from holder.setup.items
