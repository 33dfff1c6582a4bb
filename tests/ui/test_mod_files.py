"""A mod's pictures and sounds, from a folder and from a zip."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pyglet import media

from derelict import Game, load_content
from derelict.catalog import ContentError
from derelict.core import events
from derelict.script.looks import SOUNDS
from derelict.session.live_reload import LiveReload
from derelict.session.situations import stage
from derelict.tactical.table.events import CardPlayed
from derelict.ui.art import mod_art
from derelict.ui.play.feed import PlayedCard
from derelict.ui.settings import Settings
from derelict.ui.sounds import Sounds
from derelict.ui.sounds.recipes import RECIPES
from derelict.ui.sounds.synth import wave_file
from tests.ui.menus.test_mods import wait_until
from tests.ui.user import SimulatedUser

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
    monkeypatch.setattr(media.Player, "play", lambda player: lengths.append(player.source.duration))
    monkeypatch.setattr("derelict.ui.sounds.SHORTEST_GAP", 0)
    return lengths


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_zip_that_is_packed_again_shows_its_new_picture_once_it_is_loaded(tmp_path):
    assert middle_of(gong_in(zipped(tmp_path))) == RED
    os.utime(mod := zipped(tmp_path, colour=GREEN), (1, 1))
    assert middle_of(gong_in(mod)) == GREEN


@pytest.mark.slow
@pytest.mark.parametrize("spoil", [Path.unlink, lambda mod: mod.write_text("spoilt")])
def test_the_games_own_picture_stands_in_for_a_zip_that_is_gone_or_spoilt(tmp_path, spoil):
    gong = gong_in(mod := zipped(tmp_path))
    spoil(mod)
    assert middle_of(gong) == middle_of(gong.model_copy(update={"image": None}))


def test_each_built_in_sound_can_be_named_and_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/modding-art.md").read_text(encoding="utf-8")
    listed = manual.partition("The game's own are ")[2].partition("\n\n")[0]
    assert sorted(SOUNDS) == sorted(RECIPES) == sorted(listed.split("`")[1::2])


@pytest.mark.slow
def test_a_built_in_sound_is_named_in_any_case_and_takes_the_usual_ones_place(tmp_path, played):
    gong, sounds = gong_in(zipped(tmp_path, GONG.replace("own.wav", "Ping"))), Sounds(Settings())
    sounds.prepare()
    sounds._files["ping"].result()
    sounds.play("flip", gong.sound)
    assert played == pytest.approx([0.5], abs=0.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("units:\n  stalker: {sound: rooar}", "Did you mean 'roar'?"),
        ("units:\n  stalker: {sound: roar.mp3}", "must be a .wav file"),
        ("tactical:\n  units: {stalker: {sound: gone.wav}}", "is missing"),
        ("tiles:\n  mine: {shape: +.+, image: own.wav}", "must be a .png file"),
        ("tactical:\n  cards: {chitin: {image: ../own.png}}", "inside the mod's folder"),
    ],
)
def test_a_wrong_picture_or_sound_is_refused_with_its_place(tmp_path, text, message):
    with pytest.raises(ContentError) as caught:
        load_content(zipped(tmp_path, text))
    (problem,) = caught.value.problems
    assert message in problem.message
    assert (problem.place.path.name, problem.place.line) == ("own.yaml", 2)


FIGHT = """\
weapons: {ray: {name: Ray, dice: 1, sound: zap}}
units: {stalker: {sound: own.wav}, trooper: {arms: [ray]}}
situations:
  crawl: {map: A..s, pieces: {A: {unit: trooper}, s: {unit: stalker}}}
tactical:
  weapons: {ray: {name: Ray, sound: zap}, torch: {name: Torch, area: flame, sound: hiss}}
  units: {stalker: {sound: own.wav}, marine: {arms: [ray]}}
  cards: {chitin: {image: own.png, sound: roar}}
  situations:
    mission: {map: A..s, pieces: {A: {unit: marine}, s: {unit: stalker, facing: west}}}
"""


def listen(open_app, tmp_path, situation):
    content, heard = load_content(zipped(tmp_path, FIGHT)), []
    app = open_app(content=content)
    app.sounds.play = lambda name, own=None: heard.append(Path(own or name).name)
    return app.play(Game(stage(content, content.situations[situation], scripted=False))), heard


@pytest.mark.parametrize("situation", ["crawl", "mission"])
def test_a_unit_makes_its_sound_as_it_appears_and_as_it_attacks(open_app, tmp_path, situation):
    screen, heard = listen(open_app, tmp_path, situation)
    screen.animator.animate(events.ModelPlaced(screen.view.models["s"]), screen.view, 0.1)
    assert heard == ["own.wav"]
    for event in screen.game.apply("end"):
        if isinstance(event, events.Contested) and event.attacker == "s":
            heard.clear()
            screen.animator.animate(event, screen.view, 0.1)
            break
    else:
        pytest.fail("the stalker did not attack")
    assert heard == ["own.wav"]


def test_a_tactical_weapon_and_card_make_their_sounds_and_the_card_shows_its_picture(open_app, tmp_path):
    screen, heard = listen(open_app, tmp_path, "mission")
    assert reds(screen.app) == 0
    shot = next(event for event in screen.game.apply("shoot A s") if isinstance(event, events.Fired))
    screen.animator.animate(shot, screen.view, 0.1)
    screen.animator._sound_for(CardPlayed("brood", "chitin"), screen.view)
    assert heard == ["zap", "roar"]
    screen.feed.show_played([PlayedCard("chitin")])
    screen.refresh()
    assert reds(screen.app) > 5000


def reds(app, channel=0):
    """Counts the pixels that are nearly all of one channel, in whatever light."""
    colours = app.picture().convert("RGB").getcolors(10**7)
    return sum(count for count, rgb in colours if rgb[channel] > 60 and sum(rgb) < rgb[channel] * 1.3)


def test_a_tiles_floor_is_shown_reloaded_and_kept_by_a_save(open_app, tmp_path, content):
    floors = "".join(f"  {key}: {{image: own.png}}\n" for key in content.definitions.tiles)
    mod = zipped(tmp_path, 'mod: {name: Own, made_for: "0.2"}\ntiles:\n' + floors)
    folder = mod.with_suffix("")

    def begin(modded):
        return Game.new(modded, scenario="generated_hulk", seed=1)

    live = LiveReload(load_content(folder), begin, watched=True, shows_rules=False)
    app = open_app(content=live.content)
    app.modding.start(live)
    (screen := app.play(live.game)).skip()
    assert reds(app) > 10_000 > reds(app, 1)
    Image.new("RGBA", (50, 20), GREEN).save(folder / "own.png")
    wait_until(SimulatedUser(app), lambda: app.top is not screen)
    assert reds(app, 1) > 10_000 > reds(app)

    app.game.save(save := tmp_path / "game.save")
    tiles = Game.load(save, load_content(mod)).view().rulebook.tiles
    assert {tile.image for tile in tiles.values()} == {str(mod.resolve() / "own.png")}


def test_a_tactical_object_shows_its_picture_on_the_floor(open_app, tmp_path):
    text = """\
tactical:
  objects: {idol: {name: Idol, image: own.png}}
  situations:
    idol: {map: A..o, pieces: {A: {unit: marine}, o: {object: idol}}}
"""
    content = load_content(zipped(tmp_path, text))
    app = open_app(content=content)
    app.play(Game(stage(content, content.situations["idol"], scripted=False))).skip()
    assert reds(app) > 500


def test_a_unit_makes_its_sound_as_it_acts_and_as_it_fires_a_weapon_that_has_none(open_app, tmp_path):
    screen, heard = listen(open_app, tmp_path, "crawl")
    shot = "s", (), screen.view.models["s"].at, screen.view.models["A"].at, ()
    for event, sounds in (
        (events.Used("s", "Stalker", "Lob"), ["own.wav"]),
        (events.Fired(*shot), ["own.wav", "shot"]),
        (events.Fired(*shot, sound="zap"), ["zap"]),
    ):
        heard.clear()
        screen.animator.animate(event, screen.view, 0.1)
        assert heard == sounds


def test_a_weapon_makes_its_sound_under_the_derelict_rules(open_app, tmp_path):
    screen, heard = listen(open_app, tmp_path, "crawl")
    shot = next(event for event in screen.game.apply("shoot A s") if isinstance(event, events.Fired))
    screen.animator.animate(shot, screen.view, 0.1)
    assert heard == ["zap"]
