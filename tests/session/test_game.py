import copy
import gc
import subprocess
import sys
from types import FunctionType, ModuleType

import pytest

import derelict
from derelict import Game, IllegalOrder, load_content

WAR_SHRINE = """\
encounters:
  ambush: {count: 14}
  war_shrine:
    name: War shrine
    icon: candle
    count: 2
    rules:
      found:
        when: flipped
        do:
          - gain: {honor: 1}
          - discard
tiles:
  long_hall:
    kind: room
    shape: |
      #.....#
      +.....+
      #.....#
"""


def at_the_first_turn(**choices):
    game = Game.new(seed=1, **choices)
    while game.question.kind != "turn":
        game.apply(game.legal()[0])
    return game


def test_little_is_public():
    assert derelict.__all__ == ["BadSave", "ContentError", "Game", "IllegalOrder", "load_content"]
    assert [getattr(derelict, name).__name__ for name in dir(derelict)] == derelict.__all__
    assert not hasattr(derelict, "Content")


def test_the_api_does_not_load_arcade():
    code = "import sys, derelict.cli.commands; sys.exit('arcade' in sys.modules or 'pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.slow
def test_a_modded_game_plays_to_its_end_on_the_first_legal_order(tmp_path):
    (tmp_path / "mod.yaml").write_text(WAR_SHRINE)
    content = load_content(tmp_path / "mod.yaml")
    assert content.definitions.encounters["ambush"].count == 14
    game = Game.new(content, players=2, scenario="rescue", options=["darkness"], seed=7)
    while not game.over:
        game.apply(game.legal()[0])
    assert game.outcome in ("victory", "withdrawal", "defeat")
    assert (len(game.honor), game.question, game.legal()) == (2, None, [])
    with pytest.raises(IllegalOrder):
        game.apply("end")


def test_the_same_seed_gives_the_same_game_and_another_does_not():
    assert Game.new(seed=5).digest() == Game.new(seed=5).digest() != Game.new(seed=6).digest()


@pytest.mark.parametrize("copied", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_goes_its_own_way(copied):
    game = at_the_first_turn()
    digest, twin = game.digest(), copied(game)
    twin.apply("end")
    assert game.digest() == digest != twin.digest()


def test_undo_goes_back_freely_but_not_past_a_roll():
    game = at_the_first_turn()
    digest = game.digest()
    game.apply("overwatch A1")
    game.apply("guard A2")
    assert game.undo() and game.undo() and game.digest() == digest
    assert not game.undo()
    game.apply("end")
    assert not game.undo()


def test_orders_may_be_typed_in_any_letter_case():
    game = at_the_first_turn()
    game.apply("  OVERWATCH a1 ")
    assert game.view().models["A1"].overwatch == 1


def test_a_view_holds_nothing_hidden():
    view = at_the_first_turn().view()
    assert not {"streams", "tile_deck", "token_deck", "supply", "pool", "faces", "values"} & set(dir(view))
    assert [token.encounter for token in view.tokens.values() if not token.holder] in ([None], [None, None])


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"scenario": "recno"}, "Did you mean 'recon'"),
        ({"players": 5}, "1 to 4"),
        ({"players": 0}, "1 to 4"),
        ({"players": 10**12}, "1 to 4"),
        ({"players": "2"}, "not '2'"),
        ({"options": ["dark"]}, "no option"),
        ({"squads": ["line", "scout"]}, "more squads"),
    ],
)
def test_a_bad_set_up_is_refused(choices, message):
    with pytest.raises(ValueError, match=message):
        Game.new(**choices)


def test_a_scenarios_own_option_can_be_switched_off():
    assert Game.new(scenario="breakthrough").setup.options == ("wall_breach",)
    assert Game.new(scenario="breakthrough", no_options=["wall_breach"]).setup.options == ()


def test_one_id_may_stand_for_a_list_of_one():
    setup = Game.new(options="darkness", squads="scout").setup
    assert (setup.options, setup.seats[0].squad) == (("darkness",), "scout")


def test_a_path_in_place_of_content_is_told_what_to_call():
    with pytest.raises(TypeError, match="load_content"):
        Game.new("my_mod")


@pytest.mark.parametrize("scenario", ["recon", "generated_hulk"])
def test_no_view_can_reach_the_seed(scenario):
    game = Game.new(scenario=scenario, seed=987_654)
    assert game.setup.seed == 987_654
    seen, waiting = {}, [game.view()]
    while waiting:
        if id(thing := waiting.pop()) not in seen and not isinstance(thing, type | ModuleType | FunctionType):
            seen[id(thing)] = thing
            waiting += gc.get_referents(thing)
    assert game.view().rulebook.setup in [one for one in seen.values() if type(one) is type(game.setup)]
    assert 987_654 not in [one for one in seen.values() if type(one) is int]
