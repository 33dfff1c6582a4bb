"""All that an expedition is between two orders. It is plain data, and is saved as it stands."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from derelict.core import Outcome, Stream
from derelict.core.setup import Asking
from derelict.expedition.definitions.events import Reward

Phase = Literal["chart", "boarding", "debrief", "ship", "event", "over"]
Ending = Literal["won", "last_boarding_failed", "no_marines", "alarm", "abandoned"]
Fate = Literal["out", "withdrew", "picked_up", "dead", "joined"]
MOST_MARINES = 8
MOST_GOING = 5
GEAR_SLOTS = 2


class Stored(BaseModel):
    """A part of an expedition that is saved. A field that it does not know is refused."""

    model_config = ConfigDict(extra="forbid")


class Marine(Stored):
    """One marine of a player's roster, with all that he keeps from one boarding to the next."""

    id: str
    name: str
    unit: str
    face: int
    """The seed of his portrait."""
    joined: int
    """The leg before which he joined, from 0."""
    is_going: bool = True
    wounds: int = 0
    kills: int = 0
    objectives: int = 0
    boardings: int = 0
    experience: int = 0
    perks: list[str] = []
    perk_offer: list[str] = []
    """The perks that he may choose one of now."""
    gear: list[str] = []


class Fallen(Stored):
    """A line of the memorial."""

    marine: Marine
    seat: int
    leg: int
    wreck: str
    """The name of the ship on which he died."""


class Offer(Stored):
    """Something that the store sells."""

    kind: Literal["gear", "recruit"]
    id: str
    price: int


class Player(Stored):
    """One player's marines, honor and store."""

    squad: str
    doctrine: str | None = None
    ask: Asking = "attacked"
    is_bot: bool = False
    marines: list[Marine] = []
    """In marching order."""
    honor: int = 0
    earned: int = 0
    """All the honor that he has gained, which is his score."""
    stash: list[str] = []
    """The gear that no marine carries."""
    store: list[Offer] = []
    vote: str | None = None
    is_ready: bool = False

    @property
    def going(self) -> list[Marine]:
        return [marine for marine in self.marines if marine.is_going]


class Wreck(Stored):
    """One ship on the chart, with the game that boarding it would be."""

    id: str
    """Its leg's number and a letter, such as `2b`."""
    leg: int
    name: str
    text: str
    scenario: str
    hulk: str
    enemies: str
    danger: str | None
    hazard: str | None
    prize: Reward
    event: str | None
    seed: int
    leads_to: list[str] = []


class MarineReport(Stored):
    """What became of one marine on a boarding."""

    marine: Marine
    seat: int
    fate: Fate
    kills: int = 0
    experience: int = 0
    is_promoted: bool = False


class Debrief(Stored):
    """What came of one boarding."""

    wreck: str
    outcome: Outcome
    rounds: int
    marines: list[MarineReport]
    honor: list[list[tuple[str, int]]]
    """By seat, each reason with its points."""
    news: list[str] = []
    """The prize, the alarm and all else that came of it, a line for each."""


class ExpeditionState(Stored):
    """A whole expedition, but for the boarding that is in progress."""

    plan: str
    seed: int
    depth: int = 0
    daily: str | None = None
    """The date, if it is that day's expedition."""
    options: list[str] = []
    """The optional rules that the players bring to the next boarding, such as a shared turn."""
    phase: Phase = "chart"
    ending: Ending | None = None
    players: list[Player] = []
    away: list[Player] = []
    """Those who have left, and may come back to their marines."""
    lead: int = 0
    """The seat that breaks the next tie."""
    chart: list[Wreck] = []
    route: list[str] = []
    """The wrecks boarded so far, the one in progress included."""
    debriefs: list[Debrief] = []
    alarm: int = 0
    coming_adaptations: list[tuple[int, str]] = []
    """Each with the mark of the alarm that brings it."""
    adaptations: list[str] = []
    relics: list[str] = []
    events_met: list[str] = []
    event: str | None = None
    memorial: list[Fallen] = []
    news: list[str] = []
    """What came of the last event."""
    had_bot: bool = False
    serial: int = 0

    def chance(self, name: str) -> Stream:
        """The stream for one purpose on this leg, so that no choice changes what another draw gives."""
        return Stream.named(self.seed, f"{name} {len(self.route)}")

    def wreck(self, key: str) -> Wreck:
        return next(wreck for wreck in self.chart if wreck.id == key)

    @property
    def last_wreck(self) -> Wreck:
        """The wreck that the party is aboard, or has last boarded."""
        return self.wreck(self.route[-1])

    @property
    def next_wrecks(self) -> list[Wreck]:
        if not self.route:
            return [wreck for wreck in self.chart if wreck.leg == 0]
        return [self.wreck(key) for key in self.last_wreck.leads_to]

    @property
    def score(self) -> int:
        return sum(player.earned for player in (*self.players, *self.away))
