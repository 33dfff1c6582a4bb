"""What the players choose before a game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

MOST_PLAYERS = 4
MOST_SEATS = MOST_PLAYERS + 1
"""The brood's seat comes after those of the marines' players."""
SEEDS = 1_000_000
"""A seed that the game picks is below this."""
DEFAULTS = {
    "scenarios": "recon",
    "squads": "line",
    "enemies": "brood",
    "difficulties": "normal",
    "hulks": "classic",
}
Outcome = Literal["victory", "withdrawal", "defeat"]
Asking = Literal["attacked", "sighted", "never"]
BROODS = AUTOMATIC, PERSON = "automatic", "person"
"""Who plays the brood."""


class BadSetup(ValueError):
    """A game was asked for with something that is not loaded, or not allowed."""


class Seat(NamedTuple):
    """One player's choices before a game. What is left empty is the squad's default."""

    squad: str = DEFAULTS["squads"]
    models: tuple[str, ...] = ()
    """Unit ids in marching order, front first, specialists included."""
    names: tuple[str, ...] = ()
    doctrine: str | None = None
    team: int | None = None
    ask: Asking = "attacked"
    """When the player is offered a command point in the enemy turn."""


class MarinesResult(NamedTuple):
    """How the marines fared in one game of a match."""

    outcome: Outcome
    survivors: int
    kills: int
    rounds: int


class Setup(NamedTuple):
    """All that the players choose before a game."""

    seats: tuple[Seat, ...] = (Seat(),)
    scenario: str = DEFAULTS["scenarios"]
    options: tuple[str, ...] = ()
    """Every optional rule in force, the scenario's own included."""
    enemies: str = DEFAULTS["enemies"]
    difficulty: str = DEFAULTS["difficulties"]
    seed: int = 0
    hulk: str = DEFAULTS["hulks"]
    brood: str = AUTOMATIC
    first_game: MarinesResult | None = None
    """In the second game of a match, the result to beat."""


class GameChoices(NamedTuple):
    """A game as it is asked for, in the arguments of `Game.new`."""

    players: int = 1
    scenario: str = DEFAULTS["scenarios"]
    options: Sequence[str] = ()
    no_options: Sequence[str] = ()
    squads: Sequence[str] = ()
    enemies: str = DEFAULTS["enemies"]
    difficulty: str = DEFAULTS["difficulties"]
    seed: int | None = None
    hulk: str = DEFAULTS["hulks"]
    brood: str = AUTOMATIC
