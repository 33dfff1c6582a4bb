"""What a blip does with its actions."""

from derelict.core import ENEMIES, Blip, Play
from derelict.core.events import BlipStepped
from derelict.crawl import moving, triggers
from derelict.crawl.combat import attack_rules, contest, fighters, hazards
from derelict.crawl.enemy import acting, attacks, blips
from derelict.crawl.enemy.routes import Routes
from derelict.crawl.table import Model, State, View
from derelict.crawl.table.values import ACTIONS

BLIP_MOVE = 6
BLIP_DICE = 3


def act(state: State, name: str) -> Play[None]:
    """Spend a blip's actions. If it flips on the way, its enemies inherit the steps and action left."""
    actions, steps = ACTIONS, None
    while actions and (blip := state.blips.get(name)):
        routes = Routes(state, marines_only=True)
        squares, barring = _plan(routes, blip)
        if isinstance(barring, Model):
            yield from blips.reveal(state, name)
            break
        actions -= 1
        if barring:
            yield from _attack_obstacle(state, name, barring)
        elif squares:
            steps = yield from _move(state, blip, squares)
    for enemy in _enemies_of(state, name):
        yield from acting.act(state, enemy, actions, steps)


def _enemies_of(view: View, blip: str) -> list[str]:
    return [model.id for model in view.models.values() if model.blip == blip]


def _plan(routes: Routes, blip: Blip) -> tuple[list[int], fighters.Victim | None]:
    """The squares of a blip's next move, or else the piece that is in its way."""
    view = routes.view
    if blip.outside is None:
        walk = routes.walk(blip.at, BLIP_MOVE)
        is_stuck = not walk.squares and walk.blocked_by is not None
        return walk.squares, attacks.barring_at(view, walk.blocked_by or 0) if is_stuck else None
    if routes.slope_from(blip.at) is None:
        return [], None
    wall = view.barriers.get(blip.outside)
    if barring := wall if wall and wall.kind == "dead_end" else attacks.barring_at(view, blip.at):
        return [], barring
    onward = routes.walk(blip.at, BLIP_MOVE - 1).squares
    return [blip.at, *onward] if onward or routes.is_free(blip.at) else [], None


def _attack_obstacle(state: State, name: str, barring: fighters.Victim) -> Play[None]:
    attacker = fighters.Attacker(name, "Blip", BLIP_DICE, ENEMIES)
    _, (result,) = yield from contest.contest(
        state, "melee", attacker, [fighters.in_melee(state, barring, None)]
    )
    yield from attack_rules.land(state, result, attacker, name)
    yield from blips.look(state)


def _move(state: State, blip: Blip, squares: list[int]) -> Play[int | None]:
    """Make one move. Gives the steps that were left when the blip flipped, if it did."""
    floor = state.hulk.floor
    if blip.outside is None and floor[blip.at] in state.fires:
        yield from blips.reveal(state, blip.id)
        for enemy in _enemies_of(state, blip.id):
            if enemy in state.models:
                yield from hazards.burn(state, enemy)
        return BLIP_MOVE
    origin = blip.at if blip.outside is None else None
    for walked, square in enumerate(squares, 1):
        state.emit(BlipStepped(Blip(blip.id, square), state.blips[blip.id].square))
        if _must_flip_on(state, origin, square):
            enemies = blips.flip(state, blip.id)
            for enemy in enemies:
                if enemy in state.models:
                    yield from moving.arrive(state, enemy, origin)
            yield from blips.meet_overwatch(state, enemies)
        else:
            yield from blips.look(state)
        if blip.id not in state.blips:
            return BLIP_MOVE - walked
        origin = square
    return None


def _must_flip_on(view: View, origin: int | None, square: int) -> bool:
    """Whether a step would set off fire or a rule, for which the blip must be flipped."""
    floor = view.hulk.floor
    enters = origin is None or floor[origin] != floor[square]
    if enters and (
        floor[square] in view.fires
        or any(one.piece for one in triggers.listeners(view, "model_enters", square))
    ):
        return True
    return any(
        at == square and token.switched_on and "model_steps_on" in one.triggered
        for at, token, one in view.face_up()
    )
