"""The ids that each earlier release had, by which a mod written for it is told from ours."""

from functools import cache
from pathlib import Path

from derelict.catalog.manifest import release_of
from derelict.catalog.new_ids import IdPath, Release
from derelict.version import VERSION


@cache
def ids_in(release: str) -> frozenset[IdPath]:
    """Reads the list of the newest release that is no newer than this one, or else of the first."""
    lists = sorted(Path(__file__).parent.glob("*.txt"), key=lambda path: release_of(path.stem))
    chosen = next(
        (path for path in reversed(lists) if release_of(path.stem) <= release_of(release)), lists[0]
    )
    return frozenset(tuple(line.split()) for line in chosen.read_text(encoding="utf-8").splitlines())


RELEASE = Release("{}.{}".format(*release_of(VERSION)), ids_in, prefix="derelict_")
