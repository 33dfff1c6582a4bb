"""The ways to attack a square, and their exact chances."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from derelict.core import Order, range_between
from derelict.core.orders import Shoot
from derelict.crawl.combat import aiming, fighters, risks
from derelict.crawl.combat.fighters import Attacker, Victim
from derelict.crawl.combat.odds import Odds, jams_by_hits, odds
from derelict.crawl.combat.shooting import ready_arm, square_of
from derelict.crawl.previews.attack_rules import Forecast
from derelict.crawl.previews.walks import walk
from derelict.crawl.table import Model, View
from derelict.crawl.table.orders import Burst, Melee, Move
from derelict.crawl.table.space import is_adjacent
from derelict.crawl.table.values import melee_of
from derelict.script import a

NEVER = Fraction(0)
JAM_COST = Fraction(1, 2)
WOUND_COST = Fraction(3, 2)
"""What a jam and a wound weigh against a kill, when the default attack is picked."""


class Chances(NamedTuple):
    """The dice of an attack, and its exact chances to hit, kill, jam and be hit back."""

    dice: int
    against: int
    hit: Fraction = NEVER
    kill: Fraction = NEVER
    jam: Fraction = NEVER
    hurt: Fraction = NEVER
    """The chance that the defender hits back."""
    unsure: tuple[str, ...] = ()
    """What has a rule that may change these in a way that cannot be counted."""


class Attack(NamedTuple):
    """One way for a model to attack a square, with its chances."""

    order: Melee | Shoot | Burst
    name: str
    victim: Victim | None
    """None for a flame or a blast at a square that holds no target."""
    chances: Chances
    caught: tuple[int, ...] = ()
    """The squares under a flame or a blast."""
    shots_left: int | None = None
    approach: Move | None = None
    """The move whose free melee this is."""
    warnings: tuple[str, ...] = ()
    """The ways in which it could hurt a marine."""

    @property
    def worth(self) -> Fraction:
        chances = self.chances
        return chances.kill + chances.hit / 4 - JAM_COST * chances.jam - WOUND_COST * chances.hurt


def victim_at(view: View, square: int) -> Victim | None:
    return next((victim for at, victim in aiming.targets(view) if at == square), None)


def attacks_on(view: View, orders: Sequence[Order], square: int, *, may_charge: bool = True) -> list[Attack]:
    """One model's ways to attack a square, the best first. Counted ammunition and split bursts come last."""
    aimed = (order for order in orders if isinstance(order, Melee | Shoot | Burst))
    direct = [order for order in aimed if square_of(view, order.target) == square]
    found = [attack(view, order) for order in direct]
    if may_charge and not any(isinstance(order, Melee) for order in direct):
        found += _charges(view, orders, square)
    return sorted(found, key=lambda one: (is_split(one.order), one.shots_left is not None, -one.worth))


def targets(view: View, orders: Iterable[Order]) -> list[int]:
    """The squares of all that these orders could attack, in reading order."""
    aimed = {square_of(view, one.target) for one in orders if isinstance(one, Melee | Shoot | Burst)}
    return sorted({at for at, _ in aiming.targets(view) if at in aimed})


def charge_targets(view: View, orders: Sequence[Order]) -> list[int]:
    """The squares of all that one model's moves could bring it next to."""
    return [at for at, _ in aiming.targets(view) if _charges(view, orders, at)]


def nearest_first(view: View, model: str | None, squares: Iterable[int]) -> list[int]:
    """Sort targets by range from a model, with enemies before doors and tokens."""
    origin = view.models[model].at if model in view.models and model else 0
    return sorted(squares, key=lambda at: (at not in view.standing, range_between(origin, at), at))


def attack(view: View, order: Melee | Shoot | Burst) -> Attack:
    model = view.models[order.model]
    if isinstance(order, Melee):
        victim = view.piece(order.target)
        assert isinstance(victim, Victim)
        return Attack(order, "Melee", victim, _melee(view, model, victim))
    return _shooting(view, model, order)


def is_split(order: Order) -> bool:
    """Whether an order is a burst at two targets."""
    return isinstance(order, Burst) and order.second != order.target


def _charges(view: View, orders: Sequence[Order], square: int) -> list[Attack]:
    victim = victim_at(view, square)
    moves = [order for order in orders if isinstance(order, Move)]
    if victim is None or not moves or not melee_of(view, model := view.models[moves[0].model]):
        return []
    ways = [walk(view, move) for move in moves if is_adjacent(view, move.to, square, model.side)]
    if not ways:
        return []
    best = min(ways, key=lambda way: (bool(way.hazards), bool(way.flips), len(way.path)))
    chances, approach = _melee(view, model, victim), Move(model.id, best.path[-1])
    return [Attack(Melee(model.id, victim.id), "Move and melee", victim, chances, approach=approach)]


def _melee(view: View, model: Model, victim: Victim) -> Chances:
    attacker, defender = fighters.melee_attacker(view, model), fighters.in_melee(view, victim, model)
    forecast = Forecast(view, "melee", attacker, defender)
    back = _odds(forecast).hits_back if defender.hits_back else {}
    hurt = sum((chance for hits, chance in back.items() if forecast.landed_back(hits)), NEVER)
    return _chances(forecast, _harm(forecast))._replace(hurt=hurt)


def _shooting(view: View, model: Model, order: Shoot | Burst) -> Attack:
    weapon, index = view.rulebook.content.weapons[order.weapon], ready_arm(model, order.weapon)
    square = square_of(view, order.target)
    assert index is not None and square is not None
    arm = model.arms[index]
    caught = aiming.caught_squares(view, weapon, model.at, square) if weapon.aims_at_squares else []
    aimed = view.piece(order.target) if isinstance(order.target, str) else None
    found = [aimed, *(victim_at(view, at) for at in (square, *caught))]
    victim = next((one for one in found if isinstance(one, Victim)), None)
    first = fighters.shooter(view, model, order.weapon, is_repeat=arm.fired_in == view.turn)
    second = fighters.shooter(view, model, order.weapon, is_repeat=True)
    if victim is None:
        chances = Chances(first.dice, 0)
    elif isinstance(order, Burst) and not is_split(order):
        chances = _burst(view, model, victim, first, second)
    else:
        defender = fighters.under_fire(view, victim, model.at, model, blast="blast" in weapon.traits)
        shot = Forecast(view, "shot", first, defender)
        chances = _chances(shot, _harm(shot))._replace(jam=_jam(shot))
    name = f"{weapon.name} burst" if isinstance(order, Burst) else weapon.name
    other = view.piece(str(order.second)) if isinstance(order, Burst) and is_split(order) else None
    if isinstance(other, Victim):
        later = _jam(_shot_of_burst(view, model, other, second))
        chances = chances._replace(jam=chances.jam + (1 - chances.jam) * later)
        name = f"One shot, then {a(view.name_of(other).lower())}"
    warnings = tuple(map(str, risks.of_order(view, order)))
    return Attack(order, name, victim, chances, tuple(caught), arm.shots, warnings=warnings)


def _shot_of_burst(view: View, model: Model, victim: Victim, attacker: Attacker) -> Forecast:
    defender = fighters.under_fire(view, victim, model.at, model, blast=False)
    return Forecast(view, "shot", attacker, defender, is_repeated=True)


def _burst(view: View, model: Model, victim: Victim, first: Attacker, second: Attacker) -> Chances:
    """The second shot is fired only if the target still stands and the first did not jam."""
    opening = _shot_of_burst(view, model, victim, first)
    jams, jam = _jams(opening), _jam(opening)
    total: dict[int, Fraction] = defaultdict(Fraction)
    for scored, chance in _odds(opening).hits.items():
        hits = opening.landed(scored)
        goes_on = NEVER if hits >= opening.defender.hits else chance - jams.get(scored, NEVER)
        total[hits] += chance - goes_on
        if goes_on:
            weakened = victim._replace(hits=victim.hits - hits)
            # Rules may read a model's new wounds.
            then = view.with_model(weakened) if hits and isinstance(weakened, Model) else view
            follow_up = _shot_of_burst(then, model, weakened, second)
            jam += goes_on * _jam(follow_up)
            for more, share in _harm(follow_up).items():
                total[hits + more] += goes_on * share
            opening.unsure |= follow_up.unsure
    return _chances(opening, total)._replace(jam=jam)


def _odds(forecast: Forecast) -> Odds:
    attacker, defender = forecast.attacker, forecast.defender
    return odds(attacker.dice, defender.dice, attacker.reroll, defender.reroll, attacker.may_jam)


def _jams(forecast: Forecast) -> dict[int, Fraction]:
    attacker, defender = forecast.attacker, forecast.defender
    if not attacker.may_jam:
        return {}
    return jams_by_hits(attacker.dice, defender.dice, attacker.reroll, defender.reroll)


def _jam(forecast: Forecast) -> Fraction:
    return sum(_jams(forecast).values(), NEVER)


def _harm(forecast: Forecast) -> dict[int, Fraction]:
    """The chance of each number of hits that land."""
    harm: dict[int, Fraction] = defaultdict(Fraction)
    for scored, chance in _odds(forecast).hits.items():
        harm[forecast.landed(scored)] += chance
    return harm


def _chances(forecast: Forecast, harm: dict[int, Fraction]) -> Chances:
    attacker, defender = forecast.attacker, forecast.defender
    kill = sum((chance for hits, chance in harm.items() if hits >= defender.hits), NEVER)
    return Chances(attacker.dice, defender.dice, 1 - harm.get(0, NEVER), kill, unsure=tuple(forecast.unsure))
