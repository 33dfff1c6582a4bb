"""The whole game: the view, and what is hidden from it."""

from dataclasses import dataclass, field, fields
from operator import attrgetter

from derelict.core.dice import Dice, Stream
from derelict.core.play import Event
from derelict.crawl.table.view import View, unshared

LEADER = 0
"""The value of the blip that is the enemy leader."""
UNLISTED = ""
"""Lies in a situation's deck under the draws that it lists."""


class Unscripted(Exception):
    """A situation needed a die or a draw that it does not list."""


@dataclass(slots=True)
class Passing:
    """What only matters between one rest and the next. It is never copied or saved."""

    events: list[Event] = field(default_factory=list)
    ambushes: int = 0
    """How many ambushes are under way."""
    kindled: list[str] | None = None
    """Ambushers that a flame has placed, and that wait until it has burnt them."""
    running: list[str] = field(default_factory=list)
    """The chain of rules that led here."""
    effects: int = 0
    is_ending: bool = False


@dataclass(slots=True)
class State(View):
    streams: dict[str, int] = field(default_factory=dict)
    tile_deck: tuple[str, ...] = ()
    token_deck: tuple[str, ...] = ()
    out_of_game: tuple[str, ...] = ()
    """Tokens that came from the deck and will not return to it."""
    supply: tuple[int, ...] = ()
    pool: tuple[int, ...] = ()
    used_blips: tuple[int, ...] = ()
    faces: dict[str, str] = field(default_factory=dict)
    """The encounter of each face-down token."""
    values: dict[str, int] = field(default_factory=dict)
    """The value of each blip in play."""
    reserves: dict[str, int] = field(default_factory=dict)
    """The special enemies not yet bought."""
    queue: tuple[str, ...] = ()
    """The enemies or blips that have yet to act in this stage."""
    serial: int = 0
    reveals: int = 0
    """Counts rolls, draws, flips and looks, which undo never crosses."""
    tiles_laid: int = 0
    service_ways: bool = True
    stacked_dice: Dice = ()
    """Faces that come up before any is rolled."""
    scripted: bool = False
    """Every die and draw must have been stacked, and nothing is shuffled."""
    passing: Passing = field(default_factory=Passing, compare=False)

    def copy(self) -> "State":
        return State(*unshared(_values(self)))

    @property
    def under_attack(self) -> bool:
        """In the enemy turn or an ambush, when overwatch fires."""
        return self.enemy_turn or self.passing.ambushes > 0

    def emit(self, event: Event) -> None:
        event.apply(self)
        self.passing.events.append(event)

    def new_id(self, prefix: str) -> str:
        self.serial += 1
        return f"{prefix}{self.serial}"

    def roll(self, count: int) -> Dice:
        self.reveals += 1
        stacked, self.stacked_dice = self.stacked_dice[:count], self.stacked_dice[count:]
        if len(stacked) == count:
            return stacked
        if self.scripted:
            raise Unscripted(f"too few dice: a roll of {count} found {len(stacked)} left")
        stream = Stream(self.streams["dice"])
        dice = stacked + stream.roll(count - len(stacked))
        self.streams["dice"] = stream.state
        return dice

    def chance(self, name: str) -> Stream:
        """A stream for one shuffle or pick, split off the named one."""
        self.reveals += 1
        stream = Stream(self.streams[name])
        split = Stream(stream.next())
        self.streams[name] = stream.state
        return split


_values = attrgetter(*[one.name for one in fields(State) if one.name != "passing"])
