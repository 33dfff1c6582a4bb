"""Validates a layered tree into models, from the leaves up, and checks its references."""

from collections.abc import Container, Iterator
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from derelict.catalog.names import fold, nearest, suggest
from derelict.catalog.nodes import Items, Map, Node, PatchNode, Removal, Value, find, plain
from derelict.catalog.problems import Report, quote
from derelict.catalog.schema import Schema, Word, keys_of
from derelict.catalog.value_types import RecordType, TableType, ValueType, fields_of

# Stands in for a value whose problem is reported. No field accepts it, so no model is built around it.
FAILED = object()
ROOT = "the content"

_COMPLAINTS = {
    "greater_than_equal": "must be at least {ge}",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be at most {le}",
    "less_than": "must be less than {lt}",
    "multiple_of": "must be a multiple of {multiple_of}",
    "too_short": "has too few items: it needs at least {min_length}",
    "too_long": "has too many items: it may have at most {max_length}",
    "string_too_short": "is too short: its length must be at least {min_length}",
    "string_too_long": "is too long: its length must be at most {max_length}",
    "string_pattern_mismatch": "is not written in the right form ({pattern})",
}


class Builder:
    """Turns nodes into validated models. Given an `earlier` builder, it reuses its models."""

    def __init__(self, report: Report, earlier: "Builder | None" = None) -> None:
        self.report = report
        self.values: dict[Node, Any] = {}
        self.kept = earlier.values if earlier else {}
        self.patches: list[PatchNode] = []

    def root(self, node: Map, name: str = ROOT) -> Any:
        """Returns the value of a whole tree, or of a block at its top that holds tables of definitions too.

        Each definition is validated as it is built. To go over them all again for every patch would take
        quadratic time, so after a patch the tables of definitions are put in as they are.
        """
        assert node.model
        if not self.kept or node in self.kept:
            return self.build(node, name)
        types, names = fields_of(node.model), keys_of(node.model)
        built: dict[str, Any] = {}
        emptied: dict[str, Node] = {}
        for key, child in node.entries.items():
            if isinstance(child, Map) and _holds_definitions(types[key]):
                built[names[key]] = self.root(child, key) if child.model else self.build(child, key)
                emptied[key] = Map(child.place, {}, child.model)
        rest = self.build(replace(node, entries=node.entries | emptied), name)
        return rest if rest is FAILED else rest.model_copy(update=built)

    def build(self, node: Node, name: str, table: Map | None = None) -> Any:
        """Returns the value of the node that is called `name`, perhaps in a table."""
        if isinstance(node, Value):
            return node.value
        if node in self.kept:
            return self.kept[node]
        if node not in self.values:
            self.values[node] = self.make(node, name, table)
        return self.values[node]

    def make(self, node: Node, name: str, table: Map | None) -> Any:
        if isinstance(node, Items):
            for item in node.not_found:
                hint = suggest(
                    str(plain(item)), [str(plain(one)) for one in node.items if isinstance(one, Value)]
                )
                self.report.add(item.place, f"{quote(name)} has no such item to take out.{hint}")
            return [self.build(item, name) for item in node.items]
        if isinstance(node, PatchNode):
            self.patches.append(node)
            return plain(node)
        if not isinstance(node, Map):
            return FAILED
        data, keys = {}, tuple(node.entries)
        if node.origin and node.origin in self.kept:
            data, keys = dict(self.kept[node.origin]), node.changed
        for key in keys:
            child = node.entries[key]
            if not isinstance(child, Removal):
                data[key] = self.build(child, key, None if node.model else node)
                continue
            data.pop(key, None)
            if not (child.found or node.model or fold(str(key)) in self.report.lost):
                hint = suggest(str(key), _ids(node))
                self.report.add(child.place, f"there is no {quote(key)} to remove.{hint}")
        return self.validate(node, node.model, data, name, table) if node.model else data

    def validate(
        self, node: Map, model: type[Schema], data: dict[str, Any], name: str, table: Map | None
    ) -> Any:
        try:
            return model.model_validate(data | {"": FAILED} if node.broken else data)
        except ValidationError as error:
            errors = [each for each in error.errors() if each["input"] is not FAILED]
        if issubclass(model, Word) and not model.numeric:
            name = model.word
        missing = [each["loc"][0] for each in errors if each["type"] == "missing" and len(each["loc"]) == 1]
        if missing and not (node.broken or name in self.report.lost):
            self.report.add(node.place, _lack(str(name), missing, node, table))
        # Each arm of a union complains; the one that names a bound or a reason is the one meant.
        told: set[Node] = set()
        for each in sorted(errors, key=lambda each: each["type"] not in (*_COMPLAINTS, "value_error")):
            if each["type"] == "missing" and len(each["loc"]) == 1:
                continue
            culprit, key = _blame(node, each["loc"], name)
            if culprit not in told and not _holds_failure(each["input"]):
                told.add(culprit)
                self.report.add(culprit.place, _complaint(each, key))
        return FAILED


def _holds_definitions(wanted: ValueType) -> bool:
    if isinstance(wanted, RecordType):
        return all(map(_holds_definitions, fields_of(wanted.model).values()))
    return isinstance(wanted, TableType) and isinstance(wanted.value, RecordType)


def _lack(name: str, missing: list[str | int], node: Map, table: Map | None) -> str:
    *others, last = map(quote, missing)
    message = f"{quote(name)} needs {', '.join(others)}{' and ' if others else ''}{last}."
    if node.removed_at:
        return (
            f"{quote(name)} cannot be changed: it is removed at {node.removed_at}. To add it anew, {message}"
        )
    # A patch to a misspelt id looks like a new definition that is far from complete.
    meant = table and nearest(name, [other for other in _ids(table) if other != name])
    return f"{message} Or did you mean to change '{meant}'?" if meant else message


def _holds_failure(value: Any) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    return value is FAILED or (isinstance(value, list) and any(map(_holds_failure, value)))


def _blame(node: Node, location: tuple[str | int, ...], name: str) -> tuple[Node, str]:
    """Returns the node that pydantic means, and its key. Its locations also hold the names of types."""
    for step in location:
        if isinstance(node, Map) and step in node.entries:
            # A shorthand's key is not in the file.
            written = node.entries[step].place != node.place
            node, name = node.entries[step], str(step) if written else name
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node.items):
            node = node.items[step]
    return node, name


def _complaint(error: ErrorDetails, name: str) -> str:
    context = error.get("ctx", {})
    if error["type"] in ("value_error", "assertion_error"):
        return str(context["error"])
    if error["type"] in _COMPLAINTS:
        return f"{quote(name)} {_COMPLAINTS[error['type']].format(**context)}."
    return f"{quote(name)} is not right: {error['msg'][:1].lower()}{error['msg'][1:]}."


def check_references(root: Map, skip: Container[Node], report: Report) -> None:
    """Report each reference to an id that is not there, except beneath the nodes in `skip`."""
    for reference in _references(root, skip):
        assert reference.ref
        kind, found = find(root, reference.ref.split("."))
        table = kind if found and isinstance(kind, Map) else Map(root.place, {})
        target = table.entries.get(reference.value)
        name, where = quote(reference.value), quote(reference.ref)
        if isinstance(target, Removal):
            report.add(reference.place, f"{name} is needed here, but it is removed at {target.place}.")
        elif target is None and reference.value not in report.lost:
            report.add(
                reference.place, f"there is no {name} in {where}.{suggest(reference.value, _ids(table))}"
            )


def _references(root: Map, skip: Container[Node]) -> Iterator[Value]:
    stack: list[Node] = [root]
    while stack:
        node = stack.pop()
        if isinstance(node, Value):
            if node.ref:
                yield node
        elif node in skip:
            continue
        elif isinstance(node, Items):
            stack += node.items
        elif isinstance(node, Map):
            stack += [node.entries[key] for key in (node.changed if node.origin in skip else node.entries)]
            stack += [key for key in node.refs if not isinstance(node.entries[key.value], Removal)]


def _ids(table: Map) -> list[str]:
    return [str(key) for key, node in table.entries.items() if not isinstance(node, Removal)]
