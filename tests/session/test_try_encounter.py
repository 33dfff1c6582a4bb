import pytest

from derelict import Game, load_content
from derelict.core.grid import steps_between
from derelict.core.setup import BadSetup, Seat, Setup
from derelict.crawl.table.events import TokenFlipped
from derelict.crawl.table.orders import Move
from derelict.session.try_encounter import all_encounters, try_encounter

MOD = """
encounters:
  grate: {name: Grate, found_in: corridor}
options:
  haunted:
    name: Haunted
    patch:
      encounters:
        ghost: {name: Ghost}
"""


@pytest.fixture
def modded(tmp_path):
    (tmp_path / "mod.yaml").write_text(MOD)
    return load_content(tmp_path / "mod.yaml")


def the_step(game):
    while game.question.kind != "turn":
        game.apply(game.legal()[0])
    view = game.view()
    front = view.marines(view.player)[0]
    [step] = [
        order
        for order in game.legal()
        if isinstance(order, Move)
        and order.model == front.id
        and steps_between(order.to, front.at) == 1
        and view.section_of(order.to) != view.section_of(front.at)
    ]
    return step


def step_in(game):
    return game.apply(the_step(game))


def flipped(events):
    return next(event.token.encounter for event in events if isinstance(event, TokenFlipped))


@pytest.mark.parametrize("encounter", all_encounters(load_content()))
def test_one_step_flips_the_encounter_and_there_is_a_way_on(encounter):
    game = try_encounter(load_content(), encounter, Setup(seed=len(encounter)))
    assert game.view().connections
    assert flipped(step_in(game)) == encounter


@pytest.mark.parametrize("scenario", load_content().definitions.scenarios)
def test_a_trial_starts_in_any_scenario_for_any_number(scenario):
    for players in (1, 4):
        game = try_encounter(load_content(), "data", Setup((Seat(),) * players, scenario, seed=players))
        assert game.setup.scenario == scenario
        assert flipped(step_in(game)) == "data"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("encounter", "scenario", "options"),
    [
        ("Fuel-Dump", "recon", ()),
        ("generator", "recon", ()),
        ("objective", "recon", ()),
        ("vent", "toxin", ()),
        ("captive", "rescue", ()),
        ("time_bomb", "recon", ("deep_hulk",)),
        ("ghost", "recon", ("haunted",)),
    ],
)
def test_it_brings_the_option_or_scenario_that_the_encounter_needs(modded, encounter, scenario, options):
    setup = try_encounter(modded, encounter, Setup()).setup
    assert (setup.scenario, setup.options) == (scenario, options)


@pytest.mark.slow
def test_it_lies_in_the_kind_of_section_where_it_is_found(modded):
    game = try_encounter(modded, "grate", Setup())
    [token] = [token for token in game.view().tokens.values() if not token.holder]
    assert game.view().hulk.section_at(token.at).kind == "corridor"
    assert flipped(step_in(game)) == "grate"


def test_an_objective_takes_the_place_of_a_marker():
    game = try_encounter(load_content(), "cell", Setup())
    step_in(game)
    view = game.view()
    assert view.objectives_done == 1
    assert [marker.kind for marker in view.markers].count("objective") == view.objectives - 1


def test_a_misspelt_encounter_is_told_the_nearest():
    with pytest.raises(BadSetup, match="Did you mean 'ambush'"):
        try_encounter(load_content(), "ambsh", Setup())


def test_a_trial_can_be_saved(tmp_path):
    game = try_encounter(load_content(), "supplies", Setup())
    step_in(game)
    game.save(tmp_path / "trial.json")
    assert Game.load(tmp_path / "trial.json").digest() == game.digest()
