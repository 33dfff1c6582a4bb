import wave
from array import array
from io import BytesIO
from math import hypot, log10
from statistics import fmean
from threading import Event

import pytest
from pyglet import clock, media

from derelict.ui.settings import Settings
from derelict.ui.sounds import Sounds
from derelict.ui.sounds.recipes import RECIPES
from derelict.ui.sounds.synth import RATE, wave_file


def samples_of(name):
    with wave.open(BytesIO(wave_file(RECIPES[name]))) as reader:
        return array("h", reader.readframes(reader.getnframes()))


def decibels(samples):
    """Of the loudest tenth of a second."""
    tenth = RATE // 10
    most = max(hypot(*samples[start : start + tenth]) for start in range(0, len(samples), tenth // 4))
    return 20 * log10(most / tenth**0.5 / 2**15)


@pytest.mark.slow
def test_each_sound_is_its_own():
    assert len({wave_file(recipe) for recipe in RECIPES.values()}) == len(RECIPES)


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_has_no_click_offset_or_overdrive_and_is_about_as_loud_as_the_rest(name):
    samples = samples_of(name)
    assert samples[0] == 0 and max(map(abs, samples[-20:])) < 200
    assert abs(fmean(samples)) < 150
    assert 3000 < max(map(abs, samples)) < 26000
    assert -28 < decibels(samples) < -9


def test_many_of_a_mods_sound_at_once_are_played_once(tmp_path, monkeypatch):
    played = []
    monkeypatch.setattr(media.Source, "play", lambda source: played.append(source) or media.Player())
    monkeypatch.setattr("derelict.ui.sounds.monotonic", lambda: 1)
    (tmp_path / "bell.wav").write_bytes(wave_file(RECIPES["ping"]))
    sounds = Sounds(Settings())
    for _ in range(3):
        sounds.play("flip", str(tmp_path / "bell.wav"))
    assert len(played) == 1


def test_an_enemys_sound_is_made_when_first_played_and_is_still_heard(monkeypatch):
    played, retries = [], []
    monkeypatch.setattr(media.Source, "play", lambda source: played.append(source) or media.Player())
    monkeypatch.setattr(clock, "schedule_once", lambda retry, delay: retries.append(retry))
    sounds, gate = Sounds(Settings()), Event()
    sounds.prepare()
    assert "shot" in sounds._files and "lurker" not in sounds._files
    sounds._executor.submit(gate.wait, 10)
    sounds.play("blip", "lurker")
    gate.set()
    assert not played
    sounds._files["lurker"].result()
    retries.pop()(0)
    assert [source.duration for source in played] == pytest.approx([0.55], abs=0.01) and not retries
