"""The hand that picks a square and a facing."""

import math
from collections.abc import Callable, Sequence

from derelict.core.grid import DIRECTIONS, range_between, vector
from derelict.core.orders import Action, Shoot
from derelict.core.pieces import ENEMIES
from derelict.core.play import PASS, Choose, Order, Question
from derelict.tactical.previews import routines, status
from derelict.tactical.previews.plans import Plan, Planner, square_of
from derelict.tactical.table import sight
from derelict.tactical.table.orders import Assault, HandOver, SetDown
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.view import View
from derelict.ui.play import hand as shared
from derelict.ui.play.hand import Hint, MayAnswer, after
from derelict.ui.play.wording import player_name

from . import wording
from .flow import ACTING

ON_THE_BOARD = ("deploy", "barrier", "hole")
"""The questions that are answered with a square."""
AIMS: dict[str, tuple[type[Action], ...]] = {
    "any": (Shoot, Assault),
    "shoot": (Shoot,),
    "melee": (Assault,),
    "set_down": (SetDown,),
}


class Hand(shared.Hand[View, Model]):
    shares_turn = True
    planner: Planner | None = None
    plans: Sequence[Plan] = ()
    """The ways of doing what is pointed at."""
    pinned: int | None = None
    """The square for which a facing is being picked, by pointing away from it."""
    _wanted: str | None = None
    """Whom to select when their player is handed the turn."""
    _turn = -1

    @property
    def plan(self) -> Plan | None:
        return self.plans[self.variant % len(self.plans)] if self.plans else None

    @property
    def pointed(self) -> Model | None:
        return self.view.models.get(self.view.standing.get(self.cursor or 0, ""))

    @property
    def choice(self) -> Order | None:
        """The answer that lies on the square pointed at."""
        orders = self.question.orders if self.question and self.cursor and self.kind not in ACTING else ()
        exact = (one for one in orders if wording.square_for(self.view, one) == self.cursor)
        around = (one for one in orders if self.cursor in self.area_of(one))
        return next(exact, None) or next(around, None)

    def area_of(self, order: Order | None) -> Sequence[int]:
        """The section that an answer stands for, if it does."""
        hulk = self.view.hulk
        if self.kind == "storm" and isinstance(order, Choose) and isinstance(order.choice, int):
            return hulk.sections[hulk.floor[order.choice]].squares
        return ()

    @property
    def facings(self) -> dict[int, int]:
        """What each facing would cost at the pinned square."""
        if self.pinned is None or self.planner is None:
            return {}
        if self.mode == "set_down":
            return {
                one.facing: self.planner.prices[one]
                for one in self._aimed(self.pinned)
                if isinstance(one, SetDown)
            }
        return self.planner.facings(self.pinned)

    @property
    def on_show(self) -> list[int]:
        question = self.question
        if self.pinned:
            return [self.pinned]
        if self.kind in ON_THE_BOARD:
            # A barrier can go almost anywhere, so the frame stays with the psion.
            return [] if self.kind == "barrier" else self.targets
        about = self.view.models.get(question.model or "") if question and self.kind != "turn" else None
        return [about.at, self.model.at] if about and self.model and about.side == ENEMIES else []

    @property
    def first_square(self) -> int | None:
        if self.kind != "turn" and self.targets:
            return self.targets[0]
        return self.cursor if self.cursor in self.targets else self.model.at if self.model else None

    @property
    def can_rotate(self) -> bool:
        is_walk = bool(self.plan and self.plan.is_walk and self.plan.orders)
        return self.pinned is None and (len(self.plans) > 1 or is_walk)

    @property
    def would_select(self) -> bool:
        other = self.pointed
        is_free = self.pinned is None and self.mode == "any" and self.kind in ACTING
        return is_free and other is not None and other.is_marine and other.id != self.selected

    @property
    def can_go_back(self) -> bool:
        return self.pinned is not None or self.mode != "any" or self.kind == "free_shot"

    def go_back(self) -> None:
        if self.pinned is not None:
            self.cursor, self.pinned = self.pinned, None
            self._think()
        elif self.mode != "any":
            self.set_mode("any")
        elif self.can_go_back:
            self.give(PASS)

    def select(self, name: str) -> None:
        self.pinned = None
        super().select(name)

    def set_mode(self, mode: str) -> None:
        self.pinned, self.shortlist = None, ()
        super().set_mode(mode)

    def face(self) -> None:
        """Pick a facing, for the square pointed at or else for the one that he stands on."""
        if self.pinned is not None:
            self.go_back()
        elif self.model:
            square = self.plan.at if self.plan and self.plan.is_walk else self.model.at
            self.mode = "any"
            self._pin(square)

    def steer(self, way: int) -> bool:
        if self.pinned is not None:
            self.point(self.pinned + way)
        return self.pinned is not None

    def rotate(self) -> None:
        """On the marine himself it points as far ahead as he can walk, and elsewhere asks for a facing."""
        if self.pinned is not None:
            self.steer(after(list(self.facings), self.facing, 1))
        elif len(self.plans) > 1:
            self.variant += 1
        elif self.planner:
            marine = self.planner.marine
            if self.cursor == marine.at and (far := _farthest_ahead(self.planner)) != marine.at:
                self.point(far)
            else:
                self.face()

    def cycle(self, step: int) -> None:
        if self.question and self.kind in ACTING and self.mode == "any":
            marines = self.view.marines(self.question.player)
            names = [
                one.id for one in marines if one.actions or self.view.command or one.id == self.view.free_shot
            ]
            self.cycle_marines(names or [one.id for one in marines], step)
        else:
            self.pinned = None
            self.cycle_targets(step)

    def press(self) -> None:
        plan = self.plan
        if self.would_select and self.pointed:
            self._turn_to(self.pointed)
        elif choice := self.choice:
            self.give(choice)
        elif self.pinned is None and self.cursor and (self._is_turret_square() or (plan and not plan.orders)):
            self._pin(self.cursor)
        elif plan and plan.orders:
            self.conductor.run(routines.carry_out(self.conductor.look, plan, stands_to=self.stands_to()))
        elif plan:
            self.go_back()
        elif why := self.refusal:
            self.refuse(why)

    @property
    def refusal(self) -> str:
        """Why a press at the cursor would do nothing."""
        view, marine = self.view, self.model
        if self.plans or self.would_select or self.choice or not (marine and self.cursor and self.question):
            return ""
        if self.planner is None:
            return "Pick one of the marked squares" if self.kind in ON_THE_BOARD else ""
        if self.pinned is not None:
            return "Pick a facing" if self.facing is None else f"{marine.name} has too few points for that"
        if self.cursor not in view.hulk.floor and not any(
            end.outside == self.cursor for end in view.terrain.exits
        ):
            return ""
        if self.mode != "any":
            return (
                status.why_not(view, marine, *AIMS[self.mode])
                if not self.targets
                else "Pick one of the marked squares"
            )
        if not self.planner.points:
            return f"{marine.name} has no points left, and you have no command points"
        limit = "in one action" if view.enemy_turn else "with the points that he has"
        return (
            f"{marine.name} cannot {'attack that' if self._is_target(self.cursor) else 'get there'} {limit}"
        )

    def is_for_choosing(self, model: Model) -> bool:
        return False

    def choose(self, model: Model, may_answer: MayAnswer) -> None:
        if self.kind in ACTING and model.is_marine:
            self._turn_to(model)

    def command(self, may_answer: MayAnswer) -> None:
        others = [one for one in (self.question.orders if self.question else ()) if isinstance(one, HandOver)]
        if others:
            self.pick(others)
        else:
            self.refuse("Command points are spent by themselves, once a marine’s own points run out")

    def cut_in(self, seat: int, marine: Model) -> tuple[Order | None, str]:
        self._wanted = marine.id
        return HandOver(seat), f"{player_name(seat)} takes the turn"

    def give(self, order: Order) -> None:
        if isinstance(order, Action):
            view = self.conductor.look()[0]
            plan = Planner(view, view.models[order.model]).just(order)
            self.conductor.run(routines.carry_out(self.conductor.look, plan, stands_to=self.stands_to()))
        else:
            self.conductor.run([order])

    def end_turn(self) -> None:
        self.conductor.run(routines.end_turn(self.conductor.look, stands_to=self.stands_to()))

    def what_next(self, press: str, prompt: Callable[[str], str]) -> str:
        if self.pinned is not None:
            return f"Point the way to face, and confirm · {prompt('back')}: back"
        if self.mode != "any":
            return f"{press} a target · {prompt('next')}: next target · {prompt('back')}: back"
        if self.view.free_shot == self.selected and any(
            not cost for one, cost in self._prices() if isinstance(one, Shoot)
        ):
            return f"{press} a target to fire for free, as part of that move"
        if not (self.view.command or any(one.actions for one in self.view.marines(self.view.player))):
            return "No points are left: end the turn"
        way = "Right-click" if press == "Click" else prompt("rotate")
        does = "walk far" if press != "Click" and self.pointed == self.model else "pick a facing"
        keys = f"{way}: {does} · {prompt('next')}: next marine"
        return f"{press} a square to move, or a target to attack · {keys}"

    def _greet(self, question: Question | None) -> None:
        self.pinned = self.planner = None
        if question is None:
            return
        if self.view.turn != self._turn:
            self._turn, self.selected = self.view.turn, None
        if question.kind in ACTING:
            self.selected, self._wanted = self._next_to_act(question), None
        elif (about := self.view.models.get(question.model or "")) and about.side >= 0:
            self.selected = about.id

    def _next_to_act(self, question: Question) -> str | None:
        view, marines = self.view, self.view.marines(question.player)
        if any(marine.id == self._wanted for marine in marines):
            return self._wanted
        if question.kind != "turn":
            enemy = view.models.get(question.model or "")
            seeing = sight.watchers(view, enemy.at) if enemy else []
            marines.sort(
                key=lambda one: (
                    not one.jammed,
                    one not in seeing,
                    enemy and view.terrain.range(one.at, enemy.at),
                )
            )
            return marines[0].id if marines else None
        if any(one.id == self.selected and self._may_go_on(question, one) for one in marines):
            return self.selected
        marines.sort(key=lambda one: (not one.actions, one.overwatch or one.guard, one.id != view.active))
        return marines[0].id if marines else None

    def _may_go_on(self, question: Question, marine: Model) -> bool:
        """The selection stays with him for as long as the next press could well be meant for him."""
        attacks = (
            one for one in question.orders if isinstance(one, Shoot | Assault) and one.model == marine.id
        )
        has_enemy = any(one.target in self.view.models for one in attacks)
        return not (marine.overwatch or marine.guard) and (marine.actions > 0 or has_enemy)

    def _take_in(self, question: Question, order: Order) -> Hint:
        self.pinned = None
        if isinstance(order, Action):
            self.selected = order.model
        return wording.hint_for(self.view, question, order)

    def _think(self) -> None:
        view, question, marine = self.view, self.question, self.model
        self.plans, self.targets = (), []
        if question is None:
            return
        if question.kind not in ACTING or marine is None:
            squares = (
                wording.square_for(view, one) for one in question.orders if isinstance(one, Choose | Shoot)
            )
            here = marine.at if marine else 0
            self.targets = sorted(set(filter(None, squares)), key=lambda one: (range_between(here, one), one))
            return
        if self.planner is None or self.planner.marine != marine:
            self.planner = Planner(view, marine)
        aimed = {square_of(view, one) or 0 for one, _ in self._prices() if isinstance(one, AIMS[self.mode])}
        # A flamer could aim at any square, but only those with something on them are worth stepping through.
        worthy = [square for square in aimed if self._is_target(square)]
        self.targets = sorted(
            worthy if worthy or self.mode == "any" else aimed,
            key=lambda square: (square not in view.standing, view.terrain.range(marine.at, square), square),
        )
        self.plans = self._plans(self.planner)

    def _plans(self, planner: Planner) -> list[Plan]:
        square = self.cursor
        if self.hint and square == self.hint.square:
            return [planner.just(self.hint.order)] if isinstance(self.hint.order, Action) else []
        if self.pinned is not None and self.mode == "set_down":
            chosen = [one for one in self._aimed(self.pinned) if getattr(one, "facing", 0) == self.facing]
            return [planner.just(one) for one in chosen]
        if self.pinned is not None:
            return [walk] if (walk := planner.walk(self.pinned, self.facing)) else []
        if square is None or self.would_select or self.mode == "set_down":
            return []
        if self.mode != "any":
            return [planner.just(order) for order in self._aimed(square)]
        if self._is_target(square) or square not in self.view.hulk.floor:
            return planner.deeds_at(square)
        return [walk] if (walk := planner.walk(square)) else []

    def _prices(self) -> list[tuple[Action, int]]:
        return list(self.planner.prices.items()) if self.planner else []

    def _aimed(self, square: int) -> list[Action]:
        found = [one for one, _ in self._prices() if isinstance(one, AIMS[self.mode])]
        return [one for one in found if square_of(self.view, one) == square]

    def _is_target(self, square: int) -> bool:
        model = self.view.models.get(self.view.standing.get(square, ""))
        door = self.view.barriers.get(square)
        return model.side == ENEMIES if model else door is not None and not door.open

    def _is_turret_square(self) -> bool:
        return self.mode == "set_down" and self.cursor in self.targets

    def _pin(self, square: int) -> None:
        self.pinned = self.cursor = square
        self._think()

    @property
    def facing(self) -> int | None:
        """The side of the pinned square on which the cursor lies."""
        if self.pinned is None or self.cursor in (None, self.pinned):
            return None
        across, down = vector((self.cursor or 0) - self.pinned)
        return max(DIRECTIONS, key=lambda way: vector(way)[0] * across + vector(way)[1] * down)

    def _turn_to(self, marine: Model) -> None:
        assert self.question is not None
        if marine.side == self.question.player:
            self.select(marine.id)
        elif HandOver(marine.side) in self.question.orders:
            self._wanted = marine.id
            self.give(HandOver(marine.side))
        else:
            self.refuse(f"{marine.name} can do nothing now")


def _farthest_ahead(planner: Planner) -> int:
    """On his own points."""
    marine = planner.marine
    square = marine.at
    while planner.reach.get(square + marine.facing, math.inf) <= marine.actions:
        square += marine.facing
    return square
