"""Several players at once, each with a device, a cursor and a small action bar."""

import pytest

from derelict.ui.input import KEYBOARD, MOUSE
from derelict.ui.input.seats import BOT
from derelict.ui.play.hud.seat_bars import seat_bars
from tests.benchmarks import sofa
from tests.crawl.previews.staging import at, orders_given, staged
from tests.ui.layout.proofreader import Proofreader
from tests.ui.layout.test_layout import DISPLAYS, open_on
from tests.ui.play.players import tip
from tests.ui.user import read_the_question

MISS = [2, 1, 6, 6] * 2


@pytest.fixture
def share(show):
    def share_one(drawing, pieces=None, **situation):
        pieces = {"B": {"player": 2}} | (pieces or {})
        return show(drawing, pieces, players=2, options=["shared_turn"], **situation)

    return share_one


def picker_of(screen, seat):
    return screen.controls.all[seat].picker


def test_each_pad_moves_its_own_cursor_and_marine(pads, share, user):
    screen, (one, two) = share("A......B"), pads
    for player, name in ((one, "Right"), (two, "Left"), (one, "Right"), (two, "A")):
        player.press(name)
    user.tick()
    one.press("A")
    assert orders_given(screen.game) == ["move B 6,0", "move A 2,0"]


def test_a_friends_order_leaves_your_selection_and_mode_alone(pads, share, user):
    screen, (one, two) = share("AC....B"), pads
    for name in ("RB", "X", "A"):
        one.press(name)
    two.press("Left")
    two.press("A")
    user.tick()
    assert (picker_of(screen, 0).selected, picker_of(screen, 0).mode) == ("C", "move")


def who_did_what(screen):
    return [" ".join(order.split()[:2]) for order in orders_given(screen.game)]


def press_during_a_shot(app, pads, *presses):
    app.settings.speed = "normal"
    pads[0].pad.press("Left", "Left", "A")
    pads[1].pad.press(*presses)


def test_a_walk_holds_nobody_up(app, pads, share, user):
    screen = share("A...B")
    app.settings.speed = "normal"
    pads[0].pad.press("Right", "Right", "A")
    user.tick(0.01)
    assert screen.board.sprites.by_id["A"].path
    assert picker_of(screen, 0).question and not screen.runner.is_busy


def test_a_walk_is_shown_during_a_friends_fight_and_does_not_cut_it_short(app, pads, share, user):
    screen = share("s.A...B", dice=MISS)
    press_during_a_shot(app, pads, "Left", "A")
    user.tick(0.05)
    assert who_did_what(screen) == ["move B", "burst A"]
    assert screen.view.models["B"].at == at(5)
    assert picker_of(screen, 1).question and not picker_of(screen, 0).question
    user.tick(0.1, 20)
    assert screen.view == screen.game.view()
    pads[1].press("LT+B")
    assert who_did_what(screen) == ["burst A"]


def test_a_shot_during_a_friends_fight_is_kept(app, pads, share, user):
    screen = share("s.A...B.t", {"t": {"unit": "stalker"}}, dice=MISS * 2)
    press_during_a_shot(app, pads, "Right", "Right", "A")
    user.tick(0.05)
    assert len(orders_given(screen.game)) == 1
    assert "Your order is next" in user.read()
    user.tick(0.1, 20)
    assert who_did_what(screen) == ["burst A", "burst B"]


def test_a_kept_press_is_checked_again(app, pads, share, user):
    screen = share("B.s.A", dice=[6, 6, 1, 1])
    press_during_a_shot(app, pads, "Right", "Right", "A")
    user.tick(0.1, 15)
    assert who_did_what(screen) == ["burst A"]
    assert screen.feed.notice.text == "Player 2: Things have changed, so that order was not given"


def test_back_drops_a_kept_press(app, pads, share, user):
    screen = share("s.A...B.t", {"t": {"unit": "stalker"}}, dice=MISS)
    press_during_a_shot(app, pads, "Right", "Right", "A")
    user.tick(0.05)
    pads[1].press("B")
    user.tick(0.1, 20)
    assert len(orders_given(screen.game)) == 1


def test_a_friend_walks_on_while_you_are_asked_but_his_shot_waits_for_your_answer(pads, share, user):
    screen = share("s.......A.B.t", {"t": {"unit": "stalker"}}, dice=[4, 1, 4, 2, *MISS])
    one, two = pads
    one.pad.press(*["Left"] * 8, "A")
    user.tick()
    asked = screen.picker.question
    two.pad.press("Left", "A")
    user.tick()
    two.pad.press(*["Right"] * 3, "A")
    user.tick()
    assert who_did_what(screen) == ["move B", "shoot A"]
    assert screen.picker.question is asked and asked.kind == "focus"
    one.press("B")
    user.tick(frames=2)
    assert who_did_what(screen)[2:] == ["pass", "burst B"]


@pytest.mark.parametrize(("button", "answer"), [("A", "move A 4,0"), ("B", "pass 1")])
def test_the_rest_of_a_move_is_asked_in_your_own_bar_while_a_friend_plays_on(
    pads, share, user, button, answer
):
    screen, (one, two) = share("A.x.....B", {"x": {"encounter": "bogus"}}, sections="122222222"), pads
    one.pad.press(*["Right"] * 4, "A")
    user.tick()
    two.pad.press("Left", "A")
    user.tick()
    for words in ("has 5 steps left", "A: Walk on", "B: Stop here"):
        assert words in tip(screen) + user.read()
    one.press(button)
    assert orders_given(screen.game) == ["move A 4,0", "move B 7,0", answer]


def test_an_advance_that_paused_goes_on_after_a_friends_order(pads, share, user):
    screen = share("B.A.x.........", {"x": {"encounter": "supplies"}}, sections="11112222222222")
    pads[0].pad.press(*["Right"] * 11, "A")
    user.tick()
    pads[1].pad.press("Right", "A")
    user.tick()
    assert "A: Advance" in user.read()
    pads[0].press("A")
    assert orders_given(screen.game)[:4] == ["move A 8,0", "move B 1,0", "move A 8,0", "move A 13,0"]


def test_a_friend_plays_on_while_you_choose_what_a_command_point_buys(pads, share, user):
    screen, (one, two) = share("A....B", start={"command": [1]}), pads
    one.press("RT")
    user.tick()
    two.press("Left")
    two.press("A")
    user.tick()
    assert "has one more action" in tip(screen)
    one.press("Right")
    one.press("A")
    user.tick(frames=2)
    assert orders_given(screen.game) == ["command A", "move B 4,0", "move A 1,0"]


def test_a_free_attack_is_asked_in_your_own_bar_while_a_friend_plays_on(pads, share, user):
    screen, (one, two) = share("A.s...B"), pads
    for player, way in ((one, "Right"), (two, "Left")):
        player.press(way)
        player.press("A")
        user.tick()
    assert "Strike stalker" in user.read()
    one.press("A")
    assert orders_given(screen.game)[:3] == ["move A 1,0", "move B 5,0", "melee A s"]


def test_undo_takes_back_your_own_press(pads, share, user):
    screen, (one, two) = share("A......B"), pads
    for player, way in ((one, "Right"), (two, "Left")):
        player.press(way)
        player.press("A")
        user.tick()
    one.press("LT+B")
    assert orders_given(screen.game) == ["move B 6,0"]
    assert screen.view.models["A"].at == at(0)


def test_ending_early_asks_in_your_own_bar_and_can_be_undone(app, pads, share, user):
    screen, (one, _) = share("A......B"), pads
    app.settings.confirm_end_turn, app.settings.auto_overwatch = True, False
    one.press("Y")
    one.press("Y")
    assert app.top is screen
    assert not orders_given(screen.game)
    one.press("A")
    user.tick()
    assert screen.view.done == (0,)
    one.press("LT+B")
    assert screen.view.done == ()


def test_the_mouse_and_the_keyboard_are_two_seats(app, share, user, mouse):
    app.seats.give(0, MOUSE)
    app.seats.give(1, KEYBOARD)
    screen = share("A......B")
    user.key("LEFT")
    mouse.square(at(2))
    user.tick()
    user.key("ENTER")
    user.tick()
    assert orders_given(screen.game) == ["move A 2,0", "move B 6,0"]
    user.click_on("undo")
    assert orders_given(screen.game) == ["move B 6,0"]


def test_one_device_plays_its_seats_one_after_another(app, share, user):
    screen = share("A......B")
    app.settings.auto_overwatch = False
    user.key("SPACE")
    user.tick()
    user.key("5")
    assert orders_given(screen.game) == ["end 1", "guard B"]


def test_the_clock_ends_every_players_part_of_a_mission(pads, show_mission, user):
    pieces = {"A": {"unit": "marine"}, "B": {"unit": "marine", "player": 2}}
    screen = show_mission("A...\nB...", pieces, players=2, options=["shared_turn", "clock"])
    pads[1].press("Right")
    pads[1].press("A")
    user.tick(0.1, 2)
    screen.update(600)
    user.tick(0.1, 2)
    assert orders_given(screen.game)[:3] == ["step B 1,1", "end 2", "end 1"]


@pytest.mark.parametrize("display", ["600", "double"])
def test_four_small_bars_can_be_read(open_app, monkeypatch, display):
    reader, app = Proofreader(monkeypatch, paints=False), open_on(open_app, DISPLAYS[display])
    pieces = {name: {"player": seat + 1} for seat, name in enumerate("ABCE")}
    pads, screen = (
        sofa.seat_pads(app),
        app.play(staged("A.B.C.E", pieces, players=4, options=["shared_turn"])),
    )
    screen.update(1)
    read_the_question(app)
    pads[0].press("X")
    pads[1].press("Y")
    pads[2].press("Y", "A")
    screen.skip()
    seats = [one.hud_context(screen.view, seat, False) for seat, one in enumerate(screen.controls.all)]
    app.show_title()
    app.top.compose = lambda ui: seat_bars(ui, ui.box.cut_bottom(76)[0], seats, screen.front_end.hud)
    assert not list(reader.faults(app, DISPLAYS[display].least_pixels))
    assert {"Done", "A: End turn"} <= {one.text.partition(" · ")[0] for one in app.top.ui.written}


def test_a_question_shows_the_buttons_of_whoever_must_answer(app, pads, share, user):
    app.seats.give(1, KEYBOARD)
    share("s.......A.B", dice=[4, 1, 4, 2])
    pads[0].pad.press(*["Left"] * 8, "A")
    user.key("LEFT")
    user.tick()
    assert app.prompt("back") == "B"


def test_the_tips_of_two_players_cover_neither_each_other_nor_a_ping(app, pads, share):
    screen = share("A.s.B")
    app.settle()
    pads[0].pad.press("Right", "Right", "LS")
    pads[1].pad.press("Left", "Left")
    assert tip(screen).count("Kill") == 2
    ping, one, other = screen.panes[screen._tip].canvas.solid
    assert not (one.overlaps(other) or ping.overlaps(one) or ping.overlaps(other))


def test_a_bot_plays_its_seat_while_a_person_thinks(app, share, user):
    app.seats.give(1, BOT)
    screen = share("A......B")
    user.tick(0.2, 20)
    assert screen.view.done == (1,)
    assert screen.view.models["A"].actions == 2


def test_a_point_and_an_item_are_handed_over_from_the_bar(share, user):
    screen = share("A.x.B", {"x": {"encounter": "supplies", "held_by": "A"}}, start={"command": [1]})
    for _ in range(2):
        user.click_on(("button", 0, len(screen.presenter.row.bar.buttons) - 1))
        user.click_on(("button", 0, 0))
        user.tick()
    assert orders_given(screen.game) == ["share 1 2", "give A x B"]


def test_pinging_a_square_again_changes_what_it_means(app, pads, share):
    screen = share("A......B")
    app.settle()
    pads[1].press("Left")
    for meaning in ("HERE", "DANGER", "WAIT", "HERE"):
        pads[1].press("LS")
        assert f"PLAYER 2: {meaning}" in tip(screen)


def test_the_standard_preset_shares_the_turn_while_each_player_has_a_device(app, user):
    app.show_title()
    user.click_on("New game")
    user.click_on("add")
    draft = app.top.draft
    for holder, is_shared in ((MOUSE, True), (KEYBOARD, False), (BOT, False)):
        app.seats.give(0, KEYBOARD)
        app.seats.give(1, holder)
        app.top.refresh()
        app.top.prepare()
        assert ("shared_turn" in draft.options, draft.preset) == (is_shared, "standard")


def test_a_shared_round_is_quicker_than_one_in_turns(app):
    pads = sofa.seat_pads(app)
    in_turns, shared = (sofa.time_rounds(app, pads, 1, 1, 0.6, is_shared=one)[0] for one in (False, True))
    assert shared < in_turns
