"""Finds the parts of a rule that are valid, but can never do anything, under either rule set."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from math import inf
from typing import ClassVar, get_args

from derelict.catalog import KeyPath, Schema
from derelict.script.conditions import TheModelIs, ThisIs
from derelict.script.counters import GAME, Compare, Counted, CountUp, SetCounter
from derelict.script.effects import EndGame
from derelict.script.flow import Each, Roll, Run
from derelict.script.placeholders import Speaking
from derelict.script.prose import either
from derelict.script.rules import BaseAction, BaseRule, BaseRuleHolder, BaseVariant, Counter
from derelict.script.scope import Fault
from derelict.script.targets import Target
from derelict.script.words import Effect, Kind, Number, Scoped

Kinds = Collection[str]
"""The kinds of search that could find a piece."""
ANY_KIND: Kinds = get_args(Kind)
MODEL_KINDS = {
    "marine": ("models", "marines", "sleepers"),
    "enemy": ("models", "enemies"),
    "machine": ("models", "machines"),
}
ANY_MODEL: Kinds = {kind for kinds in MODEL_KINDS.values() for kind in kinds}
SOME_PIECE = "some piece"
"""The owner of a counter that is reached through a role such as `the_target`."""


class BaseWarnings:
    """Finds what does nothing in the definitions of one rule set. Each rule set adds warnings of its own."""

    target_kinds: ClassVar[Mapping[str, Kinds]]
    """What `the_target` of each trigger can be. It can be nothing if it has left play by then."""

    def __init__(self, holders: Iterable[BaseRuleHolder]) -> None:
        self.holders = list(holders)

    def of(self, definition: Schema) -> Iterator[Fault]:
        """Yields each warning, with its keys from the definition down."""
        if not isinstance(definition, BaseRuleHolder):
            return
        for path, holder in definition.holders():
            for keys, message in self.of_holder(holder, definition):
                yield (*path, *keys), message

    def of_holder(self, holder: BaseRuleHolder, definition: BaseRuleHolder) -> Iterator[Fault]:
        yield from _never_run(holder)
        if holder.hidden and not any(isinstance(part, Effect) for _, part in holder.parts):
            yield ("hidden",), "this stays hidden for ever: it has no rule or action that could fire"
        for path, part in holder.own_parts:
            for message in self._of_part(path, part, holder, definition):
                yield path, message
        if any(type(part) is EndGame for _, part in holder.own_parts):
            for path, part in [((), holder), *holder.own_parts]:
                yield from _after_the_end(path, part)

    def kinds_of_this(self, holder: BaseRuleHolder) -> Kinds:
        """Returns the kinds that `this` can be in a holder's rules."""
        raise NotImplementedError

    def kinds_of_id(self, key: str) -> Kinds:
        """Returns the kinds that a piece with a unit's, an encounter's or an object's id can be."""
        raise NotImplementedError

    def never_finds(self, target: Target) -> str | None:
        """Says why a search can find nothing, if it cannot."""
        if target.id and not any(set(self.kinds_of_id(key)) & set(target.kinds) for key in target.id):
            return f"no {target.noun} is ever {either(f'a {key!r}' for key in target.id)}"
        if target.in_ == "the_squad" and set(target.kinds) <= {"enemies", "blips", "doors", "tokens"}:
            return f"no {target.noun} is ever in a squad"
        return None

    def may_share_piece(self, definition: BaseRuleHolder, other: BaseRuleHolder) -> bool:
        """Tells whether the rules of two definitions can belong to the same piece."""
        return definition is other

    def owner_of_declared(self, definition: BaseRuleHolder) -> str:
        """Says whose the counters under a definition's `counters` are."""
        return GAME if isinstance(definition, BaseVariant) else "this"

    def highest(self, counter: str, holders: Iterable[BaseRuleHolder]) -> float:
        """Returns the most that one of the game's counters can reach by the rules of these holders."""
        found = (self._highest(definition).get((GAME, counter), 0) for definition in holders)
        return max(found, default=0)

    def _of_part(
        self, path: KeyPath, part: Schema, holder: BaseRuleHolder, definition: BaseRuleHolder
    ) -> Iterator[str]:
        match part:
            case Target(named=None) if why := self.never_finds(part):
                yield f"this search finds nothing: {why}"
            case Compare() if _never_holds(part):
                yield "this never holds: no number is within these bounds"
            case ThisIs() | TheModelIs() if self._is_never(part, holder):
                yield f"this never holds: that piece is never {either(f'a {key!r}' for key in part.any_of)}"
            case Speaking() if names := part.left_unfilled():
                yield f'{{{names[0]}}} is filled in only with `mod: {{name: NAME, made_for: "0.2"}}`'
            case Roll():
                yield from _out_of_range(part)
            case Counted() if not isinstance(part, SetCounter | CountUp):
                yield from self._never_raised(part, definition)
        for field, accepted in part.accepts.items() if isinstance(part, Scoped) else ():
            target = getattr(part, field)
            if not target or part.means_here(field):  # type: ignore[attr-defined]
                continue
            is_given = target.named == "the_target"
            kinds = self._kinds_of_the_target(path, holder) if is_given else self._kinds(target, holder)
            if is_given and not kinds:
                yield "this does nothing to `the_target` here: it has left play"
            elif not set(kinds) & set(accepted):
                meant = f"`{target.named}`" if target.named else either(target.kinds)
                yield f"this does nothing to {meant} here: it is for {either(_plainly(accepted))}"

    def _kinds(self, target: Target, holder: BaseRuleHolder) -> Kinds:
        roles: Mapping[str | None, Kinds] = {
            None: target.kinds,
            "this": self.kinds_of_this(holder),
            "the_model": ANY_MODEL,
            "the_giver": ANY_MODEL,
            "the_squad": ("squads",),
            "the_bearer": (*ANY_MODEL, "squads"),
        }
        return roles.get(target.named, ANY_KIND)

    def _kinds_of_the_target(self, path: KeyPath, holder: BaseRuleHolder) -> Kinds:
        """Goes by the `each`, the action's `target` or the triggers that give it its value at a place."""
        parts = dict(holder.own_parts)
        for length in reversed(range(len(path))):
            part, key = parts.get(path[:length]), str(path[length])
            if isinstance(part, Each | BaseAction) and key == "do":
                source = part.each if isinstance(part, Each) else getattr(part, "target", None)
                return self._kinds(source, holder) if source else ANY_KIND
            if isinstance(part, Scoped) and "the_target" in (*part.gives(key), *part.gives(f"{key}_")):
                break
            if isinstance(part, BaseRule) and Run(rule=str(path[1])) not in parts.values():
                return {kind for when in part.when for kind in self.target_kinds.get(when, ANY_KIND)}
        return ANY_KIND

    def _is_never(self, test: ThisIs | TheModelIs, holder: BaseRuleHolder) -> bool:
        kinds = self._kinds(Target(named=test.role), holder)
        named = [MODEL_KINDS.get(key) or self.kinds_of_id(key) or ANY_KIND for key in test.any_of]
        return bool(kinds) and not any(set(kinds) & set(one) - {"models"} for one in named)

    def _never_raised(self, word: Counted, definition: BaseRuleHolder) -> Iterator[str]:
        owner = self._owner(word, definition)
        wanted = {
            GAME: [GAME],
            "the_squad": ["the_squad", SOME_PIECE],
            SOME_PIECE: ["this", "the_squad", SOME_PIECE],
            "this": [SOME_PIECE],
        }[owner]
        own = self._raisers.get(("this", word.counter), ()) if owner == "this" else ()
        if not any((one, word.counter) in self._raised for one in wanted) and not any(
            self.may_share_piece(definition, other) for other in own
        ):
            whose = {GAME: "the game", "this": "this piece", "the_squad": "a squad"}.get(owner, "a piece")
            yield f"nothing raises a counter '{word.counter}' of {whose}, so it is always 0 here. Check `of`"

    def _owner(self, word: Counted, definition: BaseRuleHolder) -> str:
        if word.of in (None, "this"):
            return "this" if self.kinds_of_this(definition) else GAME
        return word.of if word.of in (GAME, "the_squad") else SOME_PIECE

    def _highest(self, definition: BaseRuleHolder) -> dict[tuple[str, str], float]:
        """Returns the most that a definition can make of each counter, by the counter's owner and name."""
        found: dict[tuple[str, str], float] = {}
        for path, part in definition.parts if definition.counter_names else ():
            if type(part) is Counter:
                key, most = (self.owner_of_declared(definition), str(path[-1])), float(part.start)
            elif isinstance(part, SetCounter | CountUp):
                key = self._owner(part, definition), part.counter
                most = part.to.number if isinstance(part, SetCounter) and isinstance(part.to, Number) else inf
            else:
                continue
            found[key] = max(most, found.get(key, 0))
        return found

    @cached_property
    def _raisers(self) -> dict[tuple[str, str], list[BaseRuleHolder]]:
        found: dict[tuple[str, str], list[BaseRuleHolder]] = {}
        for definition in self.holders:
            for key in (key for key, most in self._highest(definition).items() if most):
                found.setdefault(key, []).append(definition)
        return found

    @cached_property
    def _raised(self) -> set[tuple[str, str]]:
        return set(self._raisers)


def _plainly(kinds: Kinds) -> list[str]:
    return [kind for kind in kinds if kind == "models" or "models" not in kinds or kind not in ANY_MODEL]


def _never_run(holder: BaseRuleHolder) -> Iterator[Fault]:
    """Finds the rules that only run each other, and those that have no effects."""
    runs: dict[str | None, list[str]] = {}
    for path, part in holder.own_parts:
        if isinstance(part, Run):
            runs.setdefault(str(path[1]) if path[0] == "rules" else None, []).append(part.rule)
    waiting = [*runs.get(None, ()), *(name for name, rule in holder.rules.items() if rule.when)]
    for name in waiting:
        waiting += runs.pop(name, ())
    for name in holder.rules.keys() - set(waiting):
        yield ("rules", name), f"'{name}' never runs: the rules that `run` it are never set off themselves"
    for name in (name for name, rule in holder.rules.items() if not rule.do):
        yield ("rules", name), f"'{name}' does nothing: its `do` is empty"


def _after_the_end(path: KeyPath, part: Schema) -> Iterator[Fault]:
    for key, effects in vars(part).items() if "game_ends" not in getattr(part, "when", ()) else ():
        if isinstance(effects, tuple) and any(isinstance(one, EndGame) for one in effects[:-1]):
            yield (*path, key.removesuffix("_"), len(effects) - 1), "this never happens: the game has ended"


def _never_holds(test: Compare) -> bool:
    def fixed(*bounds: object) -> list[int]:
        return [bound.number for bound in bounds if isinstance(bound, Number)]

    least = fixed(test.at_least, test.equals, test.amount) + [0] * isinstance(test.amount, Counted)
    return max(least, default=-inf) > min(fixed(test.at_most, test.equals, test.amount), default=inf)


def _out_of_range(roll: Roll) -> Iterator[str]:
    if not isinstance(roll.dice, Number) or not isinstance(roll.plus, Number | None):
        return
    dice, plus = roll.dice.number if roll.keep == "total" else 1, roll.plus.number if roll.plus else 0
    results = range(dice + plus, 6 * dice + plus + 1 + bool(roll.hope))  # Focus adds 1.
    wanted = [row.result for row in roll.table]
    wanted += [(max(roll.if_at_least, results[0]),)] if roll.if_at_least is not None else []
    for numbers in (numbers for numbers in wanted if not any(number in results for number in numbers)):
        yield f"this roll never gives {either(numbers)}: it gives {results[0]} to {results[-1]}"
