"""Overwatch fire, in the enemy turn and in an ambush."""

from derelict.core import PASS, Play, Question, QuestionKind, range_between
from derelict.core.events import ModelChanged
from derelict.core.orders import HOLD, Shoot
from derelict.core.sight import is_clear
from derelict.crawl.combat import aiming, focus, shooting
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


def fire_on(state: State, enemy: str) -> Play[None]:
    """Each marine on overwatch who sees the enemy spends one marker on it, the nearest first."""
    for name in _covering(state, enemy):
        model, target = state.models.get(name), state.models.get(enemy)
        if not (model and target and model.overwatch):
            continue
        if weapon := (yield from _pick_weapon(state, model, target)):
            state.emit(ModelChanged(model._replace(overwatch=model.overwatch - 1)))
            yield from shooting.fire_at_will(state, name, weapon, enemy, overwatch=True)


def _pick_weapon(state: State, model: Model, target: Model) -> Play[str | None]:
    """His first weapon that can take the shot. Counted ammunition is spent only if the player says so."""
    aim = aiming.Aim(state, model.side)
    for weapon_id in weapons_for_overwatch(state, model):
        weapon = state.rulebook.content.weapons[weapon_id]
        if not aim.can_hit(weapon, model.at, target.at):
            continue
        if weapon.shots is None:
            return weapon_id
        if state.squads[model.side].holding != state.turn:
            shot = Shoot(model.id, target.at if weapon.aims_at_squares else target.id, weapon_id)
            prompt = f"{model.name} is on overwatch. Fire the {weapon.name.lower()}?"
            answer = yield Question(
                model.side, QuestionKind.AMMUNITION, prompt, [shot, PASS, HOLD], PASS, model.id
            )
            if answer == shot:
                return weapon_id
            if answer == HOLD:
                focus.hold(state, model.side)
    return None
