"""A piece's options: every action that it could take, with its cost in points."""

from collections.abc import Iterator

from derelict.core import DIRECTIONS, ENEMIES, Blip, interned, turned
from derelict.core.orders import Action, Guard, Leave, Overwatch, Shoot, Unjam
from derelict.tactical import command, using
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.table import Link, Model, View, orders, sight
from derelict.tactical.table.steps import BLIP_POINTS, LEAP, Obstacles, blip_cost, square_of, step_cost
from derelict.tactical.table.values import leaps

Priced = Iterator[tuple[Action, int]]
STANCE = 2
"""What overwatch or guard costs."""
_step, _turn, _shoot = interned(orders.Step), interned(orders.Turn), interned(Shoot)
_overwatch, _guard = interned(Overwatch), interned(Guard)


def affordable(view: View, piece: Model | Blip) -> list[Action]:
    points = command.points_for(view, piece)
    if not points and view.free_shot != piece.id:
        return list(_free(view, piece))
    return [order for order, cost in priced(view, piece) if cost <= points]


def cost_of(view: View, order: Action) -> int | None:
    """Returns an action's cost in points, or None if it is not possible at any price."""
    piece = view.models.get(order.model) or view.blips.get(order.model)
    if piece is None:
        return None
    if isinstance(piece, Blip) and isinstance(order, orders.Step):
        listed = _blip_steps(view, piece, order.to)
    elif (
        isinstance(piece, Model) and type(order) is orders.Step and (piece.is_marine or piece.side == ENEMIES)
    ):
        listed = _moves(view, piece, order.to)
    else:
        listed = priced(view, piece, moves=isinstance(order, orders.Step | orders.Turn | Leave))
    for one, cost in listed:
        if one == order:
            return cost
    return None


def priced(view: View, piece: Model | Blip, *, moves: bool = True) -> Priced:
    if isinstance(piece, Blip):
        yield from _blip_steps(view, piece) if moves else ()
        yield from _doors(view, piece.id, view.terrain.around[piece.at] if piece.outside is None else ())
    elif piece.is_marine or piece.side == ENEMIES:
        yield from _moves(view, piece) if moves else ()
        if view.is_aboard(piece):
            yield from _attacks(view, piece)
            yield from _doors_and_gifts(view, piece)
        if piece.is_marine:
            yield from _stances_and_reloads(view, piece)
            yield from _turrets(view, piece)
            yield from using.uses(view, piece, free=False)
    yield from ((order, 0) for order in _free(view, piece))


def _free(view: View, piece: Model | Blip) -> Iterator[Action]:
    if isinstance(piece, Blip):
        has_just_moved = view.rulebook.mechanics.blips_are_points and view.active == piece.id
        is_waiting = piece.outside is not None and view.enemy_turn
        if piece.actions == BLIP_POINTS or has_just_moved or is_waiting:
            yield orders.Convert(piece.id)
        return
    if view.enemy_turn == (piece.side == ENEMIES):
        yield from (orders.Drop(piece.id, thing.id) for thing in view.carried_by(piece.id))
    if piece.is_marine:
        yield from (use for use, _ in using.uses(view, piece, free=True))


def may_blip_enter(view: View, link: Link) -> bool:
    """Whether the rules for blips allow this step. What stops any piece is not checked here."""
    return not (
        (link.kind == "into_duct" and view.rulebook.mechanics.blips_are_points)
        or any(thing.at == link.to for thing in view.objects.values())
        or sight.is_beside_marine(view, link.to)
        or sight.watchers(view, link.to)
    )


def _blip_steps(view: View, blip: Blip, only_to: int | None = None) -> Priced:
    for link in Obstacles(view, blip).ways_from(square_of(blip)):
        if only_to in (None, link.to) and may_blip_enter(view, link):
            yield (orders.Climb if link.kind == "climb" else _step)(blip.id, link.to), blip_cost(link)


def _moves(view: View, model: Model, only_to: int | None = None) -> Priced:
    obstacles, name, facing = Obstacles(view, model), model.id, model.facing
    quarter_turns = (-turned(facing), turned(facing))
    for link in obstacles.links[model.at]:
        cost = step_cost(link, facing, model.is_marine) if only_to in (None, link.to) else None
        if cost is None or not obstacles.is_open(model.at, link):
            continue
        if link.kind == "leave":
            yield Leave(name, model.at), cost
        elif link.kind == "climb":
            yield orders.Climb(name, link.to), cost
        else:
            yield _step(name, link.to), cost
            for after in () if model.is_marine else quarter_turns:
                yield _step(name, link.to, after), min(cost, step_cost(link, after, False) or cost)
    if view.is_aboard(model):
        for way in quarter_turns if model.is_marine else (*quarter_turns, -facing):
            yield _turn(name, way), 1
        if model.leapt_in != view.turn and leaps(view, model) and _can_leap(obstacles, model):
            yield orders.Leap(name, model.at + 2 * facing), LEAP


def _can_leap(obstacles: Obstacles, model: Model) -> bool:
    return all(
        Link(origin + model.facing, model.facing, "step") in obstacles.ways_from(origin)
        for origin in (model.at, model.at + model.facing)
    )


def _attacks(view: View, model: Model) -> Priced:
    for target in fighters.opponents(view, model):
        yield orders.Assault(model.id, target.id), fighters.assault_cost(view, model, target)
    for arm in aiming.ready_arms(view, model):
        weapon = view.weapon(arm)
        cost = 0 if view.free_shot == model.id and "free_shot" in weapon.traits else weapon.cost
        for aimed_at in aiming.targets(view, model, weapon):
            yield _shoot(model.id, aimed_at, arm.weapon), cost


def _doors_and_gifts(view: View, model: Model) -> Priced:
    yield from _doors(view, model.id, sight.front_squares(view, model.at, model.facing))
    for thing in view.carried_by(model.id):
        for square in sight.ahead_of(view, model):
            friend = view.models.get(view.standing.get(square, ""))
            if friend and view.is_aboard(friend) and view.unit(friend).kind == view.unit(model).kind:
                yield orders.Give(model.id, friend.id, thing.id), 1


def _doors(view: View, name: str, squares: list[int] | tuple[int, ...]) -> Priced:
    for square in squares:
        door = view.barriers.get(square)
        if door is None or door.kind != "door":
            continue
        if not door.open and square not in view.flames:
            yield orders.Open(name, square), 1
        elif door.open and square not in view.standing and square not in view.blips_aboard():
            yield orders.Close(name, square), 1


def _stances_and_reloads(view: View, marine: Model) -> Priced:
    if not marine.overwatch and aiming.overwatch_arm(view, marine):
        yield _overwatch(marine.id), STANCE
    if not marine.guard:
        yield _guard(marine.id), STANCE
    if marine.jammed:
        yield Unjam(marine.id, marine.id), 1
    for arm in marine.arms:
        weapon = view.weapon(arm)
        if (reload := weapon.reload) and arm.shots != weapon.shots:
            has_one_left = reload.times is None or arm.reloads < reload.times
            if has_one_left and not (reload.when_empty and arm.shots):
                yield orders.Reload(marine.id, arm.weapon), reload.cost


def _turrets(view: View, marine: Model) -> Priced:
    if not view.objects and all(model.is_marine for model in view.crew()):
        return
    kinds, front = view.rulebook.content.objects, sight.front_squares(view, marine.at, marine.facing)
    for thing in view.carried_by(marine.id):
        for link in Obstacles(view, marine).ways_from(marine.at) if kinds[thing.kind].sets_up else ():
            if link.to in front:
                yield from ((orders.SetDown(marine.id, link.to, way, thing.id), 1) for way in DIRECTIONS)
    for square in front:
        turret = view.models.get(view.standing.get(square, ""))
        if turret and turret.side >= 0 and not turret.is_marine:
            if any(kind.sets_up == turret.unit for kind in kinds.values()):
                yield orders.Lift(marine.id, turret.id), 1
            if turret.jammed:
                yield Unjam(marine.id, turret.id), 1
            elif not turret.overwatch:
                yield orders.Reset(marine.id, turret.id), STANCE
