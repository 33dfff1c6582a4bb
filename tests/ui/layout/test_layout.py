"""Walks every screen on every kind of display. DERELICT_SHOTS names a folder for a picture of each."""

import os
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.ui.layout.proofreader import Proofreader
from tests.ui.layout.tours import TOURS, Visitor

SHOTS = os.environ.get("DERELICT_SHOTS")


class Display(NamedTuple):
    size: tuple[int, int]
    least_pixels: int
    scale: float = 1
    tv: bool = False


DISPLAYS = {
    "600": Display((1024, 600), 14),
    "800": Display((1280, 800), 14),
    "1080": Display((1920, 1080), 21),
    "tv": Display((1920, 1080), 26, tv=True),
    "double": Display((1920, 1080), 42, scale=2),
}


def walks():
    """The suite's slice is each tour at 200%, the tightest fit, and on one of the other displays in turn."""
    if os.environ.get("DERELICT_DISPLAYS") == "all":
        return list(product(TOURS, DISPLAYS))
    others = cycle(name for name in DISPLAYS if name != "double")
    return [(tour, display) for tour in TOURS for display in ("double", next(others))]


def open_on(open_app, display):
    app = open_app(display.size)
    app.change("interface_scale", display.scale)
    app.change("tv", display.tv)
    return app


@pytest.mark.parametrize(("tour", "display"), walks(), ids=lambda one: getattr(one, "__name__", one))
def test_all_text_can_be_read(open_app, monkeypatch, finished, tour, display):
    reader, faults = Proofreader(monkeypatch, paints=bool(SHOTS)), {}
    app = open_on(open_app, DISPLAYS[display])
    user = Visitor(app)
    for stop in tour(app, user, finished):
        if SHOTS and stop:
            Path(SHOTS).mkdir(parents=True, exist_ok=True)
            app.picture().save(Path(SHOTS, f"{display} {tour.__name__} {stop}.png"), compress_level=1)
        for _ in user.look_round():
            for fault in reader.faults(app, DISPLAYS[display].least_pixels):
                faults.setdefault(fault, stop or type(app.top).__name__)
    assert not faults, "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


def test_the_proofreader_finds_each_kind_of_fault(app, monkeypatch):
    def compose(ui):
        ui.text("Tiny", 20, 20, 10)
        ui.text("A long line", 20, 60, width=50)
        ui.text("Beyond", 1270, 100)
        ui.text("Dim", 20, 140, colour="#444444")
        ui.text("One", 20, 180)
        ui.text("Two", 25, 185)
        ui.panel(ui.box.centred(20, 40))
        ui.text("Too wide", ui.box.cx, ui.box.cy, align="centre")

    reader = Proofreader(monkeypatch, paints=False)
    monkeypatch.setattr(app.top, "compose", compose)
    kinds = [fault.partition(":")[0] for fault in reader.faults(app, 14)]
    assert kinds == ["too small", "cut off", "off screen", "contrast of 2.0", "out of its panel", "overlap"]


def test_the_least_scale_of_an_old_settings_file_leaves_text_at_18_pixels(open_app):
    app = open_on(open_app, Display((1920, 1080), 18, scale=0.5))
    assert app.top.ui.px(14) == 18


def test_the_television_setting_draws_nothing_in_the_outer_twentieth(open_app):
    app = open_on(open_app, Display((1280, 720), 17, tv=True))
    app.top.compose = lambda ui: ui.fill(ui.box, "#FF0000")
    red = app.picture().getchannel("R").point(lambda level: 255 * (level > 200))
    assert red.getbbox() == (64, 36, 1216, 684)
