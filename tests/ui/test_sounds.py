import gc
import weakref
from array import array
from statistics import fmean
from threading import Event
from unittest.mock import Mock, call

import pytest
from pyglet import clock, media
from pyglet.media.exceptions import MediaException

from derelict.ui.settings import Settings, load_settings
from derelict.ui.sounds import Sounds
from derelict.ui.sounds.music import EndlessSource, Music
from derelict.ui.sounds.recipes import RECIPES
from derelict.ui.sounds.score import LOOPS
from derelict.ui.sounds.speakers import Speakers
from derelict.ui.sounds.synth import loop_samples, wave_file
from tests.benchmarks.sound import loudness, peak, samples_of, seam


@pytest.mark.slow
def test_each_sound_is_its_own():
    assert len({wave_file(recipe) for recipe in RECIPES.values()}) == len(RECIPES)


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_has_no_click_offset_or_overdrive_and_is_about_as_loud_as_the_rest(name):
    samples = samples_of(name)
    assert samples[0] == 0 and max(map(abs, samples[-20:])) < 200
    assert abs(fmean(samples)) < 150
    assert 3000 < max(map(abs, samples)) < 26000
    assert -28 < loudness(samples) < -9


def test_many_of_a_mods_sound_at_once_are_played_once(tmp_path, monkeypatch):
    played = []
    monkeypatch.setattr(media.Player, "play", lambda player: played.append(player.source))
    monkeypatch.setattr("derelict.ui.sounds.monotonic", lambda: 1)
    (tmp_path / "bell.wav").write_bytes(wave_file(RECIPES["ping"]))
    sounds = Sounds(Settings())
    for _ in range(3):
        sounds.play("flip", str(tmp_path / "bell.wav"))
    assert len(played) == 1


def test_an_enemys_sound_is_made_when_first_played_and_is_still_heard(monkeypatch):
    played, retries = [], []
    monkeypatch.setattr(media.Player, "play", lambda player: played.append(player.source))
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


@pytest.mark.slow
@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_seam_and_lies_under_the_effects(name):
    samples = array("h", loop_samples(LOOPS[name].tones, LOOPS[name].seconds))
    step, usual = seam(samples)
    assert step <= usual and peak(samples) < -6 and -28 < loudness(samples) < -16


def test_an_endless_source_goes_round_without_losing_a_sample():
    source = EndlessSource(b"aabbcc")
    assert [source.get_audio_data(count).data for count in (4, 5, 14)] == [
        b"aabb",
        b"ccaa",
        b"bbccaabbccaabb",
    ]


def test_the_music_follows_the_tension_and_the_settings(monkeypatch):
    monkeypatch.setattr("derelict.ui.sounds.music.loop_samples", lambda tones, seconds: bytes(2000))
    settings = Settings()
    music = Music(settings, Speakers())

    def heard(tension, seconds=10):
        for _ in range(len(LOOPS) + 1):
            music.update(tension, seconds)
            music._executor.submit(int).result()
        return sorted(name for name, player in music.players.items() if player.playing)

    assert heard(None) == [] and not music._samples
    assert heard(0) == ["drone"]
    assert heard(0.4) == ["drone", "unease"]
    assert heard(1) == ["drone", "pursuit", "unease"]
    settings.music_volume = 0
    assert heard(1, 0) == ["drone"]
    settings.mute = True
    assert heard(1, 0) == []
    settings.mute = False
    assert (heard(1), heard(None)) == (["drone"], [])


def test_the_one_volume_of_older_settings_governs_every_channel(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "volume": 0.5}')
    settings, trouble = load_settings()
    assert not trouble and {settings.gain(one) for one in ("effects", "music", "ambience")} == {0.25}


@pytest.fixture
def device(monkeypatch):
    """An output device that records what its voices are told."""
    driver = Mock()
    monkeypatch.setattr("pyglet.media.player.get_audio_driver", lambda: driver)
    return driver


def test_a_sound_has_its_volume_before_it_begins_and_is_freed_at_its_end(device):
    player = Speakers().play(EndlessSource(bytes(8)), 0.25)
    voice = device.create_audio_player.return_value
    assert [one for one in voice.mock_calls if one[0] in ("set_volume", "play")] == [
        call.set_volume(0.25),
        call.play(),
    ]
    player.dispatch_event("on_eos")
    assert voice.mock_calls[-2:] == [call.stop(), call.delete()]


@pytest.mark.slow
@pytest.mark.parametrize("error", [AttributeError, OSError, MediaException])
def test_without_its_device_the_game_is_silent_and_the_music_returns_with_it(device, monkeypatch, error):
    monkeypatch.setattr("derelict.ui.sounds.music.loop_samples", lambda tones, seconds: bytes(2000))
    sounds, voice = Sounds(Settings()), device.create_audio_player.return_value
    sounds._file("click").result()
    while "drone" not in sounds.music.players:
        sounds.music.update(0, 0.01)
    stranded = weakref.ref(sounds.music.players["drone"])
    device.create_audio_player.side_effect = voice.set_volume.side_effect = voice.delete.side_effect = error
    sounds.play("click")
    for tension in (0, None, 0):
        sounds.music.update(tension, 10)
    gc.collect()
    assert not sounds.music.players and stranded()
    device.create_audio_player.side_effect = voice.set_volume.side_effect = voice.delete.side_effect = None
    sounds.music.update(0, 10)
    assert sounds.music.players["drone"].playing
