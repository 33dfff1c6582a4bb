from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from derelict.catalog.building import Builder, check_references
from derelict.catalog.layering import Inheritance, Merger
from derelict.catalog.manifest import Mod
from derelict.catalog.nodes import Items, Map, Node, PatchNode, Removal, Value, find
from derelict.catalog.problems import ContentError, Place, Problem, Report
from derelict.catalog.schema import KeyPath, Schema, walk

M = TypeVar("M", bound=Schema)


class Catalog(Generic[M]):
    """Valid content, which remembers where each part of it was written. `load` makes one."""

    def __init__(
        self,
        layered: Map,
        warnings: list[Problem],
        report: Report,
        base: "Catalog[M] | None" = None,
        removed: bool = False,
    ) -> None:
        self.warnings = warnings
        self.mods: list[Mod] = base.mods if base else []
        """The mods in the order in which they were layered."""
        self._layered = layered
        self._patched: dict[tuple[PatchNode, ...], Catalog[M]] = {}
        self._inheritance: Inheritance = Inheritance(report, base._inheritance if base else None)
        self._builder: Builder = Builder(report, base._builder if base else None)
        tree = self._inheritance.resolve(layered)
        assert isinstance(tree, Map)
        self._tree = tree
        self.value: M = self._builder.root(tree)
        # What a patch leaves alone was checked before, but a removed definition may be missed anywhere.
        checked = None if removed else base
        check_references(tree, checked._builder.values if checked else (), report)
        # Cross-checks may count on valid content.
        self._valid: bool = not report.problems and (base is None or base._valid)
        models = walk(self.value, checked._model_ids if checked else ()) if self._valid else ()
        self._checkers = [(path, model) for path, model in models if type(model).faults is not Schema.faults]
        self._cross_check(self._checkers, report)
        if self._valid and checked:
            self._recheck_mentions(checked, report)

    def _cross_check(self, models: Iterable[tuple[KeyPath, Schema]], report: Report, note: str = "") -> None:
        for path, model in models:
            for keys, message in model.faults(self.value):
                report.add(self.place_of((*path, *keys)), message + note)

    def _recheck_mentions(self, base: "Catalog[M]", report: Report) -> None:
        """Checks again the definitions that a patch leaves alone, but that name one which it changes."""
        for table in (kind for kind in self._tree.entries.values() if isinstance(kind, Map)):
            for key in table.changed:
                untouched = [
                    (path, model)
                    for path, model in base._mentions.get(key, ())
                    if base._builder.values.get(find(self._tree, path)[0]) is model
                    and not model.survives_patches
                ]
                self._cross_check(untouched, report, f" (with the patch at {table.place})")

    def place_of(self, path: Sequence[str | int]) -> Place:
        """Returns where the value at a path of YAML keys was written, or else the nearest thing above it."""
        return find(self._tree, path)[0].place

    def patched(self, paths: Sequence[tuple[str, ...]]) -> "Catalog[M]":
        """Returns this content with the patches at these paths laid on in order. Absent ones are skipped."""
        nodes = [find(self._tree, path) for path in paths]
        patches = tuple(
            node for node, found in nodes if found and isinstance(node, PatchNode) and node.content.entries
        )
        if not patches:
            return self
        if patches not in self._patched:
            report = Report()
            catalog = self._apply(patches, report)
            if report.problems:
                raise ContentError(report.problems)
            self._patched[patches] = catalog
        return self._patched[patches]

    def _apply(self, patches: Sequence[PatchNode], report: Report) -> "Catalog[M]":
        merger, layered = Merger(late=True), self._layered
        for patch in patches:
            layered = merger.maps(layered, patch.content)
        removed = any(_removes_definition(patch.content) for patch in patches)
        return Catalog(layered, self.warnings, report, self, removed)

    def try_patches(self, report: Report) -> None:
        # A cross-check that fails without any patch would be told again for each.
        told = {problem.message for problem in report.problems} if self._valid else set()
        for patch in self._builder.patches:
            if patch.content.entries:
                trial = Report(lost=report.lost)
                catalog = self._apply([patch], trial)
                problems = [problem for problem in trial.problems if problem.message not in told]
                if not trial.problems:
                    self._patched[patch,] = catalog
                if patch.place.path in self.mod_files or not self.mod_files:
                    report.problems += problems
                else:
                    # The mod still works in every game that does not have this patch of ours.
                    note = f" A game that has the patch at {patch.place} will not start."
                    self.warnings += [Problem(problem.place, problem.message + note) for problem in problems]

    @cached_property
    def mod_files(self) -> set[Path]:
        return {path for mod in self.mods for path in mod.files}

    def place_in_mod(self, path: Sequence[str | int]) -> Place | None:
        """Returns where a mod wrote the value at a path, or the nearest thing above it that one changed."""
        places = (self.place_of(path[:length]) for length in range(len(path), 1, -1))
        return next((place for place in places if place.path in self.mod_files), None)

    @cached_property
    def _mentions(self) -> dict[str, list[tuple[KeyPath, Schema]]]:
        """For each id, the models with cross-checks that name it."""
        mentions: dict[str, list[tuple[KeyPath, Schema]]] = {}
        for path, model in self._checkers:
            for name in _ids_named(find(self._tree, path)[0]):
                mentions.setdefault(name, []).append((path, model))
        return mentions

    @cached_property
    def _model_ids(self) -> set[int]:
        return {id(value) for value in self._builder.values.values()}


def _removes_definition(node: Map) -> bool:
    """Tells whether a patch removes an id of some kind, and not just a part of one."""
    return any(
        isinstance(child, Removal) or (node.model and isinstance(child, Map) and _removes_definition(child))
        for child in node.entries.values()
    )


def _ids_named(node: Node) -> set[str]:
    """Returns the references in a model's own fields."""
    found: list[Node] = []
    for child in node.entries.values() if isinstance(node, Map) else ():
        found += (
            child.items if isinstance(child, Items) else child.refs if isinstance(child, Map) else [child]
        )
    return {one.value for one in found if isinstance(one, Value) and one.ref}
