from threading import Event

import pytest
from PIL import Image


@pytest.fixture
def screen(app):
    from derelict.ui.kit import Box, Screen

    class Example(Screen):
        def __init__(self, app):
            super().__init__(app)
            self.happened, self.composed = [], 0

        def compose(self, ui):
            self.composed += 1
            ui.fill(Box(0, 0, 10, 10), "#FF0000")
            ui.panel(Box(100, 100, 400, 200))
            ui.button("one", Box(110, 110, 100, 40), "One", lambda: self.happened.append("one"))
            ui.button("off", Box(110, 160, 100, 40), "Off", None)

        def on_pointer(self, pointer):
            self.happened.append(pointer.kind)

    app.show(Example(app))
    return app.top


def test_the_origin_is_the_top_left_corner(app, screen):
    picture = app.picture()
    assert picture.getpixel((9, 9)) == (255, 0, 0) != picture.getpixel((10, 10))


def test_a_screen_at_rest_is_not_composed_again(app, user, screen):
    app.settle()
    before = screen.composed
    user.tick(frames=3, draw=True)
    assert screen.composed == before


def test_a_press_reaches_the_world_only_outside_controls_and_panels(user, screen):
    user.click_on("one")
    user.click_on("off")
    user.click(400, 250)
    assert "press" not in screen.happened
    user.click(700, 500)
    assert (screen.happened.count("one"), screen.happened.count("press")) == (1, 1)


def test_a_slow_painter_holds_up_no_frame(app, user):
    may_finish = Event()

    def painter():
        may_finish.wait(10)
        return Image.new("RGBA", (3, 5))

    assert app.textures.get(painter) is None
    user.tick(draw=True)
    assert app.textures.get(painter) is None
    may_finish.set()
    app.textures.wait()
    assert app.textures.get(painter).size == (3, 5)


def test_any_text_keeps_within_its_width(screen):
    ui = screen.ui
    for text in (
        "W" * 300,
        "Жуков " * 40,
        "{color red}<b>x</b>\n\t\x1b[31m" * 9,
        "李小龍" * 50,
        "e\u0301" * 99,
    ):
        assert ui.text(text, 0, 20, width=120) <= 121
        assert all(ui.measure(line) <= 120 for line in ui.wrap(text, 120))
    assert "".join(ui.wrap("W" * 300, 120)) == "W" * 300
