from tests.crawl.previews.staging import at, orders_given


def test_one_press_on_a_far_square_moves_the_squad_and_one_undo_takes_it_back(show, mouse, user):
    screen = show("BA" + "." * 9)
    mouse.square(at(10))
    user.tick()
    assert [screen.view.models[name].at for name in "AB"] == [at(10), at(9)]
    user.key("Z")
    assert not orders_given(screen.game)


def test_in_a_mission_the_squad_advances_on_its_own_points(show_mission, mouse, user):
    screen = show_mission("BA" + "." * 12)
    points = screen.view.command
    mouse.square(at(13))
    user.tick()
    assert [screen.view.models[name].at for name in "AB"] == [at(5), at(4)]
    assert screen.view.command == points
