"""Packs a mod's folder into a zip that can be shared."""

import errno
import zipfile
from collections.abc import Sequence
from pathlib import Path

from derelict.catalog import ContentError, Mod, Place, Problem
from derelict.catalog.sources import YAML_SUFFIXES, BadFile, Source, ZipSource
from derelict.session.installed import installed, look_at, mods_folder
from derelict.session.replacing import replace


def with_requirements(folder: Path, given: Sequence[Path]) -> list[Path]:
    """Lists a mod after those that it requires, which may be given, lie beside it, or be installed."""
    found = [look_at(path) for path in (*given, folder)]
    nearby: list[Mod] | None = None
    for mod in found:
        for key in (key for key in mod.requires if all(one.id != key for one in found)):
            if nearby is None:
                paths = (*installed(folder.resolve().parent), *installed(mods_folder()))
                nearby = [look_at(path) for path in paths if path.resolve() != folder.resolve()]
            found += [one for one in nearby if one.id == key][:1]
    return [*(mod.path for mod in found if mod.path != folder), folder]


def pack(folder: Path, output: Path) -> int:
    """Writes the zip, whole or not at all, and returns how many files it holds."""
    if output.exists() and not zipfile.is_zipfile(output):
        raise FileExistsError(errno.EEXIST, "This is there already, and is not a zip.", str(output))
    home = folder.resolve()
    files = [
        path
        for path in sorted(Source(folder).all_files([]))
        if path.suffix.lower() != ".zip"
        and (path.suffix.lower() in YAML_SUFFIXES or path.resolve().is_relative_to(home))
    ]
    draft = output.with_name(f".{output.name}.part")
    try:
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in files:
                archive.write(path, Path(home.name, path.relative_to(folder)))
        ZipSource(draft)
        replace(draft, output)
    except BadFile as error:
        raise ContentError([Problem(Place(folder), str(error))]) from None
    finally:
        draft.unlink(missing_ok=True)
    return len(files)
