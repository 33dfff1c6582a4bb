"""Which of a pad's controls is which button: the player's own mappings, and the pads that have none."""

import re
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from derelict.core.text_files import decode_text
from derelict.session.home import home

FILE = "gamecontrollerdb.txt"
MOST_MEGABYTES = 4
PLATFORMS = {"win32": "windows", "darwin": "mac os x"}
PLATFORM = re.compile(r",\s*platform:([^,]*)")
"""Pyglet takes no notice of this field, though one pad has other numbers on each system."""
GUID = re.compile(r"[0-9a-f]{32}")
FIELD = re.compile(r"(platform|crc|hint|type|face|sdk[<>]=):.*|[+-]?\w+:([+-]?[ab]\d{1,4}~?|h\d\.\d{1,2})?|")
UNMAPPED = re.compile(r"Warning: \w+\(name=(.*)\) \(GUID: (\w+)\) has no controller mappings\. [^\n]*\Z")
"""Pyglet's warning. Under Linux it has a second line, which says that it has guessed a mapping."""


def drop_other_systems_mappings() -> None:
    """Arcade gives pyglet the mappings of every system, and the last for a pad would be used on them all."""
    from pyglet.input import controller

    known = controller.mapping_list  # type: ignore[attr-defined]
    known[:] = [line for line in known if not _is_for_another_system(line)]


def _is_for_another_system(line: str) -> bool:
    named = PLATFORM.search(line.lower())
    return named is not None and named[1].strip() != PLATFORMS.get(sys.platform, "linux")


def add_own_mappings() -> str:
    """Put the mappings of the player's file before pyglet's. Give a warning if any could not be used."""
    from pyglet.input.controller import add_mappings_from_string

    path = home() / FILE
    try:
        with path.open("rb") as file:
            data = file.read((MOST_MEGABYTES << 20) + 1)
    except FileNotFoundError:
        return ""
    except OSError as error:
        return f"{path} could not be read: {error.strerror}."
    if len(data) > MOST_MEGABYTES << 20:
        return f"{path} is not used, as it is larger than {MOST_MEGABYTES} MB."
    mappings, warning = _mappings_in(path, decode_text(data, "replace"))
    add_mappings_from_string("\n".join(mappings))
    return warning


def _mappings_in(path: Path, text: str) -> tuple[list[str], str]:
    mappings, bad = [], []
    for number, line in enumerate(text.lower().splitlines(), 1):
        guid, *fields = (field.strip() for field in line.split(","))
        if not line.strip() or guid.startswith(("#", "xinput")) or _is_for_another_system(line):
            continue
        if GUID.fullmatch(guid) and fields[1:] and all(map(FIELD.fullmatch, fields[1:])):
            # SDL may put a checksum in the second four digits, where pyglet has zeros.
            mappings.append(",".join([f"{guid[:4]}0000{guid[8:]}", *fields]))
        else:
            bad.append(number)
    more = f" So are {len(bad) - 1} more." * (len(bad) > 1)
    return (
        mappings,
        f"{path}:{bad[0]}: this line is not a pad's mapping, and is skipped.{more}" if bad else "",
    )


def tell_of_unmapped(tell: Callable[[str], object]) -> None:
    """From now on, tell of each pad that has no mapping. Pyglet passes it over with only a warning."""
    usual = warnings.showwarning

    def show(message: Warning | str, *details: Any) -> None:
        if found := UNMAPPED.match(str(message)):
            tell(f"The buttons of “{found[1]}” are not known. Add a line for {found[2]} to {home() / FILE}.")
        usual(message, *details)

    warnings.filterwarnings("always", UNMAPPED.pattern)
    warnings.showwarning = show  # type: ignore[assignment]
