"""Copies a mod into the folder of mods, without ever replacing one."""

import filecmp
import os
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from derelict.catalog.loading import read_mod
from derelict.catalog.problems import Report
from derelict.catalog.sources import (
    MOST_FILES,
    MOST_MEGABYTES,
    SCRATCH_PREFIXES,
    YAML_SUFFIXES,
    BadFile,
    is_zip,
    open_source,
)
from derelict.session.installed import installed
from derelict.session.rule_sets import Root


def install(mod: Path, folder: Path) -> Path:
    """Returns where the mod lies in the folder, having copied it unless it was there. Raises `BadFile`."""
    for known in installed(folder):
        if mod.resolve().is_relative_to(known.resolve()):
            return known
    if folder.resolve().is_relative_to(mod.resolve()):
        raise BadFile("this folder holds all your mods. Drop one mod.")
    try:
        files = _files_of(mod)
        for place in _places(mod, folder):
            if not place.exists():
                _copy(mod, files, place)
                break
            if all(_is_same(file, place / file.relative_to(mod)) for file in files):
                break
    except OSError as error:
        raise BadFile(f"it could not be copied to {folder}: {error.strerror}.") from None
    return place


def _files_of(mod: Path) -> list[Path]:
    if not (mod.is_dir() or (mod.is_file() and (is_zip(mod) or mod.suffix.lower() in YAML_SUFFIXES))):
        raise BadFile("a mod is a zip, a folder or a YAML file.")
    # A folder that was dropped by mistake may be far too large to list.
    entries = 0
    for _, folders, names in os.walk(mod):
        folders[:] = [name for name in folders if not name.startswith(SCRATCH_PREFIXES)]
        if (entries := entries + len(folders) + len(names)) > MOST_FILES:
            raise BadFile(f"a dropped mod holds at most {MOST_FILES:,} files and folders.")
    source = open_source(mod)
    if not source.yaml_files([]):
        raise BadFile("no file in it has a name that ends in .yaml, so it is not a mod.")
    files = source.all_files([]) if mod.is_dir() else [mod]
    # A link to a picture outside the mod is refused when it loads, so it must not become a file of the mod.
    files = [
        file
        for file in files
        if file.suffix.lower() in YAML_SUFFIXES or file.resolve().is_relative_to(mod.resolve())
    ]
    if sum(file.stat().st_size for file in files) > MOST_MEGABYTES << 20:
        raise BadFile(f"a dropped mod holds at most {MOST_MEGABYTES} MB.")
    return files


def _places(mod: Path, folder: Path) -> Iterator[Path]:
    stem, suffix = (mod.name, "") if mod.is_dir() else (mod.stem, mod.suffix)
    # The folder's list skips names that begin like those of hidden files.
    stem = stem.lstrip(".~#_") or "mod"
    return (folder / (stem + f"_{number}" * (number > 1) + suffix) for number in count(1))


def _copy(mod: Path, files: list[Path], place: Path) -> None:
    """Copy a mod whole or not at all."""
    place.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=place.parent) as scratch:
        draft = Path(scratch, place.name)
        for file in files:
            copy = draft / file.relative_to(mod)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        if mod.is_file() and not is_zip(mod) and _mistakes(draft) > _mistakes(mod):
            raise BadFile("it uses files that lie beside it. Drop the folder that holds them all.")
        draft.rename(place)


def _mistakes(mod: Path) -> int:
    read_mod(Root, mod, report := Report(), [], None)
    return len(report.problems)


def _is_same(file: Path, copy: Path) -> bool:
    return copy.is_file() and filecmp.cmp(file, copy, shallow=False)
