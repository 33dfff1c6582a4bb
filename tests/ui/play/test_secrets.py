"""Two sides share one screen, which tells neither what the other holds."""

from contextlib import nullcontext
from functools import partial
from itertools import product

import pytest
from PIL import ImageChops

from derelict.bots import BOTS
from derelict.core import Order
from derelict.session.replays import Replay
from derelict.tactical.cards import SIDES
from derelict.ui.input.seats import BOT
from derelict.ui.kit import textures
from derelict.ui.play.peeking import BEAT, LONG_PULSE
from tests.crawl.previews.staging import at, orders_given
from tests.tactical.previews.staging import duel
from tests.tactical.secret_pairs import MODULES, SHOWING, pair
from tests.tactical.test_brood_seat import is_broods_turn, new, played, until
from tests.ui.play.brood_player import peeking
from tests.ui.play.players import Keyboard

BLIP = {"x": {"blip": 3}}


@pytest.fixture
def show_duel(show, unpainted):
    return partial(show, stage=duel)


def what_is_shown(app, user, game, orders, peeker):
    """Give some orders at the usual speed. List all that is heard and written, and then take a frame."""
    heard, frames = [], []
    app.sounds.play = lambda *sound: heard.append(sound)
    app.device = "Pad 1"
    screen = app.play(game)
    for order in orders:
        screen.runner.run([order])
        ticks = 0
        while not screen.picker.question or screen.runner.is_busy or not ticks:
            user.tick(0.25)
            ticks += 1
        heard.append((ticks, user.read(), [(one.label, one.is_live) for one in screen.presenter.row.buttons]))
    for peek in (nullcontext(), peeking(peeker)):
        with peek:
            screen.skip()
            frames.append(app.picture())
    return heard, frames


def orders_for_both(one, other, count):
    """Play both games as the bot would, as far as neither would show a secret by it."""

    one, other, bot, orders = one.copy(), other.copy(), BOTS["tactician"](1), list[Order]()
    while len(orders) < count:
        common = [order for order in one.legal() if order in other.legal()]
        order = bot.choose(one.question, one.view())
        order = order if order in common else common[-1] if common else None
        if order is None or any(isinstance(event, SHOWING) for event in one.apply(order)):
            break
        other.apply(order)
        orders.append(order)
    return orders


def differences(frames, others):
    """Give the part of each pair of frames that differs, if any does."""
    return [ImageChops.difference(one, other).getbbox() for one, other in zip(frames, others, strict=True)]


def test_games_that_differ_in_one_sides_secrets_look_and_sound_the_same_to_the_other(
    app, user, pads, monkeypatch
):
    app.settings.reduced_motion = True
    app.say("")
    monkeypatch.setattr(textures, "MOST_PIXELS", 10**9)  # So the hulk is painted only once.
    game = new("burn_the_nest", seed=3, options=MODULES)
    starts = (lambda one: one.question.kind == "turn", lambda one: one.round == 2 and is_broods_turn(one))
    for is_there, side in product(starts, SIDES):
        games, outsider, owner = (
            pair(until(game, is_there), side, 1),
            pads[side == "marines"],
            pads[side == "brood"],
        )
        orders = orders_for_both(*games, 12)
        (heard, frames), (others, other_frames) = (
            what_is_shown(app, user, one.copy(), orders, outsider) for one in games
        )
        assert orders and heard == others
        assert differences(frames, other_frames) == [None, None]
        if is_there is starts[-1]:
            own = [what_is_shown(app, user, one, (), owner)[1] for one in games]
            public, peeked = differences(*own)
            assert public is None and peeked


def test_a_peek_warns_first_and_hides_all_as_it_is_let_go(app, show_duel, pads, user):
    screen = show_duel("A#..x", BLIP)
    pads[1].pad.hold("RT")
    user.tick(0.25)
    assert screen.peek.is_warning and "Blip of 3" not in user.read()
    user.tick(0.25, frames=5)
    assert "Blip of 3" in user.read()
    pads[1].press("LT+Left")
    assert "Hint:" in user.read()
    pads[1].pad.hold("RT", False)
    assert "Blip of 3" not in user.read() and "Hint:" not in user.read()
    pads[1].press("LT+Left")
    assert not screen.picker.hint and "peek" in screen.feed.notice.text


def test_a_pad_peeks_only_at_its_own_side_and_an_opened_card_has_no_secret(app, show_duel, pads, user):
    screen = show_duel("A#..x", BLIP)
    with peeking(pads[0]):
        assert screen.runner.sides == {"marines"} and "Blip of 3" not in user.read()
    screen.feed.inspected = at(4)
    with peeking(pads[1]):
        assert "It is worth 3" in user.read()
        pads[1].press("LT+Y")
        assert app.top is not screen and "Its value is hidden" in user.read()


def test_the_mouse_holds_the_button_and_lets_go_over_a_card_to_play_it(app, show_duel, user):
    cards = app.content.definitions.tactical.cards
    hands = {
        "brood": [key for key, one in cards.items() if one.deck == "brood" and one.moments == ("own_turn",)][
            :1
        ]
    }
    screen = show_duel("A...s", {"A": {"overwatch": True}}, start={"hands": hands}, options=["action_cards"])
    user.read()
    box = screen.ui.controls["peek"].box
    assert ("card", 0) not in screen.ui.controls
    user.send("on_mouse_press", *user.at(box.cx, box.cy), 1, 0)
    user.tick(0.25, frames=6)
    user.read()
    card = screen.ui.controls["card", 0].box
    user.send("on_mouse_drag", *user.at(card.cx, card.cy), 0, 0, 1, 0)
    user.send("on_mouse_release", *user.at(card.cx, card.cy), 1, 0)
    user.tick()
    assert orders_given(screen.game) == [f"play {hands['brood'][0]}"] and not screen.runner.sides


def test_a_pad_counts_its_own_secret_in_rumbles(app, show_duel, pads, user):
    app.settings.rumble = False
    screen, rumbles = show_duel("A#..x", BLIP), ([], [])
    before = user.read()
    for player, felt in zip(pads, rumbles, strict=True):
        player.pad.controller.rumble_play_strong = lambda _, seconds, felt=felt: felt.append(seconds)
        player.press("LT+RS Down")
    user.tick(BEAT / 2, frames=12)
    assert rumbles[0] == [LONG_PULSE] and len(rumbles[1]) == 3
    assert user.read() == before and not screen.feed.notice


def test_an_order_that_the_real_points_do_not_pay_for_is_refused_whole(show_duel, mouse, user):
    screen = show_duel("A.......#s", start={"turn": "marines", "command": 1})
    mouse.square(at(6))
    assert screen.feed.notice.text == "Not enough points" and not orders_given(screen.game)
    mouse.square(at(5))
    assert len(orders_given(screen.game)) == 5


def test_marines_with_no_point_are_asked_all_the_same_whatever_the_setting(app, show_duel, mouse, user):
    app.settings.ask = "never"
    screen = show_duel("A....s")
    mouse.square(at(4))
    user.tick(frames=3)
    assert screen.picker.kind == "sighted"


def test_against_the_bot_your_own_secrets_always_show_and_the_bots_never(app, show_duel, user):
    app.seats.give(0, BOT)
    screen = show_duel("A#..x", BLIP, start={"command": 4})
    with peeking(Keyboard(user)):
        assert "Blip of 3" in user.read() and "peek" not in screen.ui.controls
        assert screen.runner.sides == {"brood"}


def test_a_replay_shows_all_only_once_the_game_is_over(app, user, unpainted):
    game = until(new("burn_the_nest"), is_broods_turn)
    app.show_replay(Replay.of(game))
    user.tick(0.25, frames=20)
    assert app.top.view.hidden == ("marines", "brood")
    app.show_replay(Replay.of(played(game)))
    user.key("TAB")
    user.tick(0.25, frames=20)
    assert app.top.view.hidden == () and app.top.view.values and app.top.view.round == 2
