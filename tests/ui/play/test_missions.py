"""The play screen under the tactical rules."""

import re
from itertools import combinations

import pytest

from derelict.core.events import StageBegan
from derelict.core.grid import SOUTH
from derelict.ui.play.board.layer import middle
from derelict.ui.play.feed import PlayedCard
from derelict.ui.tactical.play.buttons import buttons_for
from derelict.ui.tactical.play.offers import area_of
from tests.crawl.previews.staging import at, orders_given
from tests.tactical.previews.staging import staged
from tests.ui.play.players import Mouse, Pad, face, rotate, tip

CARDS = {"options": ["action_cards"]}


def test_one_device_gives_every_kind_of_order_and_answer(show_mission, player, user):
    show, square, button = show_mission, player.square, player.button
    user.app.settings.auto_overwatch = False

    def answer(kind, *presses):
        user.tick()
        screen = player.screen
        assert screen.picker.kind == kind
        before = len(orders_given(screen.game))
        for press in presses:
            press() if callable(press) else button(press) if isinstance(press, str) else square(press)
        user.tick()
        return orders_given(screen.game)[before:]

    show("A..\n##.")
    walk = answer(
        "turn", lambda: player.point(at(2)), lambda: rotate(player), lambda: face(player, at(2), SOUTH)
    )
    assert walk == ["step A 1,0", "step A 2,0", "turn A south"]

    show("A.D.>", start={"command": 4})
    assert answer("turn", at(2)) == ["step A 1,0", "open A 2,0"]
    assert answer("turn", "Door") == ["close A 2,0"]
    assert answer("turn", at(5))[-1] == "leave A 4,0"

    show("A...s", {"A": {"unit": "captain"}}, dice=[1], options=["command_units"])
    shot = answer("turn", lambda: player.point(at(4)), lambda: rotate(player), at(4))
    assert len(shot) == 1 and shot[0].startswith("shoot A s with") and "rifle" not in shot[0]

    show("A.B.", {"A": {"unit": "gunner", "shots": 0}, "B": {"jammed": True}})
    assert answer("turn", "Reload") == ["reload A rotary_cannon"]
    assert answer("turn", "Unjam") == ["unjam B"]
    assert answer("turn", "Overwatch") == ["overwatch B"]

    show("A....", {"A": {"unit": "psion"}})
    assert answer("turn", "Powers", "Barrier") == ["use A A barrier"]
    assert answer("barrier", at(3)) == ["choose 3,0"]

    show("A..\n...", {"k": {"object": "turret_kit", "held_by": "A"}}, **CARDS)
    setting = ("Other", "Set down the turret kit", at(1), lambda: face(player, at(1), SOUTH))
    assert answer("turn", *setting) == ["set_down A 1,0 south k"]

    show("A.^", below={"map": "..^"}, dice=[6])
    answer("turn", at(2))
    assert answer("turn", "Other", "Climb the ladder")[0].startswith("climb A")

    show("##...\nAD.b.\n##...", {"b": {"blip": 2}})
    answer("turn", "Door")
    assert answer("deploy", at(4, 0)) == ["choose 4,0"]

    show("A.", {"A": {"unit": "sergeant"}}, start={"turn": "command"}, dice=[3, 5])
    assert answer("redraw", "Draw again") == ["choose redraw"]

    show(".A..s", start={"command": 3}, dice=[1, 2, 1, 1, 1, 1], options=["charging_brood"])
    assert answer("turn", "End turn") == ["end", "pass"]
    assert answer("attacked", "Other", at(0)) == ["step A 0,0"]
    assert answer("free_shot", "Shoot stalker s")[0] == "shoot A s with twin_rifle"

    show("As", {"A": {"unit": "psion"}}, dice=[3, 5, 1, 1])
    assert answer("turn", "Assault", at(1)) == ["assault A s"]
    assert answer("psi", "Spend 2 to win") == ["choose 2"]

    show("As", {"A": {"unit": "sergeant"}}, dice=[4, 5, 1, 1, 2])
    answer("turn", "Assault", at(1))
    assert answer("parry", "Roll it again") == ["choose reroll"]

    show(
        "A#\ns#",
        {"A": {"guard": True}, "s": {"facing": "north", "points": 1}},
        start={"turn": "brood"},
        dice=[4, 1, 1, 4],
        options=["charging_brood"],
    )
    assert answer("guard", "Keep roll") == ["pass"]
    assert answer("turn_to", "Turn to face it") == ["choose turn"]

    show("A.B", start={"hands": {"marines": ["brace", "press_on"]}}, **CARDS)
    assert answer("turn", "Cards", "Play Press on") == ["play press_on"]
    assert answer("choose", at(2) if isinstance(player, Mouse) else "Marine B") == ["choose B"]


def test_a_plan_shows_its_cost_and_whom_it_finishes_and_is_undone_as_one(show_mission, mouse, user):
    screen = show_mission("A.......\n########\nB.......", start={"command": 2})
    mouse.square(at(1))
    mouse.square(at(0, 2))
    mouse.point(at(5, 2))
    assert "4 action points + 1 command point" in tip(screen)
    assert "This finishes Marine A, who goes on overwatch" in tip(screen)
    mouse.square(at(5, 2))
    assert orders_given(screen.game)[:3] == ["step A 1,0", "overwatch A", "step B 1,2"]
    user.key("Z")
    assert orders_given(screen.game) == ["step A 1,0"]


def test_a_card_is_played_by_a_click_and_the_chain_that_answers_it_is_shown(show_mission, user):
    picker = {"marines": ["rally", "seen_it_before"], "brood": ["garbled_order"]}
    screen = show_mission("A..s", start={"hands": picker}, **CARDS)
    user.click_on(("card", 1))
    assert not orders_given(screen.game)
    user.click_on(("card", 0))
    user.tick()
    assert screen.picker.kind == "card" and "Garbled order" in user.read()
    user.click_on(("card", 0))
    user.tick()
    assert screen.feed.played == [("rally", False), ("garbled_order", True), ("seen_it_before", False)]
    assert "CANCELLED" in user.read() and screen.view.command == 2
    assert screen.ui.controls["played", 0].box.x > screen.board.camera.frame.right


def test_the_next_marine_is_selected_once_one_has_spent_his_points_and_has_no_enemy(
    show_mission, mouse, user
):
    screen = show_mission("A.....\n######\nB.....s\n######\nC.....", start={"command": 3})
    mouse.square(at(4))
    user.tick()
    assert screen.picker.selected == "B"
    mouse.square(at(4, 2))
    user.tick()
    assert (screen.picker.selected, screen.view.models["B"].actions) == ("B", 0)


@pytest.mark.parametrize(("counter", "answer"), [(2, "choose redraw"), (5, "pass")])
def test_confirm_draws_again_only_on_a_poor_counter(show_mission, user, counter, answer):
    screen = show_mission("A.", {"A": {"unit": "sergeant"}}, start={"turn": "command"}, dice=[counter, 4])
    user.key("ENTER")
    assert orders_given(screen.game) == [answer]


def test_a_storm_is_aimed_at_any_square_of_a_section_and_names_no_coordinates(show_mission, mouse, user):
    screen = show_mission("A..st..", {"A": {"unit": "psion"}}, sections="1122222", dice=[6, 6])
    mouse.button("Powers")
    mouse.button("Storm")
    user.tick()
    assert not re.search(r"\d,\d", user.read())
    assert {"1", "2", "3"} <= set(tip(screen).split())
    mouse.point(at(6))
    assert set(area_of(screen.view, screen.picker.question, screen.picker.choice)) == {
        at(column) for column in range(2, 7)
    }
    mouse.square(at(6))
    assert list(screen.game.view().models) == ["A"]


def test_a_turn_starts_with_the_squad_clear_of_the_cards(show_mission, user):
    screen = show_mission("\n".join("A......B"), start={"hands": {"marines": ["brace"]}}, **CARDS)
    user.tick(draw=True, frames=2)
    camera = screen.board.camera
    assert camera.frame.bottom < screen.ui.controls["card", 0].box.y
    for marine in screen.view.marines():
        assert camera.frame.inset(camera.zoom / 2).holds(*camera.to_screen(middle(marine.at)))


def test_the_last_card_of_the_brood_is_put_away_early_in_your_turn(show_mission, user):
    screen = show_mission("A..D..s", start={"command": 4, "hands": {"brood": ["static"]}}, **CARDS)
    screen.feed.show_played([PlayedCard("static")])
    screen.animator.animate(StageBegan("opening", 2, 0, 2), screen.view, None)
    assert "Static" in user.read()
    user.tick(0.25, frames=13)
    assert "Static" not in user.read()


def test_a_pad_marches_a_file_with_two_presses_for_each_marine(show_mission, pads, user):
    screen = show_mission("BA......", start={"command": 2})
    pads[0].point(at(1))
    for name in ("LT+RT", "A") * 2:
        pads[0].press(name)
        user.tick()
    assert [screen.view.models[name].at for name in "BA"] == [at(4), at(5)]


def test_the_card_of_a_marine_goes_when_the_cursor_moves_on_from_him(show_mission, pads, user):
    screen = show_mission("BA......")
    pads[0].square(at(5))
    user.tick()
    assert (screen.picker.cursor, screen.presenter.inspected) == (at(0), None)


def test_a_plain_turn_takes_three_presses_by_mouse_and_four_by_keys_or_pad(show_mission, player, user):
    screen = show_mission("FECBA......", {name: {"unit": "marine"} for name in "EF"}, start={"command": 2})
    if isinstance(player, Mouse):
        player.square(at(8))
        player.button("Follow")
    else:
        rotate(player)
        player.press("A")
        player.press("LT+A" if isinstance(player, Pad) else "F")
    player.button("End turn")
    assert [screen.game.view().models[name].at for name in "ABCEF"] == [at(8 - back) for back in range(5)]
    assert "end" in orders_given(screen.game) and player.presses == (3 if isinstance(player, Mouse) else 4)


def test_a_game_that_a_pad_starts_opens_with_its_cursor_on_the_marine(show_mission, pads):
    pads[0].press("A")
    assert show_mission("A..").picker.cursor == at(0)


def test_followers_take_corners_and_spend_no_command_point(show_mission, mouse, user):
    screen = show_mission("CB.#\n##A#\n##.#\n##.#\n##.#", {"A": {"facing": "south"}}, start={"command": 6})
    user.click_on(("marine", "A"))
    mouse.square(at(2, 4))
    mouse.button("Follow")
    user.tick()
    assert [screen.view.models[name].at for name in "BC"] == [at(2, 3), at(2, 2)]
    assert screen.view.command == 6
    user.key("Z")
    assert orders_given(screen.game) == ["step A 2,2", "step A 2,3", "step A 2,4"]


@pytest.mark.parametrize(
    ("drawn", "pieces", "options"),
    [
        ("B..A..", {"B": {"overwatch": True}}, []),
        ("BD.A..", {}, []),
        ("B@.A..", {}, ["action_cards"]),
        ("A...B.", {"B": {"facing": "west"}}, []),
    ],
    ids=["a post", "a door", "a hole", "the leader's line of fire"],
)
def test_a_follower_stays_put_for(show_mission, mouse, user, drawn, pieces, options):
    screen = show_mission(drawn, pieces, options=options)
    user.click_on(("marine", "A"))
    mouse.button("Follow")
    assert not orders_given(screen.game) and screen.feed.notice.text.startswith("Nobody")


def test_the_squad_stops_following_when_one_of_it_sees_an_enemy(show_mission, mouse, user):
    screen = show_mission("CB....A.\n###..s##")
    user.click_on(("marine", "A"))
    mouse.button("Follow")
    assert orders_given(screen.game) == ["step B 2,0"]


def test_a_pad_keeps_its_cursor_in_sight_when_the_enemy_is_far_from_the_marine(show_mission, pads, user):
    screen = show_mission("A" + "." * 28 + "s", dice=[1, 2])
    pads[0].point(at(29))
    pads[0].press("A")
    user.tick()
    camera = screen.board.camera
    camera.arrive()
    assert screen.picker.cursor == at(29) and camera.frame.holds(*camera.to_screen(middle(at(29))))
    assert "right-click" not in tip(screen)


@pytest.mark.parametrize("scale", [1, 2])
def test_every_action_is_named_in_full(show_mission, player, user, scale):
    user.app.change("interface_scale", scale)
    screen = show_mission("BA...", start={"hands": {"marines": ["brace"]}}, **CARDS)
    player.point(at(2))
    assert {button.label for button in screen.presenter.row.bar.buttons} <= set(user.read().split())


def test_a_waiting_player_takes_the_turn_with_one_press(show_mission, pads, user):
    screen = show_mission("A..B..", {"B": {"player": 2}}, players=2)
    pads[1].press("RT")
    user.tick(frames=2)
    pads[1].square(at(4))
    assert orders_given(screen.game) == ["hand 2", "step B 4,0"]


def test_the_clock_stops_in_a_pause_and_ends_the_turn_of_every_player(show_mission, user):
    screen = show_mission("A..B..", {"B": {"player": 2}}, players=2, options=["clock"])
    assert "2:00" in user.read()
    user.key("P")
    user.tick(0.25, frames=20)
    user.key("ESCAPE")
    assert "2:00" in user.read()
    user.tick(0.25, frames=484)
    assert orders_given(screen.game) == ["end", "end"]
    assert screen.view.round == 2 and screen.runner.clock.left > 115


def test_saving_and_loading_does_not_refill_the_clock(show_mission, user, tmp_path):
    screen = show_mission("A..", options=["clock"])
    user.tick(0.25, frames=160)
    screen.game.save(tmp_path / "late.json")
    user.app.saves.load(tmp_path / "late.json")
    user.tick()
    assert user.app.top is not screen and "1:20" in user.read()


def test_undoing_the_end_of_a_turn_does_not_refill_the_clock(show_mission, user):
    held = {"hands": {"marines": ["brace", "rally", "press_on", "steady_aim"]}}
    screen = show_mission("A..", start=held, options=["clock", "action_cards"])
    user.tick(0.25, frames=160)
    user.key("SPACE")
    user.tick()
    assert screen.picker.kind == "discard"
    user.key("Z")
    user.tick()
    assert screen.picker.kind == "turn" and "1:20" in user.read()


def test_twelve_marines_fit_the_roster(open_app):
    app = open_app((1024, 600))
    units = ("sergeant", "gunner", "psion", "flamer")
    pieces = {
        mark: {"unit": units[number % 4], "player": number % 4 + 1, "overwatch": True, "name": "Marrowby"}
        for number, mark in enumerate("ABCEFGHIJKLM")
    }
    screen = app.play(staged("".join(pieces), pieces, players=4))
    screen.prepare()
    rows = [screen.ui.controls["marine", mark].box for mark in pieces]
    assert max(row.bottom for row in rows) <= screen.places.roster.bottom
    written = [one.box for one in screen.ui.written if screen.places.roster.holds(one.box.x, one.box.y)]
    assert len(written) > 24 and not any(one.overlaps(other) for one, other in combinations(written, 2))


def test_the_hulk_is_painted_while_the_briefing_is_read(app, user):
    screen = app.play(staged("A..\n##.", sections="112\n##2"))
    app.brief(screen.game)
    app.textures.wait()
    user.tick(draw=True)
    assert len(screen.board.ship.parts) == 2


def test_a_fresh_marine_acts_on_command_points_and_finishes_nobody(show_mission, player, user):
    show_mission("A...\nB...", start={"command": 4})
    screen = player.screen
    player.square(at(1))
    user.tick()
    player.square(at(0, 1))
    player.button("Other")
    player.button("Act on command points")
    user.tick()
    player.point(at(2, 1))
    assert "2 command points" in tip(screen) and "This finishes" not in tip(screen)
    player.square(at(2, 1))
    user.tick()
    view = screen.game.view()
    assert (view.models["A"].actions, view.models["B"].actions, view.command) == (3, 4, 2)
    screen.picker.sender.end_turn()
    user.tick()
    assert orders_given(screen.game)[4:7] == ["release", "overwatch A", "overwatch B"]


def test_a_flamer_blows_himself_up_only_after_a_warning_of_whom_it_kills(show_mission, player, user):
    pieces = {"A": {"unit": "flamer", "name": "Kesh"}, "B": {"unit": "marine", "name": "Tarn"}}
    screen = show_mission("BA.s", pieces, options=["command_units"], start={"command": 1})
    player.button("Other")
    player.button("Blow himself up")
    asked = buttons_for(screen.picker, screen.picker.question)
    assert asked.prompt == "This kills Tarn, Kesh and 1 stalker. Are you sure?"
    assert not orders_given(screen.game) and screen.presenter.row.focused.label == "Back"
    player.button("Blow himself up")
    assert orders_given(screen.game) == ["use A A last_resort"]
