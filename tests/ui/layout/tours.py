"""Each tour opens screens, and yields at each stop: its name, or nothing if it is one of many."""

from functools import cache
from pathlib import Path

import pytest

from derelict import Game
from derelict.bots import BOTS
from derelict.session.replays import Replay
from derelict.ui.input import Intent
from derelict.ui.input.seats import BOT
from derelict.ui.menus.browser import Browser
from derelict.ui.menus.mods import chart, measure
from derelict.ui.menus.new_game.screen import SECTIONS
from tests.tactical.secret_pairs import MODULES
from tests.ui.layout.expedition_tours import EXPEDITION_TOURS
from tests.ui.pads import SimulatedPad
from tests.ui.user import SimulatedUser

PAGERS = ("page", "more", "panel")
TABS = SECTIONS, ("List", "About"), ("Chart", "Notes")
MOST_PAGES = 12
NAMES = ("Bartholomew", "Maximilienne", "Zoë", "Kwame")
AT_ONCE = {
    "pointing": ("Right", "LS"),
    "hints": ("LT+Left",),
    "commanding": ("RT",),
    "actions": ("X",),
    "ending": ("Y",),
}


class Visitor(SimulatedUser):
    """A user who can find what a screen has folded away."""

    def unfold(self):
        """Show each tab and page of the screen in turn."""
        screen, ui = self.app.top, self.app.top.ui
        screen.prepare()
        yield
        for tab in next((tabs for tabs in TABS if set(tabs) <= set(ui.controls)), [None]):
            if tab:
                self.click_on(tab)
                screen.prepare()
                yield
            seen = {self.read()}
            for pager in (key for key in PAGERS if key in ui.controls):
                for _ in range(MOST_PAGES):
                    self.click_on(pager)
                    is_new = (page := self.read()) not in seen
                    seen.add(page)
                    yield
                    if not is_new:
                        break

    def look_round(self):
        """Unfold the screen, and show the longest hint of each part."""
        ui = self.app.top.ui
        for _ in self.unfold():
            yield
            focus = ui.focus
            if hinted := [one for one in ui.controls.values() if one.hint]:
                ui.focus = max(hinted, key=lambda one: len(one.hint)).key
                yield
                ui.focus = focus

    def press(self, control):
        assert any(control in self.app.top.ui.controls for _ in self.unfold()), control
        self.click_on(control)

    def leaf_through(self, step=1):
        if isinstance(browser := self.app.top, Browser):
            for index in range(0, len(browser.entries), step):
                browser.go_to(index)
                yield


def title_and_settings(app, user, finished):
    app.show_title()
    yield "title"
    for control in ("Tutorial", "Load game", "Settings"):
        user.key("ESCAPE")
        user.press(control)
        yield control
    user.press("sound")
    yield "sound"
    user.key("F1")
    yield "keys"
    user.press("Gamepad")
    yield "buttons"
    user.press("rotate")
    yield "rebinding"


def codex(app, user, finished):
    app.show_title()
    user.key("F2")
    for volume in ("derelict", "tactical"):
        user.press(volume)
        yield volume
        for chapter in app.top.chapters:
            app.top.turn_to(chapter)
            yield from user.leaf_through(4)


def new_game(app, user, finished):
    app.settings.last_game = finished.setup
    app.show_title()
    user.press("New game")
    user.press(("players", 4))
    yield "new game"
    for section in SECTIONS:
        if section in app.top.ui.controls:
            user.click_on(section)
            yield section
    for control in (
        "preset",
        "scenario",
        "enemies",
        "difficulty",
        "hulk",
        "seed",
        "squad",
        "doctrine",
        "team",
        "holder",
        ("role", 3),
        ("name", 0),
    ):
        user.press(control)
        yield control if isinstance(control, str) else control[0]
        yield from user.leaf_through()
        user.key("ESCAPE")
    user.press(("players", 1))
    for key in app.top.draft.all_scenarios:
        app.top.draft.choose_scenario(key)
        app.refresh()
        yield
    yield "new mission"


def saves_and_results(app, user, finished):
    app.start(finished.setup)
    yield "briefing"
    user.key("ESCAPE")
    app.pause(app.game)
    yield "pause"
    user.press("Quit to title")
    yield "continue"
    user.press("Load game")
    yield "saves"
    user.press("Delete")
    yield "delete"
    app.saves.load(Path("missing.json"))
    yield "broken save"
    app.show_failure(KeyError("a fault " * 40))
    yield "failure"
    app.show_result(finished)
    yield "result"
    user.press("report")
    yield "report"


def mods(app, user, finished):
    app.show_title()
    user.press("Mods")
    yield "no mods"
    user.press("New")
    yield "a mod"
    user.press("Copy an encounter")
    yield "encounters"
    user.key("ESCAPE")
    user.press("Measure")
    user.press("run")
    yield "measuring"
    change = {"without": 10.5, "with": 12.5, "change": 2, "interval": [0.5, 3.5]}
    share = {"without": 0.5, "with": 1, "change": 0.5, "interval": [-0.1, 0.9]}
    report = {
        "games": measure.SEEDS_A_RUN,
        "changes": dict.fromkeys(chart.VERDICTS, change) | {"wins": share},
    }
    draw = chart.draw_chart
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chart, "draw_chart", lambda ui, box, _: draw(ui, box, report))
        app.refresh()
        yield "measured"


def names_and_pads(app, user, finished):
    pads = _sit_down(app, 4)
    app.play(Game.new(app.content, players=4, seed=3))
    pads[1].pull()
    yield "lost pad"
    app.pause(app.game)
    yield "names"
    app.show_title()
    user.press("New game")
    user.press(("players", 4))
    yield "named seats"
    app.change("names", ())
    app.seats.clear()
    for pad in pads:
        pad.pull()


def _look_at(app, user, game):
    app.settings.speed = "instant"
    screen = app.play(game)
    user.tick()
    screen.skip()
    return screen


@cache
def _positions(content, orders, **choices):
    """Let a bot give some orders. Give the game at the first question of each kind, and at the end."""
    game, bot, firsts = Game.new(content, **choices), BOTS["tactician"](1), {}
    for _ in range(orders):
        if (kind := game.question.for_seat(game.question.player).kind) not in firsts:
            firsts[kind] = game.copy()
        game.apply(bot.choose(game.question, game.view()))
    return firsts, game


def _play_on(app, user, name, orders, **choices):
    firsts, last = _positions(app.content, orders, **choices)
    for kind, game in firsts.items():
        _look_at(app, user, game.copy())
        yield f"{name} {kind}"
    screen = _look_at(app, user, last.copy())
    for key, stop in (("hint", "hint"), ("log", "log"), ("inspect", "card")):
        app.deliver(Intent(key))
        user.tick(frames=3)
        yield f"{name} {stop}"
        while app.top is not screen:
            app.close_overlay()


def a_game(app, user, finished):
    yield from _play_on(app, user, "game", 70, seed=5, players=4)
    game = Game.new(app.content, seed=5)
    while game.question.kind != "turn":
        game.apply(game.legal()[0])
    screen = _look_at(app, user, game)
    screen.feed.found.add(screen.view.marines()[0], screen.view)
    user.tick()
    yield "found"
    screen.presenter.guard.update(1)
    app.deliver(Intent("end_turn"))
    assert app.top is not screen
    yield "end of turn"
    app.show_replay(Replay.of(finished))
    yield "replay"


def a_game_in_motion(app, user, finished):
    """Stop at each banner, fight, moment and recap."""
    app.seats.give(0, BOT)
    screen, seen = app.play(Game.new(app.content, seed=5)), set()
    while screen.view.round < 4 and app.top is screen:
        user.tick(0.25)
        feed = screen.feed
        shown = {
            "banner": feed.banner and feed.banner.text,
            "fight": feed.fight and not feed.tumbling,
            "moment": feed.moments and feed.moments[0].title,
            "recap": feed.recap and len(feed.recap),
        }
        for kind, what in shown.items():
            if what and (kind, what) not in seen:
                seen.add((kind, what))
                yield kind
    assert {kind for kind, _ in seen} == set(shown)


def a_mission(app, user, finished):
    SimulatedPad(app).press("Up")
    missions = app.content.definitions.tactical.missions
    key = [key for key, one in missions.items() if not one.tutorial][-1]
    yield from _play_on(
        app, user, "mission", 80, seed=2, players=2, scenario=key, options=("clock", "action_cards")
    )


def tutorials(app, user, finished):
    for key in app.new_draft().tutorials:
        yield from _play_on(app, user, key, 12, seed=1, scenario=key)


def _sit_down(app, players):
    app.change("names", NAMES)
    pads = [SimulatedPad(app) for _ in range(players)]
    for seat in range(players):
        app.seats.give(seat, f"Pad {seat + 1}")
    app.say("")
    return pads


def _all_at_once(app, user, name, pads, game):
    """Stop as all of the players do each thing that their own bars must show."""
    for stop, presses in AT_ONCE.items():
        screen = _look_at(app, user, game.copy())
        for pad in pads:
            pad.press(*presses)
        user.tick(frames=3)
        screen.board.views.arrive()
        yield f"{name} {stop}"


def a_shared_turn(app, user, finished):
    pads = _sit_down(app, 4)
    firsts, _ = _positions(app.content, 90, seed=5, players=4, options=("shared_turn",))
    assert {"move_on", "free_melee", "focus", "place"} <= set(firsts)
    for kind, game in firsts.items():
        screen = _look_at(app, user, game.copy())
        assert game.view().stage != "orders" or len(screen.board.views.shown) == 4
        yield f"split {kind}"
    yield from _all_at_once(app, user, "split", pads, firsts["turn"])
    pads[0].press("A")
    user.tick(frames=3)
    app.settings.speed = "normal"
    pads[1].press("A")
    pads[2].press("A")
    assert app.top.runner.kept
    yield "split done and kept"


def a_shared_mission(app, user, finished):
    pads, missions = _sit_down(app, 3), app.content.definitions.tactical.missions
    key = [key for key, one in missions.items() if not one.tutorial][-1]
    _, game = _positions(app.content, 6, seed=2, players=3, scenario=key, options=("clock", "shared_turn"))
    yield from _all_at_once(app, user, "mission", pads, game)


def a_duel(app, user, finished):
    """Five seats, each side's questions with and without a peek, and the results of a match."""
    pads = _sit_down(app, 4)
    app.change("names", (*NAMES, "Wolfensteins"))
    pads.append(SimulatedPad(app))
    app.seats.give(4, "Pad 5")
    app.say("")
    choices = {"scenario": "burn_the_nest", "options": MODULES, "brood": "person"}
    game, firsts, bot = Game.new(app.content, players=4, seed=3, **choices), {}, BOTS["tactician"](1)
    while not game.over:
        asked = game.question.player == 4, game.question.kind
        if asked not in firsts and (game.round > 1 or game.question.kind == "specials"):
            firsts[asked] = game.copy()
        game.apply(bot.choose(game.question, game.view()))
    for (is_broods, kind), position in firsts.items():
        if is_broods or kind in ("turn", "redraw"):
            name, pad = f"{'brood' if is_broods else 'marines'} {kind}", pads[position.question.player]
            screen = _look_at(app, user, position)
            pad.hold("RT")
            user.tick()
            yield f"{name} warning"
            user.tick(0.25, frames=5)
            pad.press("LT+Left")
            yield f"{name} peek"
            pad.hold("RT", False)
            screen.prepare()
            pad.press("LT+Start" if kind == "turn" else "Right", "Right")
            yield name
    app.pause(app.game)
    yield "five seats"
    app.brief(app.game)
    yield "duel briefing"
    app.show_result(game)
    yield "duel result"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.randbelow", lambda _: 3)
        user.press("sides")
    while not app.game.over:
        app.game.apply(app.game.legal()[-1])
    app.show_result(app.game)
    yield "match result"
    app.settings.last_game = game.setup
    app.show_title()
    user.press("New game")
    yield "new duel"


TOURS = [
    a_game,
    a_game_in_motion,
    a_mission,
    tutorials,
    a_shared_turn,
    a_shared_mission,
    names_and_pads,
    title_and_settings,
    codex,
    new_game,
    saves_and_results,
    mods,
    *EXPEDITION_TOURS,
    a_duel,
]
