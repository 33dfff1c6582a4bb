import pytest

from derelict import Game
from derelict.bots.simulator import bot_orders
from derelict.session import folders, records, save_list
from derelict.session.autosaver import Autosaver
from derelict.session.failures import ReportedCrash
from derelict.session.recap import GAP
from derelict.ui.art import palette
from derelict.ui.input.seats import BOT
from tests.session.saving import break_the_enemy_turn, end_turn, refuse_writes, rewritten
from tests.session.test_kept_files import KEPT
from tests.ui.pads import SimulatedPad


def on_top(app):
    return type(app.top).__name__


@pytest.fixture
def game(app, content):
    app.settings.speed = "instant"
    app.play(game := Game.new(content, seed=1))
    return game


@pytest.fixture
def autosaves(content):
    """The digests of three, the newest first."""
    autosaver, digests = Autosaver(Game.new(content, seed=1), pytest.fail), []
    for _ in range(3):
        end_turn(autosaver.game)
        autosaver.keep_now()
        digests.insert(0, autosaver.game.digest())
    return digests


def pass_the_turn(app, user):
    app.settings.confirm_end_turn = False
    main = app.top.presenter.row.bar.main
    user.key({"confirm": "ENTER", "back": "ESCAPE"}.get(main and main.intent, "SPACE"))


def test_a_game_saves_itself_after_each_turn(app, user, game):
    while game.round < 2:
        pass_the_turn(app, user)
        user.tick()
    # Saves are written in turn, so this one waits for those before it.
    Autosaver(Game.new(seed=2), pytest.fail).keep_now()
    assert [one.about.round for one in save_list.saved_games() if one.about.seed == 1] == [2]


def test_continue_leads_the_title_and_says_what_it_opens(app, user, autosaves):
    app.show_title()
    assert "Recon, round 4, 1 player" in user.read()
    user.key("ENTER")
    assert app.game.digest() == autosaves[0]


def traces(screen):
    screen.runner.finish()
    return list(screen.feed.log), screen.feed.roll, list(screen.board.stains)


def play_rounds(screen, rounds):
    game = screen.game
    for order, _ in bot_orders(game.copy(), "tactician", game.round - 1 + rounds):
        if order in game.legal():
            screen.runner.run([order])
    screen.runner.finish()


@pytest.mark.parametrize(("scenario", "rounds"), [("recon", 0), ("recon", 6), ("burn_the_nest", 5)])
def test_continue_brings_back_the_log_the_last_roll_and_the_stains(app, user, content, scenario, rounds):
    screen = app.play(Game.new(content, scenario=scenario, seed=1))
    screen.runner.players.answer_unasked = lambda *_: None
    play_rounds(screen, rounds)
    before = traces(screen)
    assert all(before) if rounds else before[0]
    app.show_title()
    user.key("ENTER")
    assert app.top is not screen and traces(app.top) == before


def test_changed_rules_leave_a_gap_in_the_log_and_cost_nothing_that_follows(app, user, content, tmp_path):
    screen = app.play(Game.new(content, seed=1))
    play_rounds(screen, 5)
    log, _, stains = traces(screen)
    screen.game.save(path := tmp_path / "old.json")
    with rewritten(path) as old:
        old["orders"][5][1] += 1
    app.saves.load(path)
    recalled, _, recalled_stains = traces(app.top)
    gap = [entry.text for entry in recalled].index(GAP)
    assert gap and recalled[:gap] == log[:gap]
    blood = {stain for stain in stains if palette.BLOOD in stain.args}
    assert blood and blood <= set(recalled_stains) <= set(stains)
    play_rounds(app.top, 1)
    before = traces(app.top)
    app.show_title()
    user.key("ENTER")
    assert len(before[0]) > len(recalled) and traces(app.top) == before


def test_a_damaged_save_is_left_and_the_newest_good_autosave_offered(app, user, autosaves):
    torn = save_list.to_continue().path
    torn.write_bytes(half := torn.read_bytes()[:500])
    app.show_title()
    user.key("ENTER")
    assert "cut off" in user.read() and "round 3" in user.read()
    user.key("ENTER")
    assert app.game.digest() == autosaves[1]
    app.show_title()
    assert torn.read_bytes() == half


def test_a_game_is_saved_and_loaded_in_the_middle_of_an_ambush(app, user):
    app.saves.load(KEPT / "format_1" / "mid_ambush.json")
    user.tick()
    game = app.game
    assert game.moment.answers and app.top.picker.question == game.question
    user.key("P")
    user.click_on("Save as")
    user.type("Zoë: <b>run</b>/hide")
    user.key("ENTER")
    user.click_on("Quit to title")
    user.click_on("Load game")
    user.key("DOWN")
    assert all(words in user.read() for words in ("Zoë: <b>run</b>/hide", "Recon", "Round 1", "1 player"))
    user.key("ENTER")
    user.tick(draw=True)
    assert (app.game.digest(), app.top.picker.question) == (game.digest(), game.question)


def test_a_pad_deletes_a_save_only_when_it_has_said_so_twice(app, user, autosaves):
    app.show_title()
    user.click_on("Load game")
    pad = SimulatedPad(app)
    user.click_on("Delete")
    pad.press("A")
    assert len(app.top.entries) == 3
    user.click_on("Delete")
    pad.press("Right", "A")
    assert len(app.top.entries) == 2
    pad.press("B", "A")
    assert app.game.digest() == autosaves[1]


def test_with_a_full_disk_the_game_goes_on_and_one_close_does_not_lose_it(app, user, game, monkeypatch):
    refuse_writes(monkeypatch)
    app.saves.save(game)
    assert "No space left" in app.notice.text
    user.send("on_close")
    assert not app.has_exit and "again" in app.notice.text
    user.send("on_close")
    assert app.has_exit


@pytest.mark.parametrize("by_bot", [False, True])
def test_a_finished_game_is_recorded_and_is_a_best_unless_a_bot_played(app, user, game, by_bot):
    if by_bot:
        app.seats.give(0, BOT, "random")
    for _ in range(5000):
        if on_top(app) != "PlayScreen":
            break
        pass_the_turn(app, user)
        user.tick(0.2)
    assert [(one.outcome, one.by_bot) for one in records.read()] == [(game.outcome, by_bot)]
    user.click_on("title")
    user.click_on("New game")
    assert (f"Best: {game.outcome}, {game.honor[0]} honor" in user.read()) != by_bot


def test_a_failure_is_told_with_its_report_and_the_game_can_go_on(app, user, game, monkeypatch):
    for _ in bot_orders(game, "tactician", 1):
        pass
    digest = game.digest()
    with monkeypatch.context() as fault:
        break_the_enemy_turn(fault)
        with pytest.raises(KeyError) as caught:
            game.apply("end")
    app.show_failure(caught.value)
    (report,) = folders.named_saves().glob("*.txt")
    assert report.name in user.read().replace(" ", "")
    with pytest.raises(ReportedCrash):
        app.show_failure(caught.value)
    user.key("ENTER")
    assert app.game.digest() == digest
