from functools import partial

import pytest

pytest.importorskip("arcade", reason="no OpenGL is to be had here", exc_type=ImportError)

from derelict.ui.kit import Textures
from tests.crawl.previews.staging import staged
from tests.tactical.previews import staging
from tests.ui.pads import SimulatedPad
from tests.ui.play.players import Keyboard, Mouse, Pad


@pytest.fixture
def show(app, user):
    """Opens the play screen on a small map, at instant speed."""

    def show_one(*args, stage=staged, **situation):
        app.settings.speed = "instant"
        app.settings.confirm_end_turn = False
        app.play(stage(*args, **situation))
        user.tick()
        return app.top

    return show_one


@pytest.fixture
def unpainted(monkeypatch):
    """Leaves out the hulk and the other large pictures, for a test that looks at none."""
    find = Textures.find
    monkeypatch.setattr(
        Textures,
        "find",
        lambda own, painter, args, small, key=None: find(own, painter, args, small, key) if small else None,
    )


@pytest.fixture
def show_mission(show):
    return partial(show, stage=staging.staged)


@pytest.fixture
def mouse(user):
    return Mouse(user)


@pytest.fixture
def pads(app, user):
    """Two players, each with a pad and a seat."""
    players = [Pad(user, SimulatedPad(app)) for _ in range(2)]
    for seat in range(2):
        app.seats.give(seat, f"Pad {seat + 1}")
    return players


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def player(request, app, user):
    if request.param == "pad":
        return Pad(user, SimulatedPad(app))
    return Mouse(user) if request.param == "mouse" else Keyboard(user)
