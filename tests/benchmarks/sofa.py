"""How long four players take over a round, in turns and at once, in the real play screen. From the root:

python -m tests.benchmarks.sofa [--games 5] [--rounds 4] [--think 3]

Each player has a simulated pad. He thinks for a fixed time before each order and each answer, and then takes
the hint. Time is the game's own, at normal speed, and includes the enemy turn.
"""

import argparse
import os
import tempfile
from collections import Counter, defaultdict

from derelict import Game, load_content
from derelict.ui.launch import go_headless, new_app

FRAME = 0.05
PLAYERS = 4
STANDARD = {"options": ["last_push", "together"], "enemies": "hive"}


def seat_pads(app):
    from tests.ui.pads import SimulatedPad

    pads = [SimulatedPad(app) for _ in range(PLAYERS)]
    for seat, pad in enumerate(pads):
        app.seats.give(seat, f"Pad {seat + 1}")
        pad.is_hasty = True
    return pads


def time_rounds(app, pads, seed, rounds, think, *, is_shared):
    """Returns the seconds that the first rounds of a game take, their orders, and the seconds of waiting.

    The waiting is that of each shared turn's busiest player, which is all that more overlap could save.
    """
    options = STANDARD["options"] + ["shared_turn"] * is_shared
    game = Game.new(app.content, players=PLAYERS, seed=seed, **(STANDARD | {"options": options}))
    app.settings.confirm_end_turn = False
    screen, thought, seconds = app.play(game), [0.0] * PLAYERS, 0.0
    waited = defaultdict(Counter)
    while screen.view.round <= rounds and not screen.runner.is_over:
        screen.update(FRAME)
        seconds += FRAME
        for seat, pad in enumerate(pads):
            question = screen.controls.of(f"Pad {seat + 1}").picker.question
            is_deciding = question and question.player == seat
            is_thinking = is_deciding and (question.kind != "turn" or seat not in screen.view.done)
            if is_thinking:
                thought[seat] += FRAME
            if is_shared and screen.runner.turn:
                waited[screen.view.round][seat] += FRAME * (not is_thinking and screen.runner.mover != seat)
            if thought[seat] >= think:
                thought[seat] = 0
                pad.press("LT+Left", "A")
    return seconds, len(game.history()), sum(min(one.values()) for one in waited.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--think", type=float, default=3)
    asked = parser.parse_args()
    go_headless()
    with tempfile.TemporaryDirectory() as home:
        os.environ["DERELICT_HOME"] = home
        app = new_app(load_content(), (1280, 720))
        app.settings.mute = True
        pads, totals = seat_pads(app), []
        for is_shared in (False, True):
            games = [
                time_rounds(app, pads, seed, asked.rounds, asked.think, is_shared=is_shared)
                for seed in range(1, asked.games + 1)
            ]
            seconds, orders, waiting = (
                sum(column) / asked.games / asked.rounds for column in zip(*games, strict=True)
            )
            totals.append(seconds)
            print(f"{'Shared' if is_shared else 'In turns'}: {seconds:.0f} s and {orders:.0f} orders a round")
        print(f"A shared round takes {totals[1] / totals[0]:.0%} of the time.")
        print(f"If nobody ever waited in the turn, it would take {(totals[1] - waiting) / totals[0]:.0%}.")
        app.close()


if __name__ == "__main__":
    main()
