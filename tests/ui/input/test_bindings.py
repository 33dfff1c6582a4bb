import pytest

from derelict.ui.input import KEYBOARD, Intent
from derelict.ui.input.bindings import INTENTS, Bindings
from derelict.ui.input.router import Router
from derelict.ui.settings import Settings


@pytest.fixture
def bindings():
    return Bindings(Settings())


@pytest.mark.parametrize("device", [KEYBOARD, "Pad 1"])
def test_no_input_means_two_things(bindings, device):
    inputs = [name for intent in INTENTS for name in bindings.inputs(intent, device)]
    assert len(inputs) == len(set(inputs))


def test_a_chord_with_no_meaning_is_its_key_alone(bindings):
    assert bindings.intent("Shift+Tab", KEYBOARD) == "previous"
    assert bindings.intent("Shift+1", KEYBOARD) == "action_1"


def test_taking_another_intents_only_key_swaps_them(bindings):
    assert bindings.bind("end_turn", "Enter", KEYBOARD)
    assert bindings.intent("Enter", KEYBOARD) == "end_turn"
    assert bindings.intent("Space", KEYBOARD) == "confirm"
    assert bindings.intent("A", "Pad 2") == "confirm"


def test_confirm_cannot_be_left_without_a_button(bindings):
    assert not bindings.bind("mute", "A", "Pad 1")
    assert bindings.intent("A", "Pad 1") == "confirm"


def test_a_held_direction_repeats_and_a_held_confirm_does_not(bindings):
    heard = []
    router = Router(bindings, heard.append)
    router.press("Pad 1", "A")
    router.press("Pad 1", "Up")
    for seconds in (0.1, 0.3, 0.1):
        router.update(seconds)
    router.release("Pad 1", "Up")
    router.update(1)
    assert heard == [Intent("confirm", "Pad 1"), *[Intent("up", "Pad 1")] * 3]


def test_a_key_that_the_player_chose_beats_a_default_that_has_it_too():
    assert Bindings(Settings(keys={"mute": ("H",)})).intent("H", KEYBOARD) == "mute"
