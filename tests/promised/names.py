"""The names that users' programs, mods and files rely on. To promise new ones, run from the project's root:

python -m tests.promised.names

It only ever adds to `names.yaml`. `docs/architecture.md` says what may never leave that file.
"""

import inspect
import io
import json
import re
import tempfile
from contextlib import redirect_stdout
from dataclasses import fields, is_dataclass
from math import inf
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import typer
import yaml
from pydantic_core import to_jsonable_python

import derelict
from derelict.bots import BOTS
from derelict.catalog import Schema, Word
from derelict.catalog.schema import keys_of
from derelict.catalog.value_types import (
    ChoiceType,
    EitherType,
    FileType,
    ListType,
    TextType,
    fields_of,
    shorthand_of,
)
from derelict.cli.commands import app
from derelict.cli.listing import KINDS
from derelict.core.questions import Order, Question
from derelict.core.setup import Setup
from derelict.crawl.situations.readings import READINGS
from derelict.expedition.state import Stored
from derelict.session.records import Record
from derelict.session.rule_sets import RULE_SETS, Root
from derelict.session.saves import SaveSummary
from derelict.session.service import ExpeditionRecord, MarineRecord
from derelict.tactical.situations.readings import READINGS as TACTICAL_READINGS
from derelict.ui.input.bindings import INTENTS
from derelict.ui.settings import Settings
from scripts.write_reference import Writer, title_of

FILE = Path(__file__).with_suffix(".yaml")
HEAD = "# What a release has had here stays for good. `python -m tests.promised.names` adds to it.\n"
METHODS = ("new", "load", "legal", "apply", "view", "copy", "digest", "undo", "save")
PROPERTIES = ("question", "over", "round", "outcome", "honor")
RELEASED_HEADINGS = {"variant": "ruleset", "scenario start": "set up", "SaveSummary": "About"}
"""Headings and class names are not promised. `names.yaml` files each key under the first that it had."""
NAMED_PARTS = ("rules", "actions", "modifiers", "counters", "pieces")


def python():
    game = derelict.Game
    yield "python derelict", derelict.__all__
    yield "python Game", [name for name in PROPERTIES if hasattr(game, name)]
    yield "python Game.question", [name for name in ("player", "kind", "prompt") if name in Question._fields]
    for function in (derelict.load_content, *(getattr(game, name) for name in METHODS)):
        parameters = inspect.signature(function).parameters.values()
        yield (
            f"python {function.__qualname__}",
            [str(one.replace(annotation=one.empty)) for one in parameters],
        )
    yield "orders", sorted(verbs(Order))


def verbs(kind):
    found = {verb for one in kind.__subclasses__() for verb in (*verbs(one), getattr(one, "verb", None))}
    return {verb for verb in found if isinstance(verb, str)}


def commands(command, line="derelict"):
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    flags = [
        flag if one.default is None or one.is_flag else f"{flag}={one.default}"
        for one in command.params
        if one not in arguments
        for flag in (*one.opts, *one.secondary_opts)
    ]
    yield f"command {line}", [*(one.metavar for one in arguments), *flags]
    for name, below in getattr(command, "commands", {}).items():
        yield from commands(below, f"{line} {name}")


def printed(*arguments):
    with redirect_stdout(io.StringIO()) as out:
        app([*map(str, arguments), "--json"], standalone_mode=False)
    return json.loads(out.getvalue())


def keys(subject, value, by_id=("encounters",)):
    yield subject, list(value)
    for key, inner in value.items():
        if isinstance(inner, dict) and key not in by_id:
            yield from keys(f"{subject} {key}", inner)


def output():
    one_game = ("simulate", "--games", 1, "--bot", "random")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mod.yaml").write_text("encounters: {ambush: {count: 40}}", encoding="utf-8")
        comparison = printed(*one_game, "--compare", "--mod", folder)
    yield from keys("json simulate", printed(*one_game))
    yield from keys("json compare", comparison)
    yield "json compare encounters ID", list(comparison["encounters"]["ambush"])
    expedition = printed(*one_game, "--expedition", "short")
    yield from keys("json simulate expedition", expedition)
    yield "json simulate expedition legs", list(expedition["legs"][0])
    yield "json odds", list(printed("odds", 1, 1))
    yield "json list scenarios ID", list(printed("list", "scenarios")["recon"])
    yield "list", KINDS
    yield "bots", list(BOTS)


def takes(shape, writer):
    """Each form apart, so that one more form or choice is an addition."""
    match shape:
        case EitherType():
            return [form for arm in shape.arms for form in takes(arm, writer)]
        case ListType():
            how = "one or more" if shape.single else "a list of"
            return [f"{how} {form}" for form in takes(shape.item, writer)]
        case FileType():
            return [f"{shape.asset.suffix} file", *(f"<{name}>" for name in shape.asset.built_in)]
        case ChoiceType():
            return [f"<{value}>" for value in shape.values]
    if isinstance(shape, TextType) and shape.mentions:
        return ["id", "name"]
    return ["id" if isinstance(shape, TextType) and shape.ref else writer.value(shape).partition("(#")[0]]


def content_keys():
    """A default is promised too: mods rely on it, and saves leave it out."""
    writer = Writer()
    writer.link(Root)
    for met in writer.met:
        family = {f"{met.family} {word}": met.words[word] for word in sorted(getattr(met, "words", ()))}
        for title, model in (family or {title_of(met).lower(): met}).items():
            if issubclass(model, Word):
                yield f"yaml {title}", ["inline" if model.inline else "word"]
            for key, shape in fields_of(model).items():
                facts = takes(shape, writer) + ["short"] * (key == shorthand_of(model))
                facts += default_of(model.model_fields[keys_of(model)[key]])
                yield f"yaml {as_released(title)}.{key}", list(map(as_released, facts))


def as_released(text):
    for heading, released in RELEASED_HEADINGS.items():
        text = re.sub(rf"\b{heading}\b", released, text)
    return text


def default_of(field):
    if field.is_required():
        return []
    value = field.get_default(call_default_factory=True)
    if isinstance(value, Schema):
        value = value.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return [f"default {json.dumps(to_jsonable_python(value))}"]


def vocabulary():
    root = derelict.load_content().definitions
    for rules, known, readings in (
        ("derelict", root, READINGS),
        ("tactical", root.tactical, TACTICAL_READINGS),
    ):
        for name in ("values", "traits", "verbs", "durations"):
            yield f"{rules} {name}", list(getattr(known, name))
        yield f"{rules} expect totals", list(readings.totals)
        yield f"{rules} expect details", list(readings.details)
        for kind, table in (known.tables_by_kind() | {"names": known.names}).items():
            yield f"{rules} ids {kind}", [name for key in table for name in ids(key, table[key])]


def ids(key, definition):
    """Mods change and remove a definition's parts by their names."""
    yield key
    for part in NAMED_PARTS:
        yield from (f"{key}.{part}.{name}" for name in getattr(definition, part, ()))


def stored(rules, kind, seen):
    """Every record that a state may hold, also those that no kept save happens to."""
    if get_origin(kind) is None and (is_dataclass(kind) or hasattr(kind, "_fields")):
        if kind not in seen:
            seen.add(kind)
            names = getattr(kind, "_fields", None) or [one.name for one in fields(kind) if one.compare]
            hints = {name: hint for name, hint in get_type_hints(kind).items() if name in names}
            hints.pop("rulebook", None)
            facts = [fact for name, hint in hints.items() for fact in (name, *choices(name, hint))]
            yield f"saved {rules} {kind.__name__}", facts
            for hint in hints.values():
                yield from stored(rules, hint, seen)
    else:
        for inner in filter(None, (get_origin(kind), *get_args(kind))):
            yield from stored(rules, inner, seen)


def choices(name, hint):
    if get_origin(hint) is Literal:
        return [f"{name}={value}" for value in get_args(hint)]
    return [choice for inner in get_args(hint) for choice in choices(name, inner)]


def files():
    for name, rules in RULE_SETS.items():
        yield from stored(name, rules.state, set())
    yield from stored("setup", Setup, set())
    for model in (SaveSummary, Record, Settings, ExpeditionRecord, MarineRecord, *Stored.__subclasses__()):
        hints = {name: field.annotation for name, field in model.model_fields.items()}
        yield (
            f"saved {as_released(model.__name__)}",
            [fact for name in hints for fact in (name, *choices(name, hints[name]))],
        )
    yield "saved Settings keys", list(INTENTS)


def current():
    parts = (python(), commands(typer.main.get_command(app)), output(), content_keys(), vocabulary(), files())
    return {subject: list(dict.fromkeys(facts)) for part in parts for subject, facts in part}


def promised():
    return yaml.load(FILE.read_text(encoding="utf-8"), yaml.CSafeLoader) if FILE.exists() else {}


def lacking(wanted, found):
    """All that is in the first and not in the second."""
    return [
        f"{subject}: {fact}" if subject in found else subject
        for subject, facts in wanted.items()
        for fact in (facts if subject in found else [None])
        if subject not in found or fact not in found[subject]
    ]


def main():
    names = promised()
    for subject, facts in current().items():
        names[subject] = list(dict.fromkeys([*names.get(subject, ()), *facts]))
    text = yaml.safe_dump(names, default_flow_style=None, width=inf, allow_unicode=True)
    FILE.write_text(HEAD + text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
