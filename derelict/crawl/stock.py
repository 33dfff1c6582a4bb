"""The decks, the blip supply and the pool."""

from derelict.core import UNLISTED, Section, Unscripted
from derelict.core.events import Said
from derelict.crawl.table import LEADER, State, Stock
from derelict.crawl.table.events import StockChanged, ThreatRose


def counted(state: State) -> Stock:
    breach = state.rulebook.breachable
    return Stock(
        pool=len(state.pool),
        supply=len(state.supply),
        tiles=len(state.tile_deck),
        tokens=len(state.token_deck),
        discards=state.stock.discards,
        buffers=state.stock.buffers,
        breaches=state.tile_deck.count(breach.becomes) if breach else 0,
    )


def recount(state: State) -> None:
    state.emit(StockChanged(counted(state)))


def draw_tile(state: State) -> str | None:
    if not state.tile_deck:
        return None
    tile, state.tile_deck = state.tile_deck[0], state.tile_deck[1:]
    if tile == UNLISTED:
        raise Unscripted("a tile was drawn that `tiles` does not list")
    state.reveals += 1
    recount(state)
    return tile


def return_tile(state: State, tile: str) -> None:
    deck = state.tile_deck
    depth = len(deck) if state.scripted else state.chance("tiles").below(len(deck) + 1)
    state.tile_deck = (*deck[:depth], tile, *deck[depth:])
    recount(state)


def draw_token(state: State, section: Section) -> str | None:
    """The top token that may be found in this section."""
    if not state.token_deck and state.rulebook.scenario.setup.deck.refilled:
        state.token_deck = state.chance("tokens").shuffled(state.stock.discards)
        state.emit(StockChanged(counted(state)._replace(discards=())))
    for depth, encounter in enumerate(state.token_deck):
        if encounter == UNLISTED:
            raise Unscripted("a token was drawn that `tokens` does not list")
        found_in = state.rulebook.content.encounters[encounter].found_in
        if not found_in or section.kind in found_in or section.tile in found_in:
            state.token_deck = state.token_deck[:depth] + state.token_deck[depth + 1 :]
            state.reveals += 1
            recount(state)
            return encounter
    return None


def discard(state: State, encounter: str) -> None:
    """An encounter that is not one of the deck's own just leaves the game."""
    if state.rulebook.content.encounters[encounter].count:
        state.emit(StockChanged(state.stock._replace(discards=(*state.stock.discards, encounter))))


def draw_blip(state: State) -> int | None:
    if not state.supply and state.rulebook.scenario.setup.supply.reshuffled:
        state.supply, state.used_blips = state.chance("blips").shuffled(state.used_blips), ()
    if not state.supply:
        return None
    value, state.supply = state.supply[0], state.supply[1:]
    return value


def add_threat(state: State, blips: int) -> None:
    before = len(state.pool)
    while len(state.pool) < before + blips and (value := draw_blip(state)) is not None:
        state.pool += (value,)
    if len(state.pool) > before:
        state.emit(ThreatRose(counted(state), len(state.pool) - before))


def call_leader(state: State) -> None:
    leader = state.rulebook.enemies.leader
    if state.reserves.get(leader) or LEADER in state.supply:
        state.reserves[leader] = 0
        state.supply = tuple(value for value in state.supply if value != LEADER)
        state.pool = (LEADER, *state.pool)
        state.emit(ThreatRose(counted(state), 1))
        state.emit(Said(f"The {state.rulebook.content.names[leader]} is coming."))


def ease_threat(state: State, blips: int) -> None:
    """The leader is never used up unseen: it goes back on top of the supply."""
    eased, state.pool = state.pool[: max(0, blips)], state.pool[max(0, blips) :]
    state.used_blips += tuple(value for value in eased if value != LEADER)
    state.supply = (LEADER,) * (LEADER in eased) + state.supply
    recount(state)
