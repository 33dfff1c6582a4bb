"""A mod's pictures and sounds, from a folder and from a zip."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pyglet import media

from derelict import load_content
from derelict.ui.art import mod_art
from derelict.ui.settings import Settings
from derelict.ui.sounds import Sounds
from derelict.ui.sounds.recipes import RECIPES
from derelict.ui.sounds.synth import wave_file

RED, GREEN = (255, 0, 0, 255), (0, 255, 0, 255)
GONG = "encounters: {gong: {name: Gong, image: own.png, sound: own.wav}}"


def zipped(tmp_path, text=GONG, colour=RED):
    folder = tmp_path / "own"
    folder.mkdir(exist_ok=True)
    (folder / "own.yaml").write_text(text, encoding="utf-8")
    Image.new("RGBA", (32, 32), colour).save(folder / "own.png")
    (folder / "own.wav").write_bytes(wave_file(RECIPES["ping"]))
    return Path(shutil.make_archive(str(folder), "zip", folder))


def gong_in(mod):
    return load_content(mod).definitions.encounters["gong"]


def middle_of(gong):
    picture = mod_art.token(mod_art.subject(gong.image, gong.icon), gong.colour, 64)
    return picture.getpixel((picture.width // 2, picture.height // 2))


@pytest.fixture
def played(monkeypatch):
    lengths = []
    monkeypatch.setattr(media.Source, "play", lambda one: lengths.append(one.duration) or media.Player())
    monkeypatch.setattr("derelict.ui.sounds.SHORTEST_GAP", 0)
    return lengths


def test_a_zips_picture_and_sound_are_used_and_the_zip_is_then_left_alone(tmp_path, played, monkeypatch):
    gong, sounds = gong_in(zipped(tmp_path)), Sounds(Settings())
    assert middle_of(gong) == RED
    sounds.play("flip", gong.sound)
    with monkeypatch.context() as patch:
        patch.delattr(Path, "stat")
        patch.delattr(Path, "open")
        again = middle_of(gong)
        sounds.play("flip", gong.sound)
    assert again == RED
    assert played == pytest.approx([0.5, 0.5], abs=0.01)


def test_a_zip_that_is_packed_again_shows_its_new_picture_once_it_is_loaded(tmp_path):
    assert middle_of(gong_in(zipped(tmp_path))) == RED
    os.utime(mod := zipped(tmp_path, colour=GREEN), (1, 1))
    assert middle_of(gong_in(mod)) == GREEN


@pytest.mark.parametrize("spoil", [Path.unlink, lambda mod: mod.write_text("spoilt")])
def test_the_games_own_picture_stands_in_for_a_zip_that_is_gone_or_spoilt(tmp_path, spoil):
    gong = gong_in(mod := zipped(tmp_path))
    spoil(mod)
    assert middle_of(gong) == middle_of(gong.model_copy(update={"image": None}))
