"""The engine's speed, beside Catanatron's in the same run. It needs the `benchmark` extra. From the root:

python -m tests.benchmarks.speed [play] [copy] [tactician] [enemies]

The things that a ratio compares are timed by turns, in short slices, so that a busy machine slows both alike.
No seed is played twice, so that nothing is timed on what an earlier try left in a cache.
"""

import gc
import sys
import time
from statistics import median, quantiles

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.core.dice import Stream
from derelict.core.grid import WIDEST_TABLE, Table, square_at
from derelict.core.hulk import Hulk, Section
from derelict.core.pieces import ENEMIES
from derelict.core.setup import Setup
from derelict.crawl import models, starting

SLICES = 40
WARM_UP = 1_000_000
"""The first of the seeds that are played before the clock starts."""


def timed(work, *arguments):
    """The CPU-seconds that some work took, and what it gave."""
    began = time.process_time()
    result = work(*arguments)
    return time.process_time() - began, result


def by_turns(*works):
    """For each work, the seconds and the sum of what it gave over all the slices."""
    for work in works:
        work(WARM_UP)
    slices = [[timed(work, number) for work in works] for number in range(1, SLICES + 1)]
    return [tuple(map(sum, zip(*runs, strict=True))) for runs in zip(*slices, strict=True)]


def random_game(seed):
    game, luck, orders = Game.new(seed=seed), Stream(seed), 0
    while not game.over:
        game.apply(luck.choice(game.legal()))
        orders += 1
    return orders


def tactician_game(seed, last_round=200):
    game = Game.new(seed=seed)
    for _ in bot_orders(game, "tactician", last_round):
        pass
    return game


def new_peer(seed):
    from catanatron import Color, RandomPlayer
    from catanatron import Game as Catan

    return Catan([RandomPlayer(colour) for colour in Color], seed=seed)


def peer_game(seed):
    game = new_peer(seed)
    game.play()
    return len(game.state.actions)


def play():
    each = 5
    (peer_seconds, actions), (seconds, orders) = by_turns(
        peer_game, lambda number: sum(map(random_game, range(number * each, (number + 1) * each)))
    )
    peer_rate, peer_games = actions / peer_seconds, SLICES / peer_seconds
    rate, games = orders / seconds, SLICES * each / seconds
    print(f"Catanatron: {peer_rate:,.0f} actions and {peer_games:.1f} games a CPU-second")
    print(f"Random orders: {rate:,.0f} a CPU-second, {rate / peer_rate:.2f} ×")
    print(f"Random games: {games:.1f} a CPU-second, {games / peer_games:.2f} × (target 1.2 or more)")


def copy():
    theirs, ours = new_peer(1), tactician_game(1, last_round=3)
    for _ in range(400):
        theirs.play_tick()
    while ours.question.kind != "turn":
        ours.apply(ours.legal()[0])

    def copies(game):
        return lambda _: sum(game.copy() is not game for _ in range(200))

    peer, own = (seconds / count * 1e6 for seconds, count in by_turns(copies(theirs), copies(ours)))
    print(f"Copy: {own:.1f} µs to its {peer:.0f} µs, {own / peer:.2f} × (target 1 or less)")


def tactician():
    (peer, _), (own, _) = by_turns(peer_game, lambda seed: tactician_game(seed).round)
    print(f"Tactician game: {own / SLICES * 1000:.0f} ms, {own / peer:.1f} of its games (target 5 or less)")


def besieged(squares, enemies, seed, units=("stalker",)):
    """A lattice of corridors, with five marines who cannot die in one corner and enemies all over it."""
    state = starting.empty_table(
        load_content().rulebook(Setup()), Table(0, 0, 2 * WIDEST_TABLE, 2 * WIDEST_TABLE), seed
    )
    side = round((squares * 16 / 7) ** 0.5)
    floor = [square_at(x, y) for y in range(side) for x in range(side) if x % 4 == 0 or y % 4 == 0]
    state.hulk = Hulk((Section(0, "", "corridor", tuple(floor)),))
    assert state.hulk.neighbours  # In play these are worked out as each tile is laid.
    for number, square in enumerate(floor[:5]):
        marine = models.new_model(state.rulebook.content, f"A{number}", "trooper", 0, square)
        state.put_model(marine._replace(hits=1000, overwatch=2))
    for number, square in enumerate(Stream(seed).shuffled(floor[5:])[:enemies]):
        unit = units[(seed + number) % len(units)]
        models.bring_aboard(
            state, models.new_model(state.rulebook.content, f"s{number}", unit, ENEMIES, square)
        )
    state.come_to_rest()
    state.stage, state.service_ways = "orders", False
    return Game(state)


def enemy_turn(game):
    game.apply("end")
    while game.question.kind != "turn":
        game.apply(game.question.default)


def enemies():
    sizes = (600, 30), (600, 100), (6000, 300)
    enemy_turn(besieged(*sizes[0], WARM_UP))
    turns = [[timed(enemy_turn, besieged(*size, seed))[0] * 1000 for size in sizes] for seed in range(200)]
    times = list(zip(*turns, strict=True))
    small, crowded, vast = (quantiles(one, n=100, method="inclusive")[-1] for one in times)
    print(
        f"Enemy turn on 600 squares: {small:.1f} ms with 30 (target 8), {crowded:.1f} ms with 100 (target 33)"
    )
    print(
        f"With 10 × the enemies and squares: {vast:.0f} ms, {vast / small:.1f} × the cost (target 12 or less)"
    )
    print(
        "Those are the 99th percentile. The medians: {:.1f}, {:.1f} and {:.0f} ms".format(*map(median, times))
    )


def behaviours():
    """Every built-in enemy that has a behaviour or an action, in turn."""
    units = [
        key for key, one in load_content().definitions.units.items() if one.behaviour or one.enemy_actions
    ]
    sizes = (600, 30), (6000, 300)
    enemy_turn(besieged(*sizes[0], WARM_UP, units))
    small, vast = (
        [timed(enemy_turn, besieged(*size, seed, units))[0] * 1000 for seed in range(turns)]
        for size, turns in zip(sizes, (200, 40), strict=True)
    )
    worst = quantiles(small, n=100, method="inclusive")[-1]
    print(f"Turn of 30 enemies of {len(units)} kinds: {worst:.1f} ms at the 99th percentile (target 16)")
    print(
        f"Its median is {median(small):.1f} ms, and with 10 × the enemies and squares {median(vast):.0f} ms:"
    )
    print(f"{median(vast) / median(small):.1f} × the cost (target 12 or less)")


PARTS = {part.__name__: part for part in (play, copy, tactician, enemies, behaviours)}

if __name__ == "__main__":
    load_content()
    gc.freeze()  # As the window does, once it has opened.
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
