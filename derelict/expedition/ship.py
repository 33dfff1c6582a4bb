"""What the players can do on the ship, all at once."""

from collections.abc import Iterator

from derelict.core import MOST_PLAYERS
from derelict.expedition import orders as on
from derelict.expedition import roster
from derelict.expedition.definitions.content import Definitions
from derelict.expedition.orders import ExpeditionOrder
from derelict.expedition.state import (
    GEAR_SLOTS,
    MOST_GOING,
    MOST_MARINES,
    ExpeditionState,
    Marine,
    Offer,
    Player,
)


def stock_the_store(content: Definitions, state: ExpeditionState, seat: int) -> None:
    store, stream = content.expeditions[state.plan].store, state.chance(f"store {seat}")
    gear = stream.shuffled([key for key, one in content.gear.items() if one.in_store])[: store.gear]
    units = list(store.recruits)
    units[1:] = stream.shuffled(units[1:])[: store.specialists]
    extra = _surcharge(content, state)
    state.players[seat].store = [
        *(Offer(kind="recruit", id=unit, price=store.recruits[unit] + extra) for unit in units),
        *(Offer(kind="gear", id=key, price=content.gear[key].price + extra) for key in gear),
    ]


def _surcharge(content: Definitions, state: ExpeditionState) -> int:
    return sum(depth.prices for depth in content.depths_to(state.depth).values())


def treatment_price(content: Definitions, state: ExpeditionState) -> int:
    return content.expeditions[state.plan].store.treatment


def store_orders(content: Definitions, state: ExpeditionState, seat: int) -> Iterator[ExpeditionOrder]:
    """The orders that cost honor."""
    player = state.players[seat]
    for offer in player.store:
        if offer.price <= player.honor and (offer.kind == "gear" or len(player.marines) < MOST_MARINES):
            yield on.Buy(seat, offer.id)
    if player.honor >= treatment_price(content, state):
        yield from (on.Treat(seat, marine.id) for marine in player.marines if marine.wounds)
    if player.honor:
        yield from (on.GiveHonor(seat, other + 1) for other in range(len(state.players)) if other != seat)


def roster_orders(state: ExpeditionState, seat: int) -> Iterator[ExpeditionOrder]:
    """The free orders. They can be given on the chart too, since an event may bring gear or a rank."""
    player = state.players[seat]
    for place, marine in enumerate(player.marines):
        yield from (on.ChoosePerk(seat, marine.id, perk) for perk in marine.perk_offer)
        if len(marine.gear) < GEAR_SLOTS:
            yield from (
                on.Equip(seat, marine.id, key)
                for key in dict.fromkeys(player.stash)
                if key not in marine.gear
            )
        yield from (on.Stow(seat, marine.id, key) for key in marine.gear)
        if marine.is_going and len(player.going) > 1:
            yield on.Rest(seat, marine.id)
        elif not marine.is_going and len(player.going) < MOST_GOING:
            yield on.Send(seat, marine.id)
        if place:
            yield on.Forward(seat, marine.id)


def seating_orders(content: Definitions, state: ExpeditionState) -> Iterator[ExpeditionOrder]:
    seats = len(state.players)
    if seats > 1:
        yield from map(on.Quit, range(seats))
    if seats < MOST_PLAYERS:
        # Leaving and joining must not be a way to swap a worn squad for a fresh one again and again.
        is_full = seats + len(state.away) >= MOST_PLAYERS
        squads = [player.squad for player in state.away] if is_full else content.squads
        yield from (on.Join(seats, squad) for squad in dict.fromkeys(squads))


def carry_out(content: Definitions, state: ExpeditionState, order: ExpeditionOrder) -> None:
    if isinstance(order, on.Join):
        _join(content, state, order.squad)
        return
    player = state.players[order.seat]
    player.is_ready = False
    match order:
        case on.Quit():
            state.away.append(state.players.pop(order.seat))
            state.lead %= len(state.players)
        case on.Buy():
            _buy(content, state, player, order.offer)
        case on.GiveHonor():
            player.honor -= 1
            state.players[order.to - 1].honor += 1
        case on.Treat() | on.ChoosePerk() | on.Equip() | on.Stow() | on.Rest() | on.Send() | on.Forward():
            _change_marine(content, state, player, roster.find(state, order.marine)[1], order)


def _join(content: Definitions, state: ExpeditionState, squad: str) -> None:
    if back := next((player for player in state.away if player.squad == squad), None):
        state.away = [player for player in state.away if player is not back]
        back.is_ready, back.vote = False, None
        state.players.append(back)
    else:
        roster.new_player(content, state, squad)
        stock_the_store(content, state, len(state.players) - 1)


def _buy(content: Definitions, state: ExpeditionState, player: Player, key: str) -> None:
    offer = next(offer for offer in player.store if offer.id == key)
    player.honor -= offer.price
    if offer.kind == "gear":
        player.stash.append(key)
    else:
        roster.enlist(content, state, player, key)
    # Plain recruits never run out.
    if offer.kind == "gear" or offer is not player.store[0]:
        player.store.remove(offer)


def _change_marine(
    content: Definitions, state: ExpeditionState, player: Player, marine: Marine, order: ExpeditionOrder
) -> None:
    match order:
        case on.Treat():
            player.honor -= treatment_price(content, state)
            marine.wounds -= 1
        case on.ChoosePerk():
            marine.perks.append(order.perk)
            marine.perk_offer = []
            roster.offer_perks(content, state, marine)
        case on.Equip():
            player.stash.remove(order.gear)
            marine.gear.append(order.gear)
        case on.Stow():
            marine.gear.remove(order.gear)
            player.stash.append(order.gear)
        case on.Rest() | on.Send():
            marine.is_going = isinstance(order, on.Send)
        case on.Forward():
            place = player.marines.index(marine)
            player.marines.insert(place - 1, player.marines.pop(place))
