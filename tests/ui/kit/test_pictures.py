import weakref
from threading import Event

import pytest
from PIL import Image, ImageChops

from derelict import Game
from derelict.ui.kit import Box, Screen, textures
from derelict.ui.kit.atlas import FRAMES_TO_MOVE, Atlas, Texture
from tests.ui.painting import painted


def swatch(number, side):
    return Image.new("RGBA", (side, side), (number % 256, number // 256, 200, 255))


class Drawing(Screen):
    def __init__(self, app, compose):
        super().__init__(app)
        self.compose = compose
        app.show(self)


def test_pictures_stay_right_while_pages_fill_and_are_left_behind(app):
    numbers = [0]

    def compose(ui):
        for place, number in enumerate(numbers):
            ui.image(swatch, number, 600, at=(50 + 100 * place, 50), size=(100, 100))

    screen, pages = Drawing(app, compose), set()
    for newest in range(1, 30):
        numbers[:] = 0, newest - 1, newest
        screen.refresh()
        app.settle()
        pages.add(app.textures.get(swatch, 0, 600).page)
    picture = app.picture()
    assert len(pages) > 2
    for x, number in ((0, 0), (99, 0), (100, 28), (199, 28), (200, 29), (299, 29)):
        assert picture.getpixel((x, 0)) == picture.getpixel((x, 99)) == (number, 0, 200)


def test_a_page_is_not_left_while_a_taller_shelf_has_room(app):
    atlas = Atlas(app.ctx, 256)
    pictures = [Texture(swatch(number, side)) for number, side in enumerate((128, 112, 60, 90, 40, 30))]
    assert len({atlas.upload(picture) for picture in pictures}) == 1
    page = Image.frombytes("RGBA", (256, 256), atlas.page.read())
    for number, picture in enumerate(pictures):
        left, bottom, right, top = (round(share * 256) for share in picture.region)
        assert page.crop((left, top, right, bottom)) == swatch(number, picture.width)


@pytest.mark.parametrize(("age", "side"), [(0, 512), (FRAMES_TO_MOVE, 256)])
def test_pages_grow_for_pictures_in_use_but_not_for_those_that_come_back_later(app, age, side):
    atlas, pictures = Atlas(app.ctx, 256, gathers=True), [Texture(swatch(n, 128)) for n in range(6)]
    for picture in pictures[:5]:
        atlas.upload(picture)
    atlas.age = age
    for picture in (*pictures[:3], pictures[5]):
        atlas.upload(picture)
    assert atlas.page.size == (side, side)


def test_a_game_lets_go_of_a_page_that_was_left_behind(app, content):
    app.play(Game.new(content, seed=1)).skip()
    before, page = app.picture(), weakref.ref(app.textures.solid.page)
    for number in range(10):
        app.textures.quads().add(Texture(swatch(number, 600)), 0, 0, 1, 1, 0, (0, 0, 0, 0))
    app.refresh()
    after = app.picture()
    app.ctx.gc()
    assert page() is None
    assert max(most for _, most in ImageChops.difference(before, after).getextrema()) <= 1


def test_the_cache_forgets_old_pictures_but_none_in_use(app, monkeypatch):
    monkeypatch.setattr(textures, "MOST_PIXELS", 100)
    app.textures.get(swatch, 1, 20)
    app.textures.wait()
    old = weakref.ref(app.textures.get(swatch, 1, 20).image)
    Drawing(app, lambda ui: [ui.image(swatch, n, 20, at=(20 * n, 10), slow=True) for n in (2, 3)])
    picture = app.picture()
    painted.cache_clear()
    app.textures.collect()
    assert old() is None
    assert [picture.getpixel((x, 10))[0] for x in (40, 60)] == [2, 3]


def test_a_part_is_drawn_again_only_when_its_arguments_change(app, user):
    words, calls = ["One"], []

    def label(ui, text):
        calls.append(text)
        ui.fill(Box(0, 0, 200, 40), "#FF0000")
        ui.text(text, 10, 20)

    screen = Drawing(app, lambda ui: (ui.fill(ui.box, "#0000FF"), ui.part(label, words[0])))
    first = app.picture()
    screen.refresh()
    assert (app.picture(), user.read(), calls) == (first, "One", ["One"])
    words[0] = "Two"
    screen.refresh()
    assert (user.read(), calls) == ("Two", ["One", "Two"])


def test_leaving_a_game_lets_go_of_its_ship(app, content, monkeypatch):
    screen = app.play(Game.new(content, seed=1))
    screen.skip()
    app.settle()
    picture = weakref.ref(screen.board.ship.parts[0][0].image)
    monkeypatch.setattr(textures, "MOST_PIXELS", 0)
    Drawing(app, lambda ui: ui.image(swatch, 1, 20, at=(10, 10), slow=True))
    app.settle()
    painted.cache_clear()
    app.textures.collect()
    assert picture() is None


def test_no_picture_waits_behind_the_scenery(app):
    may_finish = Event()
    app.textures.paint_aside(may_finish.wait, 30)
    is_painted = Event()
    app.textures.painted(is_painted.set)
    assert is_painted.wait(10)
    may_finish.set()
