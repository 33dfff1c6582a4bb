"""A folder of mods: finding them, loading those that work, and starting new ones."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from pathlib import Path
from textwrap import dedent, indent

from derelict.catalog import ContentError, Place, Problem
from derelict.catalog.sources import read_file
from derelict.core.text_files import decode_text
from derelict.session.content import Content, load_content
from derelict.session.mod_template import SCHEMA_FILE, SCHEMA_LINE, new_mod
from derelict.session.rule_sets import Encounter
from derelict.session.try_encounter import all_encounters


def load_working(mods: Sequence[Path]) -> tuple[Content, dict[Path, list[Problem]]]:
    """Returns the content with every mod that works, in order, and the problems of each that is left out."""
    try:
        return load_content(*mods), {}
    except ContentError:
        content = load_content()
    broken: dict[Path, list[Problem]] = {}
    # One mod may need a later one, so those left out are tried again whenever another has come in.
    waiting = list(mods)
    while waiting:
        mod = waiting.pop(0)
        try:
            content = load_content(*(one for one in mods if one == mod or one in content.mods))
        except ContentError as error:
            broken[mod] = error.problems
        else:
            waiting, broken = [*waiting, *broken], {}
    return content, broken


def encounters(content: Content) -> dict[str, tuple[Encounter, Place]]:
    """Returns every encounter, those of options and scenarios included, and where it was last written."""
    catalogs = {key: content.catalog.patched(patch) for key, patch in all_encounters(content).items()}
    return {
        key: (catalog.value.encounters[key], catalog.place_of(("encounters", key)))
        for key, catalog in catalogs.items()
    }


def start_mod(folder: Path) -> Path:
    """Starts a new mod in the folder of mods, under a name that is free."""
    mod = next(path for name in _numbered("my_mod") if not (path := folder / name).exists())
    new_mod(mod)
    return mod


def copy_encounter(content: Content, key: str, mod: Path) -> Path:
    """Write an encounter into a mod's folder under a new id, as it is written, and give the new file."""
    known = encounters(content)
    original, place = known[key]
    stem = "my_" + re.sub(r"\W", "_", key)
    copy = next(one for one in _numbered(stem) if one not in known and not (mod / f"{one}.yaml").exists())
    file = mod / f"{copy}.yaml"
    name = json.dumps(f"{original.name[:190]} (copy)", ensure_ascii=False)
    own = [f"name: {name}", f"count: {original.count or 1}"]
    head = f"{SCHEMA_LINE}\n" * (mod / SCHEMA_FILE).exists() + f"encounters:\n  {copy}:\n"

    def write(lines: list[str]) -> None:
        file.write_text(head + indent("\n".join([*own, *lines, ""]), "    "), encoding="utf-8")

    write([line for line in _block_at(place).splitlines() if not line.startswith(("name:", "count:"))])
    if not _is_copy(original, copy, content.mods if mod in content.mods else (*content.mods, file)):
        # It is put together from several places, or leans on files of its own mod.
        write([f"extends: {json.dumps(key, ensure_ascii=False)}"])
    return file


def _numbered(stem: str) -> Iterator[str]:
    return (stem if number == 1 else f"{stem}_{number}" for number in count(1))


def _block_at(place: Place) -> str:
    """Returns the lines that are indented under a key."""
    later = decode_text(read_file(place.path)).splitlines()[place.line :]
    margin = " " * place.column
    return dedent(
        "\n".join(takewhile(lambda line: line.startswith(margin) or not line.strip(), later))
    ).rstrip()


def _is_copy(original: Encounter, key: str, mods: Sequence[Path]) -> bool:
    try:
        copy = load_content(*mods).definitions.encounters[key]
    except ContentError:
        return False
    return copy.model_dump(exclude={"name", "count"}) == original.model_dump(exclude={"name", "count"})
