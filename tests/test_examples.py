from pathlib import Path

import pytest

from derelict import Game, load_content
from derelict.bots.simulator import play_many
from derelict.session.situations import run_situation

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parent.parent / "examples"


def played(name, games, *more_mods, **choices):
    content = load_content(EXAMPLES / name, *more_mods)
    results = list(play_many(content.mods, Game.new(content, seed=0, **choices).setup, "tactician", games))
    assert all(result.outcome != "unfinished" for result in results)
    return results


def fired(results):
    return {path for result in results for path in result.fired}


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.iterdir() if path.is_dir()))
def test_an_example_passes_its_situations(name):
    content = load_content(EXAMPLES / name)
    own = content.situations.keys() - load_content().situations.keys()
    assert own
    assert [str(failure) for situation in own if (failure := run_situation(content, situation))] == []


def test_the_examples_do_not_clash():
    assert load_content(*(path for path in EXAMPLES.iterdir() if path.is_dir())).warnings == []


def test_the_curios_come_into_play_and_the_bot_harvests_eggs(tmp_path):
    more = tmp_path / "more.yaml"
    more.write_text("encounters: {clutch: {count: 20}, gravity_well: {count: 10}, ships_bell: {count: 10}}")
    results = played("curios", 3, more)
    assert {"encounters.clutch.actions.harvest", "encounters.gravity_well.rules.pulls"} <= fired(results)
    assert any(result.flips["ships_bell"] for result in results)


def test_the_long_signal_can_be_won():
    assert "victory" in [result.outcome for result in played("long_signal", 5, scenario="long_signal")]


def test_the_dead_letter_can_be_won_and_its_cards_are_played():
    results = played("dead_letter", 8, scenario="dead_letter")
    assert "victory" in [result.outcome for result in results]
    assert {"tactical.cards.booby_trap.do", "tactical.cards.acid_blood.do"} <= fired(results)


def test_the_night_shift_comes_aboard_with_its_tiles():
    assert "units.boiler.rules.bursts" in fired(played("night_shift", 4, enemies="night_shift"))
    content = load_content(EXAMPLES / "night_shift")
    for enemies, has_shops in (("night_shift", True), ("brood", False)):
        tiles = Game.new(content, enemies=enemies).view().rulebook.content.tiles
        assert bool(tiles["machine_shop"].count) == has_shops
