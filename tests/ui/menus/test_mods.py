import time

import pytest

from derelict.ui.menus.mods.screen import ModsScreen
from derelict.ui.menus.title import TitleScreen
from derelict.ui.settings import Settings
from tests.ui.user import SimulatedUser

BELL = "encounters:\n  bell:\n    name: {name}\n"
BROKEN = "encounters:\n  ambush:\n    cuont: 3\n"


@pytest.fixture
def folder(home):
    (home / "mods").mkdir(parents=True)
    return home / "mods"


def open_mods(user):
    user.app.show_title()
    user.click_on("Mods")


def wait_until(user, is_so):
    deadline = time.monotonic() + 20
    while not is_so() and time.monotonic() < deadline:
        time.sleep(0.02)
        user.tick()
    assert is_so()


def test_mods_are_switched_on_and_ordered_and_that_is_remembered(app, user, folder, open_app):
    first, second = folder / "a.yaml", folder / "b.yaml"
    for mod in (first, second):
        mod.write_text(BELL.format(name=mod.stem))
    open_mods(user)
    assert "bell" not in app.content.definitions.encounters
    user.click_on(("on", first))
    user.click_on(("on", second))
    assert app.content.definitions.encounters["bell"].name == "b"
    assert "also set by another mod" in user.read() and "ambush" not in user.read().lower()
    user.click_on(("arrow_up", second))
    user.key("ESCAPE")
    user.click_on("Quick game")
    assert app.game.view().rulebook.content.encounters["bell"].name == "a"
    later = open_app()
    later.show_title()
    assert later.content.mods == (second, first)


def test_a_broken_mod_is_named_and_left_out_until_it_is_mended(folder, open_app):
    (folder / "bad.yaml").write_text(BROKEN)
    (folder / "good.yaml").write_text(BELL.format(name="Bell"))
    Settings(mods={"bad.yaml": True, "gone": True, "good.yaml": True}).save()
    user = SimulatedUser(app := open_app())
    app.show_title()
    assert isinstance(app.top, TitleScreen) and "“bad.yaml”" in app.notice.text
    assert app.content.mods == (folder / "good.yaml",)
    user.click_on("Mods")
    assert "bad.yaml, line 3, column 5" in user.read() and "cuont: 3" in user.read()
    (folder / "bad.yaml").write_text(BROKEN.replace("cuont", "count"))
    wait_until(user, lambda: app.content.definitions.encounters["ambush"].count == 3)


@pytest.mark.parametrize("kind", ["squads", "difficulties", "enemies", "scenarios"])
def test_a_mod_that_leaves_no_game_to_play_is_left_out(folder, open_app, content, kind):
    removals = "".join(f"  {key}: {{remove: true}}\n" for key in getattr(content.definitions, kind))
    (folder / "bare.yaml").write_text(f"{kind}:\n{removals}")
    Settings(mods={"bare.yaml": True}).save()
    app = open_app()
    app.show_title()
    assert "“bare.yaml”" in app.notice.text


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_mod_is_made_copied_into_and_tried_with_no_mouse_or_terminal(app, user, home, device):
    from tests.ui.pads import SimulatedPad

    pad = SimulatedPad(app) if device == "pad" else None

    def choose(control=None):
        if control:
            user.steer_to(control, pad and pad.press)
        pad.press("A") if pad else user.key("ENTER")

    app.show_title()
    choose("Mods")
    choose("New")
    choose("Copy an encounter")
    choose()
    mod = home / "mods" / "my_mod"
    [copy] = mod.glob("my_*.yaml")
    choose(("on", mod))
    assert app.settings.mods == {"my_mod": False}
    choose("Try")
    choose()
    assert list(app.game.moment.rest.faces.values()) == [copy.stem]
    assert app.modding.live_reload.watched


def test_open_folder_hands_the_mods_folder_to_the_system(app, user, home, opened):
    open_mods(user)
    user.click_on("Open folder")
    user.click_on("New")
    user.click_on("Open folder")
    assert opened == [str(home / "mods"), str(home / "mods" / "my_mod")]


def test_a_folder_that_cannot_be_made_is_told(app, user, home):
    home.mkdir(exist_ok=True)
    (home / "mods").write_text("in the way")
    open_mods(user)
    user.click_on("New")
    assert isinstance(app.top, ModsScreen) and "Could not write in" in app.notice.text


def test_a_long_list_can_be_gone_through_and_its_text_stays_in_place(folder, open_app):
    mods = [folder / f"{number:02} {'W' * 60}.yaml" for number in range(13)]
    for mod in mods:
        mod.write_text(BROKEN + "".join(f"    key{number}: {'W' * 300}\n" for number in range(9)))
    user = SimulatedUser(app := open_app((1024, 600)))
    open_mods(user)
    user.steer_to("below")
    user.key("ENTER")
    user.click_on(("mod", mods[-1]))
    assert app.top.chosen == mods[-1] and "10 mistakes" in user.read()
    written = app.top.ui.written
    assert all(app.top.ui.box.holds(one.box.right, one.box.bottom) for one in written)
    assert not [
        (one, other) for one in written for other in written if one != other and one.box.overlaps(other.box)
    ]


def test_a_new_mods_page_lists_only_what_it_holds(app, user):
    app.show_title()
    user.click_on("Mods")
    user.click_on("New")
    assert [one.text for one in app.top.about.passages if one.is_heading] == ["Encounters", "Folder"]
