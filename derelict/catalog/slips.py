"""Finds definitions in a mod that are valid, but probably do not do what was meant."""

from collections.abc import Iterator
from functools import cache

from derelict.catalog.names import fold, one_slip_from
from derelict.catalog.nodes import Map, Node, PatchNode, Value, children_of
from derelict.catalog.problems import Problem, quote
from derelict.catalog.schema import required_keys


def slips(built_in: Map, mod: Map, whole: Map) -> Iterator[Problem]:
    """Yields a warning for each misspelt change, and each new definition that one of ours swallows."""
    names_in = cache(lambda tree: set(_names_in(tree)))
    for ours, key, theirs in _definitions(built_in, mod, built_in):
        if isinstance(original := ours.entries.get(key), Map):
            if _looks_new(key, theirs) and (kept := _inherited(original, theirs)):
                yield Problem(
                    theirs.place,
                    f"the game has a {quote(key)} already, so this is merged into it, and gets its "
                    f"{kept[0]} too. Give yours another id, or to change ours, add 'extends: {key}'.",
                )
        elif _must_be_named(theirs):
            is_used = key in names_in(mod) or key in names_in(whole)
            if not is_used and (meant := one_slip_from(key, ours.entries)):
                yield Problem(theirs.place, f"nothing uses {quote(key)}. Did you mean to change '{meant}'?")


def _definitions(ours: Map, theirs: Map, root: Map) -> Iterator[tuple[Map, str, Map]]:
    """Yields each definition of a mod, those in its patches too, with our table of the same kind."""
    for key, node in theirs.entries.items():
        if not isinstance(node, Map):
            continue
        if theirs.model is None:
            yield ours, key, node
            for patch in (one for one in node.entries.values() if isinstance(one, PatchNode)):
                yield from _definitions(root, patch.content, root)
        elif isinstance(table := ours.entries.get(key), Map):
            yield from _definitions(table, node, root)


def _must_be_named(node: Map) -> bool:
    """Tells whether a definition stays out of play unless another names it."""
    if node.model is None:
        return False
    chance = node.entries.get(node.model.by_chance_key)
    return node.model.must_be_named or (isinstance(chance, Value) and chance.value == 0)


def _looks_new(key: str, node: Map) -> bool:
    """Tells whether a definition is written as a whole one, and not as a change to a few values."""
    assert node.model
    if node.extends:
        return fold(node.extends.value) != key
    required = required_keys(node.model)
    if "name" not in node.entries or not all(one in node.entries for one in required):
        return False
    in_play = {name: child for name, child in node.entries.items() if name not in node.model.looks}
    return len(in_play) > 1 or any(name in required or _is_table(child) for name, child in in_play.items())


def _inherited(ours: Map, theirs: Map) -> list[str]:
    """Lists the parts of our definition that count in play, and that the mod's says nothing about."""
    assert ours.model
    found = []
    for key, node in ours.entries.items():
        own = theirs.entries.get(key)
        if key not in ours.model.looks and own is None:
            found.append(f"`{key}`")
        elif isinstance(node, Map) and isinstance(own, Map) and _is_table(node):
            found += [f"{quote(name)} under `{key}`" for name in node.entries if name not in own.entries]
    return found


def _is_table(node: Node) -> bool:
    return isinstance(node, Map) and node.model is None


def _names_in(root: Node) -> Iterator[str]:
    """Yields all the text in a tree that could name a definition."""
    waiting = [root]
    for node in waiting:
        waiting += [child for _, child in children_of(node)]
        if isinstance(node, Value) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, Map) and node.extends:
            yield fold(node.extends.value)
