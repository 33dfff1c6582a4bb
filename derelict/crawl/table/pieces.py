"""The pieces. Each is immutable, and replaced when it changes."""

from typing import Literal, NamedTuple

from derelict.core import square_name

Leaving = Literal["exit", "airlock", "staying", "withdrawal"]
"""`staying`: it was aboard at an ending that counts it as out. A `withdrawal` counts toward no goal."""


class Arm(NamedTuple):
    """A weapon in a model's hands."""

    weapon: str
    shots: int | None = None
    jammed: bool = False
    fired_in: int = -1
    """The last turn in which it fired."""

    @property
    def ready(self) -> bool:
        return not self.jammed and self.shots != 0


class Profile(NamedTuple):
    """A model's own numbers, before modifiers."""

    kind: Literal["marine", "enemy", "machine"]
    defense: int
    melee: int
    hits: int
    move: int
    command: int
    unobtrusive: bool


class Model(NamedTuple):
    """A marine, an enemy or a machine in play."""

    id: str
    unit: str
    name: str
    side: int
    at: int
    home: int
    """Where it first came aboard."""
    profile: Profile
    hits: int
    """Hits left."""
    arms: tuple[Arm, ...] = ()
    actions: int = 0
    overwatch: int = 0
    guard: int = 0
    kills: int = 0
    asleep: bool = False
    encounter: str | None = None
    """The encounter that it came from, whose rules it keeps."""
    blip: str | None = None
    """The blip that it came from."""
    left_by: Leaving | None = None
    made: bool = False
    """A rule made its token, which therefore does not go to the discards."""

    @property
    def is_marine(self) -> bool:
        return self.side >= 0 and self.profile.kind == "marine"

    @property
    def jammed(self) -> bool:
        for arm in self.arms:  # noqa: SIM110  (`any` takes four times as long)
            if arm.jammed:
                return True
        return False

    # These are the commonest changes, and `_replace` takes three times as long.

    def moved_to(self, square: int) -> "Model":
        return self._with(_AT, square)

    def with_actions(self, actions: int) -> "Model":
        return self._with(_ACTIONS, actions)

    def with_hits(self, hits: int) -> "Model":
        return self._with(_HITS, hits)

    def with_arms(self, arms: tuple[Arm, ...]) -> "Model":
        return self._with(_ARMS, arms)

    def _with(self, place: int, value: object) -> "Model":
        values: list[object] = list(self)
        values[place] = value
        return tuple.__new__(Model, values)


_AT, _ACTIONS, _HITS, _ARMS = map(Model._fields.index, ("at", "actions", "hits", "arms"))


class Token(NamedTuple):
    """An encounter token, on the table or held as an item."""

    id: str
    at: int | None
    """None while it is held."""
    encounter: str | None = None
    """None while it is face down."""
    hits: int = 0
    holder: str | None = None
    """The id of the model or squad that holds it."""
    switched_on: bool = True
    waiting: bool = False
    """It is face up, but has yet to take effect."""
    seen: bool = False
    objective: bool = False
    made: bool = False
    """A rule made it, so it does not go to the discards."""


class Square(NamedTuple):
    """A square of the floor, as something that a rule can point at."""

    at: int

    @property
    def id(self) -> str:
        return square_name(self.at)


class Unfinished(NamedTuple):
    """An action in a shared turn that waits for its player's answer."""

    seat: int
    model: str
    move: str | None = None
    """The move that paused, in its text form. With none, a command point has bought an action."""
    steps: int = 0
    """How far the move may still go."""


class HeldStatus(NamedTuple):
    """A status that a model has."""

    status: str
    stacks: int = 1
    last_round: int | None = None
    """It wears off as this round ends."""
    giver: str | None = None


class Marker(NamedTuple):
    """The place on the table of an objective or an exit that no laid tile has reached yet."""

    kind: Literal["objective", "exit"]
    at: int


class Honor(NamedTuple):
    """One entry in a squad's score."""

    reason: str
    points: int


class Squad(NamedTuple):
    """One player's command points, kills and honor."""

    seat: int
    doctrine: str | None = None
    began: int = 0
    """How many marines it began with."""
    command: int = 0
    kills: int = 0
    honor: tuple[Honor, ...] = ()
    has_crossing: bool = True
    found_exit: bool = False
    holding: int = -1
    """The turn in which it declined to be asked again."""

    @property
    def id(self) -> str:
        return squad_id(self.seat)

    @property
    def total(self) -> int:
        return sum(honor.points for honor in self.honor)


class Stock(NamedTuple):
    """What anyone may know of the decks, the blip supply and the threat pool: sizes and discards."""

    pool: int = 0
    supply: int = 0
    tiles: int = 0
    tokens: int = 0
    discards: tuple[str, ...] = ()
    buffers: int = 0
    breaches: int = 0
    """How many of the tiles that a breach takes are left in the deck."""


def squad_id(seat: int) -> str:
    return f"squad{seat + 1}"
