"""What an enemy's attack would do, and what a command point could change about it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from derelict.core import Order, Question, range_between
from derelict.core.orders import Guard, Shoot, Use
from derelict.crawl import command, triggers, using
from derelict.crawl.combat import aiming
from derelict.crawl.combat.shooting import ready_arm
from derelict.crawl.combat.stakes import ComingAttack
from derelict.crawl.previews import attacks
from derelict.crawl.previews.routines import is_safe
from derelict.crawl.previews.walks import walk
from derelict.crawl.table import Model, View
from derelict.crawl.table.orders import Burst, Command, Melee, Move
from derelict.crawl.words.tokens import Discard
from derelict.script import THE_MODEL, Effect, Number
from derelict.script.effects import Heal, OnModels, Reload, Unjam
from derelict.script.knowledge import is_hidden
from derelict.script.previews import MOST_OFFERS, Explanation, Offer, percent


class Risk(NamedTuple):
    """The chances that an attack kills a marine, and that it hits him at all."""

    dies: Fraction
    hit: Fraction
    is_unsure: bool = False

    def __str__(self) -> str:
        parts = [f"Hurt {percent(self.hit)}"] * (self.hit != self.dies or not self.hit)
        parts += [f"Dies {percent(self.dies)}"] * bool(self.dies)
        return " · ".join(parts) + "?" * self.is_unsure


def risk_of(view: View, coming: ComingAttack) -> Risk | None:
    """The odds as they stand, before any Focus. An enemy's own action has none that can be counted."""
    if coming.action:
        return None
    enemy, victim = view.models[coming.enemy], view.models[coming.victim]
    order: Melee | Shoot | Burst = Melee(enemy.id, victim.id)
    if coming.weapon:
        if (index := ready_arm(enemy, coming.weapon)) is None:
            return None
        arm, is_near = enemy.arms[index], range_between(enemy.at, victim.at) <= aiming.RAPID_RANGE
        order = Shoot(enemy.id, victim.id, arm.weapon)
        if is_near and arm.shots != 1 and "rapid_fire" in view.weapon(arm).traits:
            order = Burst(enemy.id, victim.id, victim.id, arm.weapon)
    chances = attacks.attack(view, order).chances
    return Risk(chances.kill, chances.hit, bool(chances.unsure))


def explain(view: View, question: Question, coming: ComingAttack) -> Explanation:
    risk, victim = risk_of(view, coming), view.models[coming.victim]
    ranked = sorted(_responses(view, question, coming, risk), key=lambda one: one[0])
    offers = [offer for _, offer in ranked]
    if step := _step_away(view, question, coming):
        offers.insert(MOST_OFFERS - 1, step)
    prompt = f"{question.prompt}: {risk}" if risk else question.prompt
    if coming.action:
        prompt = f"{view.models[coming.enemy].name} is about to use {coming.action} on {victim.name}"
    return Explanation(prompt, tuple(offers[:MOST_OFFERS]))


def is_moot(view: View, question: Question, coming: ComingAttack) -> bool:
    """Whether all that is on offer can wait, or the attack cannot hurt and there is nothing to hit or use."""
    ways = [order for order in question.orders if isinstance(order, Command | Use)]
    if all(isinstance(order, Use) and can_wait(view, coming, order) for order in ways):
        return True
    risk = risk_of(view, coming)
    if risk is None or risk.hit or risk.is_unsure:
        return False
    bought = [order for model in _commandable(view, question) for order in command.menu(view, model.id)]
    return not any(isinstance(order, Melee | Shoot | Burst | Use) for order in (*question.orders, *bought))


def can_wait(view: View, coming: ComingAttack, use: Use) -> bool:
    """Whether a free action only heals a marine whom this attack cannot kill, or readies an idle weapon."""
    if isinstance(_only_effect(view, use), Unjam | Reload):
        model = view.models[use.model]
        return not (model.overwatch or view.squads[model.side].command)
    if _hits_healed(view, use) is None or (risk := risk_of(view, coming)) is None or risk.is_unsure:
        return False
    if use.model == coming.victim:
        return not risk.dies
    enemy, victim = view.models[coming.enemy], view.models[coming.victim]
    weapons = (view.weapon(arm) for arm in enemy.arms if arm.weapon == coming.weapon)
    caught = (at for one in weapons for at in aiming.caught_squares(view, one, enemy.at, victim.at))
    return view.models[use.model].at not in caught


def risk_if_healed(view: View, coming: ComingAttack, use: Use) -> Risk | None:
    """The odds that would be left, if a free action only heals the victim."""
    victim = view.models[coming.victim]
    if use.model != victim.id or (hits := _hits_healed(view, use)) is None:
        return None
    return risk_of(
        view.with_model(victim._replace(hits=min(victim.profile.hits, victim.hits + hits))), coming
    )


def _only_effect(view: View, use: Use) -> Effect | None:
    """What an action does to its user, if that is no secret, and is all that it does but use up an item."""
    owner = using.owner_of(view, use)
    first, *rest = owner.holder.actions[use.action].do
    is_on_user = isinstance(first, OnModels) and first.target == THE_MODEL
    is_all = all(isinstance(effect, Discard) for effect in rest)
    return (
        first if is_on_user and is_all and not is_hidden(view, f"{owner.path}.actions.{use.action}") else None
    )


def _hits_healed(view: View, use: Use) -> int | None:
    if not isinstance(heal := _only_effect(view, use), Heal):
        return None
    if heal.hits is None:
        return view.models[use.model].profile.hits
    return heal.hits.number if isinstance(heal.hits, Number) else None


def _commandable(view: View, question: Question) -> list[Model]:
    return [view.models[order.model] for order in question.orders if isinstance(order, Command)]


def _responses(
    view: View, question: Question, coming: ComingAttack, risk: Risk | None
) -> Iterator[tuple[tuple[Fraction, ...], Offer]]:
    """Each marine's best attack on the enemy, and the victim's guard, with what ranks them."""
    standing = risk or Risk(Fraction(1), Fraction(1))
    for model in _commandable(view, question):
        menu = command.menu(view, model.id)
        if found := _best_attack(view, menu, model, coming):
            lives, chances = 1 - found.chances.kill, found.chances
            is_unsure = standing.is_unsure or bool(chances.unsure) or _may_change(view, coming, chances)
            after = Risk(standing.dies * lives, standing.hit * lives, is_unsure)
            verb = "strikes" if isinstance(found.order, Melee) else "fires"
            costs = [f"Jam {percent(chances.jam)}"] * bool(chances.jam)
            costs += [f"Hit back {percent(chances.hurt)}"] * bool(chances.hurt)
            costs += [f"{found.name}, {found.shots_left} left"] * (found.shots_left is not None)
            kills = f"Kills it {percent(chances.kill)}" if chances.kill else f"Hits it {percent(chances.hit)}"
            detail = "\n".join([str(after)] * bool(risk) + [" · ".join([kills, *costs])])
            offer = Offer(f"{model.name} {verb}", detail, (Command(model.id), found.order), model.at)
            yield (after.dies + chances.hurt, after.hit, -found.worth), offer
        if risk and model.id == coming.victim and Guard(model.id) in menu:
            guarded = risk_of(view.with_model(model._replace(guard=model.guard + 1)), coming)
            if guarded and guarded < risk:
                detail = f"{guarded}\nOne more die"
                offer = Offer(f"{model.name} guards", detail, (Command(model.id), Guard(model.id)))
                yield (guarded.dies, guarded.hit), offer


def _best_attack(view: View, menu: list[Order], model: Model, coming: ComingAttack) -> attacks.Attack | None:
    """The victim's own blow is left out, since it is the same fight brought forward."""
    found = attacks.attacks_on(view, menu, view.models[coming.enemy].at, may_charge=False)
    for attack in found:
        is_own_blow = model.id == coming.victim and isinstance(attack.order, Melee)
        if attack.chances.hit and not (attack.warnings or attacks.is_split(attack.order) or is_own_blow):
            return attack
    return None


def _may_change(view: View, coming: ComingAttack, chances: attacks.Chances) -> bool:
    """Whether an enemy that is only wounded may then attack at other odds."""
    if chances.hit == chances.kill:
        return False
    enemy, now = view.models[coming.enemy], risk_of(view, coming)
    wounded = (view.with_model(enemy._replace(hits=hits)) for hits in range(1, enemy.hits))
    minds = any("model_hurt" in owner.holder.triggered for owner in triggers.owners_around(view, enemy))
    return minds or any(risk_of(one, coming) != now for one in wounded)


def _step_away(view: View, question: Question, coming: ComingAttack) -> Offer | None:
    victim, enemy = view.models[coming.victim], view.models[coming.enemy]
    if Command(victim.id) not in question.orders:
        return None
    steps = command.commanded_move(view, victim.id)
    enemies = [one for one in view.models.values() if one.side < 0]
    moves = [one for one in command.menu(view, victim.id) if isinstance(one, Move)]
    moves = [one for one in moves if is_safe(walk(view, one, steps))]

    def room(move: Move) -> int:
        return min(range_between(move.to, one.at) for one in enemies or [enemy])

    best = max(moves, key=room, default=None)
    if best is None or room(best) < 2:
        return None
    detail = "Avoids this attack\nIt may follow him"
    return Offer(f"{victim.name} dodges", detail, (Command(victim.id), best), best.to)
