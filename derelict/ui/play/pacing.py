"""How long each event stays on show."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Generic, NamedTuple, Protocol, cast

from derelict.core import ENEMIES, PASS, AnyModel, Event, QuestionKind, events
from derelict.session.game import Game

from .generics import T_co, V, V_contra

STEP = 0.065
ENEMY_TURN = 5.8
"""The most seconds that an enemy turn may take at the default speed, apart from its pauses for the fallen."""
DEATH, INTRODUCTION, BREAKOUT = 2.0, 1.4, 1.0
WATCHED = 1.7
"""A contest takes this many times as long in the enemy turn, when nobody has just aimed it."""
FASTEST_WALK = 0.35
RESERVE = 0.1
"""The share of the time left that is kept back at a question, since its answer may lengthen the turn."""
MOST_QUESTIONS = 30
SECONDS: dict[type[Event], float] = {
    events.Fired: 0.2,
    events.Contested: 0.55,
    events.Hurt: 0.2,
    events.Killed: 0.25,
    events.Departed: 0.35,
    events.Displaced: 0.25,
    events.Jammed: 0.35,
    events.Unjammed: 0.25,
    events.TookOverwatch: 0.04,
    events.TookGuard: 0.04,
    events.ModelPlaced: 0.08,
    events.BlipPlaced: 0.07,
    events.BlipFlipped: 0.3,
    events.BarrierRemoved: 0.25,
    events.DoorMoved: 0.25,
    events.Used: 0.2,
    events.Said: 0.3,
    events.GameEnded: 1.6,
}
ROLLS = {"command": 0.35, "threat": 1.2, "unjam": 0.55, "rule": 0.55}
STAGES = {"opening": 0.3, "enemy_opening": 0.35, "closing": 0.25}


class GameFlow(Protocol[V_contra, T_co]):
    """Tells the play screen how a rule set's events are timed, and which of its models take orders."""

    INTERRUPTIBLE: tuple[str, ...]
    """The kinds of question at which a waiting player's order is given."""

    def is_news(self, happened: Iterable[Event], expected: tuple[type[Event], ...] = ()) -> bool:
        """Tell whether anything happened that should stop a run of orders."""

    def seconds(self, event: Event, view: V_contra, together: bool) -> float:
        """Return how long an event stays on show. The view has it already."""

    def commanded(self, view: V_contra, seat: int | None = None) -> Sequence[AnyModel]:
        """List the models that take orders."""

    def piece_at(self, view: V_contra, square: int) -> T_co | None: ...


class TimedEvent(NamedTuple):
    """An event, and how long it stays on show."""

    event: Event
    seconds: float
    is_pause: bool = False
    """The game stands still for it, until its time is up or a player presses."""


class Pacer(Generic[V]):
    """Times a game's events, and fits each enemy turn into `ENEMY_TURN` however many questions it asks."""

    def __init__(self, flow: GameFlow[V], met: Iterable[str] = ()) -> None:
        self.flow = flow
        self.met = set(met)
        """The kinds of enemy that need no introduction."""
        self._left = ENEMY_TURN

    def timed(
        self, happened: Iterable[Event], view: V, to_come: Iterable[Event] = (), *, together: bool = False
    ) -> list[TimedEvent]:
        """Time some events, advancing the view past them.

        `to_come` is a guess at the rest of the enemy turn. With `together`, marines walk all at once.
        """
        wanted = list(self._wanted(happened, view, self.met, together))
        timed: list[TimedEvent] = []
        for is_enemy, run in groupby(wanted, key=lambda pair: pair[1]):
            stretch = [one for one, _ in run]
            if not is_enemy:
                timed, self._left = timed + stretch, ENEMY_TURN
            elif view.enemy_turn and len(timed) + len(stretch) == len(wanted):
                later = self._wanted(to_come, cast("V", view.view()), set(self.met), False)
                timed += self._fitted(stretch, [one for one, is_enemy in later if is_enemy], RESERVE)
            else:
                timed += self._fitted(stretch, [], 0)
        return timed

    def _wanted(
        self, happened: Iterable[Event], view: V, met: set[str], together: bool
    ) -> Iterator[tuple[TimedEvent, bool]]:
        """Yield each event with the time that it would like, and whether it is in an enemy turn."""
        has_landed = False
        for event in happened:
            event.apply(view)
            one = TimedEvent(event, self.flow.seconds(event, view, together))
            match event:
                case events.ModelPlaced(model=model) if model.side == ENEMIES and model.unit not in met:
                    met.add(model.unit)
                    one = TimedEvent(event, INTRODUCTION, is_pause=True)
                case events.Killed() if is_loss(event):
                    one = TimedEvent(event, DEATH, is_pause=True)
                case events.BlipPlaced() if view.stage == "threat" and not has_landed:
                    has_landed, one = True, TimedEvent(event, BREAKOUT, is_pause=True)
                case events.Contested() if view.enemy_turn:
                    one = one._replace(seconds=one.seconds * WATCHED)
            yield one, view.enemy_turn

    def _fitted(self, now: list[TimedEvent], later: list[TimedEvent], reserve: float) -> list[TimedEvent]:
        """Squeeze events into their share of the turn: walking first, and then all but the deaths."""
        every, room = [one for one in now + later if not is_loss(one.event)], self._left * (1 - reserve)
        walking = sum(one.seconds for one in every if _is_walking(one.event))
        other = sum(one.seconds for one in every) - walking
        hurry = max(FASTEST_WALK, min(1, (room - other) / walking)) if walking else 1
        squeeze = min(1, room / (other + walking * hurry)) if other or walking else 1
        fitted = [
            one
            if is_loss(one.event)
            else one._replace(seconds=one.seconds * squeeze * (hurry if _is_walking(one.event) else 1))
            for one in now
        ]
        self._left = max(0, self._left - sum(one.seconds for one in fitted if not is_loss(one.event)))
        return fitted


def is_loss(event: Event) -> bool:
    """Tell whether an event is the death of a marine, or of anyone else on the players' side."""
    return isinstance(event, events.Killed) and event.model.side >= 0


def _is_walking(event: Event) -> bool:
    return isinstance(event, events.Stepped)


def rest_of_enemy_turn(game: Game) -> Iterator[Event]:
    """Yield what would follow if nobody reacted. It is played on a copy, and only its length is used."""
    game = game.copy()
    # A rule that fails here is reported if the game itself comes to it.
    with suppress(Exception):
        for _ in range(MOST_QUESTIONS):
            if (question := game.question) is None or question.kind == QuestionKind.TURN:
                return
            yield from game.apply(PASS if PASS in question.orders else question.orders[0])


def usual_seconds(event: Event) -> float:
    """Return the seconds on show of an event that both rule sets have."""
    match event:
        case events.Rolled():
            return ROLLS[event.purpose]
        case events.StageBegan():
            return STAGES.get(event.stage, 0)
    return SECONDS.get(type(event), 0)
