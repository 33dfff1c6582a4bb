import pytest

from derelict import Game
from derelict.core.grid import Table, square_at
from derelict.ui.kit import Box
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.layer import middle


@pytest.fixture
def camera():
    camera = Camera(Table(0, 0, 40, 40), 40)
    camera.aim((20, 20))
    camera.arrive()
    return camera


def test_the_board_stands_still_when_a_lesson_takes_part_of_the_frame(camera):
    before = camera.to_screen((22, 21))
    camera.reframe(Box(0, 80, 1280, 640))
    camera.arrive()
    assert camera.to_screen((22, 21)) == before


def test_what_was_last_shown_comes_out_from_under_a_new_panel(camera):
    square = square_at(20, 35)
    camera.show(square)
    camera.reframe(Box(0, 0, 1280, 500))
    camera.arrive()
    assert camera.frame.inset(40).holds(*camera.to_screen(middle(square)))


@pytest.mark.parametrize(("scenario", "seed"), [("tutorial", 0), ("tutorial", 5), ("first_contact", 1)])
def test_a_lesson_never_hides_a_marine(app, user, content, scenario, seed):
    app.settings.speed = "instant"
    screen = app.play(Game.new(content, scenario=scenario, seed=seed))
    for _ in range(25):
        screen.skip()
        if screen.game.over:
            break
        camera = screen.board.camera
        tops = [camera.to_screen(middle(one.at))[1] - camera.zoom / 2 for one in screen.view.marines()]
        assert screen.feed.lesson and min(tops) >= camera.frame.y
        user.key("H", "ENTER")


def test_the_camera_comes_close_again_once_the_squad_fits_under_a_lesson(app, user, content):
    screen = app.play(Game.new(content, scenario="tutorial", seed=1))
    screen.skip()
    camera = screen.board.camera
    near, camera.zoom = camera.zoom, camera.zoom / 2
    screen.presenter.framing.clear_of_lesson()
    assert camera.zoom >= near


@pytest.mark.parametrize(("marine", "is_in_frame"), [(22, True), (26, False)])
def test_a_landmark_is_not_left_under_the_buttons(camera, marine, is_in_frame):
    camera.reframe(Box(0, 90, 1280, 540))
    camera.landmarks = [landmark := square_at(20, 12)]
    camera.show(square_at(20, marine), margin=1)
    camera.arrive()
    y = camera.to_screen(middle(landmark))[1]
    assert y >= camera.frame.y + 20 if is_in_frame else y <= 21
    assert camera.frame.holds(*camera.to_screen(middle(square_at(20, marine))))


@pytest.mark.parametrize(("marine", "is_in_frame"), [(20, True), (12, False)])
def test_a_landmark_is_not_left_under_a_side_panel(camera, marine, is_in_frame):
    camera.reframe(Box(220, 0, 840, 720))
    camera.show(square_at(marine, 20))
    camera.keep_clear([landmark := square_at(33, 20)])
    camera.arrive()
    x = camera.to_screen(middle(landmark))[0]
    assert x <= camera.frame.right - 20 if is_in_frame else x >= 1299
    assert camera.frame.inset(99).holds(*camera.to_screen(middle(square_at(marine, 20))))
