"""Finds what is valid under the tactical rules, but can never happen or never be won."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from derelict.core import DIRECTIONS, walk_distances
from derelict.script.rules import BaseRuleHolder
from derelict.script.scope import Fault
from derelict.script.warnings import ANY_MODEL, MODEL_KINDS, BaseWarnings, Kinds
from derelict.tactical.definitions import plans
from derelict.tactical.definitions.content import Definitions
from derelict.tactical.definitions.forces import Unit
from derelict.tactical.definitions.missions import GENERATED_PLACE, Goal, Mission
from derelict.tactical.definitions.rules import RuleHolder
from derelict.tactical.words import goals
from derelict.tactical.words.hulk import Reinforce
from derelict.tactical.words.models import GiveObject


class Warnings(BaseWarnings):
    """Finds what does nothing in the definitions of the tactical rules."""

    target_kinds: ClassVar[Mapping[str, Kinds]] = {
        "assault_starts": ANY_MODEL,
        "model_killed": (),
        "blip_converts": ("blips",),
    }

    def __init__(self, content: Definitions) -> None:
        super().__init__(content.rule_holders())
        self.content = content

    def kinds_of_this(self, holder: BaseRuleHolder) -> Kinds:
        return MODEL_KINDS[holder.kind] if isinstance(holder, Unit) else ()

    def kinds_of_id(self, key: str) -> Kinds:
        unit = self.content.units.get(key)
        return [
            *(MODEL_KINDS[unit.kind] if unit else ()),
            *("tokens", "items") * (key in self.content.objects),
        ]

    def of_holder(self, holder: BaseRuleHolder, definition: BaseRuleHolder) -> Iterator[Fault]:
        yield from super().of_holder(holder, definition)
        if isinstance(holder, Unit) and holder.kind != "marine" and holder.actions:
            yield ("actions",), "only a marine takes actions, so these are never offered"
        for name, action in holder.actions.items() if isinstance(holder, RuleHolder) else ():
            if isinstance(holder, Unit) and action.costs.psi > max(holder.psi, default=0):
                yield ("actions", name, "costs"), "this is never offered: the unit has too few psi points"
        if isinstance(holder, Mission):
            walks = self._walks(holder)
            for key, wanted in (("goal", holder.goal), ("major_goal", holder.major_goal)):
                for number, goal in enumerate(wanted):
                    if why := self._cannot_be_met(goal, holder, walks):
                        yield (key, number), f"this goal can never be met: {why}"

    def _cannot_be_met(self, goal: Goal, mission: Mission, walks: list[set[str]]) -> str | None:
        units = [self.content.units[piece.unit] for piece in mission.pieces.values() if piece.unit]
        others = [one for one in self.holders if one is mission or not isinstance(one, Mission)]
        words = (part for holder in others for _, part in holder.parts)
        getting_out = sum(plans.EXIT in walk for walk in walks)
        reached = set().union(*walks)
        enemies = sum(unit.kind == "enemy" for unit in units)
        has_blips = (
            mission.blips.start
            or any(mission.blips.each_round)
            or any(one.blip is not None for one in mission.pieces.values())
        )
        has_blips = has_blips or any(isinstance(part, Reinforce) for _, part in mission.parts)
        match goal:
            case goals.GetOut() | goals.BringOut() if getting_out < goal.marines_needed():
                return f"{'too few marines' if getting_out else 'no marine'} can walk to an exit"
            case goals.BringOut() if not any(
                isinstance(one, GiveObject) and one.object == goal.object for one in words
            ):
                lying = [
                    piece.held_by or name
                    for name, piece in mission.pieces.items()
                    if piece.object == goal.object
                ]
                return None if reached & set(lying) else f"no '{goal.object}' lies where a marine can walk"
            case goals.Burn() if not any(
                self.content.weapons[arm].area == "flame" for one in units for arm in one.arms
            ):
                return "no marine has a weapon with `area: flame`"
            case goals.Burn() if cut_off := [name for name in goal.places if name not in reached]:
                return f"no marine can walk to '{cut_off[0]}'"
            case goals.Kill() if not has_blips and enemies < goal.enemies:
                return f"no blips come, and the map has {enemies} enemies"
            case goals.KillLeader() if not has_blips and all(
                one.unit != mission.leader for one in mission.pieces.values()
            ):
                return "the leader is not on the map, and no blips come"
            case goals.CounterReaches() if self.highest(goal.counter, others) < goal.number:
                return f"nothing in this mission raises the game's counter '{goal.counter}' that far"
        return None

    def _is_marine(self, piece: plans.Piece) -> bool:
        return bool(piece.unit and self.content.units[piece.unit].kind == "marine")

    def _walks(self, mission: Mission) -> list[set[str]]:
        """Returns for each marine the marks on all the squares that he could walk, climb or fall to."""
        marines = [name for name, piece in mission.pieces.items() if self._is_marine(piece)]
        if mission.generated:
            return [{plans.EXIT, GENERATED_PLACE, *mission.pieces} for _ in marines]
        floor = {square: mark for square, mark in mission.marks.items() if mark != plans.DUCT}
        ways = {plans.LADDER: (mission.pitch, -mission.pitch), plans.HOLE: (mission.pitch,)}
        neighbours = {
            square: [square + way for way in (*DIRECTIONS, *ways.get(mark, ())) if square + way in floor]
            for square, mark in floor.items()
        }
        starts = ([at for at in floor if floor[at] == name] for name in marines)
        return [{floor[square] for square in walk_distances(neighbours, start)} for start in starts]
