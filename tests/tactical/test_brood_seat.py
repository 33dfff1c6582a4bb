"""A person in the brood's seat."""

import pytest

from derelict import Game, IllegalOrder, load_content
from derelict.bots import BOTS, hint
from derelict.bots.simulator import bot_orders
from derelict.core.setup import MarinesResult
from derelict.session import codes, match, records
from derelict.session.replays import Replay
from derelict.tactical.table import BroodView, View
from derelict.tactical.table.orders import DELEGATE
from tests.invariants import play_checked, restless
from tests.tactical.invariants import PERSON_CHECKS, random_setup_for_a_person

ALL_MODULES = ("command_units", "mixed_brood", "action_cards")


def new(scenario="break_out", seed=1, **more):
    return Game.new(scenario=scenario, seed=seed, brood="person", **more)


def until(game, is_there):
    bot = BOTS["tactician"](game.setup.seed)
    while not is_there(game):
        game.apply(bot.choose(game.question, game.view()))
    return game


def is_broods_turn(game):
    return game.question.kind == "turn" and game.question.player == len(game.setup.seats)


def played(game):
    return until(game, lambda _: game.over)


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_broods_seat_follows_the_marines_and_has_its_own_view_and_honor(players):
    game = until(new(players=players), is_broods_turn)
    assert game.question.player == players and len(game.honor) == players + 1
    assert type(game.view()) is BroodView and game.view().values.keys() == game.view().blips.keys()
    assert type(game.marines_view()) is View


def test_the_automatic_brood_is_never_asked_and_has_no_honor():
    game = Game.new(scenario="break_out", seed=1, options=ALL_MODULES)
    for _ in bot_orders(game, "random"):
        assert game.over or game.question.player == 0
    assert len(game.honor) == 1


@pytest.mark.parametrize(
    ("choices", "message"),
    [({"brood": "person"}, "only in a mission"), ({"scenario": "break_out", "brood": "persn"}, "'person'")],
)
def test_a_wrong_brood_is_refused(choices, message):
    with pytest.raises(ValueError, match=message):
        Game.new(**choices)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_person_who_gives_the_automatic_broods_orders_gets_the_same_game(seed):
    automatic = played(Game.new(scenario="burn_the_nest", seed=seed)).marines_view()
    by_orders = played(new("burn_the_nest", seed)).marines_view()
    assert (by_orders.models, by_orders.fallen) == (automatic.models, automatic.fallen)
    assert (by_orders.outcome, by_orders.round) == (automatic.outcome, automatic.round)


def test_the_automatic_brood_finishes_one_turn_and_then_the_person_is_asked_again():
    game = until(new(), is_broods_turn)
    before = game.round
    game.apply("auto")
    while game.round == before:
        assert game.question.player == 0
        game.apply(game.question.default or game.legal()[0])
    assert DELEGATE in until(game, is_broods_turn).legal()


def test_the_brood_can_undo_a_step_but_not_the_marines_end_of_turn():
    game = until(new(), is_broods_turn)
    assert not game.can_undo
    before = game.digest()
    game.apply(next(order for order in game.legal() if order.verb == "step"))
    assert game.undo(1) and game.digest() == before and not game.undo()


def test_the_drawing_of_a_blip_cannot_be_undone():
    game = until(new(), lambda game: game.question.kind == "reinforce" and game.view().enemy_turn)
    assert not game.can_undo and str(game.view().values[game.question.model]) in game.question.prompt


def test_neither_side_can_undo_past_a_pause_of_the_other():
    game = until(new(), lambda game: game.question.kind in ("sighted", "attacked"))
    assert not game.can_undo
    game.apply("pass")
    assert not game.can_undo


def test_the_brood_cannot_move_a_marine_and_looking_at_its_hint_changes_nothing():
    game = until(new(), is_broods_turn)
    before = game.digest()
    with pytest.raises(IllegalOrder):
        game.apply(f"guard {game.view().marines()[0].id}")
    advice = hint(1, game.question, game.view())
    assert advice.order in game.legal() and advice.reason and game.digest() == before


@pytest.mark.slow
def test_a_save_a_replay_and_a_code_keep_the_person(tmp_path):
    game = until(new(options=ALL_MODULES), lambda game: game.round == 3 and is_broods_turn(game))
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert (loaded.digest(), loaded.question) == (game.digest(), game.question)
    Replay.of(loaded).verify()
    assert codes.read(load_content(), codes.of_game(game)) == game.setup


def test_the_brood_earns_honor_for_its_kills_and_its_victory_and_the_game_sets_no_best():
    game = new()
    while not game.over:
        is_brood = game.question.player == 1
        game.apply("auto" if is_broods_turn(game) else game.legal()[0 if is_brood else -1])
    assert game.outcome == "defeat" and game.honor[1] == 3 + len(game.view().fallen)
    assert not records.record_of(game).is_yours and not records.new_best(game)


@pytest.mark.slow
def test_the_second_game_of_a_match_remembers_the_first_through_a_save(tmp_path):
    first = played(new("burn_the_nest", players=2))
    assert match.has_second_game(first)
    Game.start(load_content(), match.second_game(first)).save(tmp_path / "second.json")
    second = Game.load(tmp_path / "second.json")
    assert second.setup.first_game == match.result_of(first) and len(second.setup.seats) == 1
    assert not match.has_second_game(played(second))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (("victory", 1, 0, 9), ("withdrawal", 4, 9, 9), (0, "a better outcome")),
        (("victory", 1, 9, 5), ("victory", 2, 0, 9), (1, "more marines alive")),
        (("defeat", 0, 3, 9), ("defeat", 0, 4, 2), (1, "more kills")),
        (("victory", 2, 3, 7), ("victory", 2, 3, 8), (0, "winning sooner")),
        (("defeat", 0, 3, 7), ("defeat", 0, 3, 8), (1, "lasting longer")),
        (("defeat", 0, 3, 7), ("defeat", 0, 3, 7), (None, "")),
    ],
)
def test_a_match_goes_to_the_better_marines(first, second, expected):
    assert match.winner(MarinesResult(*first), MarinesResult(*second)) == expected


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_random_player_in_the_broods_seat_keeps_every_invariant(seed, tmp_path):
    game = Game.start(load_content(), random_setup_for_a_person(load_content(), seed))
    play_checked(game, restless(seed), tmp_path, 0.01, PERSON_CHECKS)
