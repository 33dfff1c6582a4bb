import sys
import warnings
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock

import arcade
import pytest

from derelict.ui.input.pad_mappings import (
    FILE,
    add_own_mappings,
    drop_other_systems_mappings,
    tell_of_unmapped,
)
from tests.ui.pads import SimulatedPad
from tests.ui.pyglet_source import functions_of

GUID = "030000004c050000e60c000000010000"
LINES = f"""# Pads

xinput,XInput Controller,a:b0,platform:Windows,
{GUID.upper()},Manette é,a:b1,dpup:h0.1,lefty:a1~,+leftx:h0.2,righttrigger:+a4,platform:Mac OS X,
{GUID},Pad,a:b2,platform:Linux,
0300fa67{GUID[8:]},Pad,a:b3,crc:fa67,platform:Windows
"""


@pytest.fixture
def controller(monkeypatch, home):
    """Pyglet's module of mappings, with none."""
    from pyglet.input import controller

    monkeypatch.setattr(controller, "mapping_list", [])
    home.mkdir(exist_ok=True)
    return controller


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("system", "button"), [("darwin", 1), ("linux", 2), ("win32", 3)])
def test_your_own_mapping_for_this_system_is_used(controller, home, monkeypatch, encoding, system, button):
    controller.mapping_list.append(f"{GUID},Built in,a:b9")
    (home / FILE).write_text(LINES, encoding, newline="\r\n")
    monkeypatch.setattr(sys, "platform", system)
    assert add_own_mappings() == ""
    assert controller.get_mapping(GUID)["a"].index == button


@pytest.mark.parametrize(("system", "button"), [("win32", 8), ("darwin", 13), ("linux", 99)])
def test_of_arcades_mappings_only_this_systems_are_used(controller, monkeypatch, system, button):
    guid = "030000004c050000cc09000000000000"
    controller.mapping_list.append(f"{guid},Built in,back:b99")
    controller.add_mappings_from_file(arcade.resources.resolve(":system:gamecontrollerdb.txt"))
    monkeypatch.setattr(sys, "platform", system)
    drop_other_systems_mappings()
    assert controller.get_mapping(guid)["back"].index == button


def test_a_bad_line_is_named_and_the_rest_are_used(controller, home):
    assert add_own_mappings() == ""
    (home / FILE).write_text(f"{GUID},Pad,a:b4\n{GUID},Pad,dpup:h0\n<html>\n{GUID}")
    assert (
        add_own_mappings()
        == f"{home / FILE}:2: this line is not a pad's mapping, and is skipped. So are 2 more."
    )
    assert controller.get_mapping(GUID)["a"].index == 4
    (home / FILE).write_bytes(bytes(5 << 20))
    assert "larger than 4 MB" in add_own_mappings()


class Device(MagicMock):
    def __repr__(self):
        return "HIDDevice(name=DualSense (2))"


@pytest.mark.parametrize(
    ("file", "is_told"),
    [("macos/darwin_hid.py", True), ("win32/directinput.py", True), ("linux/evdev.py", False)],
)
def test_a_pad_that_pyglet_passes_over_is_told_of(app, home, file, is_told):
    pyglets = functions_of(
        f"input/{file}",
        "_create_controller",
        warnings=warnings,
        get_mapping=lambda guid: None,
        dinput=Mock(DI8DEVTYPE_GAMEPAD=1),
        **dict.fromkeys(["EV_KEY", "BTN_GAMEPAD", "FF_RUMBLE"], 1),
        **dict.fromkeys(["Controller", "_detect_controller_mapping"], Mock()),
    )
    controls = [SimpleNamespace(event_type=1, event_code=1)]
    device = Device(transport="Bluetooth", _type=1, controls=controls, get_guid=lambda: GUID)
    with warnings.catch_warnings(record=True):
        tell_of_unmapped(app.on_pad_trouble)
        for _ in range(2):
            pyglets._create_controller(*[device, None][: 1 + file.startswith("macos")])
    SimulatedPad(app)
    told = f"The buttons of “DualSense (2)” are not known. Add a line for {GUID} to {home / FILE}."
    assert app.notice.text == (told if is_told else "Pad 1 is connected.")
