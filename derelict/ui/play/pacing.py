"""How long each event stays on show."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Generic, NamedTuple, Protocol, cast

from derelict.core import ENEMIES, PASS, AnyModel, Event, QuestionKind, events
from derelict.session.game import Game
from derelict.session.rule_driver import RuleDriver

from .generics import T_co, V, V_contra

STEP = 0.065
ENEMY_TURN = 5.75
"""The most seconds that an enemy turn may take at the default speed, apart from its pauses for the fallen."""
DEATH, INTRODUCTION, BREAKOUT = 2.0, 1.4, 1.0
WATCHED = 1.7
"""A contest takes this many times as long in the enemy turn, when nobody has just aimed it."""
TELLING, FIGHTING, FILLER = 0.5, 1.0, 1.8
"""The powers to which a turn's squeeze is raised: for a wound or a pause, another roll, and all else."""
STEPS = 10_000
FRAME = 1 / 60
"""Each question can lose this much to the frame in which it comes up."""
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
        # A person's turn as the brood has no length, so each of its orders gets the whole budget.
        self._left = ENEMY_TURN if view.rulebook.keeps_secrets else self._left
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
        """Squeeze events into their share of the turn. The less that one tells, the more it gives up."""
        every, room = now + later, self._left * (1 - reserve)
        gives = _gives(every)
        wanted = dict.fromkeys(filter(None, gives), 0.0)
        for one, give in zip(every, gives, strict=True):
            if give:
                wanted[give] += one.seconds

        def is_too_long(step: int) -> bool:
            return bool(sum(seconds * (step / STEPS) ** give for give, seconds in wanted.items()) > room)

        squeeze = bisect_left(range(1, STEPS + 1), True, key=is_too_long) / STEPS
        fitted = [
            one._replace(seconds=one.seconds * squeeze**give) for one, give in zip(now, gives, strict=False)
        ]
        spent = sum(one.seconds for one, give in zip(fitted, gives, strict=False) if give)
        self._left = max(0, self._left - spent - FRAME)
        return fitted


def _gives(timed: list[TimedEvent]) -> list[float]:
    """List how readily each event gives up its time. A death and the contest that led to it give up none."""
    gives: list[float] = []
    last_contest = None
    for one in timed:
        match one.event:
            case events.Killed() if is_loss(one.event):
                gives.append(0)
                if last_contest is not None:
                    gives[last_contest] = 0
            case events.Contested():
                last_contest = len(gives)
                gives.append(FIGHTING)
            case events.Hurt(model=model) if model.side >= 0 and last_contest is not None:
                gives[last_contest] = min(gives[last_contest], TELLING)
                gives.append(FIGHTING)
            case events.Rolled(purpose="threat"):
                gives.append(FIGHTING)
            case _:
                gives.append(TELLING if one.is_pause else FILLER)
    return gives


def is_loss(event: Event) -> bool:
    """Tell whether an event is the death of a marine, or of anyone else on the players' side."""
    return isinstance(event, events.Killed) and event.model.side >= 0


def rest_of_enemy_turn(game: Game) -> Iterator[Event]:
    """Yield what would follow if nobody reacted. It is played on a copy, and only its length is used."""
    run = RuleDriver.at(game.moment)
    # A rule that fails here is reported if the game itself comes to it.
    with suppress(Exception):
        for _ in range(MOST_QUESTIONS):
            if (question := run.question) is None or question.kind == QuestionKind.TURN:
                return
            yield from run.answer(PASS if PASS in question.orders else question.orders[0])
            yield from run.go_on(stop_at=["opening"])


def usual_seconds(event: Event) -> float:
    """Return the seconds on show of an event that both rule sets have."""
    match event:
        case events.Rolled():
            return ROLLS[event.purpose]
        case events.StageBegan():
            return STAGES.get(event.stage, 0)
    return SECONDS.get(type(event), 0)
