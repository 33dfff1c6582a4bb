"""The whole game: the view, and what is hidden from it."""

from dataclasses import dataclass, field

from derelict.core import ENEMY_STAGES, copier
from derelict.core import state as shared
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.view import View

LEADER = 0
"""The value of the blip that is the enemy leader."""


@dataclass(slots=True)
class Transient(shared.Transient):
    """What the Derelict rules keep between one rest and the next."""

    ambushes: int = 0
    """How many ambushes are under way."""
    waiting_ambushers: list[str] | None = None
    """Ambushers that a flame has placed, and that wait until it has burnt them."""
    blow: tuple[str, set[tuple[str, str | None, str]]] | None = None
    """The model that is being hit or pushed, and the owner, piece and name of each rule that heard it."""
    met_by: int | None = None
    """The seat whose doing has just met the goal."""
    newcomers: list[str] = field(default_factory=list)
    """The models and tiles whose `appears` rules have yet to run."""
    exits_reached: list[tuple[int, int]] = field(default_factory=list)
    """The square and the seat of each exit marker that has yet to get the scenario's pieces."""


@dataclass(slots=True)
class State(shared.BaseState[Model], View):
    """A whole game under the Derelict rules: the view, and the decks, tokens and blips that it hides."""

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
    tiles_laid: int = 0
    service_ways: bool = True
    transient: Transient = field(default_factory=Transient, compare=False)

    def copy(self) -> "State":
        twin = _copy(self)
        twin.transient = Transient()
        return twin

    def mark(self) -> int:
        total = self.streams["dice"] + self.reveals * 131 + self.serial * 8191 + len(self.hulk.floor)
        total += self.turn * 524287 + len(self.tokens) * 127 + len(self.barriers) * 61
        for model in self.models.values():
            total = total * 31 + model.at * 211 + model.hits * 29 + model.actions * 5 + model.overwatch
        for squad in self.squads:
            total = total * 31 + squad.command * 17 + len(squad.honor)
        return total % 0xFFFFFB

    @property
    def under_attack(self) -> bool:
        """Tells whether this is the enemy turn or an ambush, when overwatch fires."""
        return self.stage in ENEMY_STAGES or self.transient.ambushes > 0


_copy = copier(State)
