"""The rules text that content gives itself, which can quote its own numbers and counters."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from pydantic import Field

from derelict.catalog import KeyPath, Schema, walk
from derelict.catalog.schema import keys_of
from derelict.script.counters import GAME, CounterValue
from derelict.script.placeholders import LONE_BRACE, amount_named, filled, has_lone_brace, names_in, slip
from derelict.script.prose import either
from derelict.script.words import Amount, Names, Number

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions

HIDDEN = "something hidden happens"
HIDDEN_RULES = "it has a hidden rule"
WORDED_KEYS = (
    "when", "if", "do", "target", "once", "rules", "actions", "modifiers", "auras", "behaviour", "item",
    "costs", "reach", "once_a_turn", "cooldown", "uses", "counters", "held_by",
    "body", "becomes", "entry_point", "lure", "tokens", "statuses", "helpless", "stacks", "ends_with_giver",
)  # fmt: skip
"""A mod that changes one of these makes an own text untrue."""
ROLE_WORDS = {
    "this": "it",
    "the_model": "the model",
    "the_target": "the target",
    "the_bearer": "its bearer",
    "the_giver": "its giver",
    "the_squad": "the squad",
}


class Quotable(NamedTuple):
    """A number in a definition, with the keys that lead to it."""

    keys: tuple[str, ...]
    is_shorthand: bool
    """Its last key need not be written, as in `add_threat: 2`."""
    value: int | Amount | tuple[int, ...]

    def answers_to(self, wanted: Sequence[str]) -> bool:
        """Whether these are some of its keys, in order and with the last."""
        return _ends_with(self.keys, wanted) or (self.is_shorthand and _ends_with(self.keys[:-1], wanted))

    def describe(self, names: Names) -> str:
        if isinstance(self.value, Amount):
            return self.value.describe(names)
        return either(self.value) if isinstance(self.value, tuple) else str(self.value)


def _ends_with(keys: Sequence[str], wanted: Sequence[str]) -> bool:
    earlier = iter(keys[:-1])
    return bool(keys) and keys[-1] == wanted[-1] and all(key in earlier for key in wanted[:-1])


def _quotables(definition: Schema) -> Iterator[Quotable]:
    for path, part in walk(definition):
        named = tuple(key for key in path if isinstance(key, str))
        for key, field in () if isinstance(part, Number) else keys_of(type(part)).items():
            value = getattr(part, field)
            is_numbers = isinstance(value, tuple) and value and type(value[0]) is int
            if type(value) is int or is_numbers or isinstance(value, Amount):
                yield Quotable((*named, key), field == part.shorthand, value)


def _matches(name: str, scopes: Sequence["Worded"]) -> list[Quotable]:
    """Finds the numbers that a name could mean, in the first definition that has any."""
    keys = name.split(".")
    place = int(keys.pop()) if len(keys) > 1 and keys[-1].isdecimal() and len(keys[-1]) < 4 else None
    for scope in scopes:
        figures = scope.quotables
        found = [one for one in figures if one.keys == tuple(keys) and place is None]
        if found := found or [one for one in figures if one.answers_to(keys)]:
            return found if place is None else found[place - 1 : place]
    return []


class Worded(Schema):
    """A card, a rule or an action, which can word its own rules or hide them."""

    outdated_by: ClassVar[tuple[tuple[str, tuple[str, ...]], ...]] = (("rules_text", WORDED_KEYS),)
    rules_text: str = Field(default="", max_length=2000)
    """Shown in place of the rules text that is written for you. It can quote its numbers: `{attack.dice}`."""
    hidden: bool = False
    """The players are not told what it does until it has fired in their game."""

    @cached_property
    def quotables(self) -> list[Quotable]:
        return list(_quotables(self))

    @property
    def uses_generated_text(self) -> bool:
        """Whether its text is made from its conditions and effects."""
        return not (self.hidden or self.rules_text)

    def own_lines(self, names: Names, *outer: "Worded") -> list[str]:
        """Its own text, filled in. A counter's value is in `names`, under the name that the text gives it."""
        if self.hidden:
            return [HIDDEN_RULES]

        def value_of(name: str) -> str:
            if name in ROLE_WORDS:
                return names.get(name, ROLE_WORDS[name])
            if amount_named(name):
                return names.get(name, "0")
            return _matches(name, (self, *outer))[0].describe(names)

        return [line.strip() for line in filled(self.rules_text, value_of).splitlines() if line.strip()]

    def slips(self, definitions: "BaseDefinitions", *outer: "Worded") -> Iterator[tuple[KeyPath, str]]:
        if has_lone_brace(self.rules_text):
            yield ("rules_text",), LONE_BRACE
        for name in dict.fromkeys(names_in(self.rules_text)):
            for fault in () if name in ROLE_WORDS else _faults_of(name, definitions, (self, *outer)):
                yield ("rules_text",), fault


def _faults_of(name: str, definitions: "BaseDefinitions", scopes: Sequence[Worded]) -> Iterator[str]:
    amount = amount_named(name)
    if isinstance(amount, CounterValue) and amount.of in (None, "this", GAME):
        yield from (fault for _, fault in amount.unknown(definitions))
    elif amount:
        yield f"{{{name}}} has a value only while a rule runs, so a card cannot show it. Use it in a `say`"
    elif not (found := _matches(name, scopes)):
        figures = [one for scope in scopes for one in scope.quotables]
        known = [".".join(one.keys[-length:]) for one in figures for length in (1, 2)]
        yield slip(name, definitions, [*known, *(one.keys[-2] for one in figures if len(one.keys) > 1)])
    elif len(found) > 1:
        meant = either(dict.fromkeys(f"{{{'.'.join(one.keys)}}}" for one in found[:4]))
        yield f"{{{name}}} fits {len(found)} numbers, at {meant}. Give more keys, or count: {{{name}.1}}"


def counter_values(own: Mapping[str, int] | None, game: Mapping[str, int]) -> Names:
    """Names each counter as a text does. Where there is no piece, `{counter.NAME}` is the game's."""
    owners = {"counter": game if own is None else own, "this": own or {}, GAME: game}
    return {f"{owner}.{key}": str(value) for owner, table in owners.items() for key, value in table.items()}
