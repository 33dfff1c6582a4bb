"""A slice of the balance benchmark."""

import pytest

from derelict import Game
from derelict.bots.simulator import bot_orders
from derelict.core.orders import Overwatch
from derelict.crawl.table.orders import Melee, Move
from tests.benchmarks import balance
from tests.benchmarks.balance import Cell, measure, wins
from tests.benchmarks.tricks import CAMPS_UNTIL, TRICKS


def orders_of(trick, seed, last_round):
    game, bot, orders = Game.new(seed=seed), TRICKS[trick](seed), []
    while game.question and game.round <= last_round:
        orders.append(bot.choose(game.question, game.view()))
        game.apply(orders[-1])
    return orders


@pytest.mark.slow
def test_the_tactician_wins_some_games_of_recon_and_random_play_wins_none():
    tactician, chance = measure([Cell(), Cell(bot="random")], range(10)).values()
    assert 0 == wins(chance) < wins(tactician) < 1


@pytest.mark.slow
def test_a_game_that_is_stopped_once_it_is_won_has_the_outcome_of_the_whole_game():
    for seed in range(4):
        game = Game.new(scenario="self_destruct", players=2, seed=seed)
        for _ in bot_orders(game, "tactician"):
            pass
        assert balance.play(Cell("self_destruct", 2), seed).outcome == game.outcome


def test_a_game_in_the_log_is_not_played_again(tmp_path):
    log, cells = tmp_path / "games.jsonl", [Cell(bot="random")]
    first = measure(cells, range(2), log=log)
    again = measure(cells, range(3), log=log)
    assert again[cells[0]][:2] == first[cells[0]]
    assert len(log.read_text(encoding="utf-8").splitlines()) == 3
    assert balance.logged([*cells, Cell()], range(9), log) == again
    assert "| `recon` | 0% of 3 |" in balance.report("scenarios", again)


@pytest.mark.slow
def test_the_camper_stays_put_and_the_rusher_takes_no_cover_on_an_open_road():
    assert not any(isinstance(order, Move) for order in orders_of("camping", 1, CAMPS_UNTIL))
    rush, camp = (orders_of(trick, 1, 2) for trick in ("rushing", "camping"))
    cover = [sum(isinstance(order, Overwatch) for order in orders) for orders in (rush, camp)]
    assert any(isinstance(order, Move) for order in rush) and cover[0] < cover[1]


@pytest.mark.slow
def test_the_sealer_closes_the_hulk_and_has_to_break_out():
    walls = (
        order.target
        for seed in range(20)
        for order in orders_of("sealing", seed, 12)
        if isinstance(order, Melee)
    )
    assert any(target.startswith("w") for target in walls)
