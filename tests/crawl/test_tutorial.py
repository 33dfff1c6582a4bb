import pytest

from derelict import Game
from derelict.core.events import Fired, Said
from derelict.crawl.table.events import TokenFlipped


@pytest.mark.parametrize("seed", range(10))
def test_overwatch_is_taught_before_the_first_token_and_meets_it(seed):
    game = Game.new(scenario="tutorial", seed=seed)
    events = game.apply(game.legal()[0])
    assert "Overwatch" in next(event.text for event in events if isinstance(event, Said))
    assert not any(isinstance(event, TokenFlipped) for event in game.opening[1] + events)
    game.apply("overwatch A1")
    events = game.apply(next(order for order in game.legal() if order.verb == "move"))
    assert any(isinstance(event, Fired) and event.overwatch for event in events)
