"""Rules, actions and counters: the behaviour that any piece of content can carry."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, cast

from pydantic import Field

from derelict.catalog import AllOf, Id, KeyPath, Patch, Schema, walk
from derelict.core import Change
from derelict.script.counters import CountUp, SetCounter, game_counter
from derelict.script.delays import PutsOff
from derelict.script.flow import Run
from derelict.script.looks import Icon
from derelict.script.modifiers import Modifier, change_from
from derelict.script.own_text import Worded
from derelict.script.prose import spaced
from derelict.script.scope import Fault, ScopeChecker
from derelict.script.words import (
    Condition,
    Effects,
    RuleSetWord,
    Scoped,
)

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions

MODEL_ROLES = ("the_model", "the_squad")


class Counter(Schema):
    """A number that rules keep."""

    start: int = Field(default=0, ge=0, le=1000)
    """What it stands at as the game starts."""
    label: str = ""
    """A counter with a label is shown to the players while it is above 0."""
    deadline: bool = False
    """It counts the rounds left to get off the hulk."""


class Named(Schema):
    """A piece of content that has a name and a text for the players."""

    looks = (
        "name",
        "text",
        "rules_text",
        "briefing",
        "icon",
        "colour",
        "image",
        "picture",
        "sound",
        "look",
        "figure",
        "names",
    )

    name: str = Field(min_length=1, max_length=200)
    """What the players see it called."""
    text: str = Field(default="", max_length=2000)
    """A line of flavour or explanation."""


class Progress(NamedTuple):
    """How far the players have got with one part of the goal."""

    label: str
    done: int
    needed: int

    @property
    def met(self) -> bool:
        return self.done >= self.needed


class BaseRule(Worded):
    """A rule: what sets it off, its conditions and its effects. Each rule set has its own triggers."""

    when: tuple[str, ...] = ()
    if_: AllOf[Condition] = ()
    """All of these must hold."""
    do: Effects
    """Done in order."""
    once: bool = False
    """It runs at most once in a game, or once for each piece that has it."""
    never_chains: bool = False
    """Nothing that this rule causes can set it off again."""


class BaseAction(Worded):
    """An action that content offers through Use. Each rule set adds its own `costs`."""

    label: str = ""
    """What its button says. Otherwise it is the action's name."""
    if_: AllOf[Condition] = ()
    """It is offered only while all of these hold."""
    do: Effects = Field(min_length=1)
    """Done in order. It is offered only if the first could do something."""

    def called(self, name: str) -> str:
        return self.label or spaced(name).capitalize()

    def faults_of_scope(self, scope: ScopeChecker, path: KeyPath, roles: frozenset[str]) -> Iterator[Fault]:
        return scope.unbound(path, self, roles)


class BaseRuleHolder(Worded):
    """A piece of content that can have rules and actions. Each rule set has its own kinds of both."""

    rule_set: ClassVar[str]
    """The rule set whose words it may use, beside the general ones."""
    given_by: ClassVar[Mapping[Any, Sequence[str]]]
    """The roles that each trigger gives a value."""
    rules: Mapping[str, BaseRule]
    actions: Mapping[str, BaseAction]

    def own_definitions(self, root: Any) -> "BaseDefinitions":
        return cast("BaseDefinitions", root)

    @cached_property
    def triggered(self) -> dict[str, list[tuple[str, BaseRule]]]:
        triggered: dict[str, list[tuple[str, BaseRule]]] = {}
        for name, rule in self.rules.items():
            for trigger in rule.when:
                triggered.setdefault(trigger, []).append((name, rule))
        return triggered

    @cached_property
    def parts(self) -> list[tuple[KeyPath, Schema]]:
        """Every word and block inside this content, each with its path."""
        return walk(self)[1:]

    @cached_property
    def delayed(self) -> dict[KeyPath, PutsOff]:
        return {path: part for path, part in self.own_parts if isinstance(part, PutsOff)}

    def worded_parts(self) -> Iterator[tuple[tuple[str, str], Worded]]:
        yield from ((("rules", name), rule) for name, rule in self.rules.items())
        yield from ((("actions", name), action) for name, action in self.actions.items())

    def holders(self) -> list[tuple[KeyPath, "BaseRuleHolder"]]:
        """Lists this holder and those inside it, such as an encounter's `item`, each with its path."""
        return [((), self), *((path, part) for path, part in self.parts if isinstance(part, BaseRuleHolder))]

    @cached_property
    def own_parts(self) -> list[tuple[KeyPath, Schema]]:
        """The parts that do not belong to a holder inside this one."""
        inner = {path[0] for path, _ in self.holders()[1:]}
        return [(path, part) for path, part in self.parts if path[0] not in inner]

    @cached_property
    def counter_names(self) -> set[str]:
        declared = {str(path[-1]) for path, part in self.parts if type(part) is Counter}
        return declared | {part.counter for _, part in self.parts if isinstance(part, SetCounter | CountUp)}

    @cached_property
    def modifier_names(self) -> set[str]:
        """The modifiers' keys, and the `name` of each that an effect makes."""
        return {
            getattr(part, "name", str(path[-1])) for path, part in self.parts if isinstance(part, Modifier)
        }

    def roles(self) -> frozenset[str]:
        """The names that have a value in all its rules."""
        return frozenset()

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        definitions = self.own_definitions(root)
        for path, part in self.parts:
            if isinstance(part, RuleSetWord) and part.rule_set not in (None, self.rule_set):
                yield path, f"`{part.word}` means nothing here: it is a word of the other rule set"
            elif isinstance(part, Scoped):
                yield from (((*path, *keys), text) for keys, text in part.unknown(definitions))
        yield from self.slips(definitions)
        for path, worded in self.worded_parts():
            yield from (((*path, *keys), text) for keys, text in worded.slips(definitions, self))
        scope = ScopeChecker(self.rules)
        for name, action in self.actions.items():
            yield from action.faults_of_scope(scope, ("actions", name), self.roles().union(MODEL_ROLES))
        for name, rule in self.rules.items():
            for when in rule.when:
                yield from scope.unbound(("rules", name), rule, self.roles().union(self.given_by[when]))
        is_run = {word.rule for _, word in self.parts if isinstance(word, Run)} if self.rules else ()
        for name in (name for name, rule in self.rules.items() if not rule.when and name not in is_run):
            yield (
                ("rules", name),
                f"nothing sets '{name}' off: give it a `when`, or `run` it from another rule",
            )


class BaseVariant(Named):
    """Content that changes a whole game: a scenario, an option, a difficulty, an enemy list or a hulk."""

    icon: Icon = "cog"
    """Shown in the menus."""
    counters: dict[Id, Counter] = Field(default_factory=dict)
    """Numbers that the game keeps."""
    modifiers: dict[Id, Modifier] = Field(default_factory=dict)
    """In force from the start. Each has a name, so that `lift` can end it."""
    patch: Patch = Field(default_factory=dict)
    """Changes to any other content, made only in games that use this."""


def starting_counters(counters: Mapping[str, Counter]) -> dict[str, int]:
    return {game_counter(name): counter.start for name, counter in counters.items() if counter.start}


def standing_changes(variants: Iterable[BaseVariant]) -> tuple[Change, ...]:
    """The modifiers that are in force from the start."""
    return tuple(
        change_from(name, modifier.applies_to, modifier)
        for rules in variants
        for name, modifier in rules.modifiers.items()
    )
