"""What each side may not know, and what is drawn in secret."""

from collections import Counter
from dataclasses import replace

from derelict import Game, load_content
from derelict.tactical import blips, starting
from derelict.tactical.definitions.plans import Piece
from derelict.tactical.table.state import BroodView
from tests.tactical.drawn import game_of, staged


def drawn(psi=10, value=1, command=1, marines="rally", brood="chitin"):
    pieces = {"P": {"unit": "ranked_psion", "psi": psi}, "b": {"blip": value}}
    start = {"command": command, "hands": {"marines": marines, "brood": brood}}
    return staged("P#b", pieces, start=start, options=["action_cards"])[0]


def same(one, other):
    return replace(one, rulebook=other.rulebook) == other


def test_the_brood_cannot_tell_command_points_psi_points_or_the_marines_cards():
    one, other = drawn().brood_view(), drawn(psi=40, command=6, marines="brace").brood_view()
    assert type(one) is BroodView and same(one, other)
    assert not {"stack", "decks", "streams"} & set(dir(one))


def test_the_brood_knows_its_blips_and_its_cards():
    view = drawn(value=3).brood_view()
    assert (view.values, view.hand, view.enemy_cards) == ({"b": 3}, ("chitin",), 1)


def test_the_marines_cannot_tell_a_blips_value_or_the_broods_cards():
    assert same(drawn().view(), drawn(value=3, brood="shriek").view())


def test_a_move_of_the_brood_cannot_be_seen_and_undone():
    pieces = {"A": "marine", "s": {"unit": "stalker", "facing": "west"}}
    game = game_of("A.........s", pieces, start={"command": 2}, options=["charging_brood"])
    for order in ("end", "pass"):
        game.apply(order)
        assert game.question.kind == "sighted" and not game.can_undo


def test_the_stack_holds_nine_1s_four_2s_and_nine_3s_and_used_ones_are_reshuffled():
    state = starting.set_up(Game.new(load_content(), scenario="generated_hulk", seed=1).view().rulebook, 1)
    values = [blips.draw_value(state) for _ in range(22)]
    assert Counter(values) == {1: 9, 2: 4, 3: 9} and values != sorted(values)
    assert blips.draw_value(state) is None
    state.values["b"] = 2
    blips.use_up(state, "b")
    assert (blips.draw_value(state), blips.draw_value(state)) == (2, None)


def test_at_most_22_stalkers_are_in_play():
    state, places = staged("A#" + "x" * 22, {"A": "marine"})
    for number in range(22):
        assert blips.affordable_units(state, 3) == ["stalker"]
        starting.add_piece(state, f"s{number}", Piece(unit="stalker"), places["x"] + number, 0)
    assert blips.affordable_units(state, 3) == []


def test_a_ranked_psion_draws_10_20_30_or_40_with_odds_4_3_2_1():
    state, ranks, psion = drawn(), Counter(), Piece(unit="ranked_psion")
    assert Counter(state.unit(state.models["P"]).psi) == {10: 4, 20: 3, 30: 2, 40: 1}
    for _ in range(4000):
        starting.add_piece(state, "P", psion, state.models["P"].at, 0)
        ranks[state.models["P"].psi] += 1
    assert {rank: round(count / 400) for rank, count in ranks.items()} == {10: 4, 20: 3, 30: 2, 40: 1}
