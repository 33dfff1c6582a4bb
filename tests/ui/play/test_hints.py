from derelict import Game
from derelict.bots import BOTS
from derelict.bots.crawl import CrawlBot
from derelict.core.questions import Order
from derelict.crawl.table.orders import Move
from tests.crawl.previews.staging import at, orders_given
from tests.ui.play.players import Mouse, Pad


class Adviser:
    """Stands in for the bot, so that these tests do not hang on its taste."""

    def __init__(self, monkeypatch, text):
        self.text = text
        monkeypatch.setattr(CrawlBot, "choose", self.choose)

    def choose(self, question, view) -> Order:
        return next(order for order in question.orders if str(order) == self.text)


def ask(player):
    if isinstance(player, Mouse):
        player.user.click_on("hint")
    elif isinstance(player, Pad):
        player.app.press("Pad 1", "Left", "LT+")
        player.app.release("Pad 1", "Left")
    else:
        player.press("H")


def test_a_hint_gives_no_order_until_one_more_press(show, player, user, monkeypatch):
    Adviser(monkeypatch, "move B 4,0")
    screen = show("AB.....")
    ask(player)
    assert (screen.picker.selected, screen.picker.cursor) == ("B", at(4))
    assert "Hint: move Trooper B here" in user.read()
    assert orders_given(screen.game) == []
    player.square(at(4)) if isinstance(player, Mouse) else player.press("A")
    assert orders_given(screen.game) == ["move B 4,0"]
    assert "Hint:" not in user.read()


def test_a_hint_offers_its_own_attack_and_not_the_usual_one(show, user, monkeypatch):
    Adviser(monkeypatch, "shoot A s with weapon_41")
    screen = show("A...s", dice=[6, 6, 1, 1])
    user.key("H")
    assert str(screen.picker.attack.order) == "shoot A s with weapon_41"
    user.click_on("take hint")
    assert orders_given(screen.game) == ["shoot A s with weapon_41"]


def test_a_hint_that_is_a_button_lights_it(show, user, monkeypatch):
    Adviser(monkeypatch, "guard A")
    screen = show("A....")
    user.key("H")
    assert screen.presenter.row.focused.label == "Guard"
    assert "Hint: put Trooper A on guard" in user.read()


def test_any_other_press_puts_the_hint_away(show, user, monkeypatch):
    Adviser(monkeypatch, "move A 3,0")
    screen = show("A.....")
    user.key("H", "ESCAPE")
    assert user.app.top is screen and "Hint:" not in user.read()
    user.key("H", "LEFT", "ENTER")
    assert orders_given(screen.game) == [str(Move("A", at(2)))]


def test_only_the_player_who_is_asked_gets_a_hint(app, user, pads, content):
    app.settings.speed = "instant"
    screen = app.play(Game.new(content, players=2, seed=1))
    user.tick()
    app.press(f"Pad {2 - screen.runner.asked}", "Left", "LT+")
    assert screen.picker.hint is None


def test_taking_every_hint_plays_as_the_tactician_does(app, user, content):
    app.settings.speed, app.settings.auto_overwatch = "instant", False
    game, kinds = Game.new(content, seed=2), set()
    app.play(game)
    for _ in range(150):
        user.tick()
        if game.over:
            break
        given, wanted = len(game.history()), BOTS["tactician"](2).choose(game.question, game.view())
        kinds.add(game.question.kind)
        user.key("H")
        assert "Hint: " in user.read() and len(game.history()) == given
        user.key("ENTER")
        assert orders_given(game)[given] == str(wanted)
    assert {"turn", "place"} < kinds


def test_back_puts_a_hint_away_before_it_stops_a_move(show, mouse, user):
    screen = show("Ax..", {"x": {"encounter": "transmitter"}}, sections="1222")
    mouse.square(at(3))
    user.key("H", "ESCAPE")
    assert (screen.picker.kind, screen.picker.hint) == ("move_on", None)
    user.key("ESCAPE")
    assert orders_given(screen.game)[-1] == "pass"


def test_a_hint_gives_its_reason(show, user, monkeypatch):
    Adviser(monkeypatch, "shoot A s with weapon_41")
    show("A...s")
    user.key("H")
    assert "Why: it will attack if it lives" in user.read()


def test_a_hint_in_a_mission_walks_to_a_destination(app, user, content):
    app.settings.speed = "instant"
    game = Game.new(content, scenario="first_contact", seed=1)
    while game.question.kind != "turn":
        game.apply("pass")
    start, screen = game.view().models["A"].at, app.play(game)
    user.tick()
    user.key("H")
    destination = screen.picker.hint.square
    assert "Why: it leads to the exit Hint: move Vale here, facing east" in user.read()
    user.key("ENTER")
    user.tick()
    assert game.view().models["A"].at == destination > start + 1
