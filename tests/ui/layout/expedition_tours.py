"""The tours of an expedition's screens."""

from derelict.core import QuestionKind
from derelict.expedition import roster
from derelict.session import service
from derelict.ui.expedition.end import EndScreen
from tests.ui.expedition.voyages import fight, play_until, started

FOUGHT = {}
"""The first boarding for each number of players, so that it is played only once."""


def expedition_alone(app, user, finished):
    yield from _a_leg(app, user, 1)


def expedition_of_two(app, user, finished):
    yield from _a_leg(app, user, 2)


def expedition_of_four(app, user, finished):
    yield from _a_leg(app, user, 4)


def expedition_events(app, user, finished):
    expedition = started(app.content, 2)
    for number, key in enumerate(app.content.definitions.events):
        expedition.state = expedition.state.model_copy(update={"phase": "event", "event": key})
        app.play_expedition(expedition)
        yield None if number else "event"


def _a_leg(app, user, players):
    app.offer_expedition()
    for _ in range(3):
        user.press("players")
    yield "start"
    app.play_expedition(expedition := started(app.content, players, "full"))
    yield "opening"
    user.key("ENTER")
    yield "chart"
    app.play_expedition(play_until(expedition, "boarding"))
    yield "briefing"
    user.key("ENTER")
    app.top.skip()
    while expedition.question.kind == QuestionKind.PLACE:
        user.key("ENTER")
        app.top.skip()
    yield "aboard"
    expedition.game = app.game = FOUGHT.setdefault(players, expedition.game)
    fight(expedition.game)
    app.show_result(expedition.game)
    yield "debrief"
    for tab in [key for key in app.top.ui.controls if key[0] == "tab"]:
        user.click_on(tab)
        yield f"debrief {tab[1]}"
    _enrich(expedition)
    user.click_on("go on")
    yield from _ship(app)
    app.play_expedition(play_until(expedition, "chart"))
    yield "news"
    user.key("ENTER")
    yield "second leg"
    for key in list(app.top.ui.controls):
        app.top.ui.focus = key
        app.refresh()
        yield
    user.key("P")
    yield "menu"
    user.press("Memorial")
    yield "memorial"
    user.key("ESCAPE")
    user.press("Abandon")
    yield "abandon"
    user.press("abandon")
    yield "end"
    if "swap" in app.top.ui.controls:
        user.click_on("swap")
        yield "survivors"
    assert service.read().expeditions
    expedition.state.ending = "won"
    app.show(EndScreen(app.top.party))
    assert "The call stops" in user.read()
    yield "won"
    user.press("record")
    for chapter in range(4):
        yield f"record {chapter}"
        yield from user.leaf_through(3)
        user.key("RIGHT")


def _enrich(expedition):
    content, state = expedition.content.definitions, expedition.state
    state.relics = list(content.relics)[:3]
    for player in state.players:
        player.honor, player.stash = 12, list(content.gear)[:3]
        marine = player.marines[0]
        marine.wounds, marine.experience, marine.gear = 1, 15, list(content.gear)[3:5]
        roster.offer_perks(content, state, marine)


def _ship(app):
    app.top.prepare()
    panel = app.top.panels[0]
    player = panel.party.state.players[0]
    for page in (*panel.tabs, player.marines[0].id, f"gear {player.stash[0]}"):
        panel.show(page)
        app.refresh()
        yield f"ship {page.split()[0]}"
        for _ in panel.rows():
            panel.on_intent("down")
            app.refresh()
            yield


EXPEDITION_TOURS = [expedition_alone, expedition_of_two, expedition_of_four, expedition_events]
