"""What a player can say under these rules: the shared orders, and these."""

from dataclasses import field

from derelict.core import DIRECTION_NAMES, Order
from derelict.core.orders import *  # noqa: F403
from derelict.core.orders import Action, Words


class Step(Action):
    """The order to move a model or a blip to the next square."""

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


class Turn(Action):
    """The order to turn a model on its square."""

    verb = "turn"
    facing: int

    def words(self) -> Words:
        return self.model, DIRECTION_NAMES[self.facing]


class DoorAction(Action):
    """The base of the orders that work the door on a square."""

    least_words = 1
    door: int


class Open(DoorAction):
    verb = "open"


class Close(DoorAction):
    verb = "close"


class TargetedAction(Action):
    """The base of the orders that name one target."""

    least_words = 1
    target: str


class Assault(TargetedAction):
    verb = "assault"


class Lift(TargetedAction):
    """The order to pick a turret up."""

    verb = "lift"


class Reset(TargetedAction):
    """The order to put a turret back on overwatch."""

    verb = "reset"


class Drop(TargetedAction):
    verb = "drop"


class Reload(TargetedAction):
    """The order to reload the weapon that `target` names."""

    verb = "reload"


class Give(Action):
    """The order to hand a carried object to the model ahead."""

    verb = "give"
    to: str
    object: str


class SetDown(Action):
    """The order to set a carried turret up on a square."""

    verb = "set_down"
    walks = True
    at: int
    facing: int
    object: str

    def words(self) -> Words:
        return self.model, self.at, DIRECTION_NAMES[self.facing], self.object


class Convert(Action):
    """The order to turn a blip into the enemies that it stands for."""

    verb = "convert"


class Command(Order):
    """The order to have a marine act on command points alone, so that he finishes nobody."""

    verb = "command"
    model: str


class Release(Order):
    """The order to let the commanded marine pay with his own points again."""

    verb = "release"


class HandOver(Order):
    """The order to let another player go on. You can be handed the turn again."""

    verb = "hand"
    seat: int

    def words(self) -> Words:
        return (str(self.seat + 1),)


class PlayCard(Order):
    verb = "play"
    card: str
    is_worth_it: bool = field(default=True, compare=False)
    """What the card's own advice says, from what its holder knows."""


class BuyCard(Order):
    """The order to draw one more card, for a command point."""

    verb = "draw"


class Delegate(Order):
    """The order to let the automatic brood play the rest of the brood's turn."""

    verb = "auto"


DELEGATE = Delegate()
BUY_CARD = BuyCard()
RELEASE = Release()
