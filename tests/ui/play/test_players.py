from tests.crawl.previews.staging import at, orders_given

SECOND = {"C": {"player": 2}, "E": {"player": 2}}


def test_only_the_pad_of_the_player_who_is_asked_answers(show, pads):
    screen = show("A...C.E", SECOND, players=2)
    for name in ("Right", "A", "Y", "LT+A"):
        pads[1].press(name)
    assert not orders_given(screen.game)
    pads[0].press("Y")
    assert orders_given(screen.game)[-1] == "end"


def test_shoulder_buttons_cycle_marines_and_then_targets(show, pads):
    screen = show("t.A..s\n##B###")
    pads[0].press("RB")
    assert screen.picker.selected == "B"
    pads[0].press("LB")
    pads[0].button("Shoot")
    assert screen.picker.cursor == at(0)
    pads[0].press("RB")
    assert (screen.picker.selected, screen.picker.cursor) == ("A", at(5))


def test_a_waiting_player_inspects_and_pings_with_a_cursor_of_his_own(show, pads):
    screen = show("A...Cs.E", SECOND, players=2)
    for name in ("RB", "Right", "LS"):
        pads[1].press(name)
    assert screen.presenter.inspected.id == "s"
    assert screen.feed.pings[1].square == at(5)
    assert screen.picker.cursor != at(5)


def test_a_waiting_player_cuts_in_with_one_button_and_the_turn_goes_back(show, pads, user):
    screen = show("A...C.E", SECOND, players=2, start={"command": [0, 1]})
    pads[1].press("RT")
    user.tick(frames=2)
    assert (screen.picker.kind, screen.picker.question.player) == ("command", 1)
    pads[1].button("Overwatch")
    user.tick()
    assert orders_given(screen.game) == ["command C", "overwatch C"]
    assert (screen.picker.kind, screen.picker.question.player) == ("turn", 0)


def test_at_a_shared_mouse_another_squad_cuts_in_by_a_click_on_its_marine(show, mouse, user):
    screen = show("A...C.E", SECOND, players=2, start={"command": [0, 1]})
    mouse.square(at(6))
    mouse.button("Trooper E")
    assert orders_given(screen.game) == ["command E"]


def test_a_player_with_nobody_aboard_takes_over_one_marine_of_a_friend(show, pads, user):
    screen = show("A.B....", players=2)
    for name in ("RB", "RB", "A"):
        pads[1].press(name)
    pads[1].square(at(4))
    user.tick()
    pads[1].press("Y")
    assert orders_given(screen.game) == ["move B 4,0"]
    pads[1].press("Left")
    pads[1].square(at(0))
    assert screen.picker.selected == "B"
