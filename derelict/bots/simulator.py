"""Many games by one bot, summed up."""

import hashlib
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from math import inf
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from derelict.bots import BOTS
from derelict.bots.workers import map_in_workers
from derelict.core import ENEMIES, Event, Order, Setup
from derelict.core.events import ModelPlaced, RuleFired, StageBegan
from derelict.script.rule_set import RuleSet
from derelict.session.content import load_content
from derelict.session.game import Game
from derelict.session.rule_sets import rule_set_of

LAST_ROUND = 200
MOST_ORDERS = 100_000
"""Stops a bot that a mod's free action has sent round in circles."""
OUTCOMES = ("victory", "withdrawal", "defeat", "unfinished")
ENDINGS = ("won", "last_boarding_failed", "no_marines", "alarm")
MEDIANS = ("tiles", "rooms", "tokens_flipped", "first_enemy_round", "survivors")

loaded_content = cache(load_content)


class GameResult(NamedTuple):
    """What the simulator keeps of one game."""

    outcome: str
    rounds: int
    honor: int
    losses: int
    """Marines killed."""
    orders: int
    cpu_seconds: float
    flips: Counter[str]
    fired: Counter[str]
    """How often each rule and action ran, by its path."""
    digest: str
    tiles: int
    """Drawn from the deck and laid."""
    rooms: int
    first_enemy_round: float
    """Infinite, if none came."""
    survivors: tuple[int, ...]
    """The marines alive in each squad."""
    service_way: bool
    ending: str = ""
    """How it ended, if it is a whole expedition."""
    boardings: tuple[str, ...] = ()
    """The outcome of each, if it is a whole expedition."""


def bot_orders(game: Game, bot: str, last_round: int = LAST_ROUND) -> Iterator[tuple[Order, list[Event]]]:
    """Let a bot play every seat until the game ends or a round is over."""
    player = BOTS[bot](game.setup.seed)
    for _ in range(MOST_ORDERS):
        question = game.question
        if question is None or game.round > last_round:
            return
        order = player.choose(question, game.view())
        yield order, game.apply(order)


def play_one(mods: tuple[Path, ...], setup: Setup, bot: str, seed: int) -> GameResult:
    content = loaded_content(*mods)
    began = time.process_time()
    game = Game.start(content, setup._replace(seed=seed))
    starting = time.process_time() - began
    result = play_out(game, bot)
    return result._replace(cpu_seconds=starting + result.cpu_seconds)


def play_out(game: Game, bot: str) -> GameResult:
    began = time.process_time()
    tally = _Tally(rule_set_of(game.opening[0].rulebook))
    if any(model.side == ENEMIES for model in game.opening[0].models.values()):
        tally.first_enemy_round = 1
    tally.add(game.opening[1])
    orders = 0
    for _, events in bot_orders(game, bot):
        tally.add(events)
        orders += 1
    spent = time.process_time() - began
    view = game.view()
    tiles, rooms = game.tiles_and_rooms()
    alive = Counter(model.side for model in (*view.models.values(), *view.departed) if model.is_marine)
    return GameResult(
        outcome=game.outcome or "unfinished",
        rounds=min(game.round, LAST_ROUND),
        honor=sum(game.honor),
        losses=sum(model.is_marine for model in view.fallen),
        orders=orders,
        cpu_seconds=spent,
        flips=tally.flips,
        fired=tally.fired,
        digest=game.digest(),
        tiles=tiles,
        rooms=rooms,
        first_enemy_round=tally.first_enemy_round,
        survivors=tuple(alive[seat] for seat in range(len(game.setup.seats))),
        service_way=any(section.kind == "service_way" for section in view.hulk.sections),
    )


@dataclass
class _Tally:
    """What the events of one game add up to."""

    rules: RuleSet
    flips: Counter[str] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)
    round: int = 1
    first_enemy_round: float = inf

    def add(self, events: list[Event]) -> None:
        for event in events:
            if type(event) is RuleFired:
                self.fired[event.path] += 1
            elif type(event) is StageBegan:
                self.round = event.round
            elif type(event) is ModelPlaced and event.model.side == ENEMIES:
                self.first_enemy_round = min(self.first_enemy_round, self.round)
            elif encounter := self.rules.encounter_found(event):
                self.flips[encounter] += 1


def play_many(
    mods: tuple[Path, ...], setup: Setup, bot: str, games: int, jobs: int = 1
) -> Iterator[GameResult]:
    """Yields the games in the order of their seeds, however many processes play them."""
    play, seeds = partial(play_one, mods, setup, bot), range(setup.seed, setup.seed + games)
    return map(play, seeds) if jobs == 1 else map_in_workers(play, seeds, jobs)


@dataclass
class Summary:
    """The totals of many simulated games."""

    outcomes: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    flips: Counter[str] = field(default_factory=Counter)
    samples: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """The values of each of `MEDIANS`."""
    service_ways: int = 0
    orders: int = 0
    cpu_seconds: float = 0
    digest: str = ""
    endings: Counter[str] = field(default_factory=Counter)
    legs: defaultdict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """The outcomes of the expeditions' boardings, leg by leg."""

    @classmethod
    def of(cls, results: Iterable[GameResult]) -> "Summary":
        summary = cls()
        for result in results:
            summary.add(result)
        return summary

    def add(self, result: GameResult) -> None:
        self.outcomes[result.outcome] += 1
        self.rounds[result.rounds] += 1
        self.flips += result.flips
        self.samples["tiles"].append(result.tiles)
        self.samples["rooms"].append(result.rooms)
        self.samples["tokens_flipped"].append(result.flips.total())
        self.samples["first_enemy_round"].append(result.first_enemy_round)
        self.samples["survivors"] += result.survivors if result.outcome == "victory" else ()
        self.service_ways += result.service_way
        self.orders += result.orders
        self.endings.update([result.ending] if result.ending else [])
        for leg, outcome in enumerate(result.boardings):
            self.legs[leg][outcome] += 1
        self.cpu_seconds += result.cpu_seconds
        self.digest = hashlib.sha256((self.digest + result.digest).encode()).hexdigest()[:16]

    def as_json(self) -> dict[str, Any]:
        of_expeditions = {
            "endings": {ending: self.endings[ending] for ending in ENDINGS},
            "legs": [{outcome: leg[outcome] for outcome in OUTCOMES} for leg in self.legs.values()],
        }
        return {
            "games": self.outcomes.total(),
            "outcomes": {outcome: self.outcomes[outcome] for outcome in OUTCOMES},
            "rounds": {"median": _median(self.rounds.elements()), "max": max(self.rounds)},
            "orders": self.orders,
            "cpu_seconds": round(self.cpu_seconds, 3),
            "encounters": dict(sorted(self.flips.items())),
            "digest": self.digest,
            "medians": {name: _median(self.samples[name]) for name in MEDIANS},
            "service_ways": self.service_ways,
            **(of_expeditions if self.endings else {}),
        }


def _median(values: Iterable[float]) -> float | None:
    """Gives a whole number as an int, and None if there are no values or the middle one is infinite."""
    middle = median(list(values) or [inf])
    return None if middle == inf else int(middle) if middle == int(middle) else middle
