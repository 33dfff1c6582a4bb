"""Everything that can happen under these rules: the shared events, and these."""

from typing import Literal

from derelict.core import Blip, Event
from derelict.core.events import *  # noqa: F403
from derelict.core.events import Contested, Displaced, ModelChanged
from derelict.tactical.definitions.cards import Side
from derelict.tactical.table.pieces import Cloud, Model, Object
from derelict.tactical.table.view import View

# Models and blips


class Turned(ModelChanged[Model]): ...


class Reloaded(ModelChanged[Model]): ...


class PsiSpent(ModelChanged[Model]):
    points: int


class Fell(Displaced[Model]):
    """A model fell down a ladder or a hole. With no deck below, it stays where it is and dies."""


class Removed(Event):
    """A model is taken off, though it is not killed: a turret that is lifted, or a stalker that mutates."""

    model: Model

    def apply(self, view: View) -> None:
        view.take_model(self.model)


class PiecesChanged(Event):
    """Many pieces changed at once, as when they get their points or the status phase clears them."""

    models: tuple[Model, ...] = ()
    blips: tuple[Blip, ...] = ()

    def apply(self, view: View) -> None:
        view.models.update([(model.id, model) for model in self.models])
        view.blips.update([(blip.id, blip) for blip in self.blips])


class BlipDestroyed(Event):
    blip: Blip
    value: int

    def apply(self, view: View) -> None:
        del view.blips[self.blip.id]


class BlipInspected(Event):
    blip: Blip
    value: int

    def apply(self, view: View) -> None:
        view.inspected[self.blip.id] = self.value


class KillsCounted(Event):
    kills: int
    leader_dead: bool

    def apply(self, view: View) -> None:
        view.kills, view.leader_dead = self.kills, self.leader_dead


# Objects and markers


class ObjectMoved(Event):
    """An object was picked up, handed over, dropped or pushed."""

    object: Object

    def apply(self, view: View) -> None:
        view.objects[self.object.id] = self.object


class ObjectRemoved(Event):
    object: Object

    def apply(self, view: View) -> None:
        del view.objects[self.object.id]


class Flamed(Event):
    squares: tuple[int, ...]
    weapon: str

    def apply(self, view: View) -> None:
        view.flames |= dict.fromkeys(self.squares, self.weapon)
        view.scorched = tuple(dict.fromkeys(view.scorched + self.squares))


class CloudLeft(Event):
    cloud: Cloud

    def apply(self, view: View) -> None:
        view.clouds += (self.cloud,)


class WardRaised(Event):
    """A psion raised a barrier on a square."""

    at: int

    def apply(self, view: View) -> None:
        view.wards += (self.at,)


class HoleOpened(Event):
    at: int

    def apply(self, view: View) -> None:
        view.holes += (self.at,)


class MarkersRemoved(Event):
    def apply(self, view: View) -> None:
        view.flames, view.clouds, view.wards = {}, (), ()


# The order of play


class CommandChanged(Event):
    command: int
    spent: int
    cause: Literal["drawn", "spent", "gained", "lost", "lapsed"]

    def apply(self, view: View) -> None:
        view.command, view.command_spent = self.command, self.spent
        if not (self.command or view.rulebook.keeps_secrets):
            view.commanded = None


class Commanded(Event):
    """A marine began to act on command points alone. With no marine, that has ended."""

    model: str | None

    def apply(self, view: View) -> None:
        view.commanded = self.model


class FreeShotChanged(Event):
    model: str | None

    def apply(self, view: View) -> None:
        view.free_shot = self.model


class SeatChanged(Event):
    player: int
    ended: tuple[int, ...] = ()

    def apply(self, view: View) -> None:
        view.player, view.ended, view.commanded = self.player, self.ended, None


class HoldingChanged(Event):
    """The marines chose to be asked only about urgent reactions, or that choice lapsed."""

    holding: bool

    def apply(self, view: View) -> None:
        view.holding = self.holding


class HonorEarned(Event):
    reason: str
    points: int

    def apply(self, view: View) -> None:
        view.honor += ((self.reason, self.points),)


# Cards


class CardDrawn(Event):
    side: Side
    card: str
    """This is empty for a card of the brood's, which is secret."""

    def apply(self, view: View) -> None:
        if self.side == "marines":
            view.hand += (self.card,)
        else:
            view.enemy_cards += 1


class CardBought(Event):
    def apply(self, view: View) -> None:
        view.bought_card_in = view.turn


class CardDiscarded(Event):
    side: Side
    card: str

    def apply(self, view: View) -> None:
        if self.side == "marines":
            view.hand = without(view.hand, self.card)
        else:
            view.enemy_cards -= 1


class CardPlayed(CardDiscarded):
    def apply(self, view: View) -> None:
        super().apply(view)
        view.pending += (self.card,)


class CardSettled(Event):
    """The latest card takes effect, or is cancelled."""

    card: str
    cancelled: bool

    def apply(self, view: View) -> None:
        view.pending = view.pending[:-1]


def without(hand: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]


# Dice and narration, which change nothing


class Struck(Contested):
    """Dice were rolled against a number: for a shot, flame, plasma, a storm, a burst gun, or a door."""

    needs: int = 6


class Assaulted(Contested):
    """Two models rolled in an assault. The attacker's score comes first."""

    scores: tuple[int, int] = (0, 0)


class Rerolled(Event):
    model: str
    """Who has it rolled again."""
    cause: Literal["parry", "guard"]
    was: int
    now: int


class SaveRolled(Event):
    model: Model
    die: int
    needs: int


class Burst(Event):
    """A model's weapon blew up, and caught these squares."""

    model: Model
    squares: tuple[int, ...]


class BlipsWasted(Event):
    """The brood lost points of a blip, for which there was no room or no model left."""

    points: int
