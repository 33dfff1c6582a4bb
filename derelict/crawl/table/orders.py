"""What a player can say. `Pass` and `Choose` are common to all rules."""

from dataclasses import dataclass, field

from derelict.core.play import Order
from derelict.core.shapes import Shape

Words = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Action(Order):
    """An order that one model carries out."""

    model: str

    def words(self) -> Words:
        return (self.model,)


@dataclass(frozen=True, slots=True)
class Move(Action):
    verb = "move"
    to: int

    def words(self) -> Words:
        return self.model, self.to


@dataclass(frozen=True, slots=True)
class Leave(Action):
    """Move to an exit, and one step more."""

    verb = "leave"
    least_words = 1
    exit: int

    def words(self) -> Words:
        return self.model, self.exit


@dataclass(frozen=True, slots=True)
class Melee(Action):
    verb = "melee"
    target: str

    def words(self) -> Words:
        return self.model, self.target


@dataclass(frozen=True, slots=True)
class Shoot(Action):
    verb = "shoot"
    target: str | int
    """A piece's id, or a square for a weapon that is aimed at one."""
    weapon: str

    def words(self) -> Words:
        return self.model, self.target, "with", self.weapon


@dataclass(frozen=True, slots=True)
class Burst(Action):
    """Two shots of rapid fire."""

    verb = "burst"
    target: str | int
    second: str | int
    weapon: str

    def words(self) -> Words:
        targets = (self.target,) if self.second == self.target else (self.target, self.second)
        return self.model, *targets, "with", self.weapon


@dataclass(frozen=True, slots=True)
class Overwatch(Action):
    verb = "overwatch"


@dataclass(frozen=True, slots=True)
class Guard(Action):
    verb = "guard"


@dataclass(frozen=True, slots=True)
class Unjam(Action):
    verb = "unjam"
    owner: str
    """Whose weapon it is."""

    def words(self) -> Words:
        return (self.model,) if self.owner == self.model else (self.model, self.owner)


@dataclass(frozen=True, slots=True)
class Use(Action):
    verb = "use"
    source: str
    """A token's id, or the model's own for an action that its unit or the scenario gives it."""
    action: str
    label: str = field(default="", compare=False)
    free: bool = field(default=False, compare=False)

    def words(self) -> Words:
        return self.model, self.source, self.action


@dataclass(frozen=True, slots=True)
class Command(Order):
    """Spend a command point. The next question is what the model does with its action."""

    verb = "command"
    model: str

    def words(self) -> Words:
        return (self.model,)


@dataclass(frozen=True, slots=True)
class Focus(Order):
    verb = "focus"


@dataclass(frozen=True, slots=True)
class Hold(Order):
    """Decline, and do not be asked again in this turn."""

    verb = "hold"


@dataclass(frozen=True, slots=True)
class EndTurn(Order):
    verb = "end"


@dataclass(frozen=True, slots=True)
class Place(Order):
    """One way to lay the tile that was drawn."""

    verb = "place"
    least_words = 1
    number: int
    via: str
    """"buffer", "crossing", or nothing for a tile that is joined directly."""
    shapes: tuple[Shape, ...] = field(compare=False)
    """What would be laid, the drawn tile last."""

    def words(self) -> Words:
        return (str(self.number), "after", self.via) if self.via else (str(self.number),)


@dataclass(frozen=True, slots=True)
class Seal(Order):
    """Keep the crossing, and lay the link or the dead end instead."""

    verb = "seal"
    shapes: tuple[Shape, ...] = field(compare=False)


END_TURN = EndTurn()
FOCUS = Focus()
HOLD = Hold()
