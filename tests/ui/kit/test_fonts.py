"""Letters that the game's own font lacks. The icon font stands in for a font of another script."""

import shutil

import pytest

from derelict import Game, load_content
from derelict.session import fonts
from derelict.ui.art.lettering import ICON_FILE
from derelict.ui.art.palette import WHITE
from derelict.ui.kit import Screen, lettering

SQUARE = "\U000f0764"
"""In the icon font, this is a filled square."""
FACE = lettering.FontFace(16)


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "SYSTEM_FILES", ())
    fonts.other_font.cache_clear()
    yield
    fonts.other_font.cache_clear()


def mod_with(tmp_path, text, *, has_font=False):
    (folder := tmp_path / "字").mkdir()
    shutil.copy(ICON_FILE, folder / "mine.ttf")
    manifest = f"mod: {{name: Mine{', fonts: mine.ttf' * has_font}}}"
    (folder / "mod.yaml").write_text(f"{manifest}\nunits:\n  trooper: {{text: {text}}}", encoding="utf-8")
    return folder


class Sample(Screen):
    def compose(self, ui):
        ui.text(SQUARE, 100, 100, 40, WHITE)


def is_filled(app):
    app.show(Sample(app))
    return app.picture().convert("L").crop((110, 90, 130, 110)).getextrema()[0] == 255


def test_the_games_font_has_all_the_usual_letters():
    own = fonts._opened(str(fonts.own_file("Regular")))
    assert [letter for letter in fonts.USUAL if letter.isprintable() and not fonts._has(own, letter)] == []


def test_a_mods_font_draws_only_while_the_mod_is_loaded(open_app, content, tmp_path):
    app = open_app(content=load_content(mod_with(tmp_path, "a", has_font=True)))
    assert is_filled(app)
    app.content = content
    assert not is_filled(app)


def test_a_game_brings_the_fonts_of_its_own_mods(app, tmp_path):
    app.play(Game.new(load_content(mod_with(tmp_path, "a", has_font=True)), seed=1))
    assert is_filled(app)


def test_a_font_that_is_spoilt_after_loading_is_passed_over(open_app, tmp_path):
    app = open_app(content=load_content(mod := mod_with(tmp_path, "a", has_font=True)))
    (mod / "mine.ttf").write_text("spoilt")
    assert not is_filled(app)


def test_a_font_of_the_system_draws_and_needs_no_warning(app, tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "SYSTEM_FILES", ("not installed.ttf", str(ICON_FILE)))
    assert is_filled(app)
    assert load_content(mod_with(tmp_path, SQUARE)).warnings == []


@pytest.mark.slow
def test_letters_with_no_font_get_one_warning_with_a_place(tmp_path):
    (warning,) = load_content(
        mod_with(tmp_path, f"Ωж 一二三四五六七八九十一{SQUARE}", has_font=True)
    ).warnings
    assert warning.place.line == 3
    assert "'一二三四五六七八' and 2 more" in warning.message


@pytest.mark.slow
def test_a_plain_mod_opens_no_font_whatever_its_folder_is_called(tmp_path, monkeypatch):
    monkeypatch.delattr(fonts, "_opened")
    assert load_content(mod_with(tmp_path, "“Zoë” — here", has_font=True)).warnings == []


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("a 一二三四五六", ("a 一二三", "四五六")),
        ("一二三四五。六", ("一二三四", "五。六")),
        ("一二三四「五」", ("一二三四", "「五」")),
        ("あいうえショー", ("あいうえ", "ショー")),
        ("一二三word四", ("一二三", "word四")),
        ("가나다 라마바", ("가나다", "라마바")),
    ],
)
def test_lines_without_spaces_break_where_their_readers_expect(monkeypatch, text, lines):
    monkeypatch.setattr(lettering, "width_of", lambda text, _: len(text))
    assert lettering.wrap.__wrapped__(text, FACE, 5) == lines
