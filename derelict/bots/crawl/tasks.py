"""Turns what the scenario's goal still asks for into tasks for the marines."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from derelict.bots.crawl import rule_scan
from derelict.bots.crawl.distance_maps import DistanceMaps
from derelict.core import ENEMIES, End
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.scenarios import Goal
from derelict.crawl.enemy.entry_points import nests, weak_walls
from derelict.crawl.table import Model, Token, View
from derelict.crawl.table.space import around
from derelict.crawl.tile_advice import sleepers_needed
from derelict.crawl.words import goals
from derelict.crawl.words.hulk import OpenExit
from derelict.crawl.words.items import Take
from derelict.crawl.words.models import Leave
from derelict.crawl.words.objectives import CompleteObjective
from derelict.script import CountUp, SetCounter

PATIENCE = 30
"""From this round on, the squads stop waiting, and stop for nothing that the goal does not need."""
GIVING_UP = 70
"""From this round on, the squads only make for the way out."""
URGENT = -30
NEARBY = -8
UNSURE = 8
HITS_TO_LEAVE, HITS_A_STEP, MOST_STEPS = 2.5, 2, 3
"""The hits that a squad needs to get out, and for each of the next few steps of the goal before that."""


class Task(NamedTuple):
    """One thing for a party of marines to go and do, such as using a token or opening a connection."""

    kind: Literal["use", "enter", "destroy", "open", "leave", "hold"]
    squares: frozenset[int]
    """The squares from which it can be done. They may lie where no tile is yet."""
    piece: str | None = None
    delay: float = 0
    """The steps that it is taken to cost on top of the walk."""
    item: str | None = None
    """What a marine must carry to do it."""


class MissionTasks:
    """Works out the tasks that the scenario's goal still needs, and the marines and items that matter."""

    def __init__(self, view: View, maps: DistanceMaps, way_back: frozenset[int]) -> None:
        self.view = view
        self.maps = maps
        self.way_back = way_back
        self.unmet = [goal for goal in view.rulebook.scenario.goal if not goal.progress(view).met]

    @cached_property
    def work(self) -> list[Task]:
        """The tasks that must be done before anyone leaves."""
        if self.view.round >= GIVING_UP or self.deadline or self.is_withdrawing:
            return []
        return [task for goal in self.unmet for task in self._tasks_for(goal)] + self._thieves()

    @cached_property
    def is_withdrawing(self) -> bool:
        """Whether there is a way back, and too few marines are left for what the goal still takes."""
        if not self.way_back:
            return False
        view, steps = self.view, 0
        marines = view.marines()
        for goal in self.unmet:
            _, done, needed = goal.progress(view)
            if isinstance(goal, goals.MarinesOut) and done + len(marines) < needed:
                return True
            steps += (
                0 if goal.only_needs_leaving(view) or isinstance(goal, goals.MarinesOut) else needed - done
            )
        squads = len({one.side for one in marines})
        enough = HITS_TO_LEAVE * squads + HITS_A_STEP * min(steps, MOST_STEPS * squads)
        return steps > 0 and sum(one.hits for one in marines) < enough

    @cached_property
    def deadline(self) -> int:
        """The rounds left to get off the hulk, or 0."""
        view = self.view
        names = [name for name, counter in view.rulebook.counters.items() if counter.deadline]
        return min(filter(None, (view.counters.get(f"the_game.{name}") for name in names)), default=0)

    @cached_property
    def is_race(self) -> bool:
        """Whether the squads are withdrawing, or a deadline has started or may start at any moment."""
        has_deadline = any(counter.deadline for counter in self.view.rulebook.counters.values())
        return self.is_withdrawing or (has_deadline and not self.work)

    @cached_property
    def needs_exit(self) -> bool:
        """Whether the goal counts only the marines who leave by an exit."""
        asked = any(isinstance(goal, goals.MarinesOut) and goal.by_exit for goal in self.unmet)
        return asked and not self.is_withdrawing

    @cached_property
    def needs_kills(self) -> bool:
        return any(isinstance(goal, goals.KillLeader | goals.NoEnemyLeft) for goal in self.unmet)

    @cached_property
    def needs_one_out(self) -> bool:
        return any(isinstance(goal, goals.MarinesOut) and goal.marines == "one" for goal in self.unmet)

    @cached_property
    def ways_out(self) -> list[Task]:
        view = self.view
        found = [Task("leave", frozenset([end.square])) for end in view.exits]
        found += [Task("leave", frozenset([one.at])) for one in view.markers if one.kind == "exit"]
        if self.needs_exit and not view.rulebook.scenario.setup.exits:
            # Where a scenario has no exits of its own, its objectives are the way out.
            found += [task._replace(delay=self._exit_delay()) for task in self._objectives(None)]
        if not self.needs_exit or view.round >= GIVING_UP:
            found += [
                Task("use", self._reach(at, action.reach), token.id)
                for at, token, encounter in view.face_up()
                for action in encounter.actions.values()
                if any(isinstance(effect, Leave) for effect in action.do)
            ]
        if self.is_withdrawing:
            entries = {view.hulk.section_at(at).squares for at in self.way_back}
            found += [Task("use", frozenset(squares)) for squares in sorted(entries)]
        sleepers = [one for one in view.marines() if one.asleep and one.at in view.hulk.floor]
        return found + [self._wake(model) for model in sleepers]

    @cached_property
    def needed_items(self) -> frozenset[str]:
        """The encounters that the goal needs someone to hold."""
        wanted = [goal.encounter for goal in self.unmet if isinstance(goal, goals.BringOut)]
        tools = [goal.using for goal in self.unmet if isinstance(goal, goals.CompleteObjectives)]
        return frozenset([*wanted, *filter(None, tools)])

    @cached_property
    def key_marines(self) -> list[Model]:
        """The marines whom the goal cannot do without, unless it has been given up."""
        if self.is_withdrawing:
            return []
        view = self.view
        bearers = [token.holder for token in self._held if token.encounter in self.needed_items]
        bearers += self._cargo_holders
        return [one for one in view.marines() if one.id in bearers or one.encounter in self.needed_items]

    @cached_property
    def traps(self) -> frozenset[int]:
        """The squares of the sections in which something attacks whoever enters."""
        view = self.view
        lying = [(at, encounter) for at, _, encounter in view.face_up()]
        encounters = view.rulebook.content.encounters
        lying += [(one.at, encounters[one.encounter]) for one in view.crew() if one.encounter]
        armed = [at for at, encounter in lying if rule_scan.is_trap(encounter)]
        return frozenset([square for at in armed for square in view.hulk.section_at(at).squares])

    @cached_property
    def alarms(self) -> frozenset[int]:
        """The squares of the sections in which an objective raises the threat as soon as a marine enters."""
        view = self.view
        loud = [at for at, token, one in view.face_up() if token.objective and rule_scan.is_alarm(one)]
        return frozenset([square for at in loud for square in view.hulk.section_at(at).squares])

    @cached_property
    def _held(self) -> list[Token]:
        return [token for token in self.view.tokens.values() if token.holder]

    @cached_property
    def _cargo_holders(self) -> list[str | None]:
        return [token.holder for token in self._held if rule_scan.is_cargo(self.view.encounter(token))]

    def has_cargo(self, model: Model) -> bool:
        return model.id in self._cargo_holders

    def carries(self, model: Model, item: str) -> bool:
        holders = (model.id, self.view.squads[model.side].id)
        return any(one.encounter == item and one.holder in holders for one in self._held)

    def search(self, delay: float = 0) -> list[Task]:
        """Returns a task for each token that is still to be flipped, and for each connection."""
        view = self.view
        hidden = [one for one in view.tokens.values() if one.encounter is None or one.waiting]
        found = [Task("enter", self._reach(one.at, "section"), None, delay) for one in hidden if one.at]
        return found + self._connections(delay + 4)

    def hunt(self) -> list[Task]:
        view = self.view
        enemies = [one for one in view.models.values() if one.side == ENEMIES]
        found = [Task("destroy", frozenset([one.at]), one.id) for one in enemies]
        return found + [Task("enter", frozenset([blip.at])) for blip in view.blips.values()]

    def _thieves(self) -> list[Task]:
        """Returns a task for each enemy that holds what the goal needs."""
        needed = [one for one in self._held if one.objective or one.encounter in self.needed_items]
        holders = filter(None, [self.view.models.get(one.holder or "") for one in needed])
        return [
            Task("destroy", frozenset([one.at]), one.id, URGENT) for one in holders if one.side == ENEMIES
        ]

    def _exit_delay(self) -> float:
        """Returns the steps to add to an objective because it may not open an exit."""
        view = self.view
        mark = view.rulebook.content.encounters.get(view.rulebook.scenario.setup.objectives.encounter or "")
        is_sure = mark and any(isinstance(one, OpenExit) for rule in mark.rules.values() for one in rule.do)
        return UNSURE * (1 if is_sure else view.objectives - view.objectives_done)

    def _tasks_for(self, goal: Goal) -> list[Task]:
        view = self.view
        match goal:
            case goals.MarinesOut():
                return [self._wake(model) for model in sleepers_needed(view)]
            case goals.CompleteObjectives(by_destroying=str(encounter)):
                targets = [self._destroy(at, token, URGENT) for at, token in self._lying(encounter)]
                return targets + self.search()
            case goals.CompleteObjectives():
                return self._complete(goal)
            case goals.BringOut():
                return self._collect(goal)
            case goals.NoEntryPoints():
                squares = [end.square for end in nests(view)]
                found = [self._destroy(at, token, NEARBY) for at, token, _ in view.bodies() if at in squares]
                return found + self._connections(0)
            case goals.KillLeader() | goals.NoEnemyLeft():
                return self._wait()
        # Of any other goal, all that is known is that something aboard advances it.
        return [*self._objectives(None), *self._counted(), *self.search(10)] or self._wait()

    def _complete(self, goal: goals.CompleteObjectives) -> list[Task]:
        view = self.view
        found = list(self._objectives(goal.using))
        if goal.using:
            found += [self._visit(at, token, NEARBY) for at, token in self._lying(goal.using)]
        held = [view.encounter(one) for one in view.tokens.values() if one.objective and one.holder]
        return found or ([] if all(map(rule_scan.is_cargo, held)) else self._wait())

    def _collect(self, goal: goals.BringOut) -> list[Task]:
        view = self.view
        if view.rulebook.content.encounters[goal.encounter].becomes and view.objectives:
            return list(self._objectives(None))
        living = {model.side for model in (*view.marines(), *view.departed)}
        held = sum(
            token.encounter == goal.encounter and view.seat_of(token.holder) in living
            for token in view.tokens.values()
            if token.holder
        )
        held += sum(model.encounter == goal.encounter for model in (*view.marines(), *view.departed))
        if held >= goal.progress(view).needed:
            return []
        lying = [self._visit(at, token, 2 * NEARBY) for at, token in self._lying(goal.encounter)]
        return lying + self.search() or self._wait()

    def _wait(self) -> list[Task]:
        """Returns the tasks for a goal that lacks only what will come by itself."""
        if self.view.round >= PATIENCE and (hunted := self.hunt()):
            return hunted
        return [Task("hold", frozenset())]

    def _objectives(self, item: str | None) -> Iterator[Task]:
        for marker in self.view.markers:
            if marker.kind == "objective":
                yield Task("enter", frozenset([marker.at]))
        for at, token, encounter in self.view.face_up():
            if token.objective and (encounter.actions or encounter.body or _is_entered(encounter)):
                yield self._visit(at, token, NEARBY)._replace(item=item)

    def _counted(self) -> Iterator[Task]:
        for at, token, encounter in self.view.face_up():
            if any(
                rule_scan.may(one.do, encounter, CountUp, SetCounter) for one in encounter.actions.values()
            ):
                yield self._visit(at, token, 0)

    def _visit(self, at: int, token: Token, delay: float) -> Task:
        encounter = self.view.encounter(token)
        actions = list(encounter.actions.values())
        useful = [one for one in actions if rule_scan.may(one.do, encounter, CompleteObjective, Take)]
        if encounter.body and not useful:
            return self._destroy(at, token, delay)
        if useful or (actions and not _is_entered(encounter)):
            return Task("use", self._reach(at, (useful or actions)[0].reach), token.id, delay)
        return Task("enter", self._reach(at, "section"), token.id, delay)

    def _wake(self, sleeper: Model) -> Task:
        is_laid = sleeper.at in self.view.hulk.floor
        squares = self._reach(sleeper.at, "section") if is_laid else frozenset([sleeper.at])
        return Task("use", squares, sleeper.id, NEARBY)

    def _destroy(self, at: int, token: Token, delay: float) -> Task:
        return Task("destroy", frozenset(around(self.view, at) or [at]), token.id, delay)

    def _connections(self, delay: float) -> list[Task]:
        view = self.view
        ways_on: list[tuple[End, str | None]] = [(end, None) for end in view.connections]
        ways_on += [(end, view.barriers[end.outside].id) for end in weak_walls(view)]
        return [Task("open", frozenset([end.square]), wall, delay) for end, wall in ways_on]

    def _lying(self, encounter: str) -> list[tuple[int, Token]]:
        return [(at, token) for at, token, _ in self.view.face_up() if token.encounter == encounter]

    def _reach(self, at: int, reach: str) -> frozenset[int]:
        if reach == "section":
            return frozenset(self.view.hulk.section_at(at).squares)
        return frozenset([at, *around(self.view, at)])


def _is_entered(encounter: Encounter) -> bool:
    return "marine_enters" in encounter.triggered or "model_enters" in encounter.triggered
