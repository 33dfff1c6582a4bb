from pathlib import Path

import pytest
from pyglet.window import key

from derelict import Game
from derelict.ui.input import KEYBOARD
from derelict.ui.input.bindings import Bindings
from derelict.ui.input.layout import KeyLayout, LaidKey
from derelict.ui.settings import Settings

FRENCH = {"W": ("z", "Z"), "Z": ("w", "W"), "1": ("&", "&"), "6": ("-", "-"), "-": (")", ")")}
RUSSIAN = {"W": ("ц", "User Key(19)"), "I": ("ш", "User Key(1F)")}


def on(layout, settings):
    bindings = Bindings(settings)
    bindings.use_layout(KeyLayout({place: LaidKey(*laid) for place, laid in layout.items()}))
    return bindings


@pytest.mark.parametrize("modifier", [key.MOD_CTRL, key.MOD_ALT, key.MOD_COMMAND, key.MOD_WINDOWS])
def test_a_systems_shortcut_is_not_the_bare_key(app, user, content, modifier):
    app.play(Game.new(content, seed=3)).skip()
    for symbol in (key.ENTER, key.SPACE, key.P, key.M):
        user.send("on_key_press", symbol, modifier | key.MOD_NUMLOCK)
    assert (len(app.layers), list(app.game.history()), app.settings.mute) == (1, [], True)
    assert app.settings.full_screen == (modifier == key.MOD_ALT)


def test_a_key_with_no_symbol_does_nothing(app, user):
    app.show_title()
    title = app.top
    user.send("on_key_press", None, 0)
    user.send("on_key_release", None, 0)
    assert app.top is title


def test_keys_are_shown_by_their_own_labels():
    assert on(RUSSIAN, Settings()).labels("pan_up", KEYBOARD) == ("Ц",)
    french = on(FRENCH, Settings())
    shown = [french.labels(one, KEYBOARD)[0] for one in ("pan_up", "action_1", "zoom_out", "end_turn")]
    assert shown == ["Z", "1", ")", "Space"]


@pytest.mark.parametrize(
    ("layout", "stored", "place"),
    [(FRENCH, "Z", "W"), (FRENCH, "&", "1"), (RUSSIAN, "User Key(1F)", "I"), ({}, "Shift+!", "Shift+1")],
)
def test_a_released_binding_stays_on_its_key(layout, stored, place):
    settings = Settings(keys={"hint": (stored,)})
    on(layout, settings)
    assert on(layout, settings).intent(place, KEYBOARD) == "hint"


def test_the_released_settings_keep_their_bindings(home, open_app):
    home.mkdir()
    kept = Path(__file__).parents[2] / "session" / "kept" / "settings_1.json"
    (home / "settings.json").write_bytes(kept.read_bytes())
    app = open_app()
    assert (app.prompt("undo"), app.prompt("end_turn"), app.prompt("hint", "Pad 1")) == ("U", "Space", "LT+Y")
    assert app.prompt("inspect", "Pad 1") == ""
    assert app.settings.confirm_end_turn and not app.notice.text
