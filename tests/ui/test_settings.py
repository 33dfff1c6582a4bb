import json

import pytest

from derelict.core.setup import Seat, Setup
from derelict.ui.settings import Settings, load_settings


def test_settings_come_back_as_they_were_saved():
    last = Setup((Seat(names=("Żuk", "李")), Seat(team=1)), options=("darkness",), seed=5)
    settings = Settings(speed="fast", keys={"undo": ("U",)}, last_game=last)
    settings.save()
    assert load_settings() == (settings, "")


def test_no_file_gives_the_defaults_without_a_word():
    assert load_settings() == (Settings(), "")


def test_a_file_from_a_text_editor_is_read(home):
    home.mkdir()
    (home / "settings.json").write_bytes(b'\xef\xbb\xbf{\r\n"format": 1,\r\n\r\n"mute": true}\r\n')
    assert load_settings() == (Settings(mute=True), "")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (b"{", "JSON"),
        (b"[]", "object"),
        (b'{"volume": 9}', "volume"),
        (b'{"format": 0}', "format"),
        (b'{"speed": "\xe9"}', "UTF-8"),
    ],
)
def test_broken_settings_are_set_aside_with_the_cause(home, written, cause):
    home.mkdir()
    (home / "settings.json").write_bytes(written)
    settings, trouble = load_settings()
    assert settings == Settings()
    assert cause in trouble
    assert (home / "settings.broken.json").read_bytes() == written
    assert load_settings() == (Settings(), "")


def test_the_last_game_is_kept_by_the_names_of_its_fields(home):
    Settings(last_game=Setup((Seat(team=1),), seed=5)).save()
    last = json.loads((home / "settings.json").read_text())["last_game"]
    assert (last["seed"], last["seats"][0]["team"]) == (5, 1)


def test_a_file_in_utf_16_is_read(home):
    home.mkdir()
    (home / "settings.json").write_text('{"mute": true}', encoding="utf-16")
    assert load_settings() == (Settings(mute=True), "")


def test_the_file_of_a_newer_version_is_left_alone(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2}')
    settings, trouble = load_settings()
    settings.save()
    assert "newer version" in trouble
    assert [path.read_text() for path in home.iterdir()] == ['{"format": 2}']


@pytest.mark.parametrize(
    ("slip", "named"),
    [
        ({"volume": 1.5}, "volume"),
        ({"volume": float("nan")}, "volume"),
        ({"speed": None}, "speed"),
        ({"volme": 0.5}, "volme"),
        ({"buttons": 3}, "buttons"),
        ({"last_game": {"seats": "two"}}, "last_game"),
        ({"keys": {"hint": 5, "undo": ["U"]}}, "keys.hint"),
        ({"mods": {"a": True, "b": "perhaps"}}, "mods.b"),
    ],
)
def test_only_the_bad_value_is_lost(home, slip, named):
    home.mkdir()
    good = {"mute": True, "keys": {"undo": ["U"]}, "mods": {"a": True}}
    (home / "settings.json").write_text(json.dumps(good | slip))
    settings, trouble = load_settings()
    assert settings == Settings(**good)
    assert f"{named} (" in trouble
    assert load_settings() == (settings, "")


def test_no_backup_is_overwritten(home):
    home.mkdir()
    slips = ['{"volume": 2}', "{", '{"volume": 4}']
    for slip in slips[:2]:
        (home / "settings.json").write_text(slip)
        trouble = load_settings()[1]
    assert "settings.broken.2.json" in trouble
    # This one is made while the game runs.
    (home / "settings.json").write_text(slips[2])
    Settings().save()
    assert [(home / f"settings.broken{end}.json").read_text() for end in ("", ".2", ".3")] == slips


def test_neither_a_pad_nor_a_slow_start_hides_the_warning(home, open_app):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": 1.5}')
    app = open_app()
    app.on_pad_connected("Pad 1")
    app.on_update(30)
    assert "volume" in app.notice.text
