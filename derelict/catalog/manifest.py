"""What a mod says about itself, and the order in which mods must load."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from derelict.catalog.assets import Font
from derelict.catalog.names import Id, fold, suggest
from derelict.catalog.nodes import Map, find
from derelict.catalog.problems import Place, Report, quote
from derelict.catalog.schema import Many, Schema

KEY = "mod"
FIRST_RELEASE = "0.1"
_RELEASE = re.compile(r"v?(\d{1,6})(?:\.(\d{1,6}))?(?:\.(?:\d+|x))?", re.IGNORECASE)


def release_of(version: str) -> tuple[int, int]:
    """Returns the first two numbers of a version. Releases that share them have the same ids."""
    if not (match := _RELEASE.fullmatch(version.strip())):
        raise ValueError(f"{quote(version)} is not the number of a release. Write one such as 0.2.")
    return int(match[1]), int(match[2] or 0)


class Manifest(Schema):
    """What a mod is called, which release it was written for, and which other mods it needs."""

    name: str = Field(min_length=1, max_length=80)
    """What the players see it called."""
    version: str = Field(default="", max_length=40)
    """The mod's own version, in any form."""
    id: Id = Field(default="", max_length=80)
    """What `requires` and saves call it. Otherwise it is the name."""
    author: str = Field(default="", max_length=200)
    """Who made it."""
    text: str = Field(default="", max_length=2000)
    """What it is about."""
    made_for: Annotated[str, AfterValidator(lambda text: "{}.{}".format(*release_of(text)))] = FIRST_RELEASE
    """The release that it was written for. An id that the game gained later is the mod's own."""
    requires: Many[Id] = ()
    """The ids of mods that must be loaded too. It loads after them."""
    fonts: Many[Font] = ()
    """Fonts in the mod's folder, for letters that the game's own font lacks."""


@dataclass(eq=False)
class Mod:
    """One file, folder or zip of content, as it was read."""

    path: Path
    root: Path
    """Its pictures, sounds and fonts are named from this folder."""
    content: Map
    files: list[Path] = field(default_factory=list)
    manifest: Manifest | None = None
    written: Map | None = None
    """The manifest as it stands in its file."""

    @property
    def name(self) -> str:
        path = self.path.absolute().resolve()
        return self.manifest.name if self.manifest else path.name if path.is_dir() else path.stem

    @property
    def id(self) -> str:
        return (self.manifest.id if self.manifest else "") or fold(self.name)

    @property
    def version(self) -> str:
        return self.manifest.version if self.manifest else ""

    @property
    def made_for(self) -> str:
        return self.manifest.made_for if self.manifest else FIRST_RELEASE

    @property
    def requires(self) -> tuple[str, ...]:
        return self.manifest.requires if self.manifest else ()

    def place_of(self, *keys: str | int) -> Place:
        return find(self.written, keys)[0].place if self.written else Place(self.path)


def in_load_order(mods: list[Mod], report: Report) -> list[Mod]:
    """Keeps the given order, except that each mod comes after those that it requires."""
    ids = [mod.id for mod in mods]
    for mod in mods:
        for number, needed in enumerate(mod.requires):
            if needed not in ids:
                hint = suggest(needed, (one for one in ids if one != mod.id)).partition(" Choose from")[0]
                message = f"{quote(mod.name)} requires the mod {quote(needed)}, which is not loaded."
                report.add(
                    mod.place_of("requires", number), message + (hint or " Switch it on, or give it too.")
                )
    ordered: list[Mod] = []
    waiting = mods.copy()
    while waiting:
        pending = {mod.id for mod in waiting}
        ready = next((mod for mod in waiting if pending.isdisjoint(mod.requires)), None)
        if ready is None:
            _report_circle(waiting, report)
            return mods
        ordered.append(ready)
        waiting.remove(ready)
    return ordered


def _report_circle(stuck: list[Mod], report: Report) -> None:
    chain = [stuck[0]]
    while chain.count(chain[-1]) == 1:
        chain.append(next(mod for mod in stuck if mod.id in chain[-1].requires))
    circle = chain[chain.index(chain[-1]) :]
    names = " requires ".join(quote(mod.id) for mod in circle)
    report.add(circle[0].place_of("requires"), f"these mods require each other in a circle: {names}.")
