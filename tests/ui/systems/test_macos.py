"""Our macOS code against pyglet's, with stand-ins for Apple's libraries."""

import ctypes
import runpy
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import pyglet
import pytest
from PIL import ImageFont
from pyglet.window import key

from derelict import Game
from derelict.session import save_list
from derelict.ui import art
from derelict.ui.kit.lettering import FontFace
from tests.ui.pyglet_source import ROOT, functions_of

BOLD_TRAIT = 2


@pytest.fixture
def macos(monkeypatch):
    """The names in our module for macOS."""
    cocoa, void = MagicMock(), Mock(wraps=ctypes.c_void_p, in_dll=lambda library, name: name)
    cocoa.quartzkey = SimpleNamespace(**runpy.run_path(str(ROOT / "libs/darwin/quartzkey.py")))
    cocoa.ObjCSubclass.return_value.method.return_value = lambda method: method
    cocoa.get_selector = str
    for name in (
        "libs.darwin",
        "libs.darwin.cocoapy",
        "libs.darwin.cocoapy.runtime",
        "input.macos.darwin_hid",
    ):
        monkeypatch.setitem(sys.modules, f"pyglet.{name}", cocoa)
    with monkeypatch.context() as importing:
        importing.setattr(ctypes, "CDLL", MagicMock())
        importing.setattr(ctypes, "c_void_p", void)
        return SimpleNamespace(**runpy.run_module("derelict.ui.systems.macos"))


@pytest.fixture
def send(app, user, macos, monkeypatch):
    """Has pyglet's view handle one of Apple's events, which is given as what its methods return."""
    monkeypatch.setattr(app, "wheel_up", macos.System.wheel_up)
    view = functions_of(
        "window/cocoa/pyglet_view.py",
        *("keyDown_", "keyUp_", "flagsChanged_", "scrollWheel_", "getSymbol", "getMouseDelta"),
        keymap=macos.quartzkey.keymap,
        charmap=macos.quartzkey.charmap,
        maskForKey={key.FUNCTION: 1},
        cocoapy=SimpleNamespace(cfstring_to_string=str),
        getModifiers=lambda event: 0,
        getMousePosition=lambda view, event: (100, 100),
    )

    def send_one(method, **answers):
        event = Mock(**{f"{name}.return_value": one for name, one in ({"isARepeat": 0} | answers).items()})
        getattr(view, method)(SimpleNamespace(_window=SimpleNamespace(dispatch_event=user.send)), event)

    return send_one


def test_keys_go_by_their_places_and_those_with_no_meaning_are_not_heard(app, send):
    heard = []
    app.top.on_input = lambda device, name: heard.append(name) or True
    for code, character in ((13, "z"), (10, "§"), (255, "")):
        for method in ("keyDown_", "keyUp_"):
            send(method, keyCode=code, charactersIgnoringModifiers=character)
    send("flagsChanged_", keyCode=63, modifierFlags=1)
    assert heard == ["W"]


def test_a_trackpad_scrolls_by_whole_notches_in_the_systems_own_direction(app, send, monkeypatch):
    monkeypatch.setattr("derelict.ui.input.wheel.monotonic", lambda: 0)
    pointers = []
    app.top.on_pointer = pointers.append
    for up in [0.125] * 17 + [0, -0.1]:
        send("scrollWheel_", deltaX=0.5, deltaY=up)
    assert [pointer.dy for pointer in pointers] == [1, 1, 1, -1]


def test_quitting_through_the_system_saves_the_game(app, content, macos):
    macos.System().join_desktop()
    centre = macos.ObjCClass("NSNotificationCenter").defaultCenter()
    observer, selector, notification, _ = centre.addObserver_selector_name_object_.call_args.args
    assert notification == "NSApplicationWillTerminateNotification" and app in pyglet.app.windows
    app.play(game := Game.new(content, seed=3))
    game.apply(game.question.orders[0])
    getattr(macos, selector.replace(":", "_"))(observer, notification)
    assert Game.load(save_list.to_continue().path).digest() == game.digest()


@pytest.mark.parametrize("bold", [False, True])
def test_bold_text_gets_the_bold_font(monkeypatch, bold):
    fonts = {}
    for file in art.FONT_FILES:
        family, style = ImageFont.truetype(file).getname()
        # Pyglet files a font under its family and under its full name.
        for name in (family, f"{family} {style}".removesuffix(" Regular")):
            fonts.setdefault(name, {})[BOLD_TRAIT * (style == "Bold")] = style
    (look_up,) = vars(functions_of("font/quartz.py", "_lookup_font_with_family_and_traits")).values()
    monkeypatch.setattr(sys, "platform", "darwin")
    style = look_up(SimpleNamespace(_loaded_CGFont_table=fonts), FontFace(20, bold).font_name, 0)
    assert style == ("Bold" if bold else "Regular")


def test_a_part_of_a_pad_that_has_no_control_is_passed_over(macos):
    pad = SimpleNamespace(_controls={1: (button := SimpleNamespace(value=0))})
    for cookie, value in ((1, 1), (2, 7)):
        report = SimpleNamespace(element=SimpleNamespace(cookie=cookie), intvalue=value)
        macos.PygletDevice.device_value_changed(pad, None, report)
    assert button.value == 1
