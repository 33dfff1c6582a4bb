import zipfile
from types import SimpleNamespace

import pytest

from derelict.session.packing import pack
from derelict.ui.input.drops import FileDrops
from derelict.ui.menus.mods.screen import ModsScreen
from derelict.ui.settings import Settings
from tests.ui.menus.test_mods import BELL, BROKEN, open_mods
from tests.ui.user import SimulatedUser

pytestmark = pytest.mark.slow

LIBRARY = """\
mod: {name: Bells, version: 1.10, author: Zoë, text: Things that ring.}
encounters: {bell: {name: Bell}}
"""
ADD_ON = """\
mod: {name: Alarm, version: 2, requires: bells}
encounters: {alarm: {extends: bell, name: Alarm}}
"""


def zipped(folder, name, text):
    (folder / name).mkdir(parents=True, exist_ok=True)
    (folder / name / "mod.yaml").write_text(text, encoding="utf-8")
    pack(folder / name, folder / f"{name}.zip")
    return folder / f"{name}.zip"


def drop(user, *paths):
    user.send("on_file_drop", 0, 0, [str(path) for path in paths])


def loaded(app):
    return [mod.title for mod in app.content.mod_infos]


def test_an_add_on_waits_for_its_library_and_is_then_switched_with_it(app, user, home, tmp_path):
    app.show_title()
    drop(user, zipped(tmp_path, "alarm", ADD_ON))
    assert isinstance(app.top, ModsScreen) and "until you add the mod “bells”" in user.read()
    drop(user, zipped(tmp_path, "bells", LIBRARY))
    assert loaded(app) == ["Bells 1.10", "Alarm 2"]
    assert all(part in user.read() for part in ("Version 1.10", "by Zoë", "Things that ring.", "REQUIRED BY"))
    alarm, bells = home / "mods" / "alarm.zip", home / "mods" / "bells.zip"
    assert list(app.top.listed.is_on) == [bells, alarm] and not app.top.ui.controls["arrow_up", alarm].press
    user.click_on(("on", bells))
    assert loaded(app) == [] and "Alarm 2 is switched off too" in app.notice.text
    user.click_on(("mod", alarm))
    assert "Bells 1.10: comes on with it" in user.read() and app.top.about.encounters == ["alarm"]
    user.click_on(("on", alarm))
    assert loaded(app) == ["Bells 1.10", "Alarm 2"] and "Bells 1.10 is switched on too" in app.notice.text
    user.key("ESCAPE")
    user.click_on("Quick game")
    app.saves.autosave_now()
    app.show_title()
    user.click_on("Load game")
    assert "Bells 1.10 Alarm 2" in user.read()


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        ("{name: A, requires: b}", "mod: {name: B, requires: a}", "A and B require each other in a circle"),
        ("{name: A, requires: a}", "mod: {name: B}", "It requires itself"),
        ("{name: A, made_for: 9.10}", "mod: {name: B}", "It is made for release 9.10"),
        ("{name: A, made_for: 9.1, later_key: 1}", "mod: {name: B}", "made for release 9.1"),
        ("{name: A, requires: b}", "mod: {name: B}\n" + BROKEN, "It requires B, which is left out"),
    ],
)
def test_why_a_mod_is_left_out_is_said_plainly(home, open_app, first, second, said):
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "a.yaml").write_text(f"mod: {first}")
    (home / "mods" / "b.yaml").write_text(second)
    Settings(mods={"a.yaml": True, "b.yaml": True}).save()
    open_mods(user := SimulatedUser(open_app()))
    user.click_on(("mod", home / "mods" / "a.yaml"))
    assert said in user.read() and not user.app.top.ui.controls["Measure"].press


def test_a_later_version_goes_beside_the_earlier_and_takes_its_place(app, user, home, tmp_path):
    app.show_title()
    for text in (LIBRARY, LIBRARY.replace("1.10", "1.11")):
        drop(user, mod := zipped(tmp_path, "bells", text))
        drop(user, mod)
    assert app.settings.mods == {"bells.zip": False, "bells_2.zip": True} and loaded(app) == ["Bells 1.11"]
    drop(user, home / "mods" / "bells.zip")
    assert loaded(app) == ["Bells 1.10"]
    for name in ("One", "Two"):
        (tmp_path / "plain.yaml").write_text(f"encounters: {{gong: {{name: {name}}}}}")
        drop(user, tmp_path / "plain.yaml")
    assert loaded(app) == ["Bells 1.10", "plain_2"]


def test_a_folder_dropped_on_a_game_is_kept_for_the_next(app, user, tmp_path):
    zipped(tmp_path, "bells", LIBRARY)
    app.show_title()
    user.click_on("Quick game")
    top = app.top
    drop(user, tmp_path / "bells")
    assert app.top is top and loaded(app) == []
    app.show_title()
    assert loaded(app) == ["Bells 1.10"]


def test_what_is_no_mod_is_refused_and_leaves_nothing(app, user, home, tmp_path):
    from PIL import Image

    Image.new("RGB", (4, 4)).save(tmp_path / "bell.png")
    (tmp_path / "cut.zip").write_bytes(b"PK")
    (tmp_path / "art.yaml").write_text(BELL.format(name="Bell") + "    image: bell.png\n")
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as photos:
        photos.write(tmp_path / "bell.png", "bell.png")
    (tmp_path / "many").mkdir()
    for number in range(2001):
        (tmp_path / "many" / f"{number}.yaml").touch()
    app.show_title()
    for name, said in {
        "bell.png": "a mod is a zip, a folder or a YAML file",
        "cut.zip": "damaged",
        "photos.zip": "it is not a mod",
        "art.yaml": "Drop the folder",
        "many": "at most 2,000",
        "": "holds all your mods",
    }.items():
        drop(user, tmp_path / name)
        assert said in app.notice.text and not list(home.glob("mods/*"))


def test_the_window_asks_the_system_for_dropped_files(app):
    assert app._file_drops


@pytest.mark.parametrize(("kinds", "taken"), [([7, 0, 0], 7), ([3, 4, 0], None)])
def test_a_drag_that_offers_few_kinds_of_data_is_read(kinds, taken):
    window = FileDrops()
    window._xdnd_atoms = {"text/uri-list": 7}
    window._event_drag_enter(
        SimpleNamespace(xclient=SimpleNamespace(data=SimpleNamespace(l=[9, 5 << 24, *kinds])))
    )
    assert (window._xdnd_source, window._xdnd_version, window._xdnd_format) == (9, 5, taken)
