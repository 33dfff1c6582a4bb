import pytest

from derelict import Game
from derelict.bots.simulator import bot_orders
from derelict.session import folders, records
from derelict.session.autosaver import Autosaver
from derelict.session.failures import Failed
from derelict.ui.input.seats import BOT
from tests.session.saving import break_the_enemy_turn, end_turn, refuse_writes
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


def test_a_game_saves_itself_after_each_turn(app, hands, game):
    while game.round < 2:
        hands.key("SPACE")
        hands.tick()
    # Saves are written in turn, so this one waits for those before it.
    Autosaver(Game.new(seed=2), pytest.fail).keep_now()
    assert [one.about.round for one in folders.saved_games() if one.about.seed == 1] == [2]


def test_continue_leads_the_title_and_says_what_it_opens(app, hands, autosaves):
    app.show_title()
    assert "Recon, round 4, 1 player" in hands.read()
    hands.key("ENTER")
    assert app.game.digest() == autosaves[0]


def test_a_damaged_save_is_left_and_the_newest_good_autosave_offered(app, hands, autosaves):
    torn = folders.to_continue().path
    torn.write_bytes(half := torn.read_bytes()[:500])
    app.show_title()
    hands.key("ENTER")
    assert "cut off" in hands.read() and "round 3" in hands.read()
    hands.key("ENTER")
    assert app.game.digest() == autosaves[1]
    app.show_title()
    assert torn.read_bytes() == half


def test_a_game_is_saved_and_loaded_in_the_middle_of_an_ambush(app, hands):
    app.saves.load(KEPT / "format_1" / "mid_ambush.json")
    hands.tick()
    game = app.game
    assert game.moment.answers and app.top.hand.question == game.question
    hands.key("P")
    hands.click_on("Save as")
    hands.type("Zoë: <b>run</b>/hide")
    hands.key("ENTER")
    hands.click_on("Quit to title")
    hands.click_on("Load game")
    hands.key("DOWN")
    assert all(words in hands.read() for words in ("Zoë: <b>run</b>/hide", "Recon", "Round 1", "1 player"))
    hands.key("ENTER")
    hands.tick(draw=True)
    assert (app.game.digest(), app.top.hand.question) == (game.digest(), game.question)


def test_a_pad_deletes_a_save_only_when_it_has_said_so_twice(app, hands, autosaves):
    app.show_title()
    hands.click_on("Load game")
    pad = SimulatedPad(app)
    hands.click_on("Delete")
    pad.press("A")
    assert len(app.top.entries) == 3
    hands.click_on("Delete")
    pad.press("Right", "A")
    assert len(app.top.entries) == 2
    pad.press("B", "A")
    assert app.game.digest() == autosaves[1]


def test_with_a_full_disk_the_game_goes_on_and_one_close_does_not_lose_it(app, hands, game, monkeypatch):
    refuse_writes(monkeypatch)
    app.saves.save(game)
    assert "No space left" in app.notice.text
    hands.send("on_close")
    assert not app.has_exit and "again" in app.notice.text
    hands.send("on_close")
    assert app.has_exit


@pytest.mark.parametrize("by_bot", [False, True])
def test_a_finished_game_is_recorded_and_is_a_best_unless_a_bot_played(app, hands, game, by_bot):
    if by_bot:
        app.seats.give(0, BOT, "random")
    for _ in range(5000):
        if on_top(app) != "PlayScreen":
            break
        hands.key("SPACE")
        hands.tick(0.2)
    assert [(one.outcome, one.by_bot) for one in records.read()] == [(game.outcome, by_bot)]
    hands.click_on("new")
    assert (f"Best: {game.outcome}, {game.honor[0]} honor" in hands.read()) != by_bot


def test_a_failure_is_told_with_its_report_and_the_game_can_go_on(app, hands, game, monkeypatch):
    for _ in bot_orders(game, "tactician", 1):
        pass
    digest = game.digest()
    with monkeypatch.context() as fault:
        break_the_enemy_turn(fault)
        with pytest.raises(KeyError) as caught:
            game.apply("end")
    app.show_failure(caught.value)
    (report,) = folders.named_saves().glob("*.txt")
    assert report.name in hands.read().replace(" ", "")
    with pytest.raises(Failed):
        app.show_failure(caught.value)
    hands.key("ENTER")
    assert app.game.digest() == digest
