"""Making up and shuffling the decks and the blip supply."""

from math import ceil

from derelict.core import Stream
from derelict.crawl import stock
from derelict.crawl.definitions.scenarios import Plant
from derelict.crawl.table import LEADER, Rulebook, State, Stock

LARGEST_BLIP = 12
PARTNER_DEPTH = 6
"""How far behind an encounter the one that is shuffled with it may lie."""


def shuffle(state: State) -> None:
    rulebook = state.rulebook
    state.tile_deck = _tile_deck(rulebook, state.chance("tiles"))
    state.token_deck = _encounter_deck(rulebook, state.chance("tokens"))
    state.supply = _supply(rulebook, state.chance("blips"))
    state.reserves = {
        unit: special.per_player * rulebook.players for unit, special in rulebook.enemies.specials.items()
    }
    state.reserves[rulebook.enemies.leader] = 0 if LEADER in state.supply else 1
    state.stock = Stock(buffers=rulebook.content.tiles[rulebook.plan.buffer].count * rulebook.plan.decks)
    state.stock = stock.counted(state)


def _tile_deck(rulebook: Rulebook, stream: Stream) -> tuple[str, ...]:
    plan = rulebook.plan
    counts = {
        key: tile.count * plan.decks for key, tile in rulebook.content.tiles.items() if key != plan.buffer
    }
    counts[plan.crossing] -= rulebook.players
    deck = stream.shuffled([key for key, count in counts.items() for _ in range(count)])
    setup = rulebook.scenario.setup
    return setup.tiles_on_top + deck[: ceil(len(deck) * setup.tile_share)]


def _encounter_deck(rulebook: Rulebook, stream: Stream) -> tuple[str, ...]:
    plan, encounters = rulebook.scenario.setup.deck, rulebook.content.encounters
    decks = rulebook.plan.decks
    faces = [plan.replace.get(key, key) for key, one in encounters.items() for _ in range(one.count * decks)]
    deck = _with_partners(rulebook, list(stream.shuffled(faces)), stream)
    if plan.cut_to:
        del deck[plan.cut_to.at(rulebook.players) :]
    if plan.plant:
        _plant(deck, plan.plant, rulebook.players, stream)
    return (*plan.on_top, *deck)


def _with_partners(rulebook: Rulebook, deck: list[str], stream: Stream) -> list[str]:
    """Each encounter that is shuffled with another draws one copy of that in close behind it."""
    places = [float(place) for place in range(len(deck))]
    unpaired = list(range(len(deck)))
    for place, face in enumerate(deck):
        if not (partner := rulebook.content.encounters[face].shuffled_with):
            continue
        other = next((one for one in unpaired if deck[one] == partner and one != place), None)
        if other is not None and place in unpaired:
            unpaired = [one for one in unpaired if one not in (place, other)]
            places[other] = place + stream.below(PARTNER_DEPTH) + 0.5
    return [face for _, face in sorted(zip(places, deck, strict=True))]


def _plant(deck: list[str], plant: Plant, players: int, stream: Stream) -> None:
    count = plant.count.at(players)
    if plant.instead_of:
        for _ in range(min(count, deck.count(plant.instead_of))):
            deck.remove(plant.instead_of)
        for _ in range(count):
            depth = plant.among_first.at(players) - count if plant.among_first else len(deck)
            deck.insert(stream.below(max(0, min(depth, len(deck))) + 1), plant.encounter)
    if plant.last:
        deck[-1:] = [plant.encounter]
    window = deck[: plant.among_first.at(players)] if plant.among_first else deck
    others = [place for place, face in enumerate(window) if face != plant.encounter]
    for place in stream.shuffled(others)[: max(0, count - window.count(plant.encounter))]:
        deck[place] = plant.encounter


def _with_points(values: list[int], points: int) -> list[int]:
    """Add points to the smallest blips or take them from the largest, within the limits of a blip."""
    for _ in range(abs(points)):
        place = values.index(min(values) if points > 0 else max(values))
        values[place] = max(1, min(LARGEST_BLIP, values[place] + (1 if points > 0 else -1)))
    return values


def _supply(rulebook: Rulebook, stream: Stream) -> tuple[int, ...]:
    values = [value for value, count in sorted(rulebook.blips.items()) for _ in range(count)]
    plan = rulebook.scenario.setup.supply
    supply = list(stream.shuffled(_with_points(values, plan.points.get(rulebook.players, 0))))
    if depth := plan.leader_among_first:
        supply.insert(stream.below(min(depth, len(supply) + 1)), LEADER)
    return (*plan.on_top, *supply)
