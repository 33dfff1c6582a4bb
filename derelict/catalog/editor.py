"""The JSON Schema with which editors complete and check content files.

It describes what may be written, not what is loaded: a file may patch one value of a definition,
so only words, which never merge, have required keys.
"""

import ast
from functools import cache
from inspect import cleandoc, get_annotations, getsource
from itertools import pairwise
from textwrap import dedent
from typing import Any

from derelict.catalog.nodes import EDITS
from derelict.catalog.schema import Schema, Word, keys_of, required_keys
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

Json = dict[str, Any]

_REMOVE: Json = {"type": "boolean", "description": "Delete this."}
_EXTENDS: Json = {"type": "string", "description": "The id of another definition of this kind to start from."}
_REMOVAL: Json = {"type": "object", "properties": {"remove": _REMOVE}, "required": ["remove"]}


def json_schema(root: type[Schema]) -> Json:
    """Returns the schema of a file whose top level is `root`."""
    writer = _SchemaWriter()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": root.__name__,
        **writer.fields(root),
        "$defs": writer.definitions,
    }


class _SchemaWriter:
    """Writes the JSON Schema of each model once, and refers to it after that."""

    def __init__(self) -> None:
        self.definitions: dict[str, Json] = {}
        self.names: dict[type[Schema], str] = {}

    def write(self, wanted: ValueType) -> Json:
        match wanted:
            case FileType() if wanted.asset.built_in:
                return {"type": "string", "examples": list(wanted.asset.built_in)}
            case TextType():
                return {"type": "string"}
            case NumberType():
                return {"type": "integer" if wanted.whole else "number", **wanted.bounds}
            case FlagType():
                return {"type": "boolean"}
            case ChoiceType():
                return {"enum": list(wanted.values.values())}
            case ListType():
                return self.series(wanted)
            case TupleType():
                items = [self.write(item) for item in wanted.items]
                return {"type": "array", "prefixItems": items, "minItems": len(items), "maxItems": len(items)}
            case TableType():
                return {"type": "object", "additionalProperties": self.entry(wanted.value)}
            case EitherType():
                return {
                    "anyOf": [*map(self.write, wanted.arms), *([{"type": "null"}] if wanted.optional else [])]
                }
            case RecordType():
                return self.refer(wanted.model)
            case WordType():
                return self.refer(wanted.base)
            case PatchType():
                return {"$ref": "#"}
        return {}

    def series(self, wanted: ListType) -> Json:
        item = self.write(wanted.item)
        forms: list[Json] = [{"type": "array", "items": item}]
        if wanted.single:
            forms.append(item)
        if wanted.several_words and isinstance(wanted.item, WordType):
            keys: Json = {}
            for word, member in wanted.item.base.words.items():
                keys |= (
                    self.fields(member)["properties"] if member.inline else {word: self.under_word(member)}
                )
            forms.append({"type": "object", "properties": keys, "additionalProperties": False})
        edits = {edit: {"anyOf": [forms[0], item]} for edit in EDITS}
        return {"anyOf": [*forms, {"type": "object", "properties": edits, "additionalProperties": False}]}

    def entry(self, wanted: ValueType) -> Json:
        written = self.write(wanted)
        return written if isinstance(wanted, RecordType) else {"anyOf": [written, _REMOVAL]}

    def refer(self, model: type[Schema]) -> Json:
        if model not in self.names:
            name = model.__name__
            if name in self.definitions:
                name = f"{model.__module__}.{name}"
            self.names[model], self.definitions[name] = name, {}
            self.definitions[name] = self.define(model)
        return {"$ref": f"#/$defs/{self.names[model]}"}

    def define(self, model: type[Schema]) -> Json:
        if issubclass(model, Word) and not model.word:
            return {
                **_description(model),
                "anyOf": [form for each in model.words.values() for form in self.forms(each)],
            }
        block = self.fields(model)
        if not issubclass(model, Word):
            block["properties"] = {"extends": _EXTENDS, "remove": _REMOVE} | block["properties"]
        if shorthand := shorthand_of(model):
            return {**_description(model), "anyOf": [block, self.write(fields_of(model)[shorthand])]}
        return block

    def fields(self, model: type[Schema]) -> Json:
        properties = {}
        for key, wanted in fields_of(model).items():
            name = keys_of(model)[key]
            field = model.model_fields[name]
            removable = not issubclass(model, Word) and not field.is_required()
            properties[key] = self.entry(wanted) if removable else self.write(wanted)
            if description := field.description or field_docstring(model, name):
                properties[key]["description"] = description
            if type(field.default) in (bool, int, float, str):
                properties[key]["default"] = field.default
        block = {
            **_description(model),
            "type": "object",
            "properties": properties,
            "additionalProperties": False,
        }
        if issubclass(model, Word):
            block["required"] = list(
                dict.fromkeys(required_keys(model) + ([model.word] if model.inline else []))
            )
        return block

    def forms(self, member: type[Word]) -> list[Json]:
        """Returns the ways to write one word."""
        about = _description(member)
        forms = [] if required_keys(member) else [{**about, "const": member.word}]
        if member.numeric and (shorthand := shorthand_of(member)):
            forms.append({**about, **self.write(fields_of(member)[shorthand])})
        if member.inline:
            return [*forms, self.fields(member)]
        keyed: Json = {"type": "object", "properties": {member.word: self.under_word(member)}}
        return [*forms, {**keyed, "required": [member.word], "additionalProperties": False}]

    def under_word(self, member: type[Word]) -> Json:
        bare = [] if required_keys(member) else [{"enum": [None] if member.shorthand else [None, True]}]
        return {**_description(member), "anyOf": [self.refer(member), *bare]}


def field_docstring(model: type[Schema], name: str) -> str | None:
    """Reads a field's docstring from the source. Pydantic's own way to do so would slow every launch."""
    owner = next(one for one in model.__mro__ if name in get_annotations(one))
    return _field_docstrings(owner).get(name)


@cache
def _field_docstrings(model: type) -> dict[str, str]:
    (definition,) = ast.parse(dedent(getsource(model))).body
    assert isinstance(definition, ast.ClassDef)
    found = {}
    for statement, following in pairwise(definition.body):
        match statement, following:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = cleandoc(text)
    return found


def _description(model: type[Schema]) -> Json:
    return {"description": cleandoc(model.__doc__)} if model.__doc__ else {}
