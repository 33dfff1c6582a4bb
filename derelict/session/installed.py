"""Finds mods on this computer, without loading them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from derelict.catalog import Mod
from derelict.catalog.loading import read_mod
from derelict.catalog.problems import Report
from derelict.catalog.sources import SCRATCH_PREFIXES, YAML_SUFFIXES, outer_file
from derelict.core.rulebook import ModInfo
from derelict.session.home import home
from derelict.session.rule_sets import Root


def mods_folder() -> Path:
    return home() / "mods"


def installed(folder: Path) -> list[Path]:
    """Lists the mods in a folder, where each folder, zip and YAML file is one."""
    mods = [
        path
        for path in folder.glob("*")
        if not path.name.startswith((*SCRATCH_PREFIXES, "__"))
        and (path.is_dir() or path.suffix.lower() in (*YAML_SUFFIXES, ".zip"))
    ]
    return sorted(mods, key=lambda path: (path.name.casefold(), path.name))


def look_at(path: Path) -> Mod:
    """Reads a mod for its manifest, whatever mistakes it has."""
    return read_mod(Root, path, Report(), [], None)


def remember(mods: Iterable[ModInfo]) -> None:
    """Notes where some mods lie, since a save does not say."""
    known = _remembered()
    roots = known | {mod.id: mod.root for mod in mods if Path(mod.root).is_absolute()}
    if roots != known:
        with suppress(OSError):
            _notes().parent.mkdir(parents=True, exist_ok=True)
            _notes().write_text(json.dumps(roots), encoding="utf-8")


def root_of(key: str) -> str | None:
    """Returns where the files of the mod with an id are: where it last was, or else among the installed."""
    if (root := _remembered().get(key)) and (Path(root).is_dir() or outer_file(Path(root, "any")).is_file()):
        return root
    return next(
        (str(mod.root.resolve()) for mod in map(look_at, installed(mods_folder())) if mod.id == key), None
    )


def _notes() -> Path:
    return home() / "cache" / "mods.json"


def _remembered() -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json(_notes().read_bytes())
    except (OSError, ValueError):
        return {}
