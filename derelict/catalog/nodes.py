"""Content as a tree in which everything knows its place.

Nodes never change once layered, so layers share them, and a node's identity says that it is untouched.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from derelict.catalog.problems import Place
from derelict.catalog.schema import Schema, Word


@dataclass(eq=False, slots=True)
class Node:
    """A part of a content file, with the place where it was written."""

    place: Place


@dataclass(eq=False, slots=True)
class Written(Node):
    """A single value as it stands in the file, before the schema gives it a type."""

    text: str
    quoted: bool = False
    # Followed by something like `#4`, which YAML drops as a comment.
    cut: bool = False


@dataclass(eq=False, slots=True)
class Value(Node):
    """A single typed value. With `ref`, it must be an id of that kind."""

    value: Any
    ref: str | None = None
    # The kinds of definition that it may name, where it need not name any.
    mentions: tuple[str, ...] = ()
    # It is a name that refers to no definition, such as that of a rule or a counter.
    is_name: bool = False


@dataclass(eq=False, slots=True)
class Items(Node):
    """A YAML list."""

    items: list[Node]
    # What `without` has taken out of it, and what it did not find.
    dropped: tuple[Node, ...] = ()
    not_found: tuple[Node, ...] = ()


EDITS = ("prepend", "append", "without")


@dataclass(eq=False, slots=True)
class ListEdit(Node):
    """Items to add to the list beneath or to take from it, each with its key from `EDITS`."""

    steps: list[tuple[str, Items]]

    def applied_to(self, under: Items) -> Items:
        items, dropped, not_found = under.items, under.dropped, under.not_found
        for edit, step in self.steps:
            if edit != "without":
                items = [*step.items, *items] if edit == "prepend" else [*items, *step.items]
                continue
            for unwanted in step.items:
                # Two mods may each take the same thing out.
                found = next((one for one in (*items, *dropped) if plain(one) == plain(unwanted)), None)
                items = [one for one in items if one is not found]
                dropped, not_found = (*dropped, unwanted), not_found + (unwanted,) * (found is None)
        return Items(self.place, items, dropped, not_found)


@dataclass(eq=False, slots=True)
class Pairs(Node):
    """A mapping as it stands in the file."""

    pairs: list[tuple[Written, Node]]


@dataclass(eq=False, slots=True)
class Map(Node):
    """The fields of a `model`, or else a table with free keys."""

    entries: dict[Any, Node]
    model: type[Schema] | None = None
    # The keys of a table that are references.
    refs: tuple[Value, ...] = ()
    extends: Value | None = None
    # Takes the place of what lies beneath, where other maps merge with it.
    replaces: bool = False
    # Part of it was refused, so whatever it lacks is no news.
    broken: bool = False
    # The table that a patch made this one from, and the keys that differ: the rest needs no second look.
    origin: "Map | None" = None
    changed: tuple[Any, ...] = ()
    # Where an earlier definition with this id was removed.
    removed_at: Place | None = None

    @property
    def word(self) -> str | None:
        """The key under which these fields are written, if they are a word's."""
        if self.model and issubclass(self.model, Word) and not self.model.inline:
            return self.model.word
        return None


@dataclass(eq=False, slots=True)
class Removal(Node):
    """A `remove: true`, which stays in the tree so as to hide what `extends` would bring in."""

    found: bool = False


@dataclass(eq=False, slots=True)
class PatchNode(Node):
    """A variant's patch, which is kept aside until it is asked for."""

    content: Map


@dataclass(eq=False, slots=True)
class Refused(Node):
    """A part of a file whose problem has already been reported."""


def find(node: Node, path: Iterable[str | int]) -> tuple[Node, bool]:
    """Returns the deepest node along a path, and whether that is the path's end."""
    named = None
    for key in path:
        if isinstance(node, PatchNode):
            node = node.content
        if isinstance(node, Map) and node is not named and key == node.word:
            named = node
        elif isinstance(node, Map) and key in node.entries:
            node = node.entries[key]
        elif isinstance(node, Items) and isinstance(key, int) and 0 <= key < len(node.items):
            node = node.items[key]
        else:
            return node, False
    return node, True


def children_of(node: Node) -> Iterable[tuple[Any, Node]]:
    """Returns the nodes directly beneath one with their keys. Keys that are references count as nodes too."""
    match node:
        case Items():
            return enumerate(node.items)
        case ListEdit():
            return node.steps
        case PatchNode():
            return children_of(node.content)
        case Map():
            return [*node.entries.items(), *((key.value, key) for key in node.refs)]
    return ()


def plain(node: Node) -> Any:
    """Returns a typed node as ordinary lists and dictionaries."""
    match node:
        case Value():
            return node.value
        case Items():
            return [plain(item) for item in node.items]
        case Map():
            data = {key: plain(child) for key, child in node.entries.items()}
            if node.extends:
                data["extends"] = node.extends.value
            return {node.word: data} if node.word else data
        case ListEdit():
            return {edit: plain(step) for edit, step in node.steps}
        case PatchNode():
            return plain(node.content)
        case Removal():
            return {"remove": True}
    return None
