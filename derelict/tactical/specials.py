"""Picking the brood's special units before a mission."""

from collections import Counter

from derelict.core import ENEMIES, PASS, Choose, Play, Question, QuestionKind
from derelict.tactical.table import State


def pick(state: State) -> Play[None]:
    """Has the brood fill its pool from the enemy list, within the mission's budget, if it states one."""
    rulebook, left = state.rulebook, state.rulebook.scenario.specials_budget
    if left is None or not rulebook.mechanics.blips_are_points:
        return
    known, leader = rulebook.content.units, rulebook.scenario.leader
    listed = Counter({unit: count for unit, count in state.reserves.items() if unit != leader})
    state.reserves = {unit: count for unit, count in state.reserves.items() if unit == leader}
    while units := [unit for unit, count in listed.items() if count and known[unit].cost <= left]:
        choices = [Choose(unit, f"{known[unit].name}, for {known[unit].cost:g}") for unit in units]
        prompt = f"Pick a special unit for your pool: {left:g} to spend"
        order = yield Question(ENEMIES, QuestionKind.SPECIALS, prompt, [*choices, PASS])
        if not isinstance(order, Choose):
            return
        unit = units[choices.index(order)]
        listed[unit] -= 1
        left -= known[unit].cost
        state.reserves[unit] = state.reserves.get(unit, 0) + 1
