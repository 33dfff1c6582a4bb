"""`derelict list`."""

from math import inf
from pathlib import Path
from typing import Any

import typer
import yaml

from derelict.catalog import Schema, fold, suggest
from derelict.catalog.value_types import TableType, fields_of
from derelict.cli import options
from derelict.cli.output import say_json, say_table
from derelict.expedition.definitions.content import KINDS as EXPEDITION_KINDS
from derelict.expedition.definitions.kit import Gear
from derelict.expedition.texts import rules_text
from derelict.script.rule_set import RuleSet
from derelict.script.rules import BaseVariant
from derelict.script.situation import BaseSituation
from derelict.session.content import Content
from derelict.session.rule_sets import RULE_SETS, Root

OF_ALL = ("scenarios", "options", "situations")
"""These kinds are listed for every rule set together."""
UNLISTED_KEYS = {"name", "icon", "colour", "tint", "shape"}


def _tables() -> dict[str, list[tuple[RuleSet, str]]]:
    """Gives the tables of definitions that each name stands for, by rule set and key."""
    tables: dict[str, list[tuple[RuleSet, str]]] = {}
    for rules in RULE_SETS.values():
        for key, shape in fields_of(type(rules.definitions(Root.model_construct()))).items():
            if isinstance(shape, TableType):
                tables.setdefault(key, [(rules, key)])
                tables[".".join((*rules.path, key))] = [(rules, key)]
    for kind in OF_ALL:
        tables[kind] = [
            (rules, rules.scenario_kind if kind == "scenarios" else kind) for rules in RULE_SETS.values()
        ]
    return tables


TABLES = _tables()
KINDS = [name for name, tables in TABLES.items() if "." not in name or tables != TABLES[tables[0][1]]]


def list_kind(kind: str, mods: list[Path], *, as_json: bool) -> None:
    if fold(kind) not in TABLES:
        raise typer.BadParameter(f"There is no kind '{kind}'.{suggest(kind, KINDS)}", param_hint="KIND")
    content, tables = options.content_with(mods), TABLES[fold(kind)]
    found: dict[str, tuple[RuleSet, Schema]] = {}
    for rules, table in tables:
        for key, one in content.table(rules, table).items():
            found.setdefault(key, (rules, one))
    if as_json:
        names_rules = tables[0][1] in (*OF_ALL, tables[0][0].scenario_kind)
        say_json({key: _as_json(one, rules if names_rules else None) for key, (rules, one) in found.items()})
        return
    rows = []
    for key, (rules, one) in found.items():
        label = "" if rules is tables[0][0] else f"{rules.title.capitalize()} rules. "
        rows.append((key, getattr(one, "name", ""), label + _about(content, rules, tables[0][1], one)))
    say_table(("Id", "Name", "About"), rows)


def _as_json(definition: Schema, rules: RuleSet | None) -> dict[str, Any]:
    fields = definition.model_dump(mode="json", by_alias=True)
    # `rules` says which rules it is played under, so its own go by another key.
    own = {"special_rules": fields["rules"]} if "rules" in fields else {}
    return fields | {"rules": rules.name} | own if rules else fields


def _about(content: Content, rules: RuleSet, table: str, definition: Schema) -> str:
    if table in EXPEDITION_KINDS:
        price = [f"{definition.price} honor."] if isinstance(definition, Gear) else []
        lines = [*price, getattr(definition, "text", ""), *rules_text(content.definitions, definition)]
        return " ".join(dict.fromkeys(filter(None, lines)))
    lines = rules.card_text(rules.definitions(content.definitions), definition)
    if isinstance(definition, BaseVariant):
        return " ".join([_summary(definition), *lines]).strip()
    count = [f"×{definition.count}."] if lines and hasattr(definition, "count") else []
    return " ".join(count + lines) or _summary(definition)


def _summary(definition: Schema) -> str:
    """Gives a definition's own text, or else what it sets."""
    if isinstance(definition, BaseSituation):
        return definition.text or ", ".join(definition.play)
    fields = definition.model_dump(mode="json", exclude_defaults=True, exclude=UNLISTED_KEYS)
    written = yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, allow_unicode=True, width=inf)
    return fields.get("text") or written.strip()[1:-1]
