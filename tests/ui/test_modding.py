import wave

import pytest
from PIL import Image

from derelict import Game, load_content
from derelict.core.setup import Setup
from derelict.session import save_list
from derelict.session.live_reload import LiveReload
from derelict.session.try_encounter import try_encounter
from derelict.ui.launch import screenshot
from tests.session.test_try_encounter import the_step
from tests.ui.menus.test_mods import wait_until
from tests.ui.user import SimulatedUser

pytestmark = pytest.mark.slow

GREEN, MAGENTA = (0, 255, 0), (255, 0, 255)
BELL = """\
encounters:
  bell:
    name: Bell
    image: bell.png
    sound: bell.wav
    rules:
      found:
        when: flipped
        do:
          - gain: {honor: 1}
units:
  trooper:
    figure: {image: trooper.png}
"""


@pytest.fixture
def mod(tmp_path):
    (folder := tmp_path / "bell").mkdir()
    Image.new("RGB", (16, 16), GREEN).save(folder / "bell.png")
    Image.new("RGB", (300, 200), MAGENTA).save(folder / "trooper.png")
    with wave.open(str(folder / "bell.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(4000))
    (folder / "mod.yaml").write_text(BELL)
    return folder


@pytest.fixture
def live_reload(mod):
    def begin(content):
        return try_encounter(content, "bell", Setup(seed=1))

    return LiveReload(load_content(mod), begin, watched=True, shows_rules=True)


@pytest.fixture
def app(open_app, live_reload):
    app = open_app(content=live_reload.content)
    app.modding.start(live_reload)
    app.play(live_reload.game).skip()
    return app


def walk_in(user):
    screen = user.app.top
    screen.runner.run([the_step(user.app.game)])
    wait_until(user, lambda: not screen.runner.is_busy)


def log(app):
    return [entry.text for entry in app.top.feed.log]


def pixels_of(picture, colour):
    return {shade: count for count, shade in picture.getcolors(10**7)}.get(colour, 0)


def test_a_mistake_shows_over_the_game_until_it_is_mended_and_the_game_goes_on(app, user, mod):
    game, opening = app.game, log(app)
    (mod / "mod.yaml").write_text(BELL.replace("honor", "honr"))
    wait_until(user, lambda: app.modding.problem_panel.problems)
    user.tick(draw=True)
    shown = " ".join(one.text for one in app.modding.problem_panel.ui.written)
    assert "bell/mod.yaml, line 10" in shown and "Did you mean 'honor'?" in shown
    assert app.game is game

    (mod / "mod.yaml").write_text("\n" + BELL.replace("honor: 1", "honor: 5"))
    wait_until(user, lambda: not app.modding.problem_panel.problems)
    assert app.game.digest() == game.digest() and log(app) == opening
    walk_in(user)
    assert app.game.view().squads[0].total == 5
    assert "Rule 'found' of Bell, at mod.yaml:8" in log(app)


def test_a_trial_starts_again_by_its_key_or_from_the_pause_menu_and_leaves_no_autosave(app, user):
    at_first = app.game.digest()
    walk_in(user)
    user.key("F5")
    assert app.game.digest() == at_first
    walk_in(user)
    user.key("P")
    user.click_on("Start again")
    assert app.game.digest() == at_first
    user.key("P")
    user.click_on("Quit to title")
    assert app.game is None and app.modding.live_reload is None and save_list.to_continue() is None


def test_the_log_of_any_game_names_rules_only_if_the_setting_is_on(open_app, live_reload):
    for is_on in (False, True):
        user = SimulatedUser(app := open_app(content=live_reload.content))
        app.change("show_rules", is_on)
        live_reload.again()
        app.play(live_reload.game).skip()
        walk_in(user)
        assert ("Rule 'found' of Bell, at mod.yaml:7" in log(app)) == is_on


def test_a_mods_pictures_are_shown_and_painted_ones_stand_in_once_they_are_gone(app, user, mod):
    app.modding.stop()
    assert pixels_of(app.picture(), GREEN) == 0
    walk_in(user)
    app.top.skip()
    picture = app.picture()
    assert pixels_of(picture, GREEN) > 500 and pixels_of(picture, MAGENTA) > 500
    (mod / "bell.png").unlink()
    (mod / "trooper.png").write_text("no picture")
    app.play(app.game).skip()
    picture = app.picture()
    assert pixels_of(picture, GREEN) == pixels_of(picture, MAGENTA) == 0


def test_a_mods_sound_is_played_at_the_flip_unless_it_is_gone(app, user, mod, monkeypatch):
    from pyglet import media

    played = []
    monkeypatch.setattr(media.Player, "play", lambda player: played.append(player.source.duration))
    app.settings.mute = False
    app.modding.stop()
    game = app.game.copy()
    walk_in(user)
    assert played.count(0.25) == 1
    (mod / "bell.wav").unlink()
    app.play(game).skip()
    walk_in(user)
    assert played.count(0.25) == 1


@pytest.mark.usefixtures("app")
def test_a_screenshot_of_a_trial_shows_the_mods_figures(live_reload, tmp_path):
    screenshot(live_reload.content, live_reload.game, tmp_path / "shot.png", (1024, 600), live_reload)
    with Image.open(tmp_path / "shot.png") as picture:
        assert pixels_of(picture, MAGENTA) > 500


def test_a_watched_mission_shows_a_labelled_counter_as_it_was_last_saved(open_app, tmp_path):
    mod = tmp_path / "mod.yaml"
    text = "tactical:\n  options:\n    clock:\n      counters: {air: {label: %s, start: 7}}\n"
    mod.write_text(text % "Air left")

    def begin(content):
        return Game.new(content, scenario="burn_the_nest", options=["clock"], seed=1)

    live_reload = LiveReload(load_content(mod), begin, watched=True)
    user = SimulatedUser(app := open_app(content=live_reload.content))
    app.modding.start(live_reload)
    app.play(live_reload.game).skip()
    assert "Air left" in user.read()
    mod.write_text(text % "Breaths")
    wait_until(user, lambda: "Breaths" in user.read())
