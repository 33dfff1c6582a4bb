"""The general words that decide what runs: if, each, choose, roll, run and say."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from derelict.catalog import AllOf, Id, KeyPath, Many, Schema, suggest
from derelict.core import MOST_DICE, PASS, Choose, Dice, Order, Play
from derelict.core.orders import END_TURN
from derelict.script import lessons
from derelict.script.card_text import Case, Clause, Runs, Statement, join_statements
from derelict.script.context import BaseContext
from derelict.script.placeholders import Speaking
from derelict.script.prose import counted, either, spaced
from derelict.script.targets import Target
from derelict.script.words import (
    ONE,
    Amount,
    Condition,
    DiceCount,
    Effect,
    Effects,
    Face,
    Names,
    Number,
    Role,
    all_hold,
    clauses_of,
    describe_conditions,
)

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions


def _cases(test: Statement, then: list[Clause], otherwise: list[Clause]) -> list[Case]:
    if not then:
        return [Case(f"unless {test}", otherwise)] if otherwise else []
    return [Case(f"if {test}", then)] + ([Case("otherwise", otherwise)] if otherwise else [])


class If(Effect[BaseContext], word="if", inline=True):
    """Do one thing or another."""

    if_: AllOf[Condition]
    """The conditions."""
    then: Effects = ()
    """Done if they all hold."""
    else_: Effects = ()
    """Done if they do not."""

    def run(self, context: BaseContext) -> Play[None]:
        yield from context.run(self.then if all_hold(self.if_, context) else self.else_)

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        then, otherwise = clauses_of(self.then, names, runs), clauses_of(self.else_, names, runs)
        cases = _cases(describe_conditions(self.if_, names), then, otherwise)
        return [Clause(cases=cases)] if cases else []


class Each(Effect[BaseContext], word="each", inline=True):
    """Do something for each piece in turn, as `the_target`. A squad also becomes `the_squad`."""

    each: Target
    """The pieces."""
    do: Effects
    """Done for each of them."""

    def gives(self, field: str) -> tuple[Role, ...]:
        return self.each.roles_given if field == "do" else ()

    def possible(self, context: BaseContext) -> bool:
        return bool(context.candidates(self.each))

    def run(self, context: BaseContext) -> Play[None]:
        for piece in (yield from context.pick(self.each)):
            about = context.about(piece)
            about.target_name = about.name_of("the_target")
            yield from about.run(self.do)

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        clauses = clauses_of(self.do, {**names, "the_target": "it"}, runs)
        return [Clause(cases=[Case(f"for {self.each.describe(names)}", clauses)])] if clauses else []


class Option(Schema):
    """One thing that a player may choose."""

    label: str
    """What its button says."""
    if_: AllOf[Condition] = ()
    """It is offered only while all of these hold."""
    do: Effects = ()
    """Done if it is chosen."""


class Choice(Effect[BaseContext], Speaking, word="choose"):
    """Let the player pick one of several labelled options."""

    shorthand = "options"
    options: dict[Id, Option]
    """Each has a name, which `choose` takes."""
    prompt: str = ""
    """What the player is asked. Otherwise just to choose."""

    def texts(self) -> Iterator[tuple[KeyPath, str]]:
        yield ("prompt",), self.prompt
        yield from ((("options", name, "label"), option.label) for name, option in self.options.items())

    def _offered(self, context: BaseContext) -> dict[str, Option]:
        return {name: option for name, option in self.options.items() if all_hold(option.if_, context)}

    def possible(self, context: BaseContext) -> bool:
        return bool(self._offered(context))

    def run(self, context: BaseContext) -> Play[None]:
        if options := self._offered(context):
            orders: list[Order] = [
                Choose(name, self.spoken(one.label, context)) for name, one in options.items()
            ]
            prompt = self.spoken(self.prompt, context) or f"{context.title}: choose"
            order = yield from context.ask(prompt, orders)
            yield from context.run(list(options.values())[orders.index(order)].do)

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        options = [
            clauses_of(option.do, names, runs) or [Clause("nothing")] for option in self.options.values()
        ]
        return [
            Clause("choose", [Case("or" if index else "", clauses) for index, clauses in enumerate(options)])
        ]


class Row(Schema):
    """One line of a roll table."""

    result: Many[int] = Field(min_length=1)
    """The results that it is for."""
    do: Effects
    """Done on one of them."""


class Roll(Effect[BaseContext], word="roll"):
    """Roll dice, and act on what they show."""

    dice: DiceCount = ONE
    """How many."""
    keep: Literal["total", "lowest", "highest"] = "total"
    """How the dice make one result."""
    plus: Amount | None = None
    """Added to the result."""
    name: Id | None = None
    """Lets later effects read the result, as `{rolled: NAME}`."""
    may_reroll_if: AllOf[Condition] = ()
    """While these hold, the player may roll once more."""
    if_any: Many[Face] = ()
    """`then` runs if a die shows one of these faces."""
    if_at_least: int | None = None
    """`then` runs if the result reaches this."""
    then: Effects = ()
    """Done if the roll passes its tests, or has none."""
    else_: Effects = ()
    """Done if it fails them."""
    table: tuple[Row, ...] = Field(default=(), max_length=100)
    """The first row that has the result is done too."""
    hope: Literal["then", "else"] | None = None
    """The branch that the model hopes for. It makes the roll the model's own, which allows Focus.
    Derelict rules only."""

    def _result(self, dice: Dice, context: BaseContext) -> int:
        kept = sum(dice) if self.keep == "total" else (min if self.keep == "lowest" else max)(dice, default=0)
        return kept + (self.plus.value(context) if self.plus else 0)

    def _succeeds(self, dice: Dice, context: BaseContext) -> bool:
        if self.if_at_least is not None and self._result(dice, context) < self.if_at_least:
            return False
        return not self.if_any or any(face in self.if_any for face in dice)

    def run(self, context: BaseContext) -> Play[None]:
        def is_hoped_for(dice: Dice) -> bool:
            return self._succeeds(dice, context) == (self.hope == "then")

        count = max(0, min(MOST_DICE, self.dice.value(context)))
        dice = yield from context.roll(count, is_hoped_for if self.hope else None)
        if self.may_reroll_if and all_hold(self.may_reroll_if, context):
            prompt = f"{context.title}: the result is {self._result(dice, context)}. Roll again?"
            if (yield from context.ask(prompt, [Choose("reroll", "Roll again"), PASS])) != PASS:
                dice = yield from context.roll(count, is_hoped_for if self.hope else None)
        result = self._result(dice, context)
        if self.name:
            context.rolled[self.name] = result
        yield from context.run(self.then if self._succeeds(dice, context) else self.else_)
        yield from context.run(next((row.do for row in self.table if result in row.result), ()))

    def describe(self, names: Names) -> str:
        count = self.dice.describe(names)
        text = f"roll {counted(count, 'die', 'dice') if isinstance(self.dice, Number) else count}"
        if self.keep != "total":
            text += f" and keep the {self.keep}"
        if self.plus:
            text += f" plus {self.plus.describe(names)}"
        if self.may_reroll_if:
            text += f" (you may roll again if {describe_conditions(self.may_reroll_if, names)})"
        return text

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        tests = [Statement("a die", "shows", either(self.if_any))] if self.if_any else []
        if self.if_at_least is not None:
            tests.append(Statement("the roll", "is", f"{self.if_at_least} or more"))
        then, otherwise = clauses_of(self.then, names, runs), clauses_of(self.else_, names, runs)
        cases = _cases(join_statements(tests), then, otherwise) if tests else [Case("", then)] if then else []
        cases += [Case(f"on {either(row.result)}", clauses_of(row.do, names, runs)) for row in self.table]
        return [Clause(self.describe(names), cases)]


class Run(Effect[BaseContext], word="run"):
    """Run another rule of the same thing, by its name."""

    shorthand = "rule"
    rule: Id
    """Its key under `rules`."""

    def run(self, context: BaseContext) -> Play[None]:
        yield from context.run_rule(self.rule)

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        return runs.get(self.rule, [Clause(spaced(self.rule))])


class Say(Effect[BaseContext], Speaking, word="say"):
    """Add a line of narration to the log. In a tutorial it is a lesson, which is shown above the board."""

    shorthand = "text"
    text: str
    """The line. It can name a role or a counter, as in "{the_model} has {counter.keys} keys"."""
    hint: Id | None = None
    """In a tutorial, the action that the lesson asks for, such as overwatch, or `end`. Hints then suggest it,
    until the next lesson or the end of the turn."""

    def texts(self) -> Iterator[tuple[KeyPath, str]]:
        yield ("text",), self.text

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        yield from super().unknown(definitions)
        verbs = *definitions.verbs, END_TURN.verb
        if self.hint and self.hint not in verbs:
            yield ("hint",), f"there is no action '{self.hint}'.{suggest(self.hint, verbs)}"

    def happen(self, context: BaseContext) -> None:
        for verb in context.state.counters_of(lessons.ASKED):
            context.set_counter(lessons.ASKED, verb, 0)
        if self.hint:
            context.set_counter(lessons.ASKED, self.hint, context.state.turn + 1)
        context.say(self.spoken(self.text, context))
