"""The engine's speed, beside Catanatron's in the same run. It needs the `benchmark` extra. From the root:

python -m tests.benchmarks.speed
"""

import time
from statistics import quantiles

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.core.dice import Stream
from derelict.core.grid import WIDEST_TABLE, Table, square_at
from derelict.core.hulk import Hulk, Section
from derelict.core.pieces import ENEMIES
from derelict.core.setup import Setup
from derelict.crawl import models, starting

REPEATS = 3


def fastest(work):
    """The least CPU time of a few runs, and what the work gave."""
    runs = []
    for _ in range(REPEATS):
        began = time.process_time()
        result = work()
        runs.append((time.process_time() - began, result))
    return min(runs, key=lambda run: run[0])


def random_games(count):
    orders = 0
    for seed in range(count):
        game, luck = Game.new(seed=seed), Stream(seed)
        while not game.over:
            game.apply(luck.choice(game.legal()))
            orders += 1
    return orders


def tactician_game(seed, last_round=200):
    game = Game.new(seed=seed)
    for _ in bot_orders(game, "tactician", last_round):
        pass
    return game


def copy_time(game):
    return fastest(lambda: [game.copy() for _ in range(2000)])[0] / 2000


def peer():
    """Catanatron's actions and games a CPU-second, and the seconds of its copy."""
    from catanatron import Color, RandomPlayer
    from catanatron import Game as Catan

    def start(seed):
        return Catan([RandomPlayer(colour) for colour in Color], seed=seed)

    def play(count):
        games = [start(seed) for seed in range(1, count + 1)]
        for game in games:
            game.play()
        return sum(len(game.state.actions) for game in games)

    seconds, actions = fastest(lambda: play(20))
    midway = start(1)
    for _ in range(400):
        midway.play_tick()
    return actions / seconds, 20 / seconds, copy_time(midway)


def besieged(squares, enemies, seed):
    """A lattice of corridors, with five marines who cannot die in one corner and enemies all over it."""
    state = starting.empty_table(
        load_content().book(Setup(seed=seed)), Table(0, 0, 2 * WIDEST_TABLE, 2 * WIDEST_TABLE)
    )
    side = round((squares * 16 / 7) ** 0.5)
    floor = [square_at(x, y) for y in range(side) for x in range(side) if x % 4 == 0 or y % 4 == 0]
    state.hulk = Hulk((Section(0, "", "corridor", tuple(floor)),))
    for number, square in enumerate(floor[:5]):
        marine = models.new_model(state.book.content, f"A{number}", "trooper", 0, square)
        state.put_model(marine._replace(hits=1000, overwatch=2))
    for number, square in enumerate(Stream(seed).shuffled(floor[5:])[:enemies]):
        state.put_model(models.new_model(state.book.content, f"s{number}", "stalker", ENEMIES, square))
    state.stage, state.service_ways = "orders", False
    return Game(state)


def enemy_turn(squares, enemies, turns):
    """Milliseconds of CPU at the 99th percentile."""
    times = []
    for seed in range(turns):
        game = besieged(squares, enemies, seed)
        assert game.view().hulk.neighbours
        began = time.process_time()
        game.apply("end")
        while game.question.kind != "turn":
            game.apply(game.question.default)
        times.append((time.process_time() - began) * 1000)
    return quantiles(times, n=100, method="inclusive")[-1]


def main():
    actions, games, copy = peer()
    print(f"Catanatron: {actions:,.0f} actions and {games:.1f} games a CPU-second, copy {copy * 1e6:.0f} µs")
    seconds, orders = fastest(lambda: random_games(100))
    rate = orders / seconds
    print(f"Random orders: {rate:,.0f} a CPU-second, {rate / actions:.2f} × (target 0.4 or more)")
    print(f"Random games: {100 / seconds:.1f} a CPU-second, {100 / seconds / games:.2f} × (target 2 or more)")
    midway = tactician_game(1, last_round=3)
    while midway.question.kind != "turn":
        midway.apply(midway.legal()[0])
    ours = copy_time(midway)
    print(f"Copy: {ours * 1e6:.0f} µs, {ours / copy:.2f} × (target 1 or less)")
    seconds = fastest(lambda: [tactician_game(seed) for seed in range(20)])[0] / 20
    print(f"Tactician game: {seconds * 1000:.0f} ms, {seconds * games:.1f} of its games (target 4 or less)")
    small, crowded, vast = enemy_turn(600, 30, 100), enemy_turn(600, 100, 100), enemy_turn(6000, 300, 20)
    print(
        f"Enemy turn on 600 squares: {small:.1f} ms with 30 (target 8), {crowded:.1f} ms with 100 (target 33)"
    )
    print(f"With 10 × the enemies and squares: {vast / small:.1f} × the cost (target 12 or less)")


if __name__ == "__main__":
    main()
