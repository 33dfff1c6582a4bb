"""The threat pool."""

from fractions import Fraction

from derelict.core import ENEMIES, Blip
from derelict.core.events import BlipPlaced, Rolled
from derelict.crawl import stock
from derelict.crawl.combat.odds import chance_to_roll_under
from derelict.crawl.enemy.entry_points import landing_points
from derelict.crawl.table import State, View
from derelict.crawl.table.events import PoolReleased


def raise_threat(state: State) -> bool:
    """Grow the pool, then release it if the players roll under its size. Tells whether it did."""
    players = len(state.seats_aboard())
    stock.add_threat(state, state.rulebook.threat_each_round(players))
    if state.supply or state.rulebook.scenario.setup.supply.reshuffled:
        roll = state.roll(players)
        state.emit(Rolled("threat", "Threat", roll, ENEMIES))
        if sum(roll) >= len(state.pool):
            return False
    return release_pool(state)


def release_pool(state: State) -> bool:
    points = landing_points(state, len(state.pool))
    if not points:
        return False
    state.emit(PoolReleased(len(points)))
    for point, value in zip(points, state.pool, strict=False):
        blip = Blip(state.new_id("b"), point.square, point.outside)
        state.values[blip.id] = value
        state.emit(BlipPlaced(blip))
    state.pool = state.pool[len(points) :]
    stock.recount(state)
    return True


def coming_pool(view: View) -> int:
    """How many blips the pool will hold at the next threat roll, as things stand."""
    rise = view.rulebook.threat_each_round(len(view.seats_aboard()))
    is_endless = view.rulebook.scenario.setup.supply.reshuffled
    return view.stock.pool + (rise if is_endless else min(rise, view.stock.supply))


def release_chance(view: View) -> Fraction:
    """The chance that the pool breaks loose in the coming enemy turn."""
    players, pool = len(view.seats_aboard()), coming_pool(view)
    is_endless = view.rulebook.scenario.setup.supply.reshuffled
    if not is_endless and view.stock.supply <= view.rulebook.threat_each_round(players):
        return Fraction(pool > 0)
    return chance_to_roll_under(players, pool)
