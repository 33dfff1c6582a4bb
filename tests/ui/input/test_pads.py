import pytest

from derelict.ui.input import KEYBOARD, Intent
from derelict.ui.input.bindings import INTENTS
from derelict.ui.input.seats import BOT
from tests.ui.pads import SimulatedPad


@pytest.fixture
def heard(app):
    intents = []
    app.top.on_intent = intents.append
    return intents


def test_every_button_gives_its_intent_with_its_pad(app, heard):
    SimulatedPad(app)
    second = SimulatedPad(app)
    wanted = [
        name for name, meaning in INTENTS.items() if meaning.buttons and name not in ("controls", "codex")
    ]
    second.press(*(INTENTS[name].buttons[0] for name in wanted))
    assert heard == [Intent(name, "Pad 2") for name in wanted]


def test_a_stick_that_trembles_presses_once(app, heard):
    pad = SimulatedPad(app)
    for lean in (0.2, 0.65, 0.55, 0.7, 0.5, 0.9, 0.1):
        pad.lean(0.1, lean)
    assert heard == [Intent("up", "Pad 1")]


def test_a_pad_that_is_pulled_out_stops_repeating(app, user, heard):
    pad = SimulatedPad(app)
    pad.hold("Left")
    pad.pull()
    user.tick(0.2, frames=5)
    assert heard == [Intent("left", "Pad 1")]


def test_prompts_follow_the_device_in_use(app, user):
    SimulatedPad(app).press("Up")
    assert app.prompt("confirm") == "A"
    user.key("UP")
    assert app.prompt("confirm") == "Enter"


def test_anyone_may_answer_for_a_lost_pad_until_it_is_back(app):
    first, _second = SimulatedPad(app), SimulatedPad(app)
    app.seats.give(0, "Pad 1")
    assert not app.seats.may_answer("Pad 2", 0)
    first.pull()
    assert app.seats.may_answer("Pad 2", 0)
    assert "player 1" in app.notice.text
    first.plug()
    assert app.seats.may_answer("Pad 1", 0)
    assert not app.seats.may_answer(KEYBOARD, 0)


def test_a_bots_seat_is_nobody_elses_until_it_is_taken_back(app):
    bots = app.seats.bots
    app.seats.give(1, BOT)
    assert list(bots) == [1]
    assert not app.seats.may_answer(KEYBOARD, 1)
    app.seats.give(1, KEYBOARD)
    assert not bots


def test_pads_are_ignored_while_another_window_has_the_focus(app, user, heard):
    pad = SimulatedPad(app)
    pad.hold("Left")
    user.send("on_deactivate")
    pad.press("A")
    user.tick(0.2, frames=5)
    user.send("on_activate")
    pad.press("B")
    assert [intent.name for intent in heard] == ["left", "back"]


def test_a_pad_that_fails_to_open_is_told_of_and_works_when_it_is_plugged_in_again(app, heard, monkeypatch):
    pad = SimulatedPad(app)

    def fail_after(method):
        def failing():
            method()
            raise OSError

        return failing

    with monkeypatch.context() as fault:
        fault.setattr(pad.controller, "open", fail_after(pad.controller.open))
        fault.setattr(pad.controller, "close", fail_after(pad.controller.close))
        pad.pull()
        pad.plug()
    assert "could not be opened" in app.notice.text and not app.pads.names
    pad.plug()
    pad.press("A")
    assert heard == [Intent("confirm", "Pad 1")]
