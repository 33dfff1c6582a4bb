"""The whole game, the brood's view of it, and the view that both sides share."""

from dataclasses import dataclass, field

from derelict.core import copier
from derelict.core import state as shared
from derelict.tactical.definitions.cards import Side
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.view import View


@dataclass(slots=True)
class BroodView(View):
    """The brood's view of a mission: no command or psi points, and its own cards as the `hand`."""

    values: dict[str, int] = field(default_factory=dict)
    reserves: dict[str, int] = field(default_factory=dict)
    notes: dict[str, int] = field(default_factory=dict)
    """What the brood remembers of its plans. It may change these, and they are kept with the game."""


@dataclass(slots=True)
class PublicView(View):
    """What both sides may know. It has no `hand`, and as many command and psi points as there could be."""

    marine_cards: int = 0
    """How many the marines hold. `enemy_cards` counts the brood's."""

    def view(self) -> "PublicView":
        return _copy_public_view(self)


@dataclass(slots=True)
class ScreenView(PublicView):
    """The public view, with the secrets of the sides that a screen may show just now."""

    hidden: tuple[Side, ...] = ()
    values: dict[str, int] = field(default_factory=dict)
    reserves: dict[str, int] = field(default_factory=dict)
    brood_hand: tuple[str, ...] = ()

    def view(self) -> "ScreenView":
        return _copy_screen_view(self)


@dataclass(slots=True)
class Transient(shared.Transient):
    """What the tactical rules keep between one rest and the next."""

    arrivals: list[str] = field(default_factory=list)
    """The models of the blip that has just converted."""
    raised: dict[str, int] = field(default_factory=dict)
    """What cards have added to the blips that are converting."""
    verb: str = ""
    """The action that cards are being offered for."""


@dataclass(slots=True)
class State(shared.BaseState[Model], View):
    """A whole mission: the marines' view, and the blips, decks and plans that it hides."""

    stack: tuple[int, ...] = ()
    used_blips: tuple[int, ...] = ()
    values: dict[str, int] = field(default_factory=dict)
    """The value of each blip in play."""
    reserves: dict[str, int] = field(default_factory=dict)
    """The leader and the special units that are yet to come."""
    notes: dict[str, int] = field(default_factory=dict)
    """What the brood remembers of its plans."""
    brood_hand: tuple[str, ...] = ()
    decks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    discards: dict[str, tuple[str, ...]] = field(default_factory=dict)
    cards_played: int = 0
    """How many cards both sides have played in this turn."""
    plans_made: int = 0
    """How many plans the brood has made in this turn."""
    brood_is_scripted: bool = False
    """A situation gives the brood's orders."""
    delegated_in: int = 0
    """The last turn that a person left the automatic brood to finish."""
    transient: Transient = field(default_factory=Transient, compare=False)

    @property
    def brood_is_automatic(self) -> bool:
        """Whether the brood answers for itself just now."""
        is_delegated = self.enemy_turn and self.delegated_in == self.turn
        return not self.brood_is_scripted and (self.rulebook.brood_seat is None or is_delegated)

    def copy(self) -> "State":
        twin = _copy(self)
        twin.transient = Transient()
        return twin

    def brood_view(self) -> BroodView:
        view = _as_brood_view(self)
        view.notes, view.command, view.command_spent = self.notes, 0, 0
        view.commanded = None
        view.hand, view.enemy_cards, view.holding = self.brood_hand, len(self.hand), False
        view.replace_psi(lambda model: 0)
        return view

    def mark(self) -> int:
        total = self.streams["dice"] + self.reveals * 131 + self.serial * 8191 + self.turn * 524287
        total += self.command * 17 + len(self.blips) * 127 + len(self.barriers) * 61 + len(self.hand) * 7
        for model in self.models.values():
            total = total * 31 + model.at * 211 + model.facing * 29 + model.actions * 5 + model.overwatch
        return total % 0xFFFFFB


_copy, _as_brood_view = copier(State), copier(BroodView)
_copy_public_view, _copy_screen_view = copier(PublicView), copier(ScreenView)
