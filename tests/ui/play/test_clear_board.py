"""Nothing on the play screen hides a piece, or says what is not so."""

import pytest

from derelict import Game
from derelict.core import events
from derelict.session import folders, save_list
from derelict.ui.menus.saves.pages import save_entries
from derelict.ui.play.board.layer import middle
from derelict.ui.play.feed import Toast
from derelict.ui.play.hud import tags, tips
from derelict.ui.play.hud.contents import Landmark
from derelict.ui.play.hud.toasts import floater_box
from tests.crawl.previews.staging import at


@pytest.mark.parametrize("age", [0, 0.5, 1])
def test_a_floater_stays_off_the_marine_above(show, age):
    screen = show(".A.\n.s.")
    camera = screen.board.camera
    box = floater_box(
        camera, Toast("−1", "#FFFFFF", 1, at(1, 1), age=age), 32, screen.view.standing, rises=True
    )
    assert {camera.square_under(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)} == {at(1, 1)}


def test_a_floater_goes_when_someone_steps_on_its_square(show):
    screen = show("As.")
    marine, stalker = screen.view.models["A"], screen.view.models["s"]
    screen.animator.animate(events.Hurt(stalker, 1), screen.view, 0.2)
    assert screen.feed.floaters
    screen.animator.animate(events.Stepped(marine._replace(at=stalker.at), marine.at), screen.view, 0.1)
    assert not screen.feed.floaters


@pytest.mark.parametrize(
    ("attack", "defense", "hits", "back", "tag"),
    [
        ((6, 1), (4, 2), 1, 0, ""),
        ((6, 5), (4, 2), 2, 0, "OVERKILL"),
        ((4, 2), (6, 1), 0, 1, ""),
        ((4, 2), (6, 5), 0, 2, "OVERKILL"),
    ],
)
def test_overkill_is_named_only_when_it_does_more_than_one_hit(show, attack, defense, hits, back, tag):
    screen = show("As")
    contest = events.Contested("melee", "A", "A", "s", "s", at(1), attack, defense, hits, back)
    assert screen.animator.roll_of(contest, screen.view).tag == tag


def test_neither_a_pointer_nor_a_name_covers_a_piece(show):
    screen = show("A" + "." * 60)
    camera, taken = screen.board.camera, []
    edge = camera.frame._replace(x=camera.frame.right - 120, w=120)
    x, y = camera.to_screen(middle(at(0)))
    below = edge._replace(x=x - 20, y=y + 20, w=40, h=40)
    tags._pointer(screen.ui, camera, Landmark(at(60), "flag", "#FFFFFF", ""), None, taken, [edge, below])
    tags._name(screen.ui, camera, at(0), "Exit", "#FFFFFF", 0.9, taken, [edge, below])
    assert len(taken) == 2 and not any(tags._overlaps(box, [edge, below]) for box in taken)


@pytest.mark.parametrize(("face", "names"), [("up", ["Airlock"]), ("down", [])])
def test_a_known_airlock_is_pointed_to_as_a_way_out(show, face, names):
    screen = show("A" + "." * 30 + "x", {"x": {"encounter": "airlock", "face": face}})
    found = screen.front_end.hud.landmarks(screen.view)
    assert [one.name for one in found if one.icon == "exit_run" and one.square == at(31)] == names


def test_a_marine_keeps_his_class_however_many_he_kills(app, user, content):
    screen = app.play(Game.new(content, seed=1))
    screen.skip()
    roles = [content.definitions.units[one.unit].name.split()[-1][:4] for one in screen.view.marines()]
    before = [user.read().count(role) for role in roles]
    for marine in screen.view.marines():
        screen.view.put_model(marine._replace(kills=12))
    screen.refresh()
    assert user.read().count("12") >= len(roles)
    assert [user.read().count(role) for role in roles] == before and all(before)


def test_a_board_that_is_not_painted_yet_says_that_it_is_loading(app, content):
    screen = app.play(Game.new(content, seed=1))
    done, total = screen.loading.progress()
    assert done < total
    screen.skip()
    app.picture()
    assert screen.loading.progress() is None


def test_a_press_is_dropped_while_the_board_is_loading(show, app, user, monkeypatch):
    with monkeypatch.context() as slow:
        slow.setattr(app.textures, "painted", lambda *_, **__: None)
        screen, user.is_hasty = show("A...."), True
        user.tick(0.25, frames=4)
        user.tick(draw=True)
        user.key("SPACE")
        user.click_on("main")
        assert not screen.game.history()
    app.picture()
    user.key("SPACE")
    assert screen.game.history()


def test_no_two_saves_are_listed_under_one_name(app, content):
    game = Game.new(content, seed=1)
    for _ in range(2):
        app.saves.save(game)
        save_list.save_as(game, "Mine")
        game.save(folders.new_file(folders.autosaves(), "auto"))
    named = [one.about.name for one in save_list.saved_games() if one.about.name.startswith("Recon")]
    assert named == ["Recon, round 1 (2)", "Recon, round 1"]
    assert len({entry.name for entry in save_entries(save_list.saved_games())}) == 6


@pytest.mark.parametrize(("scenario", "name"), [("recon", "Objective"), ("escape", "Possible exit")])
def test_a_marker_is_named_for_what_lies_there(app, content, scenario, name):
    screen = app.play(Game.new(content, scenario=scenario, seed=1))
    marked = {one.at for one in screen.view.markers if one.kind != "exit"}
    assert {one.name for one in screen.front_end.hud.landmarks(screen.view) if one.square in marked} == {name}


def test_a_tip_too_long_for_a_line_breaks_before_its_keys(open_app, content):
    game = Game.new(content, seed=1)
    while game.question.kind != "turn":
        game.apply(game.legal()[0])
    screen = open_app((1024, 600)).play(game)
    screen.skip()
    screen.prepare()
    assert "Tab: next marine · R: walk far" in [written.text for written in screen.ui.written]


def test_a_tip_with_no_room_above_or_below_goes_to_the_side(show):
    screen = show("A..")
    camera = screen.board.camera
    x, y = camera.to_screen(middle(at(2)))
    camera.frame = camera.frame.centred(camera.frame.w, 2 * abs(y - camera.frame.cy) + 200)
    box = tips._beside(camera, screen.picker, at(2), 250, camera.frame.h - 20, 0.7)
    assert camera.frame.y <= box.y < box.bottom <= camera.frame.bottom
    assert not box.holds(x, y)
