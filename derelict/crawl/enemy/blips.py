"""Flipping blips, and buying the enemies that they hold."""

from derelict.core import ENEMIES, Play, range_between
from derelict.crawl import command, models, triggers
from derelict.crawl.combat import overwatch
from derelict.crawl.table import LEADER, State, events
from derelict.crawl.table.space import around, nearest_free, taken, watchers

FEW_BLIPS = 2


def look(state: State) -> Play[None]:
    """Flip each blip that a marine now sees, and tell the tokens that wait to be seen."""
    if state.transient.newcomers:
        yield from triggers.greet_newcomers(state)
    while state.blips and (blip := _nearest_seen(state)):
        yield from reveal(state, blip)
    if "seen" in state.fixtures().listening:
        for at, token, encounter in state.face_up():
            is_waiting = (
                not token.seen and "seen" in encounter.triggered and state.tokens.get(token.id) == token
            )
            if is_waiting and (seen_by := watchers(state, at)):
                state.emit(events.TokenChanged(token := token._replace(seen=True)))
                yield from triggers.trigger_own(state, "seen", token, seen_by[0])


def _nearest_seen(state: State) -> str | None:
    """The nearest blip that a marine sees. It flips first, since its enemies may hide those behind."""
    aboard = [blip for blip in state.blips.values() if blip.outside is None]
    if not aboard:
        return None
    if len(aboard) > FEW_BLIPS and state.enemy_turn:
        # The marines stand still, so what the walls let them see is worked out only once.
        in_view = state.hulk.in_view_of(state.roster().prey().squares)
        aboard = [blip for blip in aboard if blip.at in in_view]
    seen = [
        (range_between(model.at, blip.at), blip.at, blip.id)
        for blip in aboard
        for model in watchers(state, blip.at)
    ]
    return min(seen)[2] if seen else None


def reveal(state: State, blip: str) -> Play[None]:
    yield from meet_overwatch(state, flip(state, blip))


def meet_overwatch(state: State, enemies: list[str]) -> Play[None]:
    """Let overwatch and command points answer the enemies that have just been placed."""
    yield from triggers.greet_newcomers(state)
    for enemy in enemies:
        yield from overwatch.fire_on(state, enemy)
    yield from command.on_sighting(state, enemies)


def flip(state: State, name: str) -> list[str]:
    """Replace a blip with the enemies that its value buys. They take over its place in the enemy turn."""
    blip, value = state.blips[name], state.values.pop(name)
    state.reveals += 1
    state.emit(events.BlipFlipped(blip, value))
    units = _leader_and_escort(state) if value == LEADER else _buy(state, value)
    if value != LEADER:
        state.used_blips += (value,)
    full = taken(state, ENEMIES)
    room = [square for square in (blip.at, *around(state, blip.at, ENEMIES)) if square not in full]
    if blip.outside is not None or (value == LEADER and len(room) < len(units)):
        room = nearest_free(state, blip.at, ENEMIES)
    enemies = []
    for unit, square in zip(units, room, strict=False):
        enemies.append(state.new_id("e"))
        model = models.new_model(state.rulebook.content, enemies[-1], unit, ENEMIES, square)
        if value == LEADER and len(enemies) == 1:
            hits = state.rulebook.leader_hits
            model = model._replace(hits=hits, profile=model.profile._replace(hits=hits))
        models.bring_aboard(state, model._replace(blip=name))
    for unit in units[len(room) :]:
        if unit in state.reserves:
            state.reserves[unit] += 1
    if state.stage == "enemies":
        state.queue += tuple(enemies)
    elif name in state.queue:
        place = state.queue.index(name)
        state.queue = (*state.queue[:place], *enemies, *state.queue[place + 1 :])
    return enemies


def _leader_and_escort(state: State) -> list[str]:
    rulebook = state.rulebook
    return [rulebook.enemies.leader, *_buy(state, rulebook.scenario.setup.leader.escort.at(rulebook.players))]


def _buy(state: State, points: float) -> list[str]:
    enemy_list, units = state.rulebook.enemies, state.rulebook.content.units
    weights = {unit: special.weight for unit, special in enemy_list.specials.items()}
    weights[enemy_list.leader] = enemy_list.leader_weight
    bought: list[str] = []
    while True:
        offers = {unit: weight for unit, weight in weights.items() if weight and state.reserves.get(unit)}
        offers[enemy_list.common] = enemy_list.common_weight
        lots = [unit for unit, weight in offers.items() if units[unit].cost <= points for _ in range(weight)]
        if not lots:
            return bought
        bought.append(unit := state.chance("enemies").choice(lots))
        points -= units[unit].cost
        if unit in state.reserves:
            state.reserves[unit] -= 1
