import pytest
from PIL import Image

from derelict import Game, load_content
from derelict.core import Setup
from derelict.crawl.ending import progress
from derelict.session import records
from derelict.ui.crawl.report import report
from derelict.ui.input.seats import BOT
from derelict.ui.settings import load_settings
from derelict.ui.tactical import codex
from tests.ui.pads import SimulatedPad


def on_top(app):
    return type(app.top).__name__


@pytest.fixture(autouse=True)
def at_the_title(app):
    app.show_title()


def test_the_briefing_says_what_to_expect(app, user):
    app.start(Setup(Setup().seats * 2, "patricide", difficulty="hard"))
    assert "Threat starts at 6, and rises by 4 each round." in user.read()
    assert "The tyrant has 7 hits, and an escort worth 4 points." in user.read()


def test_a_quick_game_is_one_press_and_opens_with_its_briefing(app, user):
    user.key("ENTER")
    assert on_top(app) == "Briefing"
    assert all(part.label in user.read() for part in progress(app.game.view()))
    user.key("ENTER")
    assert on_top(app) == "PlayScreen"


def test_the_tutorial_is_the_scenario_that_says_it_is(open_app, user, tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("scenarios:\n  drill: {extends: recon, name: Drill, tutorial: true}\n")
    user.app = app = open_app(content=load_content(mod))
    app.show_title()
    user.click_on("Tutorial")
    user.click_on(("tutorial", "drill"))
    assert app.game.setup.scenario == "drill"


def test_the_first_launch_leads_to_the_tutorial_and_later_ones_do_not(app, user):
    app.welcome()
    assert "First boarding" in user.read() and "First contact" in user.read()
    user.key("ENTER")
    assert app.game.setup.scenario == "tutorial"
    app.welcome()
    assert "Quick game" in user.read() and "LEARN TO PLAY" not in user.read()


def test_the_tutorials_leave_the_title_uncovered_and_lead_back_to_its_menu(app, user):
    app.welcome()
    assert on_top(app) == "TitleScreen" and "Quick game" not in user.read()
    user.key("ESCAPE", "ENTER")
    assert app.game.setup.scenario == "recon"


def test_every_scenario_mission_and_event_has_a_picture_of_its_own(content):
    known = content.definitions
    shown = [*known.scenarios.values(), *known.tactical.missions.values(), *known.events.values()]
    assert len({one.picture.model_dump_json() for one in shown}) == len(shown)


def test_scenarios_and_missions_are_listed_apart_in_order_with_their_length_and_wins(
    app, user, finished, home
):
    home.mkdir(exist_ok=True)
    records.add(records.record_of(finished).model_copy(update={"outcome": "victory"}))
    user.click_on("New game")
    user.click_on("scenario")
    assert [entry.key for entry in app.top.entries[:2]] == ["recon", "breakthrough"]
    assert app.top.entries[0].notes == (f"{app.layers[0].draft.minutes} min", "1 win")
    assert "Burn the nest" not in user.read()
    user.key("RIGHT", "DOWN", "ENTER")
    assert app.top.draft.scenario == "break_out"


@pytest.mark.parametrize(("played", "coming"), [("first_contact", "burn_the_nest"), ("tutorial", "recon")])
def test_a_tutorial_leads_to_the_first_game_of_its_rules(app, played, coming):
    assert app.next_game(Setup(scenario=played)).scenario == coming


def test_the_mouse_alone_sets_up_a_game(app, user):
    for control in ("New game", ("players", 2), ("seat", 1), "squad", ("entry", 1), ("option", "darkness")):
        user.click_on(control)
    for control in ("seed", "4", "2", "done", ("name", 0), "a", "l", "done", ("move", 0, 1), "start"):
        user.click_on(control)
    setup = app.game.setup
    assert (len(setup.seats), setup.options, setup.seed) == (2, ("darkness", "last_push", "together"), 42)
    assert setup.seats[1].squad == list(app.content.definitions.squads)[1]
    assert app.game.view().marines(1)[1].name == "Al"


def test_the_keyboard_alone_sets_up_a_game_that_is_remembered(app, user):
    user.key("DOWN", "ENTER", "ENTER", "DOWN", "ENTER")
    user.steer_to(("name", 2))
    user.key("ENTER", "M", "SPACE")
    user.type("Zoë <b>x")
    user.key("BACKSPACE", "ENTER", "X")
    setup = app.game.setup
    assert setup.scenario != "recon"
    assert setup.seats[0].names[2] == "Zoë <b>"
    assert load_settings()[0].last_game == setup
    app.show_title()
    user.key("DOWN", "DOWN", "DOWN", "ENTER")  # Past Continue, Expedition and Quick game.
    assert app.top.draft.setup()._replace(seed=setup.seed) == setup


def test_every_choice_can_be_reached_with_directions_and_is_explained(app, user):
    user.click_on("New game")
    user.click_on(("players", 4))
    app.top.prepare()
    # A chooser's two arrows are for the mouse. Left and Right do their work.
    for key in [key for key, control in app.top.ui.controls.items() if control.focusable]:
        user.steer_to(key)
        assert app.top.ui.hint or key == "back"


def test_two_pads_take_a_seat_each_and_name_a_marine(app, user):
    first, second = SimulatedPad(app), SimulatedPad(app)
    first.press("Down", "A")
    second.press("Start")
    user.steer_to(("name", 0), second.press)
    second.press("A", "Right", "A", "Left", "A", "A", "X", "Start", "X")
    assert [app.seats.holder(seat) for seat in range(2)] == ["Pad 1", "Pad 2"]
    assert app.game.view().marines(1)[0].name == "Ba"


def test_a_game_saved_from_the_pause_menu_loads_from_the_title(app, user):
    user.key("ENTER", "ENTER")
    game = app.game
    app.pause(game)
    for control in ("Save", "Save", "Quit to title", "Load game"):
        user.click_on(control)
    assert len(app.top.entries) == 3
    user.key("ENTER")
    assert app.game is not game
    assert app.game.digest() == game.digest()


def test_closing_the_window_keeps_the_game(open_app, app, user):
    user.key("ENTER")
    digest = app.game.digest()
    user.send("on_close")
    later = open_app()
    later.show_title()
    type(user)(later).click_on("Continue")
    assert later.game.digest() == digest


def test_leaving_one_game_does_not_replace_the_save_of_another(app, user, content, home):
    for seed in (1, 2, 1):
        app.play(Game.new(content, seed=seed))
        app.pause(app.game)
        user.click_on("Quit to title")
    assert sorted(Game.load(path).setup.seed for path in (home / "autosaves").glob("*.json")) == [1, 2]


def test_more_options_than_fit_are_on_further_pages(open_app, user, tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("options:\n" + "".join(f"  extra_{n}: {{name: Extra {n}}}\n" for n in range(12)))
    user.app = app = open_app(content=load_content(mod))
    app.show_title()
    user.click_on("New game")
    for _ in app.content.definitions.options:
        if "Extra 11" not in user.read():
            user.click_on("more")
    before = set(app.top.draft.options)
    user.click_on(("option", "extra_11"))
    assert app.top.draft.options ^ before == {"extra_11"}


def test_a_broken_save_is_refused_by_name(app, user, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "torn.json").write_text("{")
    user.click_on("Load game")
    user.key("ENTER")
    assert app.game is None
    assert "torn.json" in user.read().replace(" ", "")


def test_a_game_that_cannot_be_saved_is_not_lost_by_one_press(app, user, home):
    home.mkdir(exist_ok=True)
    (home / "autosaves").write_text("in the way")
    user.key("ENTER", "ENTER")
    app.pause(app.game)
    user.click_on("Quit to title")
    assert on_top(app) == "PauseMenu"
    assert "could not be saved" in app.notice.text


def test_the_bot_takes_a_seat_from_the_pause_menu(app, user):
    user.key("ENTER", "ENTER")
    app.pause(app.game)
    user.click_on(("holder", 0))
    user.key("UP", "ENTER", "ESCAPE")
    assert app.seats.holder(0) == BOT
    app.settings.speed = "instant"
    before = app.game.digest()
    user.tick(0.2, frames=10)
    assert app.game.digest() != before


def test_settings_are_kept_as_they_change(app, user):
    user.click_on("Settings")
    user.key("ENTER", "DOWN", "DOWN", "DOWN", "RIGHT")
    user.click_on(("volume", -1))
    kept = load_settings()[0]
    assert (kept.auto_overwatch, kept.speed, kept.volume) == (False, "fast", 0.6)


def test_a_rebound_key_works_and_is_kept(app, user):
    user.key("F1")
    user.click_on("codex")
    user.key("K", "F1", "F2")
    assert on_top(app) == "TitleScreen"
    user.key("K")
    assert on_top(app) == "Codex"
    assert load_settings()[0].keys == {"codex": ("K",)}


def test_a_mods_encounter_is_in_the_codex(open_app, user, tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("encounters:\n  shrine: {name: Aaa shrine, text: Names are cut into the wall.}\n")
    user.app = open_app(content=load_content(mod))
    user.key("F2", "RIGHT")
    assert "Names are cut into the wall." in user.read()


def test_the_result_accounts_for_every_marine_and_point_and_offers_a_new_game_or_the_same(
    app, user, finished, home
):
    home.mkdir(exist_ok=True)
    records.add(records.record_of(finished))
    app.show_result(finished)
    view, words = finished.view(), user.read()
    assert finished.outcome.upper() in words
    for squad, score in zip(view.squads, report(view).scores, strict=True):
        assert len(score.fates) >= squad.began
        assert score.total == squad.total
        assert f"{squad.total} honor" in words
    user.key("ENTER")
    in_full = " ".join(passage.text for passage in app.top.passages())
    assert all(honor.reason in in_full for squad in view.squads for honor in squad.honor)
    user.key("ENTER", "SPACE", "SPACE")
    assert on_top(app) == "ResultScreen"
    user.key("LEFT", "ENTER")
    assert app.game.setup.scenario != finished.setup.scenario and app.game.setup.seats == finished.setup.seats
    app.show_result(finished)
    user.click_on("again")
    assert (app.game.setup, app.game.round) == (finished.setup, 1)


def test_the_result_is_saved_as_a_picture_that_replaces_no_other(app, user, finished, home):
    app.show_result(finished)
    user.click_on("picture")
    user.click_on("picture")
    first, second = sorted((home / "pictures").iterdir())
    assert Image.open(first).size == app.size and str(second) in app.notice.text
    assert "Save picture" in user.read()


def test_three_pads_take_three_seats_on_a_screen_that_the_mouse_opened(app, user):
    user.click_on("New game")
    for _ in range(3):
        SimulatedPad(app).press("Start")
    user.click_on("start")
    assert [app.seats.holder(seat) for seat in range(len(app.game.setup.seats))] == [
        "Pad 1",
        "Pad 2",
        "Pad 3",
    ]


def test_the_chart_of_a_mission_names_its_marks(app, user):
    user.click_on("New game")
    user.click_on("Tactical rules")
    app.top.draft.choose_scenario("break_out")
    app.top.refresh()
    assert {"Door", "Entry", "Exit"} <= set(user.read().split())


def test_the_codex_says_from_which_round_more_blips_come(content):
    page = codex.mission(content.definitions.tactical, "delaying_action")
    assert "1 new blip a round, then 2 from round 4, then 3 from round 7." in [
        one.text for one in page.passages
    ]


def test_a_spoilt_record_is_named_among_the_finished_games(app, user, home):
    home.mkdir(exist_ok=True)
    (home / "records.jsonl").write_text("spoilt\n")
    user.click_on("Load game")
    user.click_on("Finished")
    assert "records.jsonl" in app.notice.text


def test_no_scenario_is_cut_short_on_the_new_game_screen(app, user):
    user.click_on("New game")
    for key in app.top.draft.scenarios:
        app.top.draft.choose_scenario(key)
        app.top.refresh()
        assert "…" not in user.read(), key


def test_the_title_picture_is_painted_once_and_kept(tmp_path, monkeypatch):
    from derelict.ui.menus import backdrop

    monkeypatch.setattr(backdrop, "_pictures", {})
    backdrop._paint((320, 180), tmp_path)
    painted = backdrop._pictures.pop((320, 180))
    monkeypatch.delattr(backdrop.art, "title_picture")
    backdrop._paint((320, 180), tmp_path)
    assert backdrop._pictures[320, 180] == painted
