"""Shots, bursts, flames and blasts."""

from derelict.core import (
    PASS,
    Barrier,
    Dice,
    Order,
    Play,
    Question,
    QuestionKind,
    has_double,
    range_between,
)
from derelict.core.orders import Shoot
from derelict.crawl import models, tokens, triggers
from derelict.crawl.combat import aiming, attack_rules, contest, fighters, focus, wounds
from derelict.crawl.definitions.forces import Weapon
from derelict.crawl.definitions.rules import Trigger
from derelict.crawl.enemy import acting, blips
from derelict.crawl.table import Model, State, Token, View, events
from derelict.crawl.table.orders import Burst
from derelict.crawl.table.values import value_for


def square_of(view: View, mark: str | int) -> int | None:
    if isinstance(mark, int):
        return mark
    piece = view.piece(mark)
    return piece.at if piece else None


def ready_arm(model: Model, weapon: str) -> int | None:
    return next((index for index, arm in enumerate(model.arms) if arm.weapon == weapon and arm.ready), None)


def shoot(state: State, name: str, weapon_id: str, mark: str | int, *, overwatch: bool = False) -> Play[None]:
    model, weapon = state.models[name], state.rulebook.content.weapons[weapon_id]
    index = ready_arm(model, weapon_id)
    assert index is not None
    arm = model.arms[index]
    attacker = fighters.shooter(state, model, weapon_id, is_repeat=arm.fired_in == state.turn)
    if arm.shots == 1 and "used_up" in weapon.traits:
        state.emit(events.ModelChanged(model._replace(arms=model.arms[:index] + model.arms[index + 1 :])))
    else:
        fired = arm._replace(fired_in=state.turn, shots=arm.shots and arm.shots - 1)
        models.change_arm(state, model, index, fired)
    jams = weapon_id if attacker.may_jam else None
    yield from discharge(state, attacker, weapon, model.at, mark, jams, overwatch)


def discharge(
    state: State,
    attacker: fighters.Attacker,
    weapon: Weapon,
    origin: int,
    mark: str | int,
    jams: str | None = None,
    overwatch: bool = False,
) -> Play[None]:
    """Resolve one shot, whoever or whatever fired it. `jams` is the weapon that a double would jam."""
    target = square_of(state, mark)
    assert target is not None
    shooter = state.models.get(attacker.id or "")
    squares = aiming.caught_squares(state, weapon, origin, target)
    state.emit(
        events.Fired(attacker.id, weapon.traits, origin, target, tuple(squares), overwatch, weapon.sound)
    )
    waiting_ambushers = yield from _flip_caught(state, weapon, squares, attacker.side, shooter)
    victims = _victims(state, weapon, squares, attacker.side, mark)
    defenders = [
        fighters.under_fire(state, one, origin, shooter, blast="blast" in weapon.traits) for one in victims
    ]
    dice, results = yield from contest.contest(state, "shot", attacker, defenders)
    if jams and has_double(dice):
        _jam(state, attacker.id or "", jams)
    struck = [one for one in victims if isinstance(one, Token)]
    # A token that the shot can set off is still there to be set off, even if the shot destroys it.
    primed = {token.id: token for token in struck if _hears(state, token, "shot_enters", "shot_leaves")}
    for result in results:
        if result.defender not in primed:
            knocks_from = origin if "knockback" in weapon.traits else None
            yield from attack_rules.land(state, result, attacker, attacker.id, knocks_from)
    floor = state.hulk.floor
    if "persistent" in weapon.traits and target in floor:
        state.emit(events.Ignited(floor[target], attacker.side))
    for when, at in shot_triggers(state, origin, target, struck):
        yield from triggers.trigger(state, when, shooter, at=at, shot=dice)
    for result in results:
        if token := primed.get(result.defender):
            yield from wounds.wound_token(state, token, result.hits, attacker.side, attacker.id)
    yield from acting.spring_ambush(state, waiting_ambushers)
    yield from blips.look(state)


def shot_triggers(view: View, origin: int, target: int, struck: list[Token]) -> list[tuple[Trigger, int]]:
    """What a shot sets off, and where. It enters the sections of its target and of the tokens struck."""
    floor = view.hulk.floor
    entered = {floor[target]: target} if target in floor else {}
    for token in struck:
        if token.at is not None and _hears(view, token, "shot_enters"):
            hears_it_leave = floor[token.at] == floor[origin] and _hears(view, token, "shot_leaves")
            if not hears_it_leave:
                entered.setdefault(floor[token.at], token.at)
    found: list[tuple[Trigger, int]] = [("shot_enters", at) for at in entered.values()]
    return found if floor.get(target) == floor[origin] else [*found, ("shot_leaves", origin)]


def _hears(view: View, token: Token, *whens: Trigger) -> bool:
    return any(when in view.encounter(token).triggered for when in whens)


def _flip_caught(
    state: State, weapon: Weapon, squares: list[int], side: int, shooter: Model | None
) -> Play[list[str]]:
    """Flip what a flame or a blast reaches. Gives the ambushers, who act once they have been burnt."""
    if not weapon.aims_at_squares:
        return []
    waiting_ambushers: list[str] = []
    if "burn" in weapon.traits and side >= 0:
        outer, state.transient.waiting_ambushers = state.transient.waiting_ambushers, waiting_ambushers
        for token in [token for square in squares for token in state.tokens.values() if token.at == square]:
            yield from tokens.flip(state, token.id, side, shooter)
        state.transient.waiting_ambushers = outer
    for blip in [blip for blip in state.blips.values() if blip.outside is None and blip.at in squares]:
        blips.flip(state, blip.id)
    return waiting_ambushers


def _victims(
    state: State, weapon: Weapon, squares: list[int], side: int, mark: str | int
) -> list[fighters.Victim]:
    if not weapon.aims_at_squares:
        victim = state.piece(mark) if isinstance(mark, str) else None
        return [victim] if isinstance(victim, fighters.Victim) else []
    victims: list[fighters.Victim] = [model for model in state.models.values() if model.at in squares]
    victims += [one for at, one in aiming.targets(state) if at in squares and isinstance(one, Barrier)]
    victims += struck_tokens(state, weapon, squares, side)
    if side >= 0:
        # A flame may have just freed a survivor, and players never attack each other.
        victims = [one for one in victims if not (isinstance(one, Model) and one.is_marine)]
    return sorted(victims, key=lambda victim: victim.at or 0)


def struck_tokens(view: View, weapon: Weapon, squares: list[int], side: int) -> list[Token]:
    """The face-up tokens that must defend against a shot at some squares."""
    struck = [token for at, token, _ in view.bodies() if at in squares]
    if side >= 0 and "burn" in weapon.traits:
        struck += [token for at, token, _ in view.face_up() if at in squares and _can_burn(view, token)]
    return struck


def _can_burn(view: View, token: Token) -> bool:
    """A token with no body burns, unless the goal needs it or it is an opening, which is there for good."""
    encounter = view.encounter(token)
    is_needed = token.objective or token.encounter in view.rulebook.protected
    return not encounter.body and not is_needed and encounter.entry_point != "opening"


def _jam(state: State, name: str, weapon: str) -> None:
    if model := state.models.get(name):
        for index, arm in enumerate(model.arms):
            if arm.weapon == weapon and not arm.jammed:
                models.change_arm(state, model, index, arm._replace(jammed=True), events.Jammed)
                return


def second_shots(view: View, name: str, weapon_id: str) -> list[str | int]:
    """What rapid fire could still be aimed at, after a first shot."""
    model, weapon = view.models.get(name), view.rulebook.content.weapons[weapon_id]
    if model is None or ready_arm(model, weapon_id) is None:
        return []
    marks = aiming.Aim(view, model.side).marks(weapon, model.at)
    return [mark for mark, at in marks.items() if range_between(model.at, at) <= aiming.RAPID_RANGE]


def burst(state: State, order: Burst) -> Play[None]:
    """If the second target is gone by then, the player may pick another."""
    yield from shoot(state, order.model, order.weapon, order.target)
    marks = second_shots(state, order.model, order.weapon)
    if order.second in marks:
        yield from shoot(state, order.model, order.weapon, order.second)
    elif marks:
        model = state.models[order.model]
        orders: list[Order] = [Shoot(order.model, mark, order.weapon) for mark in marks]
        prompt = f"{model.name} may fire again"
        answer = yield Question(model.side, QuestionKind.SECOND_SHOT, prompt, [*orders, PASS], PASS, model.id)
        if isinstance(answer, Shoot):
            yield from shoot(state, order.model, order.weapon, answer.target)


def fire_at_will(
    state: State, name: str, weapon_id: str, victim: str, *, overwatch: bool = False
) -> Play[None]:
    """Shoot at a model, twice if rapid fire allows and it still stands."""
    weapon = state.rulebook.content.weapons[weapon_id]
    for is_second in (False, True) if "rapid_fire" in weapon.traits else (False,):
        model, target = state.models.get(name), state.models.get(victim)
        if model is None or target is None or ready_arm(model, weapon_id) is None:
            return
        near = range_between(model.at, target.at) <= aiming.RAPID_RANGE
        if is_second and not (near and aiming.Aim(state, model.side).can_hit(weapon, model.at, target.at)):
            return
        mark = target.at if weapon.aims_at_squares else victim
        yield from shoot(state, name, weapon_id, mark, overwatch=overwatch)


def unjam(state: State, name: str, owner: str) -> Play[None]:
    """One model rolls to clear a weapon: its own, or a friend's."""
    model = state.models[name]
    index, arm = next((index, arm) for index, arm in enumerate(state.models[owner].arms) if arm.jammed)
    weapon = state.weapon(arm)

    def shown(dice: Dice) -> events.Rolled:
        return events.Rolled("unjam", model.name, dice, model.side)

    dice = state.roll(weapon.dice)
    if has_double(dice) and ("reroll" in weapon.traits or value_for(state, model, "shot_rerolls")):
        dice = contest.rerolled(state, dice)
    dice = yield from focus.offer(state, name, dice, lambda dice: not has_double(dice), shown)
    state.emit(shown(dice))
    if not has_double(dice):
        models.change_arm(state, state.models[owner], index, arm._replace(jammed=False), events.Unjammed)
