"""How an enemy chooses where to go and whom to attack."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from derelict.catalog import AllOf, Id, KeyPath, Many, Mention, suggest
from derelict.script import Condition
from derelict.script.words import Scoped

if TYPE_CHECKING:
    from derelict.script import BaseDefinitions

Sought = Annotated[Id, Mention(("units", "encounters", "statuses"))]
PREFERENCES = ("nearest", "hurt", "isolated", "bearer", "leader", "objectives")
WARDS = ("home", "leader", "objectives")
PATIENCE = 3


class Behaviour(Scoped):
    """What an enemy does in place of walking at the nearest marine."""

    if_: AllOf[Condition] = ()
    """It behaves like this only while all of these hold."""
    prefers: Many[Sought] = ()
    """Whom or what it goes for, the first that it can: nearest, hurt, isolated, bearer (of an item), leader,
    objectives, or the id of a unit, a status or an encounter. For a token it ignores the marines."""
    keeps_away: int = Field(default=0, ge=0, le=20)
    """It backs off to this range once a turn, if it can still shoot from there. With no gun it stays."""
    takes_cover: bool = False
    """Once it has attacked, it moves out of the marines' sight."""
    waits_for: int = Field(default=0, ge=0, le=10)
    """It stays out of sight until so many enemies have gathered, itself included."""
    avoids_overwatch: bool = False
    """It takes a longer way that overwatch covers less of."""
    guards: Sought | None = None
    """It stays by this until a marine comes near or it is hurt: home (where it came aboard), leader,
    objectives, or the id of a unit or an encounter."""
    flees: bool = False
    """It runs from the marines, and fights only when it is cornered."""
    draws_fire: bool = False
    """It acts before the other enemies, and you are asked before overwatch is spent on it."""
    patience: int | None = Field(default=None, ge=1, le=10)
    """After holding back for so many turns without attacking, it comes on like any other. Otherwise 3."""

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        pieces = definitions.kinds_of_piece
        for key, names, known in (
            ("prefers", self.prefers, [*PREFERENCES, *pieces, *definitions.status_ids]),
            ("guards", filter(None, [self.guards]), [*WARDS, *pieces]),
        ):
            for name in (name for name in names if name not in known):
                yield (key,), f"'{name}' is nothing that an enemy {key}.{suggest(name, known)}"
