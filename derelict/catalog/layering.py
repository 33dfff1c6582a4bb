"""The one rule by which content is layered, and `extends`, which follows the same rule."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from derelict.catalog.names import fold, suggest
from derelict.catalog.nodes import Items, ListEdit, Map, Node, PatchNode, Refused, Removal, Value
from derelict.catalog.problems import Report, quote
from derelict.catalog.schema import Schema, keys_of, required_keys


class Merger:
    """Lays one tree over another: maps merge, and all else replaces."""

    def __init__(
        self, on_override: Callable[[Any, Node, Node], None] | None = None, late: bool = False
    ) -> None:
        self.on_override = on_override
        # A late patch was written without knowing what else would be removed.
        self.late = late

    def maps(self, under: Map, over: Map) -> Map:
        entries = dict(under.entries)
        for key, described in over.model.outdated_by if over.model else ():
            if not over.entries.keys().isdisjoint(described):
                entries = _without(key, described, entries)
        for key, node in over.entries.items():
            entries[key] = self.nodes(key, entries[key], node) if key in entries else node
        patched = self.late and not over.model
        return Map(
            over.place,
            entries,
            over.model,
            refs=under.refs + over.refs,
            extends=over.extends or under.extends,
            replaces=under.replaces or over.replaces,
            broken=under.broken or over.broken,
            removed_at=under.removed_at,
            origin=(under.origin or under) if patched else None,
            changed=(*under.changed, *over.entries) if patched else (),
        )

    def nodes(self, key: Any, under: Node, over: Node) -> Node:
        if isinstance(under, PatchNode) and isinstance(over, PatchNode):
            return PatchNode(over.place, self.maps(under.content, over.content))
        if isinstance(over, ListEdit) and isinstance(under, ListEdit):
            return ListEdit(over.place, under.steps + over.steps)
        if isinstance(over, ListEdit) and not isinstance(under, Refused):
            return over.applied_to(under if isinstance(under, Items) else Items(over.place, []))
        if isinstance(over, Map) and not over.replaces:
            if isinstance(under, Map) and under.model is over.model:
                # To extend its own id is how a definition says that it means to change what is there.
                is_own = over.extends and fold(over.extends.value) == key
                return self.maps(under, replace(over, extends=None) if is_own else over)
            if isinstance(under, Refused):
                return replace(over, broken=True)
        if isinstance(over, Refused) and isinstance(under, Map) and not under.model:
            # One slip must not make all that earlier files defined look missing.
            return under
        if self.on_override:
            self.on_override(key, under, over)
        if isinstance(over, Removal):
            return Removal(over.place, found=over.found or not isinstance(under, Removal) or under.found)
        if isinstance(under, Removal) and isinstance(over, Map):
            stays_removed = self.late and not stands_alone(over)
            return under if stays_removed else replace(over, replaces=True, removed_at=under.place)
        return over


def _without(key: str, described: tuple[str, ...], entries: dict[Any, Node]) -> dict[Any, Node]:
    """Drops a description, and those of the parts that it covers, since one part may tell of another."""

    def stripped(node: Node) -> Node:
        if not isinstance(node, Map):
            return node
        if node.model:
            return replace(node, entries=_without(key, described, node.entries))
        return replace(node, entries={name: stripped(part) for name, part in node.entries.items()})

    return {
        name: stripped(node) if name in described else node for name, node in entries.items() if name != key
    }


def stands_alone(node: Map) -> bool:
    return (
        not node.model or bool(node.extends) or all(key in node.entries for key in required_keys(node.model))
    )


def _with_lists_edited(node: Map, model: type[Schema]) -> dict[Any, Node]:
    """Applies each edit that found no list beneath it to the default of its field."""
    entries = node.entries
    for key, edit in node.entries.items():
        if isinstance(edit, ListEdit):
            field = model.model_fields[keys_of(model)[key]]
            default = () if field.is_required() else field.get_default(call_default_factory=True) or ()
            entries = entries | {
                key: edit.applied_to(Items(edit.place, [Value(edit.place, one) for one in default]))
            }
    return entries


def _parent(extends: Value, table: dict[Any, Node]) -> Any:
    return extends.value if extends.value in table else fold(extends.value)


class Inheritance:
    """Carries out every `extends` in a tree. Given an `earlier` instance, it reuses its nodes."""

    def __init__(self, report: Report, earlier: "Inheritance | None" = None) -> None:
        self.report = report
        self.resolved: dict[Node, Node] = {}
        self.joined: dict[tuple[Map, Map], Map] = {}
        # For each table, who extends whom.
        self.heirs: dict[Map, dict[Any, list[Any]]] = {}
        self.earlier = earlier or self

    def resolve(self, node: Node) -> Node:
        if not isinstance(node, Map | Items):
            return node
        if known := self.earlier.resolved.get(node):
            return known
        result: Node = node
        if isinstance(node, Items):
            items = [self.resolve(item) for item in node.items]
            if items != node.items:
                result = replace(node, items=items)
        elif node.origin and isinstance(before := self.earlier.resolved.get(node.origin), Map):
            changed = self.earlier.with_heirs(node.origin, node.changed)
            table = self.inherit(node.entries, changed)
            entries = before.entries | {key: self.resolve(table[key]) for key in changed}
            result = replace(node, entries=entries, origin=before, changed=changed)
        else:
            if node.model:
                entries = _with_lists_edited(node, node.model)
            else:
                entries = self.inherit(node.entries, node.entries)
            entries = {key: self.resolve(child) for key, child in entries.items()}
            if entries != node.entries or node.origin:
                result = replace(node, entries=entries, origin=None, changed=())
        self.resolved[node] = result
        return result

    def with_heirs(self, table: Map, keys: Iterable[Any]) -> tuple[Any, ...]:
        """Returns these keys, and those of all the definitions that extend them."""
        if table not in self.heirs:
            self.heirs[table] = {}
            for key, node in table.entries.items():
                if isinstance(node, Map) and node.extends:
                    self.heirs[table].setdefault(_parent(node.extends, table.entries), []).append(key)
        found: dict[Any, None] = {}
        waiting = list(keys)
        for key in waiting:
            if key not in found:
                found[key] = None
                waiting += self.heirs[table].get(key, [])
        return tuple(found)

    def inherit(self, table: dict[Any, Node], keys: Iterable[Any]) -> dict[Any, Node]:
        table = dict(table)
        for key in keys:
            line: dict[Any, Map] = {}
            while isinstance(node := table.get(key), Map) and node.extends and key not in line:
                line[key] = node
                key = _parent(node.extends, table)
            parent = self.ancestor(key, line, table) if line else None
            for heir, child in reversed(line.items()):
                parent = table[heir] = self.join(parent, child)
        return table

    def ancestor(self, key: Any, line: dict[Any, Map], table: dict[Any, Node]) -> Map | None:
        """Returns the definition in which a chain of `extends` ends."""
        heir, child = next(reversed(line.items()))
        assert child.extends
        node, place = table.get(key), child.extends.place
        if key in line:
            circle = [*list(line)[list(line).index(key) :], key]
            self.report.add(
                place, f"'extends' goes round in a circle: {' extends '.join(map(quote, circle))}."
            )
        elif isinstance(node, Map):
            return node
        elif isinstance(node, Removal):
            self.report.add(place, f"{quote(key)} cannot be extended: it is removed at {node.place}.")
        elif not isinstance(node, Refused) and key not in self.report.lost:
            others = [str(other) for other in table if other != heir]
            self.report.add(place, f"there is no {quote(key)} to extend.{suggest(key, others)}")
        return None

    def join(self, parent: Map | None, child: Map) -> Map:
        if parent is None:
            return replace(child, extends=None, broken=True)
        joined = self.earlier.joined.get((parent, child))
        if joined is None:
            joined = self.joined[parent, child] = replace(Merger().maps(parent, child), extends=None)
        return joined
