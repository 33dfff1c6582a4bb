"""Loads the built-in content and the mods into a catalog."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from derelict.catalog import manifest
from derelict.catalog.building import Builder
from derelict.catalog.catalog import Catalog, M
from derelict.catalog.fitting import Fitter
from derelict.catalog.layering import Inheritance, Merger
from derelict.catalog.manifest import Manifest, Mod, in_load_order, release_of
from derelict.catalog.new_ids import Release, keep_apart, leave_out_what_needs_the_removed
from derelict.catalog.nodes import Map, Node, Value, children_of
from derelict.catalog.problems import ContentError, Place, Problem, Report, quote
from derelict.catalog.reading import read
from derelict.catalog.schema import Schema
from derelict.catalog.slips import slips
from derelict.catalog.sources import BadFile, open_source
from derelict.core.disk_cache import DiskCache
from derelict.core.memory import collector_paused


@collector_paused()
def load(
    schema: type[M],
    layers: Sequence[Path],
    builtin: int = 0,
    release: Release | None = None,
    cache: DiskCache | None = None,
) -> Catalog[M]:
    """Layers files, folders and zips in order, or raises `ContentError` with every problem in them.

    The first `builtin` layers may be overridden silently; others that clash get a warning.
    A `cache` keeps those first layers as they were read. All is validated and cross-checked each time.
    """
    read_built_in = partial(_read_built_in, schema, layers[:builtin])
    built_in, warnings = cache.get(read_built_in) if cache else read_built_in()
    report = Report()
    mods = [read_mod(schema, Path(layer), report, warnings, release) for layer in layers[builtin:]]
    for mod in mods:
        if mod.made_for != manifest.FIRST_RELEASE:
            _flag_braces(mod.content)
    # Whatever else is wrong with a mod may only follow from these.
    unmet = Report()
    mods, tree = in_load_order(mods, unmet), built_in
    if release:
        warnings += keep_apart(built_in, mods, release, unmet)
    if unmet.problems:
        raise ContentError(report.problems + unmet.problems)
    earlier_mods: set[Path] = set()

    def warn(key: Any, under: Node, over: Node) -> None:
        if under.place.path in earlier_mods and under.place != over.place and not is_required(under, over):
            message = f"{quote(key)} is also set by another mod, at {under.place}. This one wins."
            warnings.append(Problem(over.place, message))

    def is_required(under: Node, over: Node) -> bool:
        first, second = (
            next(mod for mod in reversed(mods) if node.place.path in mod.files) for node in (under, over)
        )
        return first.id in second.requires

    for mod in mods:
        tree = Merger(warn).maps(tree, mod.content)
        earlier_mods.update(mod.files)
    if release:
        warnings += leave_out_what_needs_the_removed(tree, built_in, mods, release)
    catalog: Catalog[M] = Catalog(tree, warnings, report)
    catalog.mods = mods if builtin else []  # With nothing built in, all layers count as our own.
    catalog.try_patches(report)
    if report.problems:
        raise ContentError(report.problems)
    warnings += [problem for mod in mods for problem in slips(built_in, mod.content, tree)]
    return catalog


def _read_built_in(schema: type[Schema], layers: Sequence[Path]) -> tuple[Map, list[Problem]]:
    report = Report()
    warnings: list[Problem] = []
    trees = [read_mod(schema, Path(layer), report, warnings, None).content for layer in layers]
    if report.problems:  # These are never cached, since a file that cannot be read now may be next time.
        raise ContentError(report.problems)
    tree = _merge_all(trees or [Map(Place(Path()), {}, schema)])
    _flag_braces(tree)
    return tree, warnings


def read_mod(
    schema: type[Schema], path: Path, report: Report, warnings: list[Problem], release: Release | None
) -> Mod:
    """Reads and types the files of one layer, and takes its manifest out of them."""
    mod, own = Mod(path, path, Map(Place(path), {}, schema)), Report()
    try:
        source = open_source(path)
        mod.root, mod.files = source.root, source.yaml_files(warnings)
    except BadFile as error:
        report.add(Place(path), str(error))
        return mod
    fitter = Fitter(schema, own, source)
    fitted = [
        fitter.record(node, schema, file.name) for file in mod.files for node in read(source, file, own)
    ]
    documents = [document for document in fitted if isinstance(document, Map)]
    for node in [document.entries.pop(manifest.KEY, None) for document in documents]:
        if isinstance(node, Map) and mod.written:
            own.add(node.place, f"a mod has one manifest, and this one's is at {mod.written.place}.")
        elif isinstance(node, Map):
            mod.written, built = node, Builder(own).build(Inheritance(own).resolve(node), manifest.KEY)
            mod.manifest = built if isinstance(built, Manifest) else None
    if release and (newer := _newer_release(mod, release)):
        # Its other problems are probably words that this release lacks.
        message = f"this mod is made for release {newer}, but the game is {release.number}. Update the game."
        report.add(mod.place_of("made_for"), message)
        return mod
    report.include(own)
    mod.content = _merge_all(documents) if documents else mod.content
    return mod


def _flag_braces(node: Node) -> bool:
    """Sets the `braces_flag` of each model that holds a text with a brace, and tells whether any does."""
    if isinstance(node, Value):
        return isinstance(node.value, str) and ("{" in node.value or "}" in node.value)
    has_brace = False
    for _, child in children_of(node):
        has_brace |= _flag_braces(child)
    if has_brace and isinstance(node, Map) and node.model and node.model.braces_flag:
        node.entries.setdefault(node.model.braces_flag, Value(node.place, True))
    return has_brace


def _newer_release(mod: Mod, release: Release) -> str | None:
    written = mod.written.entries.get("made_for") if mod.written else None
    with suppress(ValueError):
        if isinstance(written, Value) and release_of(written.value) > release_of(release.number):
            return str(written.value)
    return None


def _merge_all(documents: list[Map]) -> Map:
    """Merges by halves, since one at a time would copy the growing tables once for each file."""
    if len(documents) == 1:
        return documents[0]
    half = len(documents) // 2
    return Merger().maps(_merge_all(documents[:half]), _merge_all(documents[half:]))
