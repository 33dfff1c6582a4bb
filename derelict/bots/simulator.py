"""Many games by one bot, summed up."""

import hashlib
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from derelict.bots import BOTS
from derelict.bots.workers import map_in_workers
from derelict.core import Event, Order, Setup
from derelict.core.events import RuleFired
from derelict.script.rule_set import RuleSet
from derelict.session.content import load_content
from derelict.session.game import Game

LAST_ROUND = 200
MOST_ORDERS = 100_000
"""Stops a bot that a mod's free action has sent round in circles."""
OUTCOMES = ("victory", "withdrawal", "defeat", "unfinished")

_content = cache(load_content)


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
    content = _content(*mods)
    began = time.process_time()
    game = Game.start(content, setup._replace(seed=seed))
    flips: Counter[str] = Counter()
    fired: Counter[str] = Counter()
    rules = content.rule_set_for(setup.scenario)
    _count(rules, game.opening[1], flips, fired)
    orders = 0
    for _, events in bot_orders(game, bot):
        _count(rules, events, flips, fired)
        orders += 1
    spent = time.process_time() - began
    return GameResult(
        outcome=game.outcome or "unfinished",
        rounds=min(game.round, LAST_ROUND),
        honor=sum(game.honor),
        losses=sum(model.is_marine for model in game.view().fallen),
        orders=orders,
        cpu_seconds=spent,
        flips=flips,
        fired=fired,
        digest=game.digest(),
    )


def _count(rules: RuleSet, events: list[Event], flips: Counter[str], fired: Counter[str]) -> None:
    for event in events:
        if type(event) is RuleFired:
            fired[event.path] += 1
        elif encounter := rules.encounter_found(event):
            flips[encounter] += 1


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
    orders: int = 0
    cpu_seconds: float = 0
    digest: str = ""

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
        self.orders += result.orders
        self.cpu_seconds += result.cpu_seconds
        self.digest = hashlib.sha256((self.digest + result.digest).encode()).hexdigest()[:16]

    def as_json(self) -> dict[str, Any]:
        middle = median(self.rounds.elements())
        return {
            "games": self.outcomes.total(),
            "outcomes": {outcome: self.outcomes[outcome] for outcome in OUTCOMES},
            "rounds": {"median": int(middle) if middle == int(middle) else middle, "max": max(self.rounds)},
            "orders": self.orders,
            "cpu_seconds": round(self.cpu_seconds, 3),
            "encounters": dict(sorted(self.flips.items())),
            "digest": self.digest,
        }
