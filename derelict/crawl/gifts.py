"""Handing an item or a command point to another squad. Neither takes an action."""

from collections.abc import Iterable
from functools import partial

from derelict.core import Order
from derelict.crawl import tokens
from derelict.crawl.table import Model, State, View, events, squad_id
from derelict.crawl.table.orders import GiveItem, GivePoint
from derelict.crawl.table.space import is_adjacent
from derelict.crawl.table.values import command_limit, is_helpless


def on_offer(view: View, seat: int) -> list[Order]:
    if view.rulebook.players == 1:
        return []
    able = [model for model in view.commanded() if model.is_marine and not is_helpless(view, model)]
    own, friends = [one for one in able if one.side == seat], [one for one in able if one.side != seat]
    orders: list[Order] = [
        GiveItem(giver.id, item.id, friend.id)
        for giver in own
        for item in view.tokens.values()
        if item.holder and item.holder in (giver.id, squad_id(seat))
        for friend in friends
        if _is_near(view, giver, friend)
    ]
    if own and view.squads[seat].command:
        takers = sorted({friend.side for friend in friends})
        orders += [GivePoint(seat, to) for to in takers if view.squads[to].command < command_limit(view, to)]
    return orders


def _is_near(view: View, giver: Model, friend: Model) -> bool:
    return view.section_of(giver.at) == view.section_of(friend.at) or is_adjacent(
        view, giver.at, friend.at, giver.side
    )


def give(state: State, order: GiveItem | GivePoint) -> None:
    if isinstance(order, GivePoint):
        giver, taker = state.squads[order.seat], state.squads[order.to]
        state.emit(
            events.PointGiven(
                giver._replace(command=giver.command - 1), taker._replace(command=taker.command + 1)
            )
        )
        return
    is_borne = state.tokens[order.item].holder == order.model
    holder = order.to if is_borne else squad_id(state.models[order.to].side)
    tokens.hold(state, order.item, holder, partial(events.ItemGiven, by=order.model, to=order.to))


def distinct(view: View, orders: Iterable[Order]) -> list[Order]:
    """Picks the gifts out of some orders, with one of those that come to the same."""
    found: dict[object, Order] = {}
    for order in orders:
        if isinstance(order, GivePoint):
            found[order] = order
        elif isinstance(order, GiveItem):
            item = view.tokens[order.item]
            taker = order.to if item.holder == order.model else view.models[order.to].side
            found.setdefault((item.encounter, item.holder, taker), order)
    return sorted(found.values(), key=lambda order: isinstance(order, GiveItem))
