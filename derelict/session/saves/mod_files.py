"""A save names a mod's picture as `mod:ID/art/bell.png`, so that it can be shared and shows no folder."""

from collections.abc import Callable, Iterable
from pathlib import Path, PurePath
from typing import Any

from derelict.catalog.sources import ASSET_SUFFIXES
from derelict.core.rulebook import ModInfo
from derelict.session import installed

from .formats import Document

PREFIX = "mod:"


def to_stored(part: Document, mods: tuple[ModInfo, ...]) -> Document:
    """Adds the mods to a part of a save, and takes their folders out of it."""
    # One mod's folder may lie inside another's.
    nearest_first = sorted(mods, key=lambda mod: -len(mod.root))
    owners = set()

    def portable(text: str) -> str:
        for mod in (mod for mod in nearest_first if PurePath(text).is_relative_to(mod.root)):
            owners.add(mod)
            return f"{PREFIX}{mod.id}/{PurePath(text).relative_to(mod.root).as_posix()}"
        return text

    listed = [{**mod._asdict(), "root": PREFIX + mod.id} for mod in mods]
    stored: Document = _with_paths(part | {"mods": listed}, portable) if mods else part
    installed.remember(owners)
    return stored


def from_stored(save: Document, loaded: Iterable[ModInfo]) -> tuple[Document, tuple[ModInfo, ...]]:
    """Returns a save's content and mods, with the paths that their files have on this computer."""
    roots: dict[str, str | None] = {mod.id: mod.root for mod in loaded}
    ids = [mod["id"] for mod in save.get("mods", ())]

    def local(text: str) -> str:
        for key in (
            key for key in ids if text.startswith(f"{PREFIX}{key}/") and ".." not in PurePath(text).parts
        ):
            if key not in roots:
                roots[key] = installed.root_of(key)
            if root := roots[key]:
                return str(Path(root, text.removeprefix(f"{PREFIX}{key}/")))
        return text

    content, mods = _with_paths([save["content"], save.get("mods", ())], local)
    return content, tuple(
        ModInfo(
            mod["id"], mod["name"], mod["version"], roots.get(mod["id"]) or mod["root"], tuple(mod["fonts"])
        )
        for mod in mods
    )


def _with_paths(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_paths(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_with_paths(item, change) for item in value]
    return change(value) if isinstance(value, str) and value.lower().endswith(ASSET_SUFFIXES) else value
