"""What an enemy beside a marine would do to him, and what command points could change about it."""

from collections.abc import Iterator
from fractions import Fraction

from derelict.core import DIRECTIONS, Order, Question, QuestionKind, range_between
from derelict.core.orders import Action, Guard, Shoot
from derelict.script import counted
from derelict.script.previews import MOST_OFFERS, Explanation, Offer, percent
from derelict.script.prose import all_of
from derelict.tactical import options
from derelict.tactical.combat import fighters
from derelict.tactical.previews import odds, plans
from derelict.tactical.table import Model, View
from derelict.tactical.table.orders import Turn


def threatened(view: View, question: Question) -> Model | None:
    """The marine whom the enemy of a question could assault, if need be after a turn on the spot."""
    enemy = view.models.get(question.model or "")
    if question.kind != QuestionKind.ATTACKED or enemy is None:
        return None
    poses = (enemy._replace(facing=way) for way in (enemy.facing, *DIRECTIONS))
    found = (one for pose in poses for one in fighters.opponents(view, pose))
    return next((one for one in found if isinstance(one, Model) and one.is_marine), None)


def explain(view: View, question: Question) -> Explanation:
    if (marine := threatened(view, question)) is None:
        return Explanation(_why_asked(view, question))
    enemy = view.models[question.model or ""]
    risk = _risk(view, enemy, marine)
    best: dict[str, tuple[Fraction, Offer]] = {}
    for after, offer in sorted(_counters(view, question, enemy, marine), key=lambda one: one[0]):
        if after < risk:
            best.setdefault(offer.label, (after, offer))
    offers = tuple(offer for _, offer in best.values())[:MOST_OFFERS]
    return Explanation(f"{enemy.name} can assault {marine.name}: {_words(marine, risk)} each time", offers)


def _why_asked(view: View, question: Question) -> str:
    """The prompt, after what has made the moment urgent although nobody can be assaulted yet."""
    if question.kind != QuestionKind.ATTACKED:
        return question.prompt
    enemy, offer = view.models.get(question.model or ""), question.prompt.rpartition(". ")[2]
    if enemy and (near := [one.name for one in view.marines() if range_between(one.at, enemy.at) <= 1]):
        return f"{enemy.name} is next to {near[0]}. {offer}"
    jammed = [one.name for one in view.marines() if one.jammed]
    return f"{all_of(jammed)} jammed. {offer}" if jammed else question.prompt


def _risk(view: View, enemy: Model, marine: Model) -> Fraction:
    poses = (enemy._replace(facing=way) for way in (enemy.facing, *DIRECTIONS))
    facing = next(
        (pose for pose in poses if any(one.id == marine.id for one in fighters.opponents(view, pose))), enemy
    )
    return odds.assault_chances(view, facing, marine).wins


def _words(marine: Model, risk: Fraction) -> str:
    return f"{'Dies' if marine.hits == 1 else 'Wounded'} {percent(risk)}"


def _counters(
    view: View, question: Question, enemy: Model, marine: Model
) -> Iterator[tuple[Fraction, Offer]]:
    """Each action that would change the odds, with the odds that it would leave."""
    risk = _risk(view, enemy, marine)
    prices: dict[Order, int] = {
        order: cost for one in view.marines(question.player) for order, cost in options.priced(view, one)
    }
    for order in (one for one in question.orders if isinstance(one, Action) and one in prices):
        actor, price = view.models[order.model], counted(prices[order], "point")
        if isinstance(order, Shoot) and (strike := plans.strike(view, order)):
            wounds = next((chance for one, chance in strike.chances if one.id == enemy.id), Fraction(0))
            if strike.friends or strike.may_burst or not (enemy.hits == 1 or strike.destroys):
                continue
            verb, after, note = "fires", risk * (1 - wounds), f"Kills it {percent(wounds)} · {price}"
            note += f" · {strike.name}, {strike.shots_left} left" * (strike.shots_left is not None)
        elif isinstance(order, Guard) and actor.id == marine.id:
            verb, after, note = "guards", _risk(view, enemy, marine._replace(guard=True)), price
        elif isinstance(order, Turn) and actor.id == marine.id:
            turned = marine._replace(facing=order.facing, guard=False)
            verb, after, note = "faces it", _risk(view, enemy, turned), price
        else:
            continue
        yield after, Offer(f"{actor.name} {verb}", f"{_words(marine, after)}\n{note}", (order,), actor.at)
