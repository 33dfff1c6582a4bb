import pytest

from derelict import Game
from derelict.core.setup import Seat, Setup
from derelict.ui.crawl.squads import SquadEditor
from derelict.ui.front_ends import new_draft


@pytest.fixture
def draft(content):
    return new_draft(content)


@pytest.fixture
def squads(draft):
    return SquadEditor(draft)


def test_what_has_vanished_gives_way_to_the_default_and_the_rest_is_kept(content):
    gone = Seat("gone", ("gone",), ("Ada",), "gone", team=1)
    last = Setup((gone, Seat("scout")), "gone", ("gone",), "gone", "hard")
    setup = new_draft(content, last).setup()
    assert (setup.scenario, setup.options, setup.enemies, setup.difficulty) == ("recon", (), "brood", "hard")
    assert [(seat.squad, seat.team) for seat in setup.seats] == [("line", 1), ("scout", None)]
    assert Game.start(content, setup).view().marines(0)[0].name == "Ada"


def test_no_choice_of_roles_makes_a_line_up_that_is_not_allowed(content, draft, squads):
    for key, squad in content.definitions.squads.items():
        squads.choose_squad(0, key)
        for place in range(len(squad.models)):
            for unit in squads.roles(0, place):
                squads.choose_role(0, place, unit)
                assert draft.seats[0].models[place] == unit
                assert squad.allows(draft.seats[0].models)


def test_the_names_on_show_are_the_names_in_the_game(content, draft, squads):
    draft.players = 3
    squads.choose_squad(1, "bulwark")
    second = squads.name(0, 1)
    squads.swap(0, 0, 1)
    squads.rename(2, 4, "Zoë")
    view = Game.start(content, draft.setup()).view()
    for seat in range(3):
        shown = [squads.name(seat, place) for place in range(len(draft.seats[seat].models))]
        assert [marine.name for marine in view.marines(seat)] == shown
    assert view.marines(0)[0].name == second


def test_a_scenarios_own_options_come_and_go_with_it(content, draft):
    key, scenario = next((key, one) for key, one in content.definitions.scenarios.items() if one.options)
    draft.choose_scenario(key)
    assert set(draft.setup().options) == set(scenario.options)
    draft.choose_scenario("recon")
    assert draft.setup().options == ()


def test_more_players_take_longer(draft):
    alone = draft.minutes
    draft.players = 4
    assert draft.minutes > 2 * alone


def test_a_mission_takes_the_choices_of_its_own_rules_and_leaves_the_squads_for_later(content, draft, squads):
    squads.choose_squad(0, "scout")
    draft.switch_option(next(iter(content.definitions.options)), True)
    draft.choose_scenario("burn_the_nest")
    draft.switch_option("clock", True)
    assert Game.start(content, draft.setup()).setup.options == ("clock",)
    again = new_draft(content, draft.choices())
    assert (again.scenario, again.options, again.seats[0].squad) == ("burn_the_nest", {"clock"}, "scout")


@pytest.mark.parametrize(
    ("first", "option", "then"),
    [("break_out", "action_cards", "recon"), ("recon", "darkness", "break_out")],
)
def test_an_option_of_the_other_rules_is_passed_over_and_kept(content, first, option, then):
    draft, plain = new_draft(content, seed=1), new_draft(content, seed=1)
    draft.choose_scenario(first)
    draft.switch_option(option, True)
    draft.choose_scenario(then)
    plain.choose_scenario(then)
    assert (draft.minutes, draft.setup()) == (plain.minutes, plain.setup())
    draft.choose_scenario(first)
    assert draft.setup().options == (option,)


def test_the_hulk_is_remembered_through_a_mission_that_takes_none(content):
    draft = new_draft(content, Setup(hulk="warship"))
    draft.choose_scenario(next(iter(content.definitions.tactical.missions)))
    assert (draft.setup().hulk, draft.choices().hulk) == ("classic", "warship")
    draft.choose_scenario("recon")
    assert draft.setup().hulk == "warship"


@pytest.mark.parametrize(
    ("players", "first"), [(2, "burn_the_nest"), (3, "the_two_keys"), (4, "the_two_keys")]
)
def test_three_or_four_players_are_offered_the_missions_for_two_squads_first(draft, players, first):
    draft.players = players
    assert draft.suggested(draft.content.rule_set_for(first))[0] == first
