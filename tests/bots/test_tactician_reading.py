"""The tactician against behaviour, warnings and statuses that it has never seen."""

import pytest

from derelict import Game, load_content
from derelict.bots.crawl import CrawlBot
from derelict.core.orders import END_TURN
from derelict.crawl.situations.definition import Situation
from derelict.crawl.warned_attacks import marked_squares
from derelict.session.situations import stage
from tests.benchmarks.reading import Unreading
from tests.yaml_models import from_yaml

MOD = """
statuses:
  sick:
    name: Sick
    rules: {ticks: {when: turn_starts, do: {attack: {dice: 2, target: this}}}}
    actions: {retch: {do: {end_status: sick}}}
  keen: {name: Keen, modifiers: {eye: {value: shot_dice, add: 1}}}
  pinned: {name: Pinned, helpless: true, ends_with_giver: true}
  stuck:
    name: Stuck
    helpless: true
    rules:
      freed:
        when: turn_ends
        if: {exists: {all: marines, within: 1, except: this}}
        do: {end_status: {status: stuck, target: this}}
units:
  mortar:
    extends: stalker
    name: Mortar
    move: 0
    actions:
      lob:
        target: {chosen: marines, within: 20}
        do: {warn: {at: the_target, around: 1, do: {hurt: {all: marines, in: marked_squares}}}}
  flag: {extends: stalker, name: Flag, auras: {zeal: {value: melee, add: 2, applies_to: enemies, within: 6}}}
  hen: {extends: stalker, name: Hen, actions: {lay: {do: {spawn: stalker}}}}
  ghost: {extends: stalker, name: Ghost, rules: {fades: {when: is_hit, do: prevent_hits}}}
  bomb:
    extends: stalker
    name: Bomb
    rules: {bang: {when: destroyed, do: {hurt: {all: marines, within: 2}}}}
  decoy: {extends: stalker, name: Decoy, behaviour: {draws_fire: true}}
  sentinel: {extends: stalker, name: Sentinel, behaviour: {guards: home}}
  coward: {extends: stalker, name: Coward, behaviour: {flees: true}}
  pinner:
    extends: stalker
    name: Pinner
    move: 0
    actions: {pin: {uses: 1, do: {give_status: {status: pinned, target: {all: marines, within: 1}}}}}
  nurse:
    extends: trooper
    name: Nurse
    actions:
      cure: {target: {chosen: marines, within: 3}, do: {end_status: {status: pinned, target: the_target}}}
  stoic:
    extends: trooper
    name: Stoic
    actions:
      sicken: {costs: {actions: 0}, cooldown: 2, do: {give_status: sick}}
      steady: {costs: {actions: 0}, cooldown: 2, do: {give_status: keen}}
  warden:
    extends: trooper
    name: Warden
    actions:
      pin:
        costs: {actions: 0}
        uses: 1
        target: {chosen: enemies, within: 6}
        do: {give_status: {status: pinned, target: the_target}}
"""


@pytest.fixture(scope="module")
def staged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("strangers")
    (folder / "strangers.yaml").write_text(MOD, encoding="utf-8")
    content = load_content(folder)

    def staged(map, scenario="genocide", start=None, **units):
        pieces = {name: {"unit": one} if isinstance(one, str) else one for name, one in units.items()}
        situation = {"map": map, "scenario": scenario, "pieces": pieces, "start": start or {}}
        return Game(stage(content, from_yaml(Situation, situation), scripted=False))

    return staged


def choice(game, bot=CrawlBot):
    return bot(0).choose(game.question, game.view())


def turn(game, bot=CrawlBot):
    orders = []
    while game.question and (order := choice(game, bot)) != END_TURN:
        orders.append(str(order))
        game.apply(order)
    return orders


@pytest.mark.parametrize(("bot", "is_caught"), [(CrawlBot, False), (Unreading, True)])
def test_it_steps_out_of_marked_squares(staged, bot, is_caught):
    game = staged("...A...#x", A="trooper", x="mortar")
    game.apply(END_TURN)
    turn(game, bot)
    assert (game.view().models["A"].at in marked_squares(game.view())) == is_caught


@pytest.mark.parametrize("unit", ["flag", "hen"])
def test_it_shoots_first_at_one_that_helps_the_rest(staged, unit):
    game = staged("x...A....y", A="trooper", x="stalker", y=unit)
    assert str(choice(game)) == "burst A y with rifle"
    assert str(choice(game, Unreading)) == "burst A x with rifle"


def test_it_wastes_no_shot_on_one_whose_rules_stop_every_hit(staged):
    game = staged("x..A....y", A="trooper", x="ghost", y="stalker")
    assert str(choice(game)) == "burst A y with rifle"


def test_it_backs_away_from_a_burster_before_it_fires(staged):
    game = staged("......A.x", A="trooper", x="bomb")
    assert [order.split()[0] for order in turn(game)[:2]] == ["move", "burst"]


@pytest.mark.parametrize(("behind", "verb"), [({"y": "stalker"}, "pass"), ({}, "shoot")])
def test_it_keeps_its_overwatch_from_a_decoy_while_worse_is_behind(staged, behind, verb):
    game = staged("A......x" + "".join(behind), A="trooper", x="decoy", **behind)
    game.apply("overwatch A")
    game.apply(END_TURN)
    assert game.question.kind == "overwatch"
    assert str(choice(game)).split()[0] == verb


def test_it_shoots_first_at_one_that_holds_a_marine(staged):
    game = staged(
        "y#Bx\n##..\n##..\n##..\nz..A", A="trooper", B="trooper", x="pinner", y="pinner", z="mortar"
    )
    game.apply(END_TURN)
    assert str(choice(game)) == "burst A x with rifle"


def test_it_goes_to_a_friend_who_needs_someone_beside_him(staged):
    game = staged("B....A", A="trooper", B={"unit": "trooper", "statuses": ["stuck"]})
    turn(game)
    game.apply(END_TURN)
    assert not game.view().statuses


def test_it_takes_the_action_that_ends_a_bad_status(staged):
    assert "use A A retch" in turn(staged("A..", A={"unit": "trooper", "statuses": ["sick"]}))


def test_it_treats_the_marine_who_needs_it(staged):
    game = staged("CAB", A="nurse", B={"unit": "trooper", "statuses": ["pinned"]}, C="sergeant")
    turn(game)
    assert not game.view().statuses


def test_it_takes_a_good_status_and_not_a_bad_one(staged):
    assert [order for order in turn(staged("A..", A="stoic")) if "use" in order] == ["use A A steady"]


def test_it_gives_a_bad_status_to_an_enemy(staged):
    assert str(choice(staged("A...x", A="warden", x="stalker"))) == "use A A pin"


def test_it_goes_after_a_guard_that_it_has_to_kill(staged):
    game = staged("A.............\n#############.\nx.............", A="trooper", x="sentinel")
    assert turn(game)[0].startswith("move")


def test_it_goes_after_a_thief_who_has_the_objective(staged):
    pieces = {"A": "trooper", "x": "coward", "t": {"encounter": "canister", "held_by": "x"}}
    game = staged("......A......\n############.\n############.\n########x....", "toxin", **pieces)
    before = game.view().models["A"].at
    turn(game)
    assert game.view().models["A"].at > before
