"""Single decisions of the tactician under the Derelict rules, on small maps."""

import json

import pytest

from derelict import Game, load_content
from derelict.bots.crawl import CrawlBot
from derelict.core.grid import square_at
from derelict.core.orders import END_TURN
from derelict.crawl import tile_advice
from derelict.crawl.situations.definition import Situation
from derelict.session.situations import stage
from tests.yaml_models import from_yaml

TROOPER, STALKER = {"unit": "trooper"}, {"unit": "stalker"}


ODDITIES = {
    "tonic": [{"heal": "the_model"}, "discard"],
    "ledger": [{"gain": {"honor": 3}}, "discard"],
    "beacon": [{"roll": {"if_at_least": 3, "then": [{"gain": {"command": 3}}]}}, "discard"],
    "spike": [{"hurt": "the_model"}, "discard"],
    "siren": [{"gain": {"honor": 1}}, {"add_threat": 3}, "discard"],
}


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("oddities")
    actions = {name: {"do": effects} for name, effects in ODDITIES.items()}
    actions["well"] = {"costs": {"actions": 0}, "do": [{"gain": {"honor": 1}}]}
    encounters = {name: {"name": name, "actions": {"try": action}} for name, action in actions.items()}
    (folder / "oddities.yaml").write_text(json.dumps({"encounters": encounters}), encoding="utf-8")
    content = load_content(folder)
    return lambda **situation: Game(stage(content, from_yaml(Situation, situation), scripted=False))


def choice(game):
    return CrawlBot(0).choose(game.question, game.view())


def turn(game):
    """The orders that it gives before it ends the turn."""
    orders = []
    while game.question and (order := choice(game)) != END_TURN:
        orders.append(str(order))
        game.apply(order)
    return orders


@pytest.mark.slow
def test_it_fires_a_burst_at_an_enemy_in_range(staged):
    game = staged(map="A...x", pieces={"A": TROOPER, "x": STALKER})
    assert str(choice(game)) == "burst A x with rifle"


def test_it_burns_a_crowd(staged):
    game = staged(
        map="A..xyz", sections="112222", pieces={"A": {"unit": "flamer"}} | dict.fromkeys("xyz", STALKER)
    )
    assert str(choice(game)) == "shoot A 5,0 with flamer"


def test_it_throws_a_grenade_at_a_crowd(staged):
    game = staged(map="A..xyz", pieces={"A": {"unit": "sergeant"}} | dict.fromkeys("xyz", STALKER))
    assert str(choice(game)) == "shoot A 4,0 with grenade"


def test_it_covers_the_corner_that_a_blip_will_come_round(staged):
    game = staged(map="A...\n###.\n###.\n###b", scenario="genocide", pieces={"A": TROOPER, "b": {"blip": 1}})
    assert "overwatch A" in turn(game)


def test_it_takes_overwatch_before_it_flips_a_token_in_its_way(staged):
    pieces = {"A": TROOPER, "x": {"encounter": "bogus"}, "O": {"marker": "objective"}}
    game = staged(map="A.x.......O", sections="11222222333", scenario="recon", pieces=pieces)
    assert turn(game)[0] == "overwatch A"


def test_it_spends_a_point_to_shoot_an_attacker(staged):
    game = staged(map="A...x", pieces={"A": TROOPER, "x": STALKER}, start={"command": 1})
    game.apply(END_TURN)
    assert str(choice(game)) == "command A"
    game.apply("command A")
    assert str(choice(game)) == "burst A x with rifle"


def test_it_focuses_to_turn_a_miss_into_a_kill(staged):
    game = staged(map="A.......x", pieces={"A": TROOPER, "x": STALKER}, dice=[4, 3, 5, 1])
    game.apply("shoot A x")
    assert str(choice(game)) == "focus"


def test_it_completes_the_objective_before_it_leaves(staged):
    pieces = {"A": TROOPER, "E": {"end": "exit"}, "O": {"marker": "objective"}}
    game = staged(
        map="E.A..O", sections="111222", scenario="recon", pieces=pieces, start={"objectives_done": 3}
    )
    assert "use A O complete" in turn(game)
    game.apply(END_TURN)
    turn(game)
    assert game.outcome == "victory"


@pytest.mark.parametrize("start", [{"counters": {"countdown": 2}}, {"round": 100}])
def test_it_drops_the_work_and_leaves_when_time_is_up(staged, start):
    pieces = {"A": TROOPER, "E": {"end": "exit"}, "O": {"marker": "objective"}}
    game = staged(map="E.A..O", sections="111222", scenario="self_destruct", pieces=pieces, start=start)
    turn(game)
    assert game.outcome == "withdrawal"


@pytest.mark.parametrize("oddity", ODDITIES)
def test_it_judges_an_encounter_that_it_has_never_seen_by_its_effects(staged, oddity):
    pieces = {"A": TROOPER | {"hits_left": 1}, "x": {"encounter": oddity, "face": "up"}}
    game = staged(map="A..x", scenario="genocide", pieces=pieces)
    assert ("use A x try" in turn(game)) == (oddity in ("tonic", "ledger", "beacon"))


def test_an_action_that_is_free_for_ever_does_not_trap_it(staged):
    game = staged(map="Ax.", pieces={"A": TROOPER, "x": {"encounter": "well", "face": "up"}})
    assert "use A x try" in map(str, game.legal())
    assert not str(choice(game)).startswith("use")


@pytest.mark.parametrize("row", [-9, 9])
def test_a_corner_is_turned_toward_the_objective(staged, row):
    pieces = {"A": TROOPER, "O": {"marker": "objective", "at": [5, row]}}
    game = staged(map="A..+", scenario="recon", pieces=pieces, tiles=["corner"])
    game.apply("move A 1,0")
    best = tile_advice.ranked(game.view(), game.question)[0]
    assert not best.via
    assert square_at(5, row // 9) in best.shapes[-1].squares


def test_it_walks_round_a_trap(staged):
    pieces = {"A": TROOPER, "x": {"encounter": "boobytrap", "face": "up"}, "O": {"marker": "objective"}}
    game = staged(
        map="A.x...............O\n.###.\n.....",
        sections="1222333333333333335\n4###4\n44444",
        scenario="recon",
        pieces=pieces,
    )
    assert str(choice(game)) == "move A 3,2"


def test_it_opens_the_door_in_its_way_from_a_generator(staged):
    pieces = {"A": TROOPER, "x": {"encounter": "generator", "face": "up"}, "O": {"marker": "objective"}}
    pieces |= {"y": {"door": "closed"}, "z": {"door": "closed"}}
    game = staged(
        map=".y.xA#\n####.#\n####.z.O", sections="11111#\n####1#\n####1122", scenario="recon", pieces=pieces
    )
    game.apply("use A x door")
    assert str(choice(game)) == "choose z"


def test_it_heals_a_marine_through_a_relay(staged):
    pieces = {"A": TROOPER | {"hits_left": 1}, "x": {"encounter": "relay", "face": "up"}}
    pieces |= {"y": {"encounter": "spike", "face": "up"}, "z": {"encounter": "tonic", "face": "up"}}
    game = staged(map="Ax...............yz", scenario="genocide", pieces=pieces)
    assert turn(game)[:2] == ["use A x patch_in", "choose z"]


@pytest.mark.parametrize(("discards", "orders"), [(["ambush", "survivor"], 2), (["ambush", "bogus"], 0)])
def test_it_starts_machinery_only_for_something_worth_the_threat(staged, discards, orders):
    pieces = {"A": TROOPER, "x": {"encounter": "machinery", "face": "up"}}
    game = staged(map="Ax..", scenario="genocide", pieces=pieces, start={"discards": discards})
    given = [order for order in turn(game) if order.startswith(("use", "choose"))]
    assert given == ["use A x start", "choose survivor"][:orders]


@pytest.mark.parametrize(("others", "is_opened"), [({}, True), ({"b": {"blip": 1}}, False)])
def test_it_leaves_a_cache_shut_while_a_fight_is_coming(staged, others, is_opened):
    pieces = {"A": TROOPER, "O": {"marker": "objective"}} | others
    game = staged(
        map="b####\n.####\n.####\n.A..O",
        sections="1####\n1####\n1####\n11112",
        scenario="survival",
        pieces=pieces,
    )
    turn(game)
    assert (game.view().stock.pool >= 5) == is_opened


def test_it_slams_a_door_on_a_strong_enemy_that_it_cannot_shoot(staged):
    pieces = {"A": TROOPER, "d": {"door": "open"}, "s": {"unit": "ripper", "at": [4, 2]}}
    game = staged(hulk="warship", map="A\n.\n....d.", pieces=pieces)
    assert "use A A blast_door" in turn(game)


def test_it_resumes_a_move_that_was_paused_on_a_slow_tile(staged):
    tokens = {name: {"encounter": "bogus"} for name in "xy"}
    game = staged(
        map="Ax......y", sections="abbbbbbbc", laid_from={"b": "maw_chamber"}, pieces={"A": TROOPER} | tokens
    )
    game.apply("move A 6,0")
    assert choice(game) in game.question.orders
