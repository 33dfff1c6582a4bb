"""An enemy turn can be followed: its fights, deaths, first contacts, breakouts, recap and log."""

import pytest

from derelict import Game
from derelict.core import events
from derelict.session.causes import CauseOfDeath
from derelict.ui.crawl.play import flow
from derelict.ui.play import pacing
from derelict.ui.play.board.layer import middle
from derelict.ui.play.hud.story import plate_box
from derelict.ui.play.hud.whole_log import WholeLog
from tests.benchmarks.enemy_turn import enemy_turns
from tests.crawl.previews.staging import STALKER, at, orders_given, staged
from tests.ui.pads import SimulatedPad

DOOMED = {"A": {"jammed": True, "hits": 1}}
CLAWS = [4, 6, 5, 1, 2]


def end_turn(user):
    user.app.settings.speed, user.app.settings.ask, user.app.settings.auto_overwatch = (
        "normal",
        "never",
        False,
    )
    user.key("SPACE")


def wait_for(user, condition):
    for frame in range(300):
        if condition():
            return frame * 0.05
        user.tick(0.05)
    raise AssertionError("It never happened")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_death_gets_a_pause_its_cause_and_the_first_line_of_the_recap(show, user, reduced_motion):
    screen = show("s.A" + "." * 30 + "B", DOOMED, dice=CLAWS)
    user.app.settings.reduced_motion = reduced_motion
    end_turn(user)
    wait_for(user, lambda: screen.feed.moments)
    moment, revision = screen.feed.moments[0], screen.runner.revision
    assert moment.title.endswith("falls") and moment.square == at(2)
    assert moment.lines[0].startswith("Cut down by Stalker") and moment.lines[0].endswith("6 5 4 against 2 1")
    assert wait_for(user, lambda: screen.runner.revision != revision) > 1.8
    assert screen.board.camera.frame.holds(*screen.board.camera.to_screen(middle(at(2))))
    wait_for(user, lambda: screen.feed.recap)
    assert "fell. Cut down by Stalker" in screen.feed.recap[0].text


def test_a_mission_tells_a_death_too(show_mission, user):
    screen = show_mission("A.s" + "." * 20 + "B", dice=CLAWS * 4)
    end_turn(user)
    wait_for(user, lambda: screen.feed.moments)
    assert screen.feed.moments[0].lines[0].startswith("Cut down by Stalker")


def test_a_press_skips_the_pause_and_no_more(show, user):
    screen = show("s.A" + "." * 30 + "B", DOOMED, dice=CLAWS)
    end_turn(user)
    wait_for(user, lambda: screen.feed.moments)
    revision = screen.runner.revision
    user.key("SPACE")
    user.tick()
    assert not screen.feed.moments and screen.runner.revision > revision and screen.view.enemy_turn
    assert orders_given(screen.game).count("end") == 1


def test_a_question_waits_for_the_pause_before_it(show, user):
    screen = show("A.B")
    user.app.settings.speed = "normal"
    screen.runner._schedule([events.Killed(screen.view.models["B"])])
    assert wait_for(user, lambda: screen.runner.question) == pytest.approx(pacing.DEATH, abs=0.15)


def test_a_death_with_no_contest_is_put_down_to_the_rule_that_fired():
    view, cause = staged("A.s").view(), CauseOfDeath()
    cause.follow(events.Contested("melee", "s", "Stalker", "A", "A", at(0), (1,), (6,), 0), view)
    cause.follow(events.RuleFired("encounters.airlock.actions.vent"), view)
    assert cause.of(view.models["A"]).sentence == "Killed by Airlock"


def test_the_camera_has_both_fighters_and_their_dice_hide_neither(show, user):
    tough = {name: {"jammed": True, "hits": 20} for name in "AB"}
    screen, seen = show("s.A" + "." * 40 + "B.t", tough), set()
    camera, feed = screen.board.camera, screen.feed
    end_turn(user)
    while screen.runner.is_busy:
        user.tick(0.05)
        if feed.fight and not feed.tumbling:
            seen.add(feed.fight.target)
            for point in (camera.to_screen(middle(square)) for square in feed.fight[:2]):
                assert camera.frame.holds(*point)
                assert not plate_box(camera, feed.fight, 220, 88, screen.view.standing).holds(*point)
    assert seen == {at(2), at(43)}


@pytest.mark.parametrize("rules", ["show", "show_mission"])
def test_a_kind_of_enemy_is_introduced_once(request, rules):
    screen = request.getfixturevalue(rules)("A....s")
    placed = [events.ModelPlaced(screen.view.models["s"]._replace(id=f"e{n}", at=at(n))) for n in (2, 3)]
    for event in placed:
        screen.animator.animate(event, screen.view, 0.2)
    assert [(one.kind, one.title) for one in screen.feed.moments] == [("First contact", "Stalker")]
    assert [one.is_pause for one in screen.runner.pacer.timed(placed, screen.view.view())] == [True, False]


def played_until(content, kind):
    game = Game.new(content, seed=3)
    while True:
        before, order = game.copy(), game.question.orders[-1]
        if any(map(kind, game.apply(order))):
            return before, order, game


def test_a_loaded_game_remembers_whom_it_has_met(app, content, tmp_path):
    *_, game = played_until(content, lambda one: isinstance(one, events.ModelPlaced) and one.model.side < 0)
    game.save(tmp_path / "met.json")
    screen = app.play(Game.load(tmp_path / "met.json"))
    assert "stalker" in screen.runner.pacer.met & screen.animator.story.met and not screen.feed.moments


def test_a_breakout_follows_the_verdict_and_stops_where_it_lands(app, user, content):
    game, order, _ = played_until(content, lambda one: type(one).__name__ == "PoolReleased")
    screen = app.play(game)
    screen.runner.run([order])
    wait_for(user, lambda: screen.feed.banner and screen.feed.banner.has_dice)
    assert screen.feed.banner.detail.endswith("so they break loose")
    wait_for(user, lambda: screen.feed.moments)
    assert screen.feed.moments[0].kind == "Breakout"
    assert screen.feed.moments[0].square in [blip.square for blip in screen.view.blips.values()]


def test_the_whole_log_opens_by_key_pad_and_mouse_and_goes_back_to_the_first_line(show, app, user):
    screen = show("A....")
    for number in range(900):
        screen.feed.round = 1 + number // 100
        screen.feed.write(f"Line {number}.")
    pad = SimulatedPad(app)
    for open_it in (lambda: user.click_on("log"), lambda: pad.press("LT+LS"), lambda: user.key("L")):
        open_it()
        assert isinstance(app.top, WholeLog) and "Line 899." in user.read()
        user.key(*["LEFT"] * 8)
        assert "Line 0." in user.read()
        user.key("L")
    assert app.top is screen


def test_questions_do_not_buy_a_turn_more_time():
    horde = {f"e{number}": STALKER | {"at": (2 + number % 4, number // 4)} for number in range(12)}
    tough = {name: {"hits": 20, "overwatch": 2} for name in "ABC"}
    game = staged("\n".join(f"{name}......" for name in "ABC"), horde | tough, start={"command": [3]})
    pacer, view, seconds, questions = pacing.Pacer(flow), game.view(), 0, 0
    shown, happened = game.view(), game.apply("end")
    while True:
        for event, length, _ in pacer.timed(happened, view, pacing.rest_of_enemy_turn(game)):
            event.apply(shown)
            seconds += length * shown.enemy_turn
        if not view.enemy_turn:
            break
        happened, questions = game.apply("pass"), questions + 1
    assert questions > 2 and 4 < seconds <= 6


@pytest.mark.slow
def test_a_slice_of_the_benchmark(content):
    turns = [turn.seconds for turn in enemy_turns(Game.new(content, seed=1), flow) if not turn.has_death]
    assert turns and max(turns) <= 6


def test_the_recap_outlasts_the_answer_about_the_command_counter(show_mission, user):
    screen = show_mission("s.A" + "." * 20 + "B", {"B": {"unit": "sergeant"}}, dice=[*CLAWS[:4], 4])
    user.app.settings.ask, user.app.settings.auto_overwatch = "never", False
    user.key("SPACE")
    wait_for(user, lambda: screen.picker.kind == "redraw")
    screen.feed.moments.clear()
    user.key("ENTER")
    assert "fell" in screen.feed.recap[0].text


def test_the_log_counts_a_line_that_repeats(show):
    feed = show("A.").feed
    for text in ("A door opens", "A door opens", "A gun jams"):
        feed.write(text)
    assert [entry.words for entry in feed.log[-2:]] == ["A door opens ×2", "A gun jams"]


def test_a_death_by_a_status_is_named_for_it(show, user):
    screen = show("A.B", {"A": {"hits": 1, "statuses": ["poisoned"]}}, dice=[6, 1, 1, 6])
    end_turn(user)
    wait_for(user, lambda: screen.feed.moments)
    assert screen.feed.moments[0].lines[0] == "Poisoned: 6 against 1 1"
