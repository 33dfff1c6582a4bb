"""Overwatch fire, in the enemy turn and in an ambush."""

from collections.abc import Iterable

from derelict.core import PASS, Play, Question, QuestionKind, range_between
from derelict.core.events import CounterSet, ModelChanged
from derelict.core.orders import HOLD, Shoot
from derelict.core.sight import is_clear
from derelict.crawl.combat import aiming, focus, risks, shooting
from derelict.crawl.enemy import behaviour
from derelict.crawl.table import Model, State, View
from derelict.crawl.table.space import is_lit, sight_blockers


def weapons_for_overwatch(view: View, model: Model) -> list[str]:
    return [arm.weapon for arm in model.arms if arm.ready and "thrown" not in view.weapon(arm).traits]


def _covering(state: State, enemy: str) -> list[str]:
    """The marines on overwatch who see an enemy, the nearest first."""
    posts = state.roster().prey().posts if state.under_attack and enemy in state.models else None
    if not posts or (at := state.models[enemy].at) not in state.hulk.in_view_of(posts):
        return []
    waiting, floor, blockers = state.roster().prey().on_overwatch, state.hulk.floor, sight_blockers(state)
    seeing = [model for model in waiting if is_clear(model.at, at, floor, blockers)]
    if not seeing or not is_lit(state, at):
        return []
    seeing.sort(key=lambda model: (range_between(model.at, at), model.at))
    return [model.id for model in seeing]


def markers_on(state: State, enemy: str) -> dict[str, int]:
    """The overwatch markers of each marine who could fire at an enemy now."""
    covering = [state.models[name] for name in _covering(state, enemy)]
    return {one.id: one.overwatch for one in covering if _able_weapons(state, one, state.models[enemy])}


def fire_on(state: State, enemy: str, *, is_attacking: bool = False) -> Play[None]:
    """Each marine on overwatch who sees the enemy spends one marker on it, the nearest first."""
    return _fire(state, _covering(state, enemy), enemy, is_attacking)


def catch_up(state: State, enemy: str, before: dict[str, int]) -> Play[None]:
    """Whoever has gained a marker, or the means to use one, since `markers_on` gave `before`, now fires."""
    gained = [name for name, markers in markers_on(state, enemy).items() if markers > before.get(name, 0)]
    return _fire(state, gained, enemy, True)


def _fire(state: State, marines: Iterable[str], enemy: str, is_urgent: bool) -> Play[None]:
    for name in marines:
        model, target = state.models.get(name), state.models.get(enemy)
        if not (model and target and model.overwatch):
            continue
        if not is_urgent and (yield from _holds_fire(state, model, target)):
            continue
        if weapon := (yield from _pick_weapon(state, model, target)):
            state.emit(ModelChanged(model._replace(overwatch=model.overwatch - 1)))
            yield from shooting.fire_at_will(state, name, weapon, enemy, overwatch=True)


def _holds_fire(state: State, model: Model, target: Model) -> Play[bool]:
    """A squad is asked once a turn whether to spend overwatch on an enemy that is there to draw it."""
    if not behaviour.in_force(state, target).draws_fire or not (able := _able_weapons(state, model, target)):
        return False
    asked, spared = (f"{target.id}.{what} by {model.side}" for what in ("weighed", "spared"))
    if state.counters.get(asked) != state.turn + 1 and focus.is_willing(state, model.side):
        weapon = state.rulebook.content.weapons[able[0]]
        shot = Shoot(model.id, target.at if weapon.aims_at_squares else target.id, able[0])
        prompt = f"The {target.name.lower()} is drawing your fire. Spend overwatch on it?"
        answer = yield Question(model.side, QuestionKind.OVERWATCH, prompt, [shot, PASS], PASS, model.id)
        state.emit(CounterSet(asked, state.turn + 1))
        state.emit(CounterSet(spared, 0 if answer == shot else state.turn + 1))
    return state.counters.get(spared) == state.turn + 1


def _able_weapons(view: View, model: Model, target: Model) -> list[str]:
    aim, weapons = aiming.Aim(view, model.side), view.rulebook.content.weapons
    return [
        one for one in weapons_for_overwatch(view, model) if aim.can_hit(weapons[one], model.at, target.at)
    ]


def _pick_weapon(state: State, model: Model, target: Model) -> Play[str | None]:
    """His first weapon that can take the shot. The player is asked about a counted or a risky one."""
    for weapon_id in _able_weapons(state, model, target):
        weapon = state.rulebook.content.weapons[weapon_id]
        dangers = risks.of_shot(state, model, weapon, target.at)
        if weapon.shots is None and not dangers:
            return weapon_id
        if state.squads[model.side].holding != state.turn:
            shot = Shoot(model.id, target.at if weapon.aims_at_squares else target.id, weapon_id)
            kind = QuestionKind.OVERWATCH if weapon.shots is None else QuestionKind.AMMUNITION
            asked = f"{model.name} is on overwatch. Fire the {weapon.name.lower()}?"
            prompt = " ".join([asked, *(f"{risk.in_brief()}." for risk in dangers)])
            answer = yield Question(model.side, kind, prompt, [shot, PASS, HOLD], PASS, model.id)
            if answer == shot:
                return weapon_id
            if answer == HOLD:
                focus.hold(state, model.side)
    return None
