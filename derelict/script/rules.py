"""Rules, actions and counters: the behaviour that any piece of content can carry."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol, cast

from pydantic import Field

from derelict.catalog import AllOf, Id, KeyPath, Patch, Schema, walk
from derelict.core import DEFAULTS, Change
from derelict.script.card_text import Case, Clause, Runs, as_sentences
from derelict.script.conditions import TheModelIs
from derelict.script.counters import CountUp, SetCounter, game_counter
from derelict.script.delays import PutsOff
from derelict.script.flow import Run
from derelict.script.looks import Figure, Icon
from derelict.script.modifiers import Modifier, change_from
from derelict.script.own_text import HIDDEN, Worded
from derelict.script.prose import either, spaced
from derelict.script.scope import Fault, ScopeChecker
from derelict.script.words import (
    Condition,
    Effects,
    Names,
    RuleSetWord,
    Scoped,
    clauses_of,
    describe_conditions,
)

KILLED = "model_killed"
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
        return cast(BaseDefinitions, root)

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
        return list(walk(self))[1:]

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


class AnyScenario(Protocol):
    """What can be read of a scenario or a mission."""

    name: str
    text: str
    briefing: str
    icon: str
    tutorial: bool


class AnyUnit(Protocol):
    """What can be read of a unit under either rule set."""

    name: str
    figure: Figure
    sound: str | None

    @property
    def text(self) -> str: ...
    @property
    def kind(self) -> str: ...


class BaseDefinitions(Schema):
    """All the content of one rule set, which the words that it holds are checked against."""

    values: ClassVar[tuple[str, ...]]
    """What a modifier can change."""
    traits: ClassVar[tuple[str, ...]]
    verbs: ClassVar[tuple[str, ...]]
    durations: ClassVar[tuple[str, ...]]
    knows_space: ClassVar[bool] = False
    """Its searches can ask about squares, sight and statuses."""
    has_turncoats: ClassVar[bool] = False
    """A model can be on another side than its unit's kind says."""
    path_prefix: ClassVar[str] = ""
    """What the path of each of its definitions begins with."""
    if TYPE_CHECKING:
        units: Mapping[str, AnyUnit]
        weapons: Mapping[str, Any]
        enemies: Mapping[str, BaseVariant]
        difficulties: Mapping[str, BaseVariant]
        options: Mapping[str, BaseVariant]

    @cached_property
    def names(self) -> dict[str, str]:
        """What to call each id in the middle of a sentence."""
        return {key: one.name.lower() for kind in self._named_kinds() for key, one in kind.items()}

    @property
    def kinds_of_piece(self) -> list[str]:
        raise NotImplementedError

    @property
    def status_ids(self) -> list[str]:
        return []

    def _named_kinds(self) -> Iterable[Mapping[str, Named]]:
        raise NotImplementedError

    def rule_holders(self) -> Iterator[BaseRuleHolder]:
        raise NotImplementedError

    def tables_by_kind(self) -> dict[str, dict[str, Any]]:
        # Iterating over the model itself would bring its cached properties too.
        fields = {kind: getattr(self, kind) for kind in type(self).model_fields}
        return {kind: table for kind, table in fields.items() if isinstance(table, dict)}

    @cached_property
    def holders(self) -> dict[str, BaseRuleHolder]:
        """All that can have rules, by its path: its YAML keys, joined by dots."""
        found = {
            f"{self.path_prefix}{kind}.{key}": one
            for kind, table in self.tables_by_kind().items()
            for key, one in table.items()
            if isinstance(one, BaseRuleHolder)
        }
        items = {f"{path}.item": item for path, one in found.items() if (item := getattr(one, "item", None))}
        return found | items

    @cached_property
    def hidden_paths(self) -> frozenset[str]:
        return frozenset(
            ".".join((path, *keys))
            for path, holder in self.holders.items()
            for keys, part in (((), holder), *holder.worded_parts())
            if part.hidden
        )

    def hiding(self, path: str) -> list[str]:
        """Lists what hides the rule at a path: the definitions that hold it, and the rule itself."""
        if not self.hidden_paths:
            return []
        return [one for one in accumulate(path.split("."), "{}.{}".format) if one in self.hidden_paths]

    @cached_property
    def counter_names(self) -> set[str]:
        return set().union(*(one.counter_names for one in self.rule_holders()))

    @cached_property
    def modifier_names(self) -> set[str]:
        return set().union(*(one.modifier_names for one in self.rule_holders()))


def missing_default(kind: str) -> str:
    return f"'{DEFAULTS[kind]}' is the default: change it if you like, but do not remove it"


def starting_counters(counters: Mapping[str, Counter]) -> dict[str, int]:
    return {game_counter(name): counter.start for name, counter in counters.items() if counter.start}


def standing_changes(variants: Iterable[BaseVariant]) -> tuple[Change, ...]:
    """The modifiers that are in force from the start."""
    return tuple(
        change_from(name, modifier.applies_to, modifier)
        for rules in variants
        for name, modifier in rules.modifiers.items()
    )


def runs_of(holder: BaseRuleHolder, names: Names) -> Runs:
    runs = {}
    for name, rule in holder.rules.items():
        clauses = clauses_for(rule, holder, names, {})
        if clauses and rule.if_ and rule.uses_generated_text:
            clauses = [Clause(cases=[Case(f"if {describe_conditions(rule.if_, names)}", clauses)])]
        runs[name] = clauses
    return runs


def clauses_for(
    part: BaseRule | BaseAction, holder: BaseRuleHolder, names: Names, runs: Runs
) -> list[Clause]:
    """What a rule or an action does, as a part of a sentence: hidden, in its own words, or in ours."""
    if part.hidden:
        return [Clause(HIDDEN)]
    if own := part.own_lines(names, holder):
        return [Clause(" ".join(own).removesuffix("."))]
    return clauses_of(part.do, names, runs)


def names_for(rule: BaseRule, names: Names) -> Names:
    """Calls a rule's roles by what they are at its moment."""
    return (
        {**names, "the_model": "the killer", "the_target": "the victim"} if rule.when == (KILLED,) else names
    )


def describe_rule(rule: BaseRule, moments: Iterable[str], clauses: list[Clause], names: Names) -> str:
    moments, tests = list(moments), list(rule.if_)
    is_about_model = KILLED not in rule.when and all(one.startswith("a model ") for one in moments)
    # A first condition that only says which model is meant is said as a part of the moment.
    if tests and isinstance(tests[0], TheModelIs) and is_about_model:
        who = tests[0].describe(names).rest
        if who.startswith(("a ", "an ", "its ")):
            moments, tests = [one.replace("a model", who, 1) for one in moments], tests[1:]
    test = f", if {describe_conditions(tests, names_for(rule, names))}" if tests else ""
    return f"when {either(moments)}{test}: {as_sentences(clauses)}"
