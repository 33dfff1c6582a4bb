"""The pieces. Each is immutable, and replaced when it changes."""

from typing import NamedTuple


class Arm(NamedTuple):
    """A weapon in a model's hands."""

    weapon: str
    shots: int | None = None
    reloads: int = 0
    """How often it has been reloaded."""
    fired_in: int = -1
    """The last turn in which it fired."""


class Model(NamedTuple):
    """A marine, an enemy or a turret on the table, under the tactical rules."""

    id: str
    unit: str
    name: str
    side: int
    at: int
    """Off the floor for an enemy that waits outside an entry."""
    facing: int
    is_marine: bool
    hits: int = 1
    """Wounds left."""
    full_hits: int = 1
    arms: tuple[Arm, ...] = ()
    actions: int = 0
    """Action points left."""
    overwatch: bool = False
    guard: bool = False
    jammed: bool = False
    aim: str | None = None
    """The target of its last action, if that was a shot that can be sustained."""
    streak: int = 0
    """How many shots in a row it has fired at that."""
    psi: int = 0
    power_in: int = -1
    """The last turn in which he used a power."""
    leapt_in: int = -1
    kills: int = 0


class Object(NamedTuple):
    """A thing that lies on a square or is carried, such as a mission's prize or a packed turret."""

    id: str
    kind: str
    at: int | None
    """None while it is carried."""
    holder: str | None = None


class Cloud(NamedTuple):
    """The marker that a plasma grenade leaves."""

    at: int
    weapon: str
