"""The tactician under the tactical rules: a few of its choices, and whole games."""

import pytest

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.bots.simulator import bot_orders
from derelict.session.situations import stage
from derelict.tactical.situations.definition import Situation
from tests.benchmarks import missions
from tests.yaml_models import from_yaml

MISSIONS = list(load_content().definitions.tactical.missions)
MARINE, STALKER = {"unit": "marine"}, {"unit": "stalker", "facing": "west"}


def staged(drawing, pieces, **more):
    situation = from_yaml(Situation, {"map": drawing, "pieces": pieces, **more})
    return Game(stage(load_content(), situation, scripted=False))


def hint(game):
    return BOTS["tactician"](0).choose(game.question, game.view())


def turn_of(game):
    """Its orders, up to the end of the marines' turn."""
    bot, given = BOTS["tactician"](0), []
    while game.question and (order := bot.choose(game.question, game.view())).verb != "end":
        given.append(str(order))
        game.apply(order)
    return given


def test_it_covers_a_corridor_that_a_stalker_could_come_down():
    game = staged("A....\n####s", {"A": MARINE | {"points": 2}, "s": STALKER})
    assert turn_of(game) == ["overwatch A"]


def test_a_marine_with_no_gun_stands_guard():
    game = staged("A....\n####s", {"A": {"unit": "hammer_sergeant"}, "s": STALKER})
    assert turn_of(game)[-1] == "guard A"


def test_it_takes_the_free_shot_of_a_step():
    game = staged("A.......s", {"A": MARINE, "s": STALKER})
    game.apply("step A 1,0")
    assert str(hint(game)) == "shoot A s with twin_rifle"


def test_it_clears_a_jam_with_a_command_point():
    pieces = {"A": MARINE | {"overwatch": True, "jammed": True}, "s": STALKER}
    game = staged("A....s", pieces, start={"command": 1}, ask="sighted")
    game.apply("end")
    assert str(hint(game)) == "unjam A"


def test_the_file_moves_front_first_and_hands_the_turn_to_its_player():
    pieces = {"A": MARINE | {"player": 2}, "B": MARINE, "E": MARINE}
    game = staged("EBA..............>", pieces, mission="break_out", players=2)
    given = turn_of(game)
    assert given[:2] == ["hand 2", "step A 3,0"]
    assert given[5:7] == ["hand 1", "step B 2,0"]


def test_it_plays_on_when_another_player_hands_the_turn_straight_back():
    pieces = {"A": MARINE | {"player": 2}, "B": MARINE, "E": MARINE}
    game, bot = staged("EB...A...........>", pieces, mission="break_out", players=2), BOTS["tactician"](0)
    game.apply(bot.choose(game.question, game.view()))
    game.apply("hand 1")
    assert str(bot.choose(game.question, game.view())) == "step B 2,0"


def test_the_flamer_opens_the_door_and_burns_the_room():
    drawing, sections = "######...\nA....D.x.\n######...", "######bbb\naaaaabbbb\n######bbb"
    pieces = {"A": {"unit": "flamer"}}
    game = staged(drawing, pieces, sections=sections, mission="burn_the_nest", start={"command": 3})
    turn_of(game)
    game.apply("end")
    assert game.outcome == "victory"


def test_an_escort_who_cannot_go_back_past_the_flamer_goes_on_to_clear_his_line():
    drawing = "#.####...#\n#.####...#\n...BA..x..\n######...#"
    sections = "#a####bbb#\n#a####bbb#\naaaaabbbbc\n######bbb#"
    pieces = {"A": MARINE, "B": {"unit": "flamer"}}
    game = staged(drawing, pieces, sections=sections, mission="burn_the_nest", start={"command": 1})
    turn_of(game)
    game.apply("end")
    assert (game.outcome, game.view().fallen) == ("victory", ())


def test_an_escort_leaves_the_corner_that_the_flamer_must_cut():
    drawing = "...B###...###\n###A..D.x.D..\n#######...###"
    sections = "aaaa###bbb###\n###aaabbbbbcc\n#######bbb###"
    pieces = {"A": MARINE, "B": {"unit": "flamer"}}
    game = staged(drawing, pieces, sections=sections, mission="burn_the_nest")
    assert "step A 4,1" in turn_of(game)


@pytest.mark.parametrize(("fuel", "fires"), [(1, False), (2, True)])
def test_the_flamer_keeps_the_shot_that_the_goal_needs(fuel, fires):
    pieces = {"A": {"unit": "flamer", "shots": fuel}, "s": STALKER, "t": STALKER}
    drawing, sections = "A....st.....\n###########.\n#########x..", "aaaabbbccccc\n###########c\n#########ddc"
    game = staged(drawing, pieces, sections=sections, mission="burn_the_nest")
    assert any(order.startswith("shoot") for order in turn_of(game)) == fires


def test_the_saw_cuts_a_bulkhead_that_bars_the_way():
    pieces = {"A": {"unit": "breacher"}}
    game = staged("A.=......>", pieces, mission="delaying_action", options="command_units")
    turn_of(game)
    assert not game.view().barriers


def test_it_walks_round_a_hole():
    game = staged("##...\nA..@....>\n##...", {"A": MARINE}, mission="delaying_action", options="action_cards")
    assert [order for order in turn_of(game) if order.startswith("step A 3,")] in (
        ["step A 3,0"],
        ["step A 3,2"],
    )


def test_the_psion_storms_a_blip_that_he_cannot_see():
    pieces = {"A": {"unit": "psion"}, "3": {"blip": 3}}
    game = staged("A...\n###.\n###3\n###.", pieces, mission="the_congregation")
    assert turn_of(game)[:2] == ["use A A storm", "choose 3"]


def test_a_carrier_with_the_brood_at_his_back_hands_the_object_on():
    pieces = {
        "A": MARINE | {"points": 0},
        "B": MARINE,
        "s": STALKER,
        "o": {"object": "flight_log", "held_by": "B"},
    }
    game = staged("s...BA" + "." * 12 + ">", pieces, mission="the_flight_log")
    assert str(hint(game)) == "give B A o"


def test_it_sets_a_turret_to_watch_the_way_in():
    pieces = {"A": MARINE, "t": {"object": "turret_kit", "held_by": "A"}}
    game = staged("...\nA.........+\n...", pieces, options="action_cards")
    assert str(hint(game)).startswith("set_down A 1,1 east")


def test_it_plays_a_card_only_when_the_card_advises_it():
    def plays(command):
        start = {"command": command, "hands": {"marines": "rally"}}
        return hint(staged("A...", {"A": MARINE}, options="action_cards", start=start)).verb == "play"

    assert (plays(0), plays(5)) == (True, False)


@pytest.mark.slow
def test_hints_alone_finish_a_game_for_three_players():
    game = Game.new(scenario="burn_the_nest", players=3, options=["action_cards"], seed=1)
    for _ in range(1000):
        if game.question:
            game.apply(hint(game))
    assert game.over


@pytest.mark.slow
def test_it_takes_over_a_game_that_was_played_at_random():
    game = Game.new(scenario="the_coolant_valves", players=2, seed=5)
    for bot, last_round in (("random", 3), ("tactician", 200)):
        for _ in bot_orders(game, bot, last_round):
            pass
    assert game.over


@pytest.mark.slow
@pytest.mark.parametrize(("number", "mission"), list(enumerate(MISSIONS)))
def test_each_mission_is_played_to_its_end_with_some_mix_of_modules(number, mission):
    mix = missions.MIXES[number % len(missions.MIXES)]
    for bot, options in (("tactician", mix), ("random", missions.MODULES)):
        result = missions.play(missions.Case("", mission, bot, number, options))
        assert not result.failed, result.report


def test_it_takes_over_a_turn_in_which_a_marine_is_on_command_points_alone():
    game = staged("A.........>", {"A": MARINE}, mission="delaying_action", start={"command": 1})
    game.apply("command A")
    assert turn_of(game)[:3] == ["release", "step A 1,0", "step A 2,0"]


@pytest.mark.parametrize(
    ("drawing", "mission", "start", "blows_up"),
    [
        ("As.", "hunt_the_tyrant", {}, True),
        ("BAs", "hunt_the_tyrant", {}, False),
        ("BAs", "hunt_the_tyrant", {"round": 14}, True),
        ("As.", "the_congregation", {"kills": 35}, True),
        ("As.", "the_congregation", {"kills": 34}, False),
        ("As.>", "delaying_action", {}, False),
    ],
)
def test_a_flamer_blows_himself_up_only_to_win(drawing, mission, start, blows_up):
    pieces = {"A": {"unit": "flamer", "points": 0}, "B": MARINE | {"points": 0}, "s": {"unit": "tyrant"}}
    pieces = {name: piece for name, piece in pieces.items() if name in drawing}
    game = staged(drawing, pieces, mission=mission, options="command_units", start={"command": 1, **start})
    assert (str(hint(game)) == "use A A last_resort") == blows_up
