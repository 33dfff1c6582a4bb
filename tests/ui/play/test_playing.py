import pytest

from derelict import Game
from derelict.crawl import tile_advice
from derelict.crawl.table import events
from derelict.ui.crawl.play import flow
from derelict.ui.input.seats import BOT
from derelict.ui.play import pacing
from derelict.ui.play.feed import RollDisplay, SideDice
from tests.crawl.previews.staging import STALKER, at, orders_given, staged


def words(screen):
    screen.draw()
    canvases = (screen.ui, *(pane.canvas for pane in screen.panes.values()))
    return " ".join(written.text for canvas in canvases for written in canvas.written)


def test_a_quiet_turn_for_five_marines_takes_three_presses(show, mouse, user):
    screen = show("..........ABCEF")
    mouse.square(at(4))
    mouse.button("Follow")
    mouse.button("End turn")
    given = orders_given(screen.game)
    assert mouse.presses == 3
    assert [screen.game.view().models[name].at for name in "ABCEF"] == [at(column) for column in range(4, 9)]
    assert sum(text.startswith("overwatch") for text in given) == 5
    assert given[-1] == "end"


def test_a_quiet_turn_on_a_pad_takes_six_presses_or_fewer(show, pads, user):
    screen, first = show("..........ABCEF"), pads[0]
    for name in ("LT+RT", "A", "LT+A", "Y"):
        first.press(name)
        user.tick()
    assert [screen.game.view().models[name].at for name in "ABCEF"] == [at(column) for column in range(4, 9)]
    assert orders_given(screen.game)[-1] == "end"
    assert first.presses <= 6


def test_the_first_ghost_is_the_most_useful_placement_and_one_press_lays_it(app, user, content):
    game = Game.new(content, seed=3)
    best = tile_advice.ranked(game.view(), game.question)[0]
    app.play(game)
    app.top.skip()
    user.key("ENTER")
    assert orders_given(game) == [str(best)]


def test_the_odds_and_the_risk_of_a_jam_show_before_the_shot(show, mouse):
    screen = show("A...s")
    mouse.point(at(4))
    assert all(part in words(screen) for part in ("Kill 72%", "Jam 9%", "2 dice vs 2"))
    assert not orders_given(screen.game)


def test_a_path_warns_of_hazards_and_of_an_ambush(show, mouse):
    pieces = {
        "x": {"encounter": "collapse", "face": "up"},
        "y": {"encounter": "bogus"},
        "A": {"overwatch": 1},
    }
    screen = show("A.x.y", pieces, sections="11233")
    mouse.point(at(3))
    assert all(part in words(screen) for part in ("Hazard on the way", "Ambush", "Covered by Trooper A"))


def test_an_order_that_is_not_possible_says_why(show, mouse):
    screen = show("AB.......s")
    mouse.square(at(9))
    assert "Trooper B blocks the line of fire" in words(screen)
    mouse.button("Unjam")
    assert "No jammed weapon" in words(screen)


def test_undo_takes_back_one_whole_press_but_never_a_roll(show, mouse, user):
    screen = show("CBA.........s", dice=[1, 2, 6, 6])
    user.click_on(("marine", "A"))
    mouse.square(at(5))
    mouse.button("Follow")
    user.key("Z")
    assert orders_given(screen.game) == ["move A 5,0"]
    assert screen.view == screen.game.view()
    user.click_on(("marine", "A"))
    mouse.square(at(12))
    user.tick()
    user.key("Z")
    assert orders_given(screen.game)[-1].startswith("shoot")


def test_a_press_during_a_walk_finishes_it_and_counts(show, app, mouse):
    screen = show("A............")
    app.settings.speed = "slow"
    mouse.square(at(3))
    assert screen.view.models["A"].at == at(0)
    mouse.square(at(7))
    assert orders_given(screen.game) == ["move A 3,0", "move A 7,0"]


def test_a_press_during_the_enemy_turn_finishes_it_and_does_not_end_the_next_turn(show, app, user):
    screen = show("A" + "." * 30 + "s", {"A": {"jammed": True}})
    app.settings.speed = "normal"
    user.key("SPACE", "SPACE")
    assert screen.view == screen.game.view()
    assert orders_given(screen.game).count("end") == 1


def test_an_enemy_turn_with_thirty_enemies_takes_six_seconds_or_less():
    horde = {f"e{number}": STALKER | {"at": (2 + number % 6, number // 6)} for number in range(30)}
    tough = {name: {"hits": 20, "overwatch": 2} for name in "ABCEF"}
    game = staged("\n".join(f"{name}........" for name in "ABCEF"), horde | tough)
    view, happened = game.view(), game.apply("end")
    timed = pacing.Pacer(flow).timed(happened, view.view())
    seconds = 0
    for event, length, _ in timed:
        event.apply(view)
        seconds += length * view.enemy_turn
    assert sum(isinstance(event, events.Contested) for event in happened) > 20
    assert 4 < seconds <= 6


@pytest.mark.parametrize(
    ("ask", "kind"), [("never", "turn"), ("attacked", "attacked"), ("sighted", "sighted")]
)
def test_a_player_is_asked_in_the_enemy_turn_only_as_he_chose(show, app, user, ask, kind):
    screen = show("A..\n##.\n##s", {"A": {"hits": 20}}, start={"command": [1]}, ask="sighted")
    app.settings.ask, app.settings.auto_overwatch = ask, False
    user.key("SPACE")
    user.tick()
    assert screen.picker.kind == kind


def test_a_flipped_token_shows_its_card_and_a_roll_its_dice(show, mouse, user):
    screen = show("Ax..", {"x": {"encounter": "transmitter"}}, sections="1222", dice=[1, 2, 3])
    mouse.square(at(2))
    user.tick()
    assert all(part in words(screen) for part in ("ENCOUNTER", "Transmitter", "honor"))
    mouse.button("Walk on")
    user.tick()
    mouse.button("Use")
    user.tick()
    assert screen.feed.roll.throws[0].dice == (3, 2, 1)
    assert any("1 2 3" in entry.text for entry in screen.feed.log)


def test_a_bot_plays_its_seat_and_stops_at_a_persons(app, user, content):
    game = Game.new(content, players=2, seed=3)
    first = game.question.player
    app.seats.give(first, BOT, "random")
    app.settings.speed = "instant"
    app.play(game)
    user.tick(frames=200)
    assert game.question.player == 1 - first
    assert app.top.picker.question == game.question


def test_a_game_that_was_played_on_elsewhere_opens_as_it_stands(app, content):
    game = Game.new(content, seed=3)
    game.apply(game.legal()[0])
    app.play(game)
    assert app.top.view == game.view()


def test_a_countdown_and_who_carries_what_are_on_show(show):
    held = {"x": {"encounter": "artifact", "held_by": "A"}}
    screen = show("A..", held, scenario="self_destruct", start={"counters": {"countdown": 3}})
    assert all(part in words(screen) for part in ("Rounds until it", "Artifact", "Wreck a console"))


def test_the_tutorial_shows_its_lesson_outside_the_log(app, content):
    game = Game.new(content, scenario="tutorial", seed=1)
    said = [event.text for event in game.opening[1] if isinstance(event, events.Said)]
    app.play(game)
    app.top.skip()
    assert said and said[-1] in words(app.top)


def test_a_pad_is_shown_a_button_for_each_way_to_answer(app, pads, user, content, monkeypatch):
    def prompts():
        shown = []
        monkeypatch.setattr(screen.ui, "prompt", lambda intent, *_, **__: shown.append(intent) or 0)
        screen.refresh()
        screen.prepare()
        return set(shown)

    screen = app.play(Game.new(content, seed=3))
    screen.skip()
    pads[0].press("Right")
    assert {"next_action", "right", "confirm"} <= prompts()
    pads[0].press("A")
    screen.skip()
    assert screen.picker.kind == "turn" and "next_action" in prompts()


def test_the_name_beside_three_dice_is_not_cut_short(show):
    screen = show("A..")
    screen.feed.roll = RollDisplay(
        (SideDice("Reyes", 0, (6, 5)), SideDice("Barricade", -1, (6, 3, 2))), "No hit"
    )
    assert "Barricade" in words(screen)


def test_a_lesson_that_was_read_leaves_with_its_round(show, user):
    screen = show("A..", dice=[6] * 9)
    screen.feed.lesson = ["Unjam it."]
    user.key("SPACE")
    user.tick(frames=3)
    assert (screen.view.round, screen.feed.lesson) == (2, [])
