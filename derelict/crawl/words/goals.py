"""What a victory can take."""

from collections.abc import Iterator
from math import ceil
from typing import Any, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath
from derelict.core import ENEMIES
from derelict.crawl.definitions.encounters import EncounterId
from derelict.crawl.definitions.scenarios import Goal, PerPlayer
from derelict.crawl.enemy import entry_points
from derelict.crawl.table import LEADER, Model, State, Token, View
from derelict.script import Counted, Progress, game_counter, spaced


def _squares_of(state: State, encounter: str | None) -> list[int]:
    """Where such tokens lie, face up or down."""
    tokens = state.tokens.values()
    return [
        one.at for one in tokens if one.at is not None and (one.encounter or state.faces[one.id]) == encounter
    ]


def _objective_squares(view: View) -> list[int]:
    tokens = [token.at for token in view.tokens.values() if token.objective and token.at is not None]
    return tokens + [marker.at for marker in view.markers if marker.kind == "objective"]


def _carried(view: View) -> list[Token]:
    """The items that the marines aboard, or their squads, hold."""
    holders = [holder for one in view.marines() for holder in (one.id, view.squads[one.side].id)]
    return [token for token in view.tokens.values() if token.holder in holders]


def _marines_out(view: View) -> list[Model]:
    return [model for model in view.departed if model.is_marine and model.left_by != "withdrawal"]


class CompleteObjectives(Goal, word="objectives"):
    """Objectives are completed."""

    at_least: int | None = Field(default=None, ge=1, le=20)
    """Otherwise all of them."""
    using: EncounterId | None = None
    """An item that it takes to complete one."""
    by_destroying: EncounterId | None = None
    """The tokens that are the objectives, where there are no markers."""

    def progress(self, view: View) -> Progress:
        return Progress("Complete the objectives", view.objectives_done, self.at_least or view.objectives)

    def needs(self, state: State) -> list[int]:
        if self.progress(state).met:
            return []
        is_carried = any(
            one.encounter == self.using and one.holder in state.models for one in state.tokens.values()
        )
        tools = [] if is_carried else _squares_of(state, self.using)
        return _objective_squares(state) + _squares_of(state, self.by_destroying) + tools

    def only_needs_leaving(self, view: View) -> bool:
        _, done, needed = self.progress(view)
        items = [view.encounter(token).item for token in _carried(view) if token.objective]
        return done + sum("bearer_leaves" in item.triggered for item in items if item) >= needed

    def needs_tiles(self, state: State) -> bool:
        _, done, needed = self.progress(state)
        aboard = len(_squares_of(state, self.by_destroying))
        return self.by_destroying in state.token_deck and done + aboard < needed

    def protects(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.using, self.by_destroying)))


class MarinesOut(Goal, word="get_out"):
    """Marines have left the hulk."""

    shorthand = "marines"
    marines: Literal["one", "half", "all"] = "one"
    """Of those that began. Half rounds up."""
    by_exit: bool = False
    """An airlock does not count."""

    def progress(self, view: View) -> Progress:
        began = sum(squad.began for squad in view.squads)
        out = sum(not (self.by_exit and one.left_by == "airlock") for one in _marines_out(view))
        label = {"one": "Get a marine out", "half": "Get half the marines out", "all": "Get every marine out"}
        return Progress(
            label[self.marines], out, {"one": 1, "half": ceil(began / 2), "all": began}[self.marines]
        )

    def needs(self, state: State) -> list[int]:
        has_exit = state.exits or any(marker.kind == "exit" for marker in state.markers)
        sleepers = [model.at for model in state.marines() if model.asleep and not self.progress(state).met]
        # Where a scenario has no exits of its own, its objectives are the way out.
        return sleepers + ([] if has_exit else _objective_squares(state))

    def only_needs_leaving(self, view: View) -> bool:
        """Where leaving is the whole goal, the way out must have been found first."""
        _, done, needed = self.progress(view)
        awake, parts = [one for one in view.commanded() if one.is_marine], view.hulk.parts
        is_found = any(parts[end.square] == parts.get(one.at) for end in view.exits for one in awake)
        return done + len(awake) >= needed and (is_found or len(view.rulebook.scenario.goal) > 1)


class BringOut(Goal, word="bring_out"):
    """Items, or models that came from an encounter, are out. A squad's items leave with any of it."""

    shorthand = "encounter"
    encounter: EncounterId
    """What must be brought out."""
    count: PerPlayer = PerPlayer(base=1)
    """How many."""

    def progress(self, view: View) -> Progress:
        gone = _marines_out(view)
        holders = {*(model.id for model in gone), *(view.squads[model.side].id for model in gone)}
        out = sum(
            token.encounter == self.encounter and token.holder in holders for token in view.tokens.values()
        )
        out += sum(model.encounter == self.encounter for model in gone)
        name = view.rulebook.content.names[self.encounter]
        return Progress(f"Bring out: {name}", out, self.count.at(view.rulebook.players))

    def needs(self, state: State) -> list[int]:
        return _squares_of(state, self.encounter) if self._missing(state) > 0 else []

    def needs_tiles(self, state: State) -> bool:
        aboard = len(_squares_of(state, self.encounter))
        return self.encounter in state.token_deck and aboard < self._missing(state)

    def only_needs_leaving(self, view: View) -> bool:
        _, done, needed = self.progress(view)
        gone = [view.squads[one.side].id for one in _marines_out(view)]
        aboard = [token.encounter for token in _carried(view) if token.holder not in gone]
        aboard += [model.encounter for model in view.marines()]
        return done + aboard.count(self.encounter) >= needed

    def _missing(self, view: View) -> int:
        held = sum(token.encounter == self.encounter and token.at is None for token in view.tokens.values())
        return self.progress(view).needed - held

    def protects(self) -> tuple[str, ...]:
        return (self.encounter,)


class KillLeader(Goal, word="kill_leader"):
    """The enemy leader is dead."""

    def progress(self, view: View) -> Progress:
        return Progress(
            f"Kill the {view.rulebook.content.names[view.rulebook.enemies.leader]}", int(view.leader_dead), 1
        )

    def needs(self, state: State) -> list[int]:
        models = [model.at for model in state.models.values() if model.unit == state.rulebook.enemies.leader]
        return models + [blip.at for blip in state.blips.values() if state.values[blip.id] == LEADER]


class NoEnemyLeft(Goal, word="no_enemy_left"):
    """The supply is empty, and no enemy or blip is left that could reach a marine."""

    def progress(self, view: View) -> Progress:
        parts = view.hulk.parts
        manned = {parts.get(model.at) for model in view.marines()}
        aboard = [model.at for model in view.models.values() if model.side == ENEMIES]
        aboard += [blip.at for blip in view.blips.values()]
        left = view.stock.supply + sum(not manned or parts[square] in manned for square in aboard)
        if view.stock.pool and (left or not manned or entry_points.landing_points(view, 1)):
            left += view.stock.pool
        total = max(left, sum(view.rulebook.blips.values()))
        return Progress("Leave no enemy", total - left, total)


class NoEntryPoints(Goal, word="no_entry_points"):
    """No connection, weak wall or nest is left in a part of the hulk that holds marines."""

    def progress(self, view: View) -> Progress:
        points = [*view.connections, *entry_points.weak_walls(view), *entry_points.nests(view)]
        left = len(entry_points.near_marines(view, points))
        is_held = any(model.is_marine for model in view.commanded())
        return Progress(f"Close every entry point ({left} open)", int(is_held and not left), 1)


class CounterReaches(Goal, word="counter_reaches"):
    """One of the game's counters has reached a number."""

    counter: Id
    """Its name."""
    number: PerPlayer = PerPlayer(base=1)
    """What it must reach."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from Counted(counter=self.counter).unknown(root)

    def progress(self, view: View) -> Progress:
        done = view.counters.get(game_counter(self.counter), 0)
        return Progress(spaced(self.counter).capitalize(), done, self.number.at(view.rulebook.players))
