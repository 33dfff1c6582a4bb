"""Content as a tree in which everything knows its place.

Nodes never change once made, so layers share them, and a node's identity says that it is untouched.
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


@dataclass(eq=False, slots=True)
class Items(Node):
    """A YAML list."""

    items: list[Node]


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
        case PatchNode():
            return plain(node.content)
        case Removal():
            return {"remove": True}
    return None
