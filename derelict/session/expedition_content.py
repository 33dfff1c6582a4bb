"""The content of one expedition, which its save keeps, so that it goes on without its mods."""

from abc import ABC, abstractmethod

from derelict.core.rulebook import ModInfo
from derelict.expedition import boarding
from derelict.expedition.state import ExpeditionState, Wreck
from derelict.session.content import Content
from derelict.session.rule_sets import NOT_SAVED, Root
from derelict.session.saves.contents import written
from derelict.session.saves.formats import Document

UNUSED = NOT_SAVED | {"commendations"}


class ExpeditionContent(ABC):
    """The definitions as the ship knows them, and as each wreck's patches change them."""

    def __init__(self, definitions: Root, mods: tuple[ModInfo, ...]) -> None:
        self.definitions, self.mods = definitions, mods

    @abstractmethod
    def of_wreck(self, wreck: Wreck) -> Root: ...

    @abstractmethod
    def stored(self) -> Document:
        """The definitions, and for each wreck those that differ. A removed one is `null`."""


class LoadedContent(ExpeditionContent):
    """The content of an expedition that was started in this run of the program."""

    def __init__(self, content: Content, state: ExpeditionState) -> None:
        super().__init__(content.definitions, content.mod_infos)
        self._catalog = content.catalog
        self._paths = {one.id: boarding.patch_paths(content.definitions, state, one) for one in state.chart}

    def of_wreck(self, wreck: Wreck) -> Root:
        return self._patched(wreck.id)

    def _patched(self, wreck: str) -> Root:
        return self._catalog.patched([(*path, "patch") for path in self._paths[wreck]]).value

    def stored(self) -> Document:
        wrecks = {wreck: self._changes(self._patched(wreck)) for wreck in self._paths}
        return {"definitions": written(self.definitions, UNUSED), "wrecks": wrecks}

    def _changes(self, patched: Root) -> Document:
        changes: Document = {}
        for kind, table in patched.tables_by_kind().items():
            plain = getattr(self.definitions, kind)
            changed: Document = {key: written(one) for key, one in table.items() if one is not plain.get(key)}
            if kind not in UNUSED and (
                changed := dict.fromkeys(key for key in plain if key not in table) | changed
            ):
                changes[kind] = changed
        return changes


class SavedContent(ExpeditionContent):
    """The content of an expedition as its save holds it."""

    def __init__(self, stored: Document, mods: tuple[ModInfo, ...]) -> None:
        super().__init__(Root.model_validate(stored["definitions"]), mods)
        self._stored = stored

    def stored(self) -> Document:
        return self._stored

    def of_wreck(self, wreck: Wreck) -> Root:
        plain, changes = self._stored["definitions"], self._stored["wrecks"][wreck.id]
        tables = {kind: plain.get(kind, {}) | changed for kind, changed in changes.items()}
        kept = {
            kind: {key: one for key, one in table.items() if one is not None}
            for kind, table in tables.items()
        }
        return Root.model_validate(plain | kept)
