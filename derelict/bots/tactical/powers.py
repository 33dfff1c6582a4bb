"""Decides when and where a psion uses a power. Powers are known by their effects, so a mod's work too."""

from collections.abc import Iterable

from derelict.bots.tactical.analysis import Analysis
from derelict.bots.tactical.danger import DangerEstimate
from derelict.core.orders import Use
from derelict.script.effects import Gain
from derelict.tactical import using
from derelict.tactical.previews import odds
from derelict.tactical.table import Model
from derelict.tactical.words.powers import Storm, Ward

PSI_POINT, LAST_PSI_POINT = 0.15, 0.35
KEPT_FOR_ASSAULTS = 6
COMMAND_POINT = 0.17
WORTH_DOING_FIRST = 0.25


def best_power(analysis: Analysis, marines: list[Model], *, is_early: bool) -> Use | None:
    """Early in the turn only a storm is used, to clear the way."""
    view, best, most = analysis.view, None, WORTH_DOING_FIRST * is_early
    for marine in marines:
        if not marine.psi or not analysis.reserve or using.has_used_power(view):
            continue
        actions, danger = using.actions_of(view, marine), DangerEstimate(analysis)
        for use, points in using.uses(view, marine):
            action = actions[use.action][1]
            effect, gain = action.do[0], 0.0
            if points or not action.costs.psi:
                continue
            if isinstance(effect, Storm):
                gain = max(storm_values(analysis, danger, marine, effect).values(), default=0)
            elif isinstance(effect, Ward) and not is_early:
                squares = [at for at in danger.approaches if effect.is_open(view, marine.at, at)]
                gain = max(barrier_values(danger, squares).values(), default=0)
            elif isinstance(effect, Gain) and not is_early and view.command < analysis.reserve:
                gain = COMMAND_POINT
            is_short = marine.psi - action.costs.psi < KEPT_FOR_ASSAULTS
            gain -= action.costs.psi * (LAST_PSI_POINT if is_short else PSI_POINT)
            if gain > most:
                best, most = use, gain
    return best


def storm_values(
    analysis: Analysis, danger: DangerEstimate, psion: Model, storm: Storm
) -> dict[str | int, float]:
    values, now = {}, danger.loss()
    for aim, caught in storm.aims(analysis.view, psion.at).items():
        chance = float(odds.at_least(1, 1, storm.one_on if isinstance(aim, str) else storm.section_on))
        threats = [analysis.threats[piece.id] for piece in caught]
        kills = {threat.id: chance * threat.strength for threat in threats}
        kill_worth = sum(kills[threat.id] * analysis.kill_worth(threat.unit) for threat in threats)
        values[aim] = kill_worth + now - danger.loss(kills=kills)
    return values


def barrier_values(danger: DangerEstimate, squares: Iterable[int]) -> dict[int, float]:
    now = danger.loss()
    return {square: now - danger.loss(shut=frozenset([square])) for square in sorted(squares)}
