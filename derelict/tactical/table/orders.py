"""What a player can say under these rules: the shared orders, and these."""

from dataclasses import dataclass, field

from derelict.core.grid import DIRECTION_NAMES
from derelict.core.orders import *  # noqa: F403
from derelict.core.orders import Action, Words
from derelict.core.questions import Order


@dataclass(frozen=True, slots=True)
class Step(Action):
    verb = "step"
    walks = True
    to: int
    facing: int | None = None
    """An enemy's free turn, just before or after."""

    def words(self) -> Words:
        return self.model, self.to, *(("facing", DIRECTION_NAMES[self.facing]) if self.facing else ())


class Climb(Step):
    verb = "climb"
    least_words = 1


class Leap(Step):
    verb = "leap"
    least_words = 1


@dataclass(frozen=True, slots=True)
class Turn(Action):
    verb = "turn"
    facing: int

    def words(self) -> Words:
        return self.model, DIRECTION_NAMES[self.facing]


@dataclass(frozen=True, slots=True)
class Open(Action):
    verb = "open"
    least_words = 1
    door: int

    def words(self) -> Words:
        return self.model, self.door


@dataclass(frozen=True, slots=True)
class Close(Action):
    verb = "close"
    least_words = 1
    door: int

    def words(self) -> Words:
        return self.model, self.door


@dataclass(frozen=True, slots=True)
class Aimed(Action):
    least_words = 1
    target: str

    def words(self) -> Words:
        return self.model, self.target


class Assault(Aimed):
    verb = "assault"


class Lift(Aimed):
    """Pick a turret up."""

    verb = "lift"


class Reset(Aimed):
    """Put a turret back on overwatch."""

    verb = "reset"


class Drop(Aimed):
    verb = "drop"


class Reload(Aimed):
    """The target is the weapon."""

    verb = "reload"


@dataclass(frozen=True, slots=True)
class Give(Action):
    verb = "give"
    to: str
    object: str

    def words(self) -> Words:
        return self.model, self.to, self.object


@dataclass(frozen=True, slots=True)
class SetDown(Action):
    verb = "set_down"
    walks = True
    at: int
    facing: int
    object: str

    def words(self) -> Words:
        return self.model, self.at, DIRECTION_NAMES[self.facing], self.object


class Convert(Action):
    """The model is a blip."""

    verb = "convert"


@dataclass(frozen=True, slots=True)
class HandOver(Order):
    """Let another player go on. You can be handed the turn again."""

    verb = "hand"
    seat: int

    def words(self) -> Words:
        return (str(self.seat + 1),)


@dataclass(frozen=True, slots=True)
class PlayCard(Order):
    verb = "play"
    card: str
    is_worth_it: bool = field(default=True, compare=False)
    """What the card's own advice says, from what its holder knows."""

    def words(self) -> Words:
        return (self.card,)


@dataclass(frozen=True, slots=True)
class BuyCard(Order):
    """Draw one more card, for a command point."""

    verb = "draw"


BUY_CARD = BuyCard()
