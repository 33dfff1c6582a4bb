"""Keeps the ids that the game has gained since a release apart from those of a mod written for it.

Where both chose the same id, the mod keeps it. Ours is renamed in place, with all that refers to it.
"""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from derelict.catalog.layering import stands_alone
from derelict.catalog.manifest import Mod, release_of
from derelict.catalog.names import fold
from derelict.catalog.nodes import Map, Node, PatchNode, Removal, Value, children_of, find
from derelict.catalog.problems import Problem, Report, quote
from derelict.catalog.value_types import RecordType, TableType, TextType, fields_of

IdPath = tuple[str, ...]
"""The keys that lead to a definition, or to a named part of one such as a rule."""


class Release(NamedTuple):
    """The release of the program that is running, and what the earlier ones had."""

    number: str
    ids_in: Callable[[str], Container[IdPath]]
    """Gives the ids that an earlier release had."""
    prefix: str
    """Put before an id of ours that a mod has taken."""

    def knows(self, mod: Mod, path: IdPath) -> bool:
        return release_of(mod.made_for) >= release_of(self.number) or path in self.ids_in(mod.made_for)


class NamedNode(NamedTuple):
    """A definition or a named part, with the table that holds it and the definition that it is in."""

    path: IdPath
    table: Map
    owner: Map | None


def named_in(tree: Map) -> Iterator[NamedNode]:
    """Yields all that has an id in a tree. What a patch names comes last, under the path that it changes."""
    patches: list[PatchNode] = []
    yield from _named_in(tree, (), None, patches)
    for patch in patches:
        yield from _named_in(patch.content, (), None, patches)


def _named_in(node: Map, path: IdPath, owner: Map | None, patches: list[PatchNode]) -> Iterator[NamedNode]:
    assert node.model
    for key, child in node.entries.items():
        match child, fields_of(node.model)[key]:
            case PatchNode() as patch, _:
                patches.append(patch)
            case Map() as table, TableType(key=TextType(folded=True, ref=None), value=RecordType()):
                for name, one in list(table.entries.items()):
                    yield NamedNode((*path, key, name), table, owner)
                    if isinstance(one, Map):
                        yield from _named_in(one, (*path, key, name), owner or one, patches)
            case Map(model=model) as block, _ if model and not block.replaces:
                yield from _named_in(block, (*path, key), owner, patches)


def keep_apart(built_in: Map, mods: list[Mod], release: Release, report: Report) -> list[Problem]:
    """Renames each of our ids that an older mod chose too, and returns a note about each."""
    older = [mod for mod in mods if release_of(mod.made_for) < release_of(release.number)]
    ours = {one.path for one in named_in(built_in)} if older else set()
    taken: dict[IdPath, Mod] = {}
    notes = []
    for mod in older:
        for own, table, owner in named_in(mod.content):
            node, path = table.entries[own[-1]], _as_inherited(own, owner, ours)
            if path not in ours or release.knows(mod, path) or any(path[: len(one)] == one for one in taken):
                continue
            key = f'made_for: "{release.number}"'
            line = f"mod: {{name: My mod, {key}}}"
            change = f"write '{key}' in the manifest" if mod.manifest else f"add this line: {line}"
            since = f"this mod is written for {mod.made_for}, and the game's own {quote(path[-1])} is newer"
            if isinstance(node, Map) and stands_alone(node):
                taken[path] = mod
                notes.append(
                    Problem(node.place, f"{since}, so the two stay apart. To change ours instead, {change}")
                )
            else:
                report.add(node.place, f"{since}. To change it, {change}")
    trees = [built_in, *(mod.content for mod in mods)] if taken else []
    every = {one.path[-1] for tree in trees for one in named_in(tree)}
    for path, first in taken.items():
        name = release.prefix + path[-1]
        while name in every:
            name += "_"
        meaning_ours = [mod for mod in mods if release.knows(mod, path) and not _needs(mod, first, mods)]
        for tree in (built_in, *(mod.content for mod in meaning_ours)):
            _rename(tree, path, name)
    return notes


def leave_out_what_needs_the_removed(
    tree: Map, built_in: Map, mods: list[Mod], release: Release
) -> list[Problem]:
    """Removes our newer definitions that need one which an older mod removes, and returns a note of each."""
    notes = []
    for mod in (mod for mod in mods if release_of(mod.made_for) < release_of(release.number)):
        removals = (one.path for one in named_in(mod.content) if not one.owner)
        gone = [path for path in removals if isinstance(find(tree, path)[0], Removal)]
        newer = [
            one.path
            for one in (named_in(built_in) if gone else ())
            if not (one.owner or release.knows(mod, one.path))
        ]
        for lacked in gone:
            removal = find(tree, lacked)[0]
            for path in newer:
                (table, _), (node, is_found) = find(tree, path[:-1]), find(tree, path)
                if is_found and isinstance(table, Map) and _refers_to(node, path, lacked):
                    table.entries[path[-1]] = removal
                    gone.append(path)
                    message = (
                        f"the game's own {quote(path[-1])} needs {quote(lacked[-1])}, so it is left out too"
                    )
                    notes.append(Problem(removal.place, message))
        for path in (one for one in gone if one in newer):
            _drop_from_tables(tree, path)
    return notes


def _drop_from_tables(tree: Map, path: IdPath) -> None:
    """Takes a definition out of each table that has it as a key, such as the units of an older enemy list."""
    *kinds, key = path
    for table in [node for _, node in _nodes_in(tree) if isinstance(node, Map) and node.refs]:
        kept = [one for one in table.refs if (one.ref, one.value) != (".".join(kinds), key)]
        if len(kept) < len(table.refs):
            table.refs = tuple(kept)
            table.entries = {name: node for name, node in table.entries.items() if name != key}


def _refers_to(definition: Node, path: IdPath, other: IdPath) -> bool:
    *kinds, key = other
    parent = definition.extends if isinstance(definition, Map) else None
    if parent and (*path[:-1], fold(parent.value)) == other:
        return True
    return any(
        find(node.content, other)[1]
        if isinstance(node, PatchNode)
        else isinstance(node, Value)
        and node.value == key
        and (node.ref == ".".join(kinds) or kinds[-1] in node.mentions)
        for _, node in _nodes_in(definition)
    )


def _as_inherited(path: IdPath, owner: Map | None, ours: set[IdPath]) -> IdPath:
    """Returns the path of the part of ours that a part would merge with by way of `extends`."""
    if owner and owner.extends and path not in ours:
        for place in range(1, len(path) - 2):
            if (inherited := (*path[:place], fold(owner.extends.value), *path[place + 1 :])) in ours:
                return inherited
    return path


def _needs(mod: Mod, other: Mod, mods: list[Mod]) -> bool:
    needed = list(mod.requires)
    for key in needed:
        needed += [one for each in mods if each.id == key for one in each.requires if one not in needed]
    return other.id in needed


def _rename(tree: Map, path: IdPath, new: str) -> None:
    *kinds, old = path
    places = [one for one in named_in(tree) if one.path[:-1] == path[:-1]]
    for table in {id(one.table): one.table for one in places}.values():
        table.entries = {new if key == old else key: node for key, node in table.entries.items()}
        for node in table.entries.values():
            if isinstance(node, Map) and node.extends and fold(node.extends.value) == old:
                node.extends = Value(node.extends.place, new)
    for owner in (one.owner for one in places if one.owner):
        # A part is only named from inside its own definition, as by `run` or `lift`.
        for _, value in _values_in(owner):
            value.value = new if value.value == old and value.is_name else value.value
    for keys, value in _values_in(tree):
        is_mention = kinds[-1] in value.mentions and _block_of(tree, keys) == tuple(kinds[:-1])
        if value.value == old and (value.ref == ".".join(kinds) or is_mention):
            value.value = new
    for table in (node for _, node in _nodes_in(tree) if isinstance(node, Map) and node.refs):
        if old in table.entries and new in (key.value for key in table.refs):
            table.entries = {new if key == old else key: node for key, node in table.entries.items()}


def _block_of(tree: Map, keys: IdPath) -> IdPath:
    """Returns the keys of the block at the top of a tree that a value lies in, if that is no table."""
    top = tree.entries[keys[0]]
    return keys[:1] if isinstance(top, Map) and top.model else ()


def _values_in(root: Node) -> Iterator[tuple[IdPath, Value]]:
    return ((keys, node) for keys, node in _nodes_in(root) if isinstance(node, Value))


def _nodes_in(root: Node) -> Iterator[tuple[IdPath, Node]]:
    waiting: list[tuple[IdPath, Node]] = [((), root)]
    for keys, node in waiting:
        yield keys, node
        waiting += [(keys or (str(key),), child) for key, child in children_of(node)]
