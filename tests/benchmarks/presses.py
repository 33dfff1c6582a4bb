"""Presses in a quiet round, and questions in an enemy turn, in the real play screen. From the root:

python -m tests.benchmarks.presses [--games 20] [--rules derelict] [--enemies brood] [--reactions best]

The player uses the keyboard. With no enemy in sight he advances, takes each tile and command counter as
it is first offered, and ends the turn. An enemy or any other choice he plays by the hint. In a quiet round
the squad walks, meets neither, and flips no token.
"""

import argparse
import os
import tempfile
from collections import Counter
from statistics import median

from derelict import Game, load_content
from derelict.core.events import Contested, Killed, Stepped
from derelict.crawl.table.events import SectionLaid, TokenFlipped
from derelict.ui.launch import go_headless, new_app

MOST_QUESTIONS = 3000
REACTIONS = ("attacked", "focus")


class Tally:
    """What one game asked of its player, by round."""

    def __init__(self):
        self.presses, self.questions = Counter(), Counter()
        self.kinds = Counter()
        self.eventful, self.walked, self.flipped, self.fought = set(), set(), set(), set()
        self.laid = Counter()
        self.rounds = 0

    @property
    def peaceful(self):
        return [number for number in range(1, self.rounds) if number in self.walked - self.eventful]

    @property
    def quiet(self):
        return [number for number in self.peaceful if number not in self.flipped]


class Player:
    def __init__(self, user, screen, reactions):
        self.user, self.screen, self.reactions = user, screen, reactions
        self.tally = Tally()
        self.round = 0

    def press(self, *keys):
        self.tally.presses[self.round] += len(keys) * (not self.screen.view.enemy_turn)
        self.user.key(*keys)

    def answer(self):
        view, picker, row = self.screen.view, self.screen.picker, self.screen.presenter.row
        self.round = view.round
        if view.enemy_turn:
            self.tally.questions[view.round] += 1
            self.tally.kinds[str(picker.kind)] += 1
            self.react(picker)
        elif picker.kind in ("place", "redraw") or (
            picker.kind == "move_on" and row.bar.main.label == "Advance"
        ):
            self.press("ENTER")
        elif picker.kind == "turn" and view.round not in self.tally.eventful:
            self.take_turn(picker, next((one for one in row.buttons if one.label == "Advance"), None))
        else:
            self.play_by_hint()

    def react(self, picker):
        if picker.kind not in REACTIONS:
            self.press("H", "ENTER")
        elif self.reactions == "never":
            self.press("ESCAPE")
        else:
            self.press("ENTER") if picker.explanation.offers or picker.kind == "focus" else self.press(
                "ESCAPE"
            )

    def take_turn(self, picker, advance):
        game, seat = self.screen.game, picker.question.player
        last = picker.sender.advances.get(seat)
        has_a_choice = last and self.tally.presses[self.round] and " can " in last.halt
        if advance is None or "in sight" in advance.detail or has_a_choice:
            self.play_by_hint()
        elif not advance.is_live or not any(
            one.actions and not (one.overwatch or one.guard) for one in game.view().marines(seat)
        ):
            self.end_turn()
        else:
            before = game.last_step
            self.press("N")
            if picker.mode == "advance":
                self.press("ENTER")
            if game.last_step is before:
                self.play_by_hint()

    def end_turn(self):
        self.press("SPACE")
        if self.user.app.top is not self.screen and len(self.user.app.layers) > 1:
            self.tally.presses[self.round] += 1
            self.user.click_on("end")

    def play_by_hint(self):
        self.tally.eventful.add(self.round)
        self.press("H", "ENTER")
        if len(self.user.app.layers) > 1:
            self.user.click_on("end")


def play(user, game, reactions="best"):
    app = user.app
    app.settings.speed = "instant"
    app.play(game)
    screen = app.top
    player, show = Player(user, screen, reactions), screen.runner.listener

    def note(event, view, seconds):
        if not view.enemy_turn and isinstance(event, TokenFlipped | Killed):
            (player.tally.eventful if isinstance(event, Killed) else player.tally.flipped).add(view.round)
        if isinstance(event, Contested) and view.enemy_turn and event.defender in view.models:
            player.tally.fought.add(view.round)
        if isinstance(event, Stepped) and not view.enemy_turn:
            player.tally.walked.add(view.round)
        if isinstance(event, SectionLaid) and not view.enemy_turn:
            player.tally.laid[view.round] += 1
        show(event, view, seconds)

    screen.runner.listener = note
    for _ in range(MOST_QUESTIONS):
        user.tick(0.1)
        if game.over:
            break
        if screen.picker.question:
            player.answer()
    assert game.over
    player.tally.rounds = game.round
    return player.tally


def spread(values, target):
    if not (values := sorted(values)):
        return "none"
    over = sum(one > target for one in values)
    high = values[min(len(values) - 1, int(0.95 * len(values)))]
    figures = f"median {median(values):g}, 95th percentile {high}, most {values[-1]}"
    return f"{len(values)}: {figures}; over {target} in {over}"


def report(tallies):
    quiet = [(one, number) for one in tallies for number in one.quiet]
    peaceful = [(one, number) for one in tallies for number in one.peaceful]
    asked = [one.questions[number] for one in tallies for number in range(1, one.rounds + 1)]
    for what, rounds in ("Presses in a quiet round", quiet), ("Counting rounds with a flip", peaceful):
        print(f"{what}, of {spread((one.presses[n] for one, n in rounds), 4)}")
        print(
            f"  of those that lay a tile, {spread((one.presses[n] for one, n in rounds if one.laid[n]), 4)}"
        )
    print(f"Questions in an enemy turn, of {spread(asked, 5)}")
    print(f"  in one with a fight, of {spread((one.questions[n] for one in tallies for n in one.fought), 5)}")
    print(f"  by kind: {dict(sum((one.kinds for one in tallies), Counter()).most_common())}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--rules", choices=("derelict", "tactical"), default="derelict")
    parser.add_argument("--enemies", default="brood")
    parser.add_argument("--reactions", choices=("best", "never"), default="best")
    given = parser.parse_args()
    go_headless()
    from tests.ui.user import SimulatedUser

    content = load_content()
    missions = [key for key, one in content.definitions.tactical.missions.items() if not one.tutorial]
    scenarios = missions if given.rules == "tactical" else ["recon"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["DERELICT_HOME"] = home
        user = SimulatedUser(new_app(content))
        user.app.settings.mute = True
        # Nothing is drawn, so the pictures need not be painted.
        user.app.textures.find = lambda *_: None
        games = (
            Game.new(content, scenario=scenarios[seed % len(scenarios)], enemies=given.enemies, seed=seed)
            for seed in range(given.games)
        )
        report([play(user, game, given.reactions) for game in games])


if __name__ == "__main__":
    main()
