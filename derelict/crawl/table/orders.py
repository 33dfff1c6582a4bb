"""What a player can say under these rules: the shared orders, and these."""

from dataclasses import field

from derelict.core import Order, Shape
from derelict.core.orders import *  # noqa: F403
from derelict.core.orders import Action, Words
from derelict.core.questions import SeatOrder


class Move(Action):
    verb = "move"
    walks = True
    to: int


class Melee(Action):
    verb = "melee"
    target: str


class Burst(Action):
    """Two shots of rapid fire."""

    verb = "burst"
    target: str | int
    second: str | int
    weapon: str

    def words(self) -> Words:
        targets = (self.target,) if self.second == self.target else (self.target, self.second)
        return self.model, *targets, "with", self.weapon


class Command(Order):
    """Spend a command point. The next question is what the model does with its action."""

    verb = "command"
    model: str


class GiveItem(Order):
    """Hand an item to a marine of another squad."""

    verb = "give"
    least_words = 3
    is_gift = True
    model: str
    item: str
    to: str


class GivePoint(SeatOrder):
    """Hand a command point to another squad. The text has the two players' numbers."""

    verb = "share"
    is_gift = True
    to: int

    def words(self) -> Words:
        return str(self.seat + 1), str(self.to + 1)


class Focus(Order):
    """Spend an action or a command point to add one to a die."""

    verb = "focus"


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


class Seal(Order):
    """Keep the crossing, and lay the link or the dead end instead."""

    verb = "seal"
    shapes: tuple[Shape, ...] = field(compare=False)


FOCUS = Focus()
