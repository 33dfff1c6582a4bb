from itertools import pairwise
from types import SimpleNamespace

import pytest

from derelict import ContentError, Game, load_content
from derelict.core import ENEMIES, Blip, events
from derelict.ui.play import tracker
from derelict.ui.play.atmosphere import NOISES, PULSES
from derelict.ui.play.board import darkness
from derelict.ui.play.speech import Chatter

SQUAD = [SimpleNamespace(id=name) for name in "ABC"]


@pytest.fixture(params=["recon", "mission"])
def scene(request, app):
    """A new game of each rule set with no blips: its atmosphere, its view, and the sounds played."""
    heard = []
    app.sounds.play = lambda name, own=None: heard.append(name)
    scenario = (
        next(iter(app.content.definitions.tactical.missions)) if request.param == "mission" else "recon"
    )
    screen = app.play(Game.new(app.content, scenario=scenario, seed=1))
    view = screen.game.view().view()
    view.blips.clear()
    return screen.atmosphere, view, heard


def east_of_all(view, squares):
    return max((marine.at for marine in view.marines()), key=lambda at: tracker.middle(at)[0]) + squares


def test_the_tracker_quickens_and_the_tension_rises_as_a_blip_comes_near(scene):
    atmosphere, view, heard = scene
    readings = []
    for distance in (16, 12, 6, 1):
        view.blips["b"] = Blip("b", east_of_all(view, distance))
        heard.clear()
        for _ in range(100):
            atmosphere.update(view, -distance, 0.05)
        readings.append((heard.count("tracker"), atmosphere.tension))
    assert readings[0][0] == 0 and readings[-1][0] == PULSES
    assert all(far[0] < near[0] and far[1] < near[1] for far, near in pairwise(readings))


def test_a_blip_within_earshot_is_heard_once_a_turn_with_a_caption(scene):
    atmosphere, view, heard = scene
    for distance in (12, 9, 8):
        blip = Blip("b", east_of_all(view, distance))
        atmosphere.animate(events.BlipStepped(blip, blip.at + 1), view, 0.1)
        assert bool(atmosphere.noise) == (distance < 10)
    assert [name for name in heard if name in NOISES] == ["scrape"]
    assert atmosphere.noise == "Scraping to the east"


def test_an_ambush_and_a_death_have_stings_unless_they_are_skipped(scene):
    atmosphere, view, heard = scene
    marine = view.marines()[0]
    placed = events.ModelPlaced(marine._replace(id="e", unit="stalker", side=ENEMIES, at=marine.at + 1))
    atmosphere.animate(events.Killed(marine), view, None)
    for event in (placed, placed, events.Killed(marine)):
        atmosphere.animate(event, view, 0.1)
    assert [name for name in heard if name in ("ambush", "fallen")] == ["ambush", "fallen"]


def test_marines_speak_rarely_and_never_twice_running(content):
    chatter, said = Chatter(content.definitions.speech.values(), 1), []
    for second in range(3000):
        chatter.update(1)
        before = chatter.line
        chatter.cue("kill", SQUAD, second // 60 + 1)
        said += [(second // 60, *chatter.line)] if chatter.line is not before else []
    assert len(said) > 20
    assert all(a != b for one, after in pairwise(said) for a, b in zip(one, after, strict=True))


@pytest.mark.slow
def test_a_mod_replaces_lines_and_a_save_holds_none(tmp_path):
    mod = tmp_path / "lines.yaml"
    mod.write_text(
        'mod: {name: Mine, made_for: "0.2"}\n'
        'speech: {alone_lines: {remove: true}, mine: {when: alone, lines: "Adiós, {name}."}}',
        "utf-8",
    )
    content = load_content(mod)
    chatter = Chatter(content.definitions.speech.values(), 1)
    chatter.cue("alone", SQUAD[:1], 1, "Voss")
    assert chatter.line == ("A", "Adiós, Voss.")
    Game.new(content, seed=1).save(tmp_path / "game.json")
    assert not Game.load(tmp_path / "game.json").view().rulebook.content.speech


@pytest.mark.slow
@pytest.mark.parametrize(("line", "fault"), [("x" * 61, "1 to 60"), ("{name}!", "only placeholder")])
def test_a_bad_line_is_refused(tmp_path, line, fault):
    (tmp_path / "lines.yaml").write_text(f'speech: {{mine: {{when: kill, lines: ["{line}"]}}}}')
    with pytest.raises(ContentError, match=fault):
        load_content(tmp_path / "lines.yaml")


def test_the_dark_deepens_with_distance_and_tension_but_only_so_far():
    def light(gap, tension):
        return darkness.light((gap, 0, gap + 3, 3), [(0, 1)], tension)

    assert light(0, 0) > light(2, 0) > light(2, 1) > light(50, 1) == darkness.DARKEST
