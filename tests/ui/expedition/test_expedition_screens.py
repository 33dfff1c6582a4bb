"""Plays expeditions in the window, by pressing."""

import os
import time

import pytest

from derelict import Game
from derelict.bots import BOTS
from derelict.core import QuestionKind
from derelict.crawl import starting
from derelict.expedition import rewards, texts
from derelict.expedition.definitions.events import EventChoice
from derelict.session import codes, expedition_saves, folders, records, save_list, service
from derelict.session.expedition_autosaver import ExpeditionAutosaver
from derelict.ui import launch
from derelict.ui.art.faces import face
from derelict.ui.crawl.play.cards import card_of
from derelict.ui.crawl.play.pieces import badges_of
from derelict.ui.expedition import wording
from derelict.ui.input.seats import BOT
from tests.ui.expedition.voyages import fight, play_until, started
from tests.ui.pads import SimulatedPad
from tests.yaml_models import from_yaml

MOST_FRAMES = 3000


def on_top(app):
    return type(app.top).__name__


def read_it(user):
    """Lets the moment pass in which a screen takes no press."""
    user.tick(0.25, 2)


def let_the_bot_fight(user):
    """The bot gives the orders aboard through the play screen, with the seats left to their people."""
    app, screen = user.app, user.app.top
    app.settings.speed = "instant"
    screen.runner.players.bots = {seat: BOTS["tactician"](seat) for seat in app.expedition.party.seats}
    for _ in range(MOST_FRAMES):
        if app.layers[0] is not screen:
            return read_it(user)
        user.tick()
    raise AssertionError("the boarding did not end")


def on_the_ship(app, user, content, players=1, honor=20):
    expedition = started(content, players)
    expedition.state.route, expedition.state.phase = [expedition.state.chart[0].id], "debrief"
    expedition.apply("ready")
    for player in expedition.state.players:
        player.honor = honor
    app.play_expedition(expedition)
    read_it(user)
    return expedition


def choose(panel, key, press):
    """Steps down a panel's list to a row, and presses it."""
    keys = [row.key for row in panel.rows()]
    press(*["Down"] * ((keys.index(key) - panel.index) % (len(keys) + 1)), "A")


def learn_perks(panel, press):
    """Takes the first perk of each offer. A marine can earn two in one boarding."""
    while due := [one for one in panel.party.state.players[panel.seat].marines if one.perk_offer]:
        choose(panel, due[0].id, press)
        choose(panel, f"perk {due[0].perk_offer[0]}", press)
        press("B")


def by_keys(user):
    return lambda *names: user.key(*({"A": "ENTER", "B": "ESCAPE"}.get(name, name.upper()) for name in names))


def test_a_short_expedition_is_played_to_its_end_by_pressing(app, user, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 3)
    app.show_title()
    user.click_on("Expedition")
    user.click_on(("plan", "short"))
    expedition, seen = app.expedition.expedition, []
    while (name := on_top(app)) != "EndScreen":
        seen.append(name)
        assert len(seen) < 30
        read_it(user)
        if name == "PlayScreen":
            let_the_bot_fight(user)
        elif name == "ShipScreen":
            learn_perks(app.top.panels[0], by_keys(user))
            user.key("RIGHT", "ENTER", "SPACE")
        else:
            user.key("ENTER")
    leg = ["ChartScreen", "BoardingBriefing", "PlayScreen", "DebriefScreen"]
    assert seen == ["NewsOverlay", *[*leg, "ShipScreen", "EventScreen", "NewsOverlay"] * 2, *leg]
    assert f"Score: {expedition.state.score} honor" in user.read()
    (entered,) = service.read().expeditions
    assert (entered.ending, entered.legs, entered.by_bot) == (expedition.state.ending, 3, False)
    assert not (expedition_saves.in_progress() or records.read() or save_list.to_continue())
    user.click_on("record")
    user.key("RIGHT")
    assert "The raid" in user.read()
    user.key("ESCAPE", "ESCAPE")
    app.top.prepare()
    assert app.top.ui.focus == "Expedition"


def test_two_pads_vote_board_and_shop_at_once(app, user, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 3)
    one, two = SimulatedPad(app), SimulatedPad(app)
    app.show_title()
    user.steer_to("Expedition", one.press)
    one.press("A")
    two.press("Start")
    assert [app.seats.holder(seat) for seat in (0, 1)] == ["Pad 1", "Pad 2"]
    one.press("A", "A")
    read_it(user)
    expedition = app.expedition.expedition
    two.press("Down")
    one.press("A")
    assert "Yet to vote: Player 2. Player 1 breaks a tie." in user.read()
    two.press("A")
    assert (expedition.state.route, expedition.state.lead) == (["1a"], 1)
    assert "shared_turn" in expedition.game.setup.options
    one.press("A")
    let_the_bot_fight(user)
    two.press("A")
    read_it(user)
    before = [(player.honor, len(player.marines)) for player in expedition.state.players]
    prices = [player.store[0].price for player in expedition.state.players]
    for panel, pad in zip(app.top.panels, (one, two), strict=True):
        learn_perks(panel, pad.press)
        pad.press("Right")
    choose(app.top.panels[1], "buy trooper", two.press)
    choose(app.top.panels[0], "buy trooper", one.press)
    after = [(player.honor, len(player.marines)) for player in expedition.state.players]
    assert after == [
        (honor - price, marines + 1) for (honor, marines), price in zip(before, prices, strict=True)
    ]
    one.press("Y")
    assert on_top(app) == "ShipScreen"
    two.press("Y")
    read_it(user)
    one.press("A")
    two.press("A", "A")
    assert on_top(app) == "ChartScreen"
    assert "Leg 2 of 3" in user.read()


def test_gear_is_bought_and_handed_out_by_mouse(app, user, content):
    expedition = on_the_ship(app, user, content)
    offer, marine = expedition.state.players[0].store[-1], expedition.state.players[0].marines[1]
    for key in ("Store", f"buy {offer.id}", marine.id):
        user.click_on((0, key))
    player = expedition.state.players[0]
    assert (player.honor, player.marines[1].gear, player.stash) == (20 - offer.price, [offer.id], [])


def test_what_you_cannot_pay_for_says_what_you_lack(app, user, content):
    expedition = on_the_ship(app, user, content, honor=1)
    before = expedition.state
    user.key("RIGHT", "ENTER")
    assert expedition.state is before
    assert f"You need {before.players[0].store[0].price - 1} more honor." in user.read()


def test_a_marine_is_renamed(app, user, content):
    expedition = on_the_ship(app, user, content)
    user.key("ENTER")
    user.click_on((0, "rename"))
    user.type("Zoë")
    user.key("ENTER")
    assert expedition.state.players[0].marines[0].name == "Zoë"


def test_a_pad_joins_and_its_seat_moves_up_when_another_leaves(app, user, content):
    one, two = SimulatedPad(app), SimulatedPad(app)
    app.seats.give(0, "Pad 1")
    expedition = on_the_ship(app, user, content)
    two.press("Start", "Down", "A")
    squad = expedition.state.players[1].squad
    read_it(user)
    one.press("Left")
    user.click_on((0, "leave"))
    assert len(expedition.state.players) == 2
    choose(app.top.panels[0], "leave", one.press)
    assert ([player.squad for player in expedition.state.players], app.seats.holder(0)) == ([squad], "Pad 2")


def test_a_bot_shops_for_its_seat_and_votes_as_you_do(app, user, content):
    app.seats.give(1, BOT)
    expedition = on_the_ship(app, user, content, players=2)
    user.tick(0.25, 40)
    assert expedition.state.players[1].is_ready
    assert expedition.state.players[1].honor < 20
    assert expedition.state.had_bot
    user.key("SPACE")
    read_it(user)
    user.key("ENTER")
    read_it(user)
    user.key("ENTER")
    read_it(user)
    assert expedition.state.lead == 1
    wanted = expedition.state.next_wrecks[-1].id
    user.click_on(("vote", wanted))
    read_it(user)
    assert expedition.state.route[-1] == wanted


def test_a_press_that_was_meant_for_the_last_screen_boards_nothing(app, user, content):
    app.play_expedition(expedition := started(content))
    user.key("ENTER", "ENTER")
    assert (on_top(app), expedition.state.route) == ("ChartScreen", [])


def test_a_boarding_is_continued_from_the_title_and_has_no_save_of_its_own(app, user, content):
    app.play_expedition(expedition := play_until(started(content), "boarding"))
    user.key("ENTER")
    expedition.apply(expedition.question.orders[0])
    user.key("P")
    assert "Save" not in user.read()
    user.click_on("Quit to title")
    assert not save_list.to_continue()
    user.click_on("Continue")
    assert app.expedition.expedition is not expedition
    assert app.game.digest() == expedition.game.digest()


def test_continue_opens_what_was_played_last_whatever_the_clock_says(app, user, content):
    def play(expedition):
        assert ExpeditionAutosaver(expedition, pytest.fail).keep_now()

    def continued():
        # Each save is dated earlier than those before it, as when the clock is put back.
        for age, path in enumerate(folders.newest_first(folders.named_saves(), folders.expeditions())):
            os.utime(path, (time.time() + 86_400 * age,) * 2)
        app.show_title()
        user.click_on("Continue")

    play(first := started(content, seed=1))
    play(started(content, seed=2))
    save_list.save_as(game := Game.new(content, seed=3), "Single")
    continued()
    assert app.game.digest() == game.digest()
    app.show_title()
    play(expedition_saves.read(first.file))
    continued()
    assert app.expedition.expedition.id == first.id
    assert len(expedition_saves.in_progress()) == 2


def test_a_boarding_that_was_over_when_it_was_saved_leads_to_its_debrief(app, user, content, tmp_path):
    fight((expedition := play_until(started(content), "boarding")).game)
    expedition_saves.write(path := tmp_path / "kept.json", expedition_saves.snapshot(expedition))
    app.resume_expedition(path)
    user.tick(0.25, 4)
    assert on_top(app) == "DebriefScreen"


def test_a_damaged_save_is_named_and_left_alone(app, user, content):
    app.play_expedition(started(content))
    app.show_title()
    (path,) = (one.path for one in expedition_saves.in_progress())
    path.write_bytes(damaged := path.read_bytes()[:90])
    app.show_title()
    user.click_on("Continue")
    assert "The file has been left as it is." in user.read()
    assert path.read_bytes() == damaged


def test_a_code_gives_the_same_chart_and_a_wrong_one_is_refused(app, user, content):
    theirs = started(content, seed=77).state
    app.offer_expedition()
    for code in ("NOT A CODE", codes.of_expedition(theirs).lower()):
        assert app.expedition is None
        user.click_on("code")
        user.type(code)
        user.key("ENTER")
    assert app.expedition.party.state.chart == theirs.chart


def aboard(app, user, expedition):
    app.play_expedition(play_until(expedition, "boarding"))
    user.key("ENTER")
    app.top.skip()
    while expedition.question.kind == QuestionKind.PLACE:
        user.key("ENTER")
        app.top.skip()
    return expedition.game


def test_withdrawing_is_marked_and_takes_a_second_press(app, user, content):
    game = aboard(app, user, started(content))
    assert "Withdraw here" in [one.name for one in app.top.front_end.hud.landmarks(game.view())]
    pad, row = SimulatedPad(app), app.top.presenter.row
    for _ in row.bar.buttons:
        if row.focus is None or row.bar.buttons[row.focus].label != "Withdraw":
            pad.press("X")
    pad.press("A")
    assert "Are you sure?" in user.read()
    assert not game.view().departed
    pad.press("A")
    assert [one.left_by for one in game.view().departed] == ["withdrawal"]


@pytest.mark.parametrize(("alarm", "words"), [(6, "raw recruits replace your dead"), (7, "all is lost")])
def test_the_briefing_says_what_withdrawing_would_come_to(app, user, content, alarm, words):
    expedition = started(content)
    expedition.state.alarm = alarm
    aboard(app, user, expedition)
    assert words in wording.way_back(app.expedition.party, expedition.state.last_wreck).text


def test_perks_are_on_the_card_and_relics_in_the_briefing(app, user, content):
    expedition, definitions = started(content), content.definitions
    (key, perk), relic = next(iter(definitions.perks.items())), next(iter(definitions.relics))
    expedition.state.players[0].marines[0].perks = [key]
    expedition.state.relics = [relic]
    view = aboard(app, user, expedition).view()
    marine = view.models[starting.marine_id(0, 0)]
    assert badges_of(view, marine) == []
    assert perk.name in [note[-1] for note in card_of(view, marine).notes]
    assert "1 relic" in user.read()
    assert app.top.faces[marine.id] == expedition.state.players[0].marines[0].face
    user.key("P")
    user.click_on("Briefing")
    assert definitions.relics[relic].name in user.read()


def test_a_screenshot_saves_no_expedition(app, content, tmp_path):
    launch.screenshot_expedition(content, started(content), path := tmp_path / "chart.png", (1024, 600))
    assert path.stat().st_size > 100_000
    assert not expedition_saves.in_progress()


def test_each_seed_has_a_face_of_its_own():
    faces = [face(seed, "#4A94FF", 24).tobytes() for seed in (*range(60), 0)]
    assert len(set(faces)) == 60


def test_with_a_bot_in_every_seat_the_expedition_goes_on_by_itself(app, user, content):
    app.seats.give(0, BOT)
    expedition = on_the_ship(app, user, content)
    for _ in range(200):
        if not expedition.game:
            user.tick(0.25)
    assert (on_top(app), len(expedition.state.route)) == ("PlayScreen", 2)


def test_news_of_an_adaptation_gives_its_rules(app, user, content):
    expedition = started(content)
    expedition.state.news = ["They sing.", *rewards.raise_alarm(content.definitions, expedition.state, 2)]
    app.play_expedition(expedition)
    (adaptation,) = (content.definitions.adaptations[key] for key in expedition.state.adaptations)
    assert f"{adaptation.name} {texts.rules_text(content.definitions, adaptation)[0]}" in user.read()


def test_done_first_names_the_perks_that_are_still_to_choose(app, user, content):
    expedition = on_the_ship(app, user, content)
    marine = expedition.state.players[0].marines[0]
    marine.perk_offer = list(content.definitions.perks)[:2]
    user.key("SPACE")
    assert f"{marine.name} has a perk to choose." in user.read() and "20 honor to spend" in user.read()
    user.key("SPACE")
    assert on_top(app) != "ShipScreen"


@pytest.mark.parametrize(
    ("roll", "words"),
    [
        ({"then": {"honor": 2}, "else": {"wounds": 1}}, "+2 honor (33% chance), or else 1 wound"),
        ({"then": {"honor": 2}}, "+2 honor (33% chance)"),
        ({"else": {"wounds": 3}}, "3 wounds (67% chance)"),
    ],
)
def test_an_events_gamble_is_told_by_its_chances(content, roll, words):
    choice = from_yaml(EventChoice, {"label": "Try", "roll": {"if_at_least": 5, **roll}})
    assert rewards.describe(content.definitions, choice) == [words]


@pytest.mark.slow
def test_a_lone_squads_debrief_does_not_praise_it_for_most_kills(content):
    (reasons,) = play_until(started(content), "debrief").state.debriefs[-1].honor
    assert dict(reasons)["Drew blood"] == 1 and "Most kills" not in dict(reasons)
