"""The mouse, the keyboard and a pad are each enough for every kind of question."""

from tests.crawl.previews.staging import at, orders_given

FLAMER = {"weapon": {"dice": 3, "shots": 3, "traits": ["burn"]}, "overwatch": 1}
GENERATOR = {"x": {"encounter": "generator", "face": "up"}}


def test_one_device_answers_every_kind_of_question(show, player, user):
    def answer(kind, how, what):
        user.tick()
        screen = player.screen
        assert screen.picker.kind == kind
        before = len(orders_given(screen.game))
        how(what)
        user.tick()
        return orders_given(screen.game)[before:]

    show("A...s", dice=[6, 6, 1, 1])
    assert answer("turn", player.square, at(4)) == ["burst A s with weapon_41"]

    show("A.x....", {"x": {"encounter": "bogus"}}, sections="1222222")
    answer("turn", player.square, at(5))
    assert answer("move_on", player.square, at(3)) == ["move A 3,0"]

    show("A..s", dice=[6, 6, 1, 1, 1])
    answer("turn", player.square, at(2))
    assert answer("free_melee", player.button, "Strike stalker s") == ["melee A s"]

    show("A.s.t", dice=[6, 6, 1, 1, 6, 5, 1, 1])
    answer("turn", player.square, at(2))
    assert answer("second_shot", player.button, "Shoot stalker t") == ["shoot A t with weapon_41"]

    show("A.......s", dice=[4, 1, 4, 2])
    answer("turn", player.square, at(8))
    assert answer("focus", player.button, "Focus") == ["focus"]

    screen = show("A...s", start={"command": [1]})
    user.app.settings.auto_overwatch = False
    answer("turn", player.button, "End turn")
    assert answer("attacked", player.button, "Other") == ["command A"]
    assert answer("command", player.button, "Guard")[0] == "guard A"

    user.app.settings.ask = "sighted"
    show("A..\n##.\n##s", start={"command": [1]}, ask="sighted")
    answer("turn", player.button, "End turn")
    assert answer("sighted", player.button, "Stop asking")[0] == "hold"

    show("A....s", {"A": FLAMER}, dice=[6, 6, 6, 1, 1])
    answer("turn", player.button, "End turn")
    assert answer("ammunition", player.button, "Shoot stalker s") == ["shoot A 4,0 with weapon_41"]

    screen = show(".D.Ax.D.", GENERATOR)
    answer("turn", player.square, at(4))
    second = screen.game.question.orders[1]
    assert [button.label for button in screen.presenter.row.bar.buttons][:2] == ["Door", "Door"]
    assert answer("choose", player.nth_button, 1) == [str(second)]

    screen = show("A.\n#.\n#+")
    answer("turn", player.square, at(1))
    assert answer("place", player.button, "Next") == []
    second = screen.picker.placements[1]
    assert answer("place", player.button, "Lay tile") == [str(second)]

    screen = show("A.e", {"e": {"end": "exit"}})
    assert answer("turn", player.square, at(3)) == ["leave A 2,0"]


def test_one_device_takes_a_risky_shot_and_spends_supplies_in_the_enemy_turn(show, player, user):
    user.app.settings.auto_overwatch = False
    wounded = {"A": {"hits_left": 1, "overwatch": 1}, "z": {"encounter": "supplies", "held_by": "A"}}
    pieces = wounded | {"x": {"encounter": "fuel_dump", "face": "up"}}
    screen = show("xAs", pieces, dice=[2, 3, 6, 6, 2, 3, 6, 6])
    screen.picker.sender.end_turn()
    for kind, label in ("overwatch", "Shoot stalker s"), ("attacked", "Field dressing"):
        user.tick()
        assert screen.picker.kind == kind
        player.button(label)
    assert orders_given(screen.game)[1:3] == ["shoot A s with weapon_41", "use A z heal"]
