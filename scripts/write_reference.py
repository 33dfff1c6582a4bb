"""Write docs/reference.md from the schema and its docstrings: python -m scripts.write_reference"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args

from pydantic.fields import FieldInfo

from derelict.catalog import Schema, Word
from derelict.catalog.editor import field_docstring
from derelict.catalog.schema import keys_of
from derelict.catalog.value_types import (
    ChoiceType,
    EitherType,
    FileType,
    FlagType,
    ListType,
    NumberType,
    PatchType,
    RecordType,
    TableType,
    TextType,
    TupleType,
    ValueType,
    WordType,
    fields_of,
    shorthand_of,
)
from derelict.crawl.definitions.rules import OF_ITEMS, OF_TOKENS, ROLES, WHEN
from derelict.crawl.situations.readings import READINGS
from derelict.script.expectations import LOG
from derelict.session.rule_sets import Root
from derelict.tactical.definitions import rules as tactical
from derelict.tactical.situations.readings import READINGS as TACTICAL_READINGS

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
INTRODUCTION = """\
# Content reference

Every key and word that a content file may hold. [Modding](modding.md) shows how they fit together.
This page is made from the schema by `python -m scripts.write_reference`.

A key marked *short* can be written without its name: `spawn: stalker` means `spawn: {unit: stalker}`.
Where *one or more* values are allowed, write one alone or several as a list.

The [tactical rules](tactical.md) keep their definitions under the key `tactical`, and their headings here
begin with "Tactical". Each word says which rules it belongs to.
"""
PREFIXES = {"derelict.tactical.situations": "Tactical situation", "derelict.tactical": "Tactical"}
RULE_SETS = {"derelict": "Derelict rules only.", "tactical": "Tactical rules only.", None: "Both rule sets."}
TRIGGERS = {
    frozenset(WHEN): "[trigger](#triggers)",
    frozenset(get_args(tactical.Trigger)): "[tactical trigger](#tactical-triggers)",
    frozenset(tactical.ROLES): "[moment](#tactical-triggers)",
}


def code(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def title_of(model: type[Schema]) -> str:
    if issubclass(model, Word):
        return f"{model.family.capitalize()}s"
    prefix = next((text for package, text in PREFIXES.items() if model.__module__.startswith(package)), "")
    words = f"{prefix} {re.sub(r'(?=[A-Z])', ' ', model.__name__)}".lower().split()
    return " ".join(dict.fromkeys(words)).capitalize()


def meaning_of(model: type[Schema], key: str) -> str:
    return one_line(field_docstring(model, keys_of(model)[key]))


def table(*rows: tuple[str, ...]) -> Iterator[str]:
    for row in (rows[0], ("---",) * len(rows[0]), *rows[1:]):
        yield f"| {' | '.join(row)} |"
    yield ""


def default_of(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.default
    if isinstance(value, Schema):
        value = next(iter(value.model_dump(exclude_defaults=True).values()), None)
    if isinstance(value, bool):
        return f"`{str(value).lower()}`"
    return f"`{value}`" if isinstance(value, int | float | str) and value != "" else ""


class Writer:
    def __init__(self) -> None:
        self.met: list[type[Schema]] = []

    def link(self, model: type[Schema]) -> str:
        if model not in self.met:
            self.met.append(model)
        name = model.family if issubclass(model, Word) else title_of(model).lower()
        return f"[{name}](#{title_of(model).lower().replace(' ', '-')})"

    def value(self, shape: ValueType) -> str:
        match shape:
            case FileType() if shape.asset.built_in:
                return f"{shape.asset.suffix} file, or a [built-in sound](modding-art.md#sounds)"
            case FileType():
                return f"{shape.asset.suffix} file"
            case TextType():
                return f"id in `{shape.ref}`" if shape.ref else "name" if shape.folded else "text"
            case NumberType(bounds={"minimum": least, "maximum": most}):
                return f"{least} to {most}"
            case NumberType(bounds={"exclusiveMinimum": least, "maximum": most}):
                return f"above {least}, up to {most}"
            case NumberType():
                return "number"
            case FlagType():
                return "true or false"
            case ChoiceType():
                return TRIGGERS.get(frozenset(shape.values)) or code(shape.values)
            case ListType():
                return f"{'one or more' if shape.single else 'a list'}: {self.value(shape.item)}"
            case TupleType():
                return f"[{', '.join(map(self.value, shape.items))}]"
            case TableType():
                return f"{self.value(shape.key)} → {self.value(shape.value)}"
            case EitherType():
                return " or ".join(map(self.value, shape.arms))
            case RecordType():
                return self.link(shape.model)
            case WordType():
                return self.link(shape.base)
            case PatchType():
                return "[anything that a file holds](#a-file)"
        return "anything"

    def keys(self, model: type[Schema]) -> Iterator[str]:
        rows = []
        for key, shape in sorted(fields_of(model).items(), key=lambda pair: pair[0] not in ("name", "text")):
            field = model.model_fields[keys_of(model)[key]]
            name = f"`{key}`" + " (short)" * (key == shorthand_of(model))
            rows.append((name, self.value(shape), default_of(field), meaning_of(model, key)))
        if rows:
            yield from table(("Key", "Value", "Default", "Meaning"), *rows)

    def section(self, model: type[Schema]) -> Iterator[str]:
        if not issubclass(model, Word):
            yield from (f"### {title_of(model)}\n", f"{one_line(model.__doc__)}\n", *self.keys(model))
            return
        yield f"## {title_of(model)}\n"
        anchor = model.family.replace(" ", "-")
        yield ", ".join(f"[`{word}`](#{anchor}-{word})" for word in sorted(model.words)) + "\n"
        for word, member in sorted(model.words.items()):
            note = " Its keys stand beside the word, not under it." * member.inline
            yield f"### {model.family.capitalize()} `{word}`\n"
            yield f"{one_line(member.__doc__)}{note} *{RULE_SETS[member.rule_set]}*\n"
            yield from self.keys(member)


def triggers() -> Iterator[str]:
    yield "## Triggers\n"
    yield 'What a rule\'s `when` may be. "There" is the section of the piece that has the rule.\n'
    owners = dict.fromkeys(OF_TOKENS, "a token") | dict.fromkeys(OF_ITEMS, "an item")
    owners["destroyed"] = "a token or a unit"
    rows = [
        (f"`{when}`", WHEN[when], code(role for role in roles if "_" in role), owners.get(when, ""))
        for when, roles in ROLES.items()
    ]
    yield from table(("Trigger", "When", "Gives a value to", "Only for"), *rows)


def tactical_triggers() -> Iterator[str]:
    yield "## Tactical triggers\n"
    yield "What `when` may be under the tactical rules. A card's may also be `own_turn` or `enemy_acts`.\n"
    notes = {
        "own_turn": "The turn of the card's own side.",
        "enemy_acts": "For a brood card, a marine has acted.",
        "assault_starts": "The model is the marine, whoever attacks.",
        "model_hit": "It comes before any save.",
        "model_killed": "The model is the killer, if there is one.",
    }
    rows = [
        (f"`{when}`", tactical.WHEN[when], code(role for role in roles if "_" in role), notes.get(when, ""))
        for when, roles in tactical.ROLES.items()
    ]
    yield from table(("Trigger", "When", "Gives a value to", "Note"), *rows)
    yield from table(
        ("Under the tactical rules", "May be"),
        ("A modifier's `value`", code(tactical.VALUES)),
        ("`the_model_is` and its like", f"the id of a unit or object, {code(tactical.TRAITS)}"),
        ("`action_is`", code(tactical.VERBS)),
    )


def expectations() -> Iterator[str]:
    yield "## Expectations\n"
    yield "A situation's `expect` takes totals, and for a piece `dead`, `exited`, `gone` or details.\n"
    rows = [
        (rules, code([*readings.totals, LOG]), code(readings.details))
        for rules, readings in (("Derelict", READINGS), ("Tactical", TACTICAL_READINGS))
    ]
    yield from table(("Rules", "Totals", "Details"), *rows)


def reference() -> str:
    writer = Writer()
    kinds = [
        (f"`{key}`", writer.value(shape), meaning_of(Root, key)) for key, shape in fields_of(Root).items()
    ]
    blocks: list[str] = []
    words: list[str] = []
    # The list grows as each section links to others.
    for model in writer.met:
        (words if issubclass(model, Word) else blocks).extend(writer.section(model))
    families = [title_of(model) for model in writer.met if issubclass(model, Word)]
    parts = ("A file", "Definitions", "Triggers", "Tactical triggers", *families, "Expectations")
    contents = " · ".join(f"[{part}](#{part.lower().replace(' ', '-')})" for part in parts)
    top = [INTRODUCTION, f"{contents}\n", "## A file\n", *table(("Key", "Value", "Meaning"), *kinds)]
    return "\n".join(
        [*top, "## Definitions\n", *blocks, *triggers(), *tactical_triggers(), *words, *expectations()]
    )


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
