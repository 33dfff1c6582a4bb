"""`derelict list`."""

from math import inf
from typing import Annotated, Any

import typer
import yaml

from derelict.catalog import Schema, fold, suggest
from derelict.cli import options
from derelict.cli.output import say_json, say_table
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Unit
from derelict.script.situation import BaseSituation
from derelict.session.content import Root, Tactical
from derelict.session.rule_sets import RULES

OF_BOTH = {"scenarios": "missions", "options": "options", "situations": "situations"}
"""These are listed for both rule sets. Each has its name under `tactical`."""
UNLISTED_KEYS = {"name", "icon", "colour", "tint", "shape"}
TOP_KINDS = [kind for kind in Root.model_fields if kind != "tactical"]
KINDS = (*TOP_KINDS, *(f"tactical.{kind}" if kind in TOP_KINDS else kind for kind in Tactical.model_fields))


def list_kind(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"One of: {', '.join(KINDS)}.")],
    mod: options.Mods = None,
    as_json: options.Json = False,
) -> None:
    """Show what is loaded, mods included."""
    if fold(kind) not in (*KINDS, *(f"tactical.{one}" for one in Tactical.model_fields)):
        raise typer.BadParameter(f"There is no kind '{kind}'.{suggest(kind, KINDS)}", param_hint="KIND")
    kind, content = fold(kind), options.content_with(mod).definitions
    found: dict[str, tuple[str, Schema]] = {}
    if kind in TOP_KINDS:
        found = {key: ("derelict", one) for key, one in getattr(content, kind).items()}
    if kind not in TOP_KINDS or kind in OF_BOTH:
        for key, one in getattr(content.tactical, OF_BOTH.get(kind, kind.removeprefix("tactical."))).items():
            found.setdefault(key, ("tactical", one))
    if as_json:
        say_json({key: _as_json(kind, *entry) for key, entry in found.items()})
    else:
        rows = [
            (key, getattr(one, "name", ""), _about(content, kind, rules, one))
            for key, (rules, one) in found.items()
        ]
        say_table(("Id", "Name", "About"), rows)


def _as_json(kind: str, rules: str, definition: Schema) -> dict[str, Any]:
    fields = definition.model_dump(mode="json", by_alias=True)
    if kind.removeprefix("tactical.") not in (*OF_BOTH, *OF_BOTH.values()):
        return fields
    # `rules` says which rules it is played under, so its own go by another key.
    own = {"special_rules": fields["rules"]} if "rules" in fields else {}
    return fields | {"rules": rules} | own


def _about(content: Root, kind: str, rules: str, definition: Schema) -> str:
    about = _rules_text(content, rules, definition) or _summary(definition)
    return f"Tactical rules. {about}" if rules == "tactical" and kind in OF_BOTH else about


def _rules_text(content: Root, rules: str, definition: Schema) -> str:
    is_tactical = rules == "tactical"
    has_text = not hasattr(definition, "patch") if is_tactical else isinstance(definition, Encounter | Unit)
    known = content.tactical if is_tactical else content
    lines = RULES[rules].rules_text(known, definition) if has_text else []
    count = [f"×{definition.count}."] if lines and hasattr(definition, "count") else []
    return " ".join(count + lines)


def _summary(definition: Schema) -> str:
    """Its own text, or else what it sets."""
    if isinstance(definition, BaseSituation):
        return definition.text or ", ".join(definition.play)
    fields = definition.model_dump(mode="json", exclude_defaults=True, exclude=UNLISTED_KEYS)
    written = yaml.safe_dump(fields, default_flow_style=True, sort_keys=False, allow_unicode=True, width=inf)
    return fields.get("text") or written.strip()[1:-1]
