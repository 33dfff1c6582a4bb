"""Whole expeditions, played by one bot."""

import hashlib
import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from math import inf
from pathlib import Path
from typing import NamedTuple

from derelict.bots.expedition import EXPEDITION_BOTS
from derelict.bots.simulator import (
    MOST_ORDERS,
    GameResult,
    bot_orders,
    loaded_content,
    play_out,
)
from derelict.bots.workers import map_in_workers
from derelict.core import Order, Seat
from derelict.session.content import Content
from derelict.session.expedition import Expedition


class ExpeditionSetup(NamedTuple):
    """All that the players choose before an expedition."""

    plan: str
    seats: tuple[Seat, ...] = (Seat(),)
    seed: int | None = None
    depth: int = 0

    def start(self, content: Content) -> Expedition:
        return Expedition.start(content, *self)


def orders_to_next_boarding(expedition: Expedition, bot: str) -> Iterator[Order]:
    """Let a bot give every seat's orders until a boarding waits on one, or the expedition is over."""
    player = EXPEDITION_BOTS[bot](expedition.state.seed + len(expedition.state.route))
    for _ in range(MOST_ORDERS):
        question, game = expedition.question, expedition.game
        if question is None or (game and not game.over):
            return
        order = question.orders[0] if game else player.choose(expedition, question.player)
        expedition.apply(order)
        yield order


def play_rounds(expedition: Expedition, bot: str, rounds: int) -> None:
    """Let a bot play so many rounds of boardings, and all that comes before them."""
    while rounds > 0 and not expedition.over:
        list(orders_to_next_boarding(expedition, bot))
        if game := expedition.game:
            first = game.round
            for _, events in bot_orders(game, bot, first - 1 + rounds):
                game.opening[1].extend(events)
            rounds -= max(1, game.round - first + game.over)


def play_one(mods: tuple[Path, ...], setup: ExpeditionSetup, bot: str, seed: int) -> GameResult:
    """Sums the boardings up as if they were one game."""
    content = loaded_content(*mods)
    began = time.process_time()
    expedition = setup._replace(seed=seed).start(content)
    games: list[GameResult] = []
    orders = 0
    while not games or games[-1].outcome != "unfinished":
        orders += len(list(orders_to_next_boarding(expedition, bot)))
        if expedition.game is None:
            break
        games.append(play_out(expedition.game, bot))
    state = expedition.state
    digests = [state.model_dump_json(), *(game.digest for game in games)]
    return GameResult(
        outcome="victory" if state.ending == "won" else "defeat" if state.ending else "unfinished",
        rounds=sum(game.rounds for game in games),
        honor=state.score,
        losses=len(state.memorial),
        orders=orders + sum(game.orders for game in games),
        cpu_seconds=time.process_time() - began,
        flips=sum((game.flips for game in games), Counter()),
        fired=sum((game.fired for game in games), Counter()),
        digest=hashlib.sha256("".join(digests).encode()).hexdigest(),
        tiles=sum(game.tiles for game in games),
        rooms=sum(game.rooms for game in games),
        first_enemy_round=games[0].first_enemy_round if games else inf,
        survivors=tuple(len(player.marines) for player in state.players),
        service_way=any(game.service_way for game in games),
        ending=state.ending or "unfinished",
        boardings=tuple(game.outcome for game in games),
    )


def play_many(
    mods: tuple[Path, ...], setup: ExpeditionSetup, bot: str, games: int, jobs: int = 1
) -> Iterator[GameResult]:
    """Yields the expeditions in the order of their seeds, however many processes play them."""
    first = setup.seed or 0
    play, seeds = partial(play_one, mods, setup, bot), range(first, first + games)
    return map(play, seeds) if jobs == 1 else map_in_workers(play, seeds, jobs)
