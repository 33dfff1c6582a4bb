"""Effects on the hulk and on what lurks in it."""

from typing import ClassVar

from pydantic import Field

from derelict.core import ENEMIES, MOST_DICE, Barrier, Blip, Choose, Order, Play, walk_distances
from derelict.crawl import moving, stock, triggers
from derelict.crawl.combat import fighters, hazards
from derelict.crawl.context import Context
from derelict.crawl.enemy import acting, blips
from derelict.crawl.enemy.routes import Routes
from derelict.crawl.exploring import exposing, laying
from derelict.crawl.table import LEADER, State, View, events
from derelict.crawl.table.space import nearest_free
from derelict.script import ONE, Amount, Case, Clause, Effect, Names, Runs, Target
from derelict.script.budget import AMBUSH_STEPS, MOST_MODELS, SPAWN_STEPS
from derelict.script.prose import counted
from derelict.script.words import Accepts


class AddThreat(Effect[Context], word="add_threat"):
    """Move blips from the supply into the pool."""

    shorthand = "blips"
    blips: Amount = ONE
    """How many."""

    def happen(self, context: Context) -> None:
        stock.add_threat(context.state, self.blips.value(context))

    def describe(self, names: Names) -> str:
        return f"add {counted(self.blips.describe(names), 'threat', 'threat')}"


class EaseThreat(Effect[Context], word="ease_threat"):
    """Take blips out of the pool. They count as used."""

    shorthand = "blips"
    blips: Amount = ONE
    """How many."""

    def possible(self, context: Context) -> bool:
        return context.view.stock.pool > 0

    def happen(self, context: Context) -> None:
        stock.ease_threat(context.state, self.blips.value(context))

    def describe(self, names: Names) -> str:
        return f"remove {counted(self.blips.describe(names), 'threat', 'threat')}"


def _flip_at(state: State, value: int, square: int) -> list[str]:
    stock.recount(state)
    blip = Blip(state.new_id("b"), square)
    state.values[blip.id] = value
    state.emit(events.BlipPlaced(blip))
    return blips.flip(state, blip.id)


class CallLeader(Effect[Context], word="call_leader"):
    """The enemy leader joins the pool, to be placed first, unless it has come aboard already."""

    at: Target | None = None
    """It does not wait in the pool, but appears at once by this piece or square."""

    def describe(self, names: Names) -> str:
        return f"the enemy leader {'appears' if self.at else 'joins the pool'}, if it has not come yet"

    def run(self, context: Context) -> Play[None]:
        state = context.state
        stock.call_leader(state)
        square = (yield from context.place_of(self.at)) if self.at and LEADER in state.pool else None
        if square is not None:
            state.pool = tuple(value for value in state.pool if value != LEADER)
            _flip_at(state, LEADER, square)
            yield from triggers.greet_newcomers(state)


class Ambush(Effect[Context], word="ambush"):
    """Draw a blip (with no supply, from the pool) and flip it here. Its enemies take one action at once."""

    card_text = "enemies burst out here, and take one action at once"
    needs = ("place",)

    def run(self, context: Context) -> Play[None]:
        state, square = context.state, context.square
        if square is None or not context.has_room(len(state.models), MOST_MODELS, "models"):
            return
        context.spend(AMBUSH_STEPS)
        value = stock.draw_blip(state)
        if value is None and state.pool:
            value, state.pool = state.pool[0], state.pool[1:]
        if value is None:
            return
        enemies = _flip_at(state, value, square)
        if state.transient.waiting_ambushers is None:
            yield from acting.spring_ambush(state, enemies)
        else:
            state.transient.waiting_ambushers += enemies


class OpenExit(Effect[Context], word="open_exit"):
    """The nearest free end of this section becomes an exit, or else its nearest square."""

    card_text = "an exit opens in the section"
    needs = ("place",)

    def happen(self, context: Context) -> None:
        if (square := context.square) is not None:
            laying.open_exit(context.state, context.view.hulk.section_at(square), square, context.seat)


class WorkDoor(Effect[Context], word="work_door"):
    """Open a closed door, or close an open one."""

    accepts: ClassVar[Accepts] = {"door": ("doors",)}
    door: Target
    """The doors."""
    crush_dice: int = Field(default=4, ge=1, le=MOST_DICE)
    """The attack on a model that it closes on. A survivor steps to either side."""

    def possible(self, context: Context) -> bool:
        return bool(context.candidates(self.door))

    def run(self, context: Context) -> Play[None]:
        state = context.state
        for piece in (yield from context.pick(self.door)):
            door = state.piece(piece)
            if not isinstance(door, Barrier) or door.kind != "door":
                continue
            if not door.open:
                state.emit(events.DoorMoved(door._replace(open=True)))
                yield from exposing.expose_behind_door(state, door.at, context.asked, context.the_model)
            elif (yield from self._clear_doorway(context, door.at)) and state.barriers.get(door.at) == door:
                state.emit(events.DoorMoved(door._replace(open=False)))

    def _clear_doorway(self, context: Context, doorway: int) -> Play[bool]:
        state = context.state
        for blip in [blip for blip in state.blips.values() if blip.at == doorway and blip.outside is None]:
            blips.flip(state, blip.id)
        if name := state.standing.get(doorway):
            attacker = fighters.Attacker(None, "Door", self.crush_dice, context.asked)
            yield from hazards.strike(state, attacker, [state.models[name]])
        if name and moving.is_at(state, name, doorway):
            side = state.models[name].side
            free = nearest_free(state, doorway, side)
            squares = [one for one in state.hulk.neighbours[doorway] if one in free] or free[:1]
            orders: list[Order] = [Choose(square, "Step here") for square in squares]
            if len(squares) > 1 and side >= 0:
                squares = [squares[orders.index((yield from context.ask("Step out of the doorway", orders)))]]
            for square in squares[:1]:
                yield from moving.displace(state, name, square)
        return doorway not in state.standing

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        work = Clause(f"open or close {self.door.describe(names)}")
        crush = Clause(f"closing it attacks a model there with {self.crush_dice} dice")
        return [Clause(cases=[Case("", [work]), Case("", [crush])])]


class Flee(Effect[Context], word="flee"):
    """This token or enemy runs as far from the marines as it can. At an open connection, a token has a tile
    drawn. An enemy is stopped by doors, and draws overwatch."""

    needs = ("this",)
    steps: int = Field(default=6, ge=1, le=20)
    """How far it can run."""
    door_cost: int = Field(default=3, ge=1, le=20)
    """The steps that a closed door's square takes."""

    def run(self, context: Context) -> Play[None]:
        state, name, steps = context.state, context.role("this") or "", self.steps
        if (model := state.models.get(name)) and model.side == ENEMIES:
            context.spend(SPAWN_STEPS)
            yield from acting.walk(state, name, Routes(state).retreat(model.at, steps))
        while steps and (token := state.tokens.get(name)) and token.at is not None:
            costs = self._within_reach(state, token.at, steps)
            away = walk_distances(
                state.hulk.neighbours, [model.at for model in state.commanded() if model.is_marine]
            )
            doors = state.closed_doors()
            goal = max(
                (one for one in costs if one == token.at or one not in doors),
                key=lambda one: away.get(one, 0),
            )
            if goal != token.at:
                state.emit(events.TokenMoved(token._replace(at=goal), token.at))
            steps -= costs[goal]
            end = next((end for end in state.connections if end.square == goal and goal not in doors), None)
            if end is None or not steps:
                return
            yield from exposing.expose(state, end, context.asked, None)

    def _within_reach(self, view: View, start: int, steps: int) -> dict[int, int]:
        """What it costs to get to each square. Marines cannot be passed, so it can be cornered."""
        doors, marines = view.closed_doors(), {model.at for model in view.marines()}
        costs, queue = {start: 0}, [start]
        for here in queue:
            for square in view.hulk.neighbours[here]:
                cost = costs[here] + (self.door_cost if square in doors else 1)
                if square not in marines and cost < costs.get(square, steps + 1):
                    costs[square] = cost
                    queue.append(square)
        return costs

    def describe(self, names: Names) -> str:
        return f"it runs {self.steps} squares away from the marines (a door costs it {self.door_cost})"
