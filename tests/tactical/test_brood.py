import pytest

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.core.events import Fired
from derelict.core.grid import position
from derelict.core.orders import END_TURN
from derelict.session.rule_driver import RuleDriver
from derelict.session.situations import stage
from derelict.tactical.situations.definition import Situation
from tests.yaml_models import from_yaml


def staged(drawing, **marines):
    """Each small letter is a stalker, and each digit a blip of that value."""
    pieces = {mark: {"unit": "stalker"} for mark in drawing if mark.islower()}
    pieces |= {mark: {"blip": int(mark)} for mark in drawing if mark.isdigit()}
    situation = from_yaml(Situation, {"map": drawing, "pieces": pieces | marines, "ask": "never"})
    return Game(stage(load_content(), situation, scripted=False))


def shots_in(events):
    return sum(isinstance(event, Fired) for event in events)


def test_a_few_wait_and_a_mass_comes_all_at_once():
    watch = {"unit": "marine", "overwatch": True}
    few = staged("A.....\n#####.\n#####ab.\n#####...\n#####...", A=watch)
    many = staged("A.....\n#####k\n####abc\n####efg\n####hij", A=watch)
    assert shots_in(few.apply("end")) == 0
    assert shots_in(many.apply("end")) > 0


def test_it_comes_by_more_than_one_way():
    drawing = "\n".join(
        [
            "#.......##",
            "#.#####.##",
            "#.#####ab.",
            "#A#####ce.",
            "#B#####fg.",
            "#.#####.##",
            "#.#####.##",
            "#.......##",
        ]
    )
    north, south = ({"unit": "marine", "facing": way, "overwatch": True} for way in ("north", "south"))
    game = staged(drawing, A=north, B=south)
    game.apply("end")
    rows = [position(enemy.at)[1] for enemy in game.view().enemies()]
    assert rows.count(0) >= 2
    assert rows.count(7) >= 2


def test_a_blip_converts_before_it_can_be_seen_and_loses_nothing():
    game = staged("A.........\n#########.\n#########.\n#########.\n#########.3.", A={"unit": "marine"})
    for _ in range(2):
        game.apply("end")
    assert (len(game.view().enemies()), game.view().blips) == (3, {})


@pytest.mark.slow
def test_it_plays_the_same_whatever_command_points_the_marines_keep():
    game = Game.new(scenario="generated_hulk", seed=3)
    rests = [
        game.moment.rest
        for _ in bot_orders(game, "random", 6)
        if game.question and game.question.kind == "turn"
    ]
    turns = 0
    for rest in {rest.round: rest for rest in rests}.values():
        outcomes = []
        for points in (0, 6):
            state = rest.copy()
            state.command = points
            run = RuleDriver(state)
            run.answer(END_TURN)
            run.go_on(stop_at=["opening"])
            while question := run.question:
                run.answer(question.default or question.orders[0])
                run.go_on(stop_at=["opening"])
            outcomes.append((run.state.models, run.state.blips))
        assert outcomes[0] == outcomes[1]
        turns += bool(run.state.brood())
    assert turns >= 3
