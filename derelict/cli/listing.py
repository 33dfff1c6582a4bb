"""`derelict list`."""

from typing import Annotated, Any

import typer

from derelict.catalog import Schema, fold, suggest
from derelict.cli import options
from derelict.cli.output import say_json, say_table
from derelict.crawl.cards import rules_text
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Unit
from derelict.crawl.definitions.scenarios import Scenario
from derelict.session.content import Root, load_content

KINDS = tuple(Root.model_fields)


def list_kind(
    kind: Annotated[str, typer.Argument(help=f"One of: {', '.join(KINDS)}.")],
    mod: options.Mods = None,
    as_json: options.Json = False,
) -> None:
    """Show what is loaded, mods included."""
    if fold(kind) not in KINDS:
        raise typer.BadParameter(f"There is no kind '{kind}'.{suggest(kind, KINDS)}", param_hint="KIND")
    content = load_content(*mod or ()).definitions
    found: dict[str, Schema] = getattr(content, fold(kind))
    if as_json:
        say_json({key: _as_json(definition) for key, definition in found.items()})
    else:
        rows = [(key, getattr(one, "name", ""), _about(content, one)) for key, one in found.items()]
        say_table(("Id", "Name", "About"), rows)


def _as_json(definition: Schema) -> dict[str, Any]:
    fields = definition.model_dump(mode="json", by_alias=True)
    if isinstance(definition, Scenario):
        # `rules` says which rules a scenario is played under, so its own go by another key.
        return fields | {"rules": "derelict", "special_rules": fields["rules"]}
    return fields


def _about(content: Root, definition: Schema) -> str:
    if isinstance(definition, Encounter | Unit):
        count = [f"×{definition.count}."] if isinstance(definition, Encounter) else []
        return " ".join(count + rules_text(content, definition))
    fields = definition.model_dump(mode="json", exclude_defaults=True, exclude={"name", "tint"})
    return str(
        fields.get("text") or ", ".join(f"{key} {value}" for key, value in fields.items() if key != "shape")
    )
