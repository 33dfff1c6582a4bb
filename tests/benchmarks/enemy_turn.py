"""How long enemy turns take at normal speed, by the animation clock. From the root:

python -m tests.benchmarks.enemy_turn --games 6

The tactician answers as a person would: each question is put only after all before it has been shown.
"""

import argparse
from statistics import median
from typing import NamedTuple

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.core import events
from derelict.ui.crawl.play import flow as crawl_flow
from derelict.ui.input.seats import Seats
from derelict.ui.play import pacing
from derelict.ui.play.feed import side_of
from derelict.ui.play.game_runner import GameRunner
from derelict.ui.play.players import SeatedPlayers
from derelict.ui.settings import Settings
from derelict.ui.tactical.play import flow as tactical_flow
from tests.benchmarks.balance import table

FRAME = 1 / 60
LAST_ROUND = 25


class Turn(NamedTuple):
    seconds: float
    has_death: bool
    contests: list[float]
    """The seconds on show of each contest between models."""
    wounding: list[float]
    """The same, of those in which one of the players' models is hit."""


def enemy_turns(game, flow):
    """Run the play screen's clock a frame at a time, and yield each enemy turn."""
    shown, wounding, seconds, bot = [], [], 0, BOTS["tactician"](game.setup.seed)

    def listen(event, view, length):
        if view.enemy_turn and getattr(event, "attacker", None) not in view.blips:
            shown.append((event, length))
            if getattr(event, "hits", 0) and side_of(view, getattr(event, "defender", None)) >= 0:
                wounding.append(length)

    runner = GameRunner(game, SeatedPlayers(Seats(), {}, Settings()), flow, listen)
    while not runner.is_over and game.round <= LAST_ROUND:
        if question := runner.question:
            runner.run([bot.choose(question, game.view())])
        runner.update(FRAME, 1)
        seconds += FRAME * runner.view.enemy_turn
        if seconds and not runner.view.enemy_turn:
            contests = [length for event, length in shown if isinstance(event, events.Contested)]
            yield Turn(seconds, any(pacing.is_loss(event) for event, _ in shown), contests, [*wounding])
            shown[:], wounding[:], seconds = [], [], 0


def row(name, games, flow):
    turns = [turn for game in games for turn in enemy_turns(game, flow)]
    plain = [turn.seconds for turn in turns if not turn.has_death]
    contests = median(length for turn in turns for length in turn.contests)
    wounding = median([length for turn in turns for length in turn.wounding] or [0])
    return [
        name,
        str(len(plain)),
        *(f"{one:.2f} s" for one in (median(plain), max(plain), contests, wounding)),
    ]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=6)
    seeds, content, rows = range(parser.parse_args().games), load_content(), []
    lists, missions = list(content.definitions.enemies), list(content.definitions.tactical.missions)
    for players in (1, 4):
        games = (
            Game.new(content, players=players, enemies=lists[seed % len(lists)], seed=seed) for seed in seeds
        )
        rows.append(row(f"Derelict rules, {players}", games, crawl_flow))
        games = (
            Game.new(content, players=players, scenario=missions[seed % len(missions)], seed=seed)
            for seed in seeds
        )
        rows.append(row(f"Tactical rules, {players}", games, tactical_flow))
    print(table(["Players", "Turns", "Median", "Longest", "A contest", "One that wounds"], rows))


if __name__ == "__main__":
    main()
