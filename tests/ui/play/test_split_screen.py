from itertools import combinations

import pytest

from derelict import Game
from derelict.core.grid import Table, square_at
from derelict.ui.kit import Box
from derelict.ui.play.board.layer import middle
from derelict.ui.play.board.views import LEAST_STAY, Views, share_out
from derelict.ui.play.hud import tags
from derelict.ui.play.hud.contents import Landmark

FRAME = Box(200, 90, 860, 510)


@pytest.fixture
def views():
    views = Views(Table(0, 0, 80, 80), 46)
    views.resize(Box(0, 0, 1280, 720), FRAME)
    return views


def stand(views, rows_apart, seconds=LEAST_STAY):
    squads = {0: [square_at(10, 10)], 1: [square_at(14, 10 + rows_apart)]}
    views.update(seconds, seconds)
    views.follow(squads, None)
    views.arrive()
    return squads


def sees(camera, square):
    return camera.frame.holds(*camera.to_screen(middle(square)))


@pytest.fixture
def table(app, user):
    def sit(players=4, options=("shared_turn",)):
        app.settings.speed = "instant"
        game = Game.new(app.content, players=players, seed=3, options=options)
        while game.question.kind != "turn":
            game.apply(game.question.orders[0])
        screen = app.play(game)
        user.tick()
        screen.prepare()
        return screen

    return sit


def test_every_squad_is_in_a_frame_at_any_distance(views):
    for rows in (*range(40), *range(40, 0, -1)):
        for seat, squad in stand(views, rows).items():
            assert views.of(seat) in views.shown and sees(views.of(seat), squad[0])
        assert views.is_split == (rows > 15) or 11 < rows <= 15


def test_steps_to_and_fro_at_any_distance_change_the_screen_once_at_most(views):
    for rows in range(30):
        splits = [stand(views, rows + step % 3) and views.is_split for step in range(9)]
        assert splits == sorted(splits)


def test_a_screen_that_has_just_split_stays_so_for_a_while(views):
    stand(views, 30)
    stand(views, 2, seconds=1)
    assert views.is_split
    stand(views, 2)
    assert not views.is_split


def test_what_is_shown_to_one_player_does_not_push_a_near_squad_out(views):
    squads = stand(views, 15)
    views.of(0).show(squads[0][0], margin=4)
    views.arrive()
    assert not views.is_split and sees(views.whole, squads[1][0])


def test_a_player_who_zooms_in_has_room_round_his_marine(views):
    marine = stand(views, 10)[0][0]
    views.whole.magnify(6)
    views.whole.show(marine, margin=2)
    views.arrive()
    assert FRAME.inset(1.9 * views.whole.zoom).holds(*views.whole.to_screen(middle(marine)))


def test_the_enemy_gets_one_view_only_if_it_does_something_to_see(views):
    stand(views, 30)
    views.is_watching = True
    views.update(1, 1)
    assert views.is_split
    views.of_action.show(square_at(60, 60))
    views.update(0, 0)
    assert views.shown == [views.whole] and sees(views.whole, square_at(60, 60))
    views.is_watching = False
    views.update(0, 0)
    assert len(views.shown) == 2


@pytest.mark.parametrize("seats", [[0, 1], [0, 2, 3], [0, 1, 2, 3]])
@pytest.mark.parametrize("lead", [None, 0])
def test_the_views_fill_the_frame_and_do_not_overlap(seats, lead):
    boxes = share_out(FRAME, seats, lead)
    assert sorted(boxes) == seats
    assert sum(box.w * box.h for box in boxes.values()) == pytest.approx(FRAME.w * FRAME.h)
    assert not any(one.inset(0.1).overlaps(other) for one, other in combinations(boxes.values(), 2))


@pytest.mark.parametrize("options", [(), ("shared_turn",)])
def test_each_view_has_its_squad_its_name_and_pointers_and_takes_the_mouse(app, user, table, options):
    app.settings.names = ("Ann", "Bo", "Cy", "Di")
    screen = table(options=options)
    app.settle()
    written = screen.panes[screen._tags].canvas.written
    assert len(screen.board.views.shown) == 4
    for seat, camera in screen.board.views.own.items():
        inside = [one.text for one in written if camera.frame.holds(one.box.cx, one.box.cy)]
        assert app.settings.names[seat] in inside and any(text.isdigit() for text in inside)
        assert all(sees(camera, marine.at) for marine in screen.view.marines(seat))
        square = screen.view.marines(seat)[1].at
        user.move(*camera.to_screen(middle(square)))
        assert screen.feed.inspected == square


@pytest.mark.parametrize("options", [(), ("shared_turn",)])
def test_a_pad_moves_only_its_own_view(table, pads, options):
    views = table(options=options).board.views
    for seat, player in enumerate(pads):
        before = {other: (camera.goal, camera.zoom) for other, camera in views.own.items()}
        player.pad.press("RS Up", "LT+RB")
        assert [other for other, one in views.own.items() if (one.goal, one.zoom) != before[other]] == [seat]


def test_the_screen_stays_whole_for_one_person_among_bots_or_if_you_ask(app, table):
    app.settings.split_screen = False
    assert not table().board.views.is_split
    app.settings.split_screen = True
    for seat in (1, 2, 3):
        app.seats.give(seat, "Bot")
    assert not table().board.views.is_split


def test_a_view_with_no_room_for_a_pointer_has_none(table):
    screen, taken = table(), []
    camera = screen.board.views.own[0]
    camera.frame = camera.frame._replace(h=70)
    tags._pointer(screen.ui, camera, Landmark(square_at(90, 90), "flag", "#FFFFFF", ""), None, taken, [])
    assert not taken
