"""The bot's analysis of the game at one question."""

from functools import cached_property
from typing import NamedTuple

from derelict.bots.tactical.distance_maps import FAR
from derelict.bots.tactical.odds_cache import OddsCache
from derelict.bots.tactical.tasks import Task, task_for
from derelict.tactical.table import Model, View
from derelict.tactical.table.steps import BLIP_POINTS, square_of
from derelict.tactical.table.values import points_of
from derelict.tactical.words.goals import KillLeader

# Everything is reckoned in the lives of plain marines.
KEY_MARINE, TURRET = 3.0, 0.3
KILL, KILL_IN_DEFENCE = 0.45, 0.2
"""An enemy that is left alive must be got past later, unless the marines need go nowhere."""
KILL_LEADER = 4.0
JAM_RESERVE = 2
"""Command points that are kept for the brood's turn, if it is near."""


class EnemyGroup(NamedTuple):
    """An enemy, or the enemies that a blip is likely to be."""

    id: str
    unit: str
    at: int
    points: int
    strength: float = 1


class Analysis:
    """What the bot works out about the game at one question. Each part is computed when first needed."""

    def __init__(self, view: View, chances: OddsCache) -> None:
        self.view, self.chances, self.maps = view, chances, chances.maps

    @cached_property
    def task(self) -> Task:
        return task_for(self.view, self.maps)

    @cached_property
    def threats(self) -> dict[str, EnemyGroup]:
        view, stack = self.view, self.view.rulebook.enemies.blips
        usual = sum(value * count for value, count in stack.items()) / sum(stack.values())
        found = [EnemyGroup(one.id, one.unit, one.at, points_of(view, one)) for one in view.enemies()]
        # A blip's models are placed around it, which gains them a step.
        found += [
            EnemyGroup(
                blip.id,
                view.rulebook.enemies.common,
                square_of(blip),
                BLIP_POINTS + (blip.outside is None),
                view.inspected.get(blip.id, usual),
            )
            for blip in view.blips.values()
        ]
        return {threat.id: threat for threat in found}

    def nearest_threat(self, square: int) -> int:
        steps = self.maps.steps_from
        return min((steps(one.at).get(square, FAR) for one in self.threats.values()), default=FAR)

    @cached_property
    def reserve(self) -> int:
        is_near = any(self.nearest_threat(marine.at) <= BLIP_POINTS + 1 for marine in self.view.marines())
        return JAM_RESERVE * is_near

    def worth(self, model: Model) -> float:
        if self.task.is_key(model) or model.id in self.task.posted:
            return KEY_MARINE
        return 1 if model.is_marine else TURRET

    def kill_worth(self, unit: str) -> float:
        """Scores killing one enemy of this unit, beyond the harm that it would do in its next turn."""
        mission = self.view.rulebook.scenario
        if unit == mission.leader and any(isinstance(goal, KillLeader) for goal in mission.goal):
            return KILL_LEADER
        kind = self.view.rulebook.content.units[unit]
        return (KILL_IN_DEFENCE if self.task.is_defence else KILL) * (kind.cost + bool(kind.arms))
