"""The squad's advance: ordinary orders, one at a time, until something needs the player."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Self

from derelict.core import PASS, Order, Question, QuestionKind
from derelict.core.orders import Leave, Unjam, Use
from derelict.core.sight import is_clear
from derelict.crawl.combat.overwatch import weapons_for_overwatch
from derelict.crawl.previews import attacks, courses, danger, placements, routines
from derelict.crawl.previews.courses import Course
from derelict.crawl.previews.routines import Look, orders_of
from derelict.crawl.previews.rules_in_play import warnings_on
from derelict.crawl.previews.walks import hazards_on, steps_allowed, walk
from derelict.crawl.table import Model, View, events
from derelict.crawl.table.orders import Melee, Move
from derelict.crawl.table.space import sight_blockers
from derelict.crawl.table.values import move_of
from derelict.script.previews import BaseAdvance, Halt

ON_THE_WAY = (QuestionKind.MOVE_ON, QuestionKind.FREE_MELEE, QuestionKind.SECOND_SHOT, QuestionKind.FOCUS)


class Advance(BaseAdvance[View]):
    """One squad's advance toward a square. What the player knew as he ordered it does not stop it."""

    EXPECTED = (
        *routines.BATTERING, events.BarrierRemoved, events.BarrierPlaced, events.DoorMoved, events.TileDrawn,
        events.SectionLaid, events.EndsChanged, events.TokenPlaced, events.Rolled, events.Unjammed,
        events.SquadChanged, events.HonorEarned, events.TokenFlipped, events.TokenRemoved,
    )  # fmt: skip
    is_news = staticmethod(routines.is_news)
    suggestions = staticmethod(courses.suggestions)

    def __init__(self, view: View, question: Question, aim: int, earlier: Self | None = None) -> None:
        super().__init__(view, question, aim)
        self._turn, self._tokens = view.turn, set(view.tokens)
        self._found = _face_up(view)
        self._refusal = courses.why_not(view, question)
        self._uses: set[tuple[str, str]] = _uses_in(question)
        passed = earlier._uses if earlier else set()
        self._uses |= {one for one in passed if one[0] in view.tokens and not view.tokens[one[0]].objective}
        self._scout: str | None = None
        self._markers = [one for one in view.markers if one.at == aim]
        self._objective = next((one.id for at, one, _ in view.face_up() if one.objective and at == aim), None)
        self._is_exploring = any(end.outside == aim for end in view.connections)
        self._could_leave = any(isinstance(one, Leave) for one in question.orders)

    def goes_on_after(self, question: Question, order: Order) -> bool:
        is_walking_on = question.kind == QuestionKind.MOVE_ON and order == question.default != PASS
        return is_walking_on or question.kind in (QuestionKind.PLACE, QuestionKind.FOCUS)

    def has_arrived(self, view: View) -> bool:
        is_found = any(one not in view.markers for one in self._markers)
        objectives = {one.id for at, one, _ in view.face_up() if one.objective and at == self.aim}
        is_done = self._objective is not None and self._objective not in objectives
        return is_found or is_done or super().has_arrived(view) or not courses.plot(view, self.seat, self.aim)

    def orders(self, look: Look) -> Iterator[Order]:
        self._found = _face_up(look()[0])
        return super().orders(look)

    def _orders(self, look: Look) -> Iterator[Order]:
        if self._refusal:
            raise Halt(self._refusal)
        while order := self._next(*look()):
            yield order

    def _next(self, view: View, question: Question) -> Order | None:
        # A flip that leaves nothing behind, such as a false alarm, is no reason to stop.
        if (question.player, view.turn) != (self.seat, self._turn) or _face_up(view) - self._found:
            return None
        if question.kind == QuestionKind.PLACE:
            is_forced = len(question.orders) == 1
            return question.orders[0] if is_forced else placements.only_way(view, question, self.aim)
        if question.kind not in (QuestionKind.TURN, *ON_THE_WAY):
            return None
        if enemy := courses.in_contact(view, self.seat):
            raise Halt(f"The {enemy.name.lower()} is in sight")
        if found := [one for one in self._markers if one not in view.markers]:
            self._make_for_what_was_found(view, found[0].kind)
        if self._is_exploring and self.aim in view.hulk.floor:
            self.aim, self._is_exploring = _far_side(view, self.aim), False
        if (course := courses.plot(view, self.seat, self.aim)) is None:
            raise Halt("No way leads on from here")
        if question.kind == QuestionKind.TURN:
            return self._next_action(view, question, course)
        if question.kind == QuestionKind.FOCUS:
            return routines.focus_on_a_door(question) if _is_routine_roll(view, question) else None
        model = view.models[question.model or ""]
        if question.kind == QuestionKind.MOVE_ON:
            return self._move(view, question, model, course, may_flip=self._may_flip(course)) or PASS
        door = view.barriers.get(_door_ahead(view, model, course) or 0)
        blow = Melee(model.id, door.id) if door else PASS
        return blow if blow in question.orders else PASS

    def _make_for_what_was_found(self, view: View, kind: str) -> None:
        """The tile that takes a marker has the objective somewhere on it."""
        new = [(at, one.id) for at, one, _ in view.face_up() if one.objective and one.id not in self._tokens]
        if kind != "objective" or len(new) != 1:
            raise Halt(f"The {kind} is found")
        self.aim, self._objective = new[0]
        self._markers = []

    def _next_action(self, view: View, question: Question, course: Course) -> Order | None:
        self._halt_at_a_choice(view, question, course)
        far = len(view.hulk.floor) ** 2
        ready = [one for one in view.commanded(self.seat) if one.actions and orders_of(question, one.id)]
        ready.sort(key=lambda one: (one.id != view.active, course.map.distances.get(one.at, far)))
        able = [one for one in ready if _can_go_in(view, one, course)]
        scout = min(able, key=lambda one: (one.id != self._scout, one.id == view.active), default=None)
        self._scout = scout.id if scout else None
        if scout and not self._may_flip(course):
            raise Halt("A face-down token lies ahead")
        for model in ready if scout and scout.id != view.active else ():
            if model is not scout and (order := _cover(view, question, model, course)):
                return order
            if model.id == view.active and (order := routines.stance_for(question, model.id)):
                return order
        for model in sorted(ready, key=lambda one: one is not scout):
            if order := self._action_of(view, question, model, course, is_scout=model is scout):
                return order
        return None

    def _halt_at_a_choice(self, view: View, question: Question, course: Course) -> None:
        sought = {token.id for token in view.tokens.values() if token.at == self.aim}
        for order in sorted(
            question.orders, key=lambda one: not (isinstance(one, Use) and one.source in sought)
        ):
            if isinstance(order, Use) and (token := view.tokens.get(order.source)) and token.at is not None:
                model, is_new = view.models[order.model], (order.source, order.action) not in self._uses
                if model.side == self.seat and (is_new or token.at == self.aim):
                    self._uses |= _uses_in(question)
                    raise Halt(f"{model.name} can use the {view.name_of(token).lower()}")
            if isinstance(order, Leave) and order.exit == course.goal and not self._could_leave:
                raise Halt(f"{view.models[order.model].name} can leave the hulk")

    def _may_flip(self, course: Course) -> bool:
        return all(token.id in self._tokens for token in course.flips)

    def _action_of(
        self, view: View, question: Question, model: Model, course: Course, *, is_scout: bool
    ) -> Order | None:
        if Unjam(model.id, model.id) in question.orders:
            return Unjam(model.id, model.id)
        move = self._move(view, question, model, course, may_flip=is_scout)
        if warnings_on(view, model.at):
            if move is None:
                raise Halt(f"{model.name} stands on a marked square")
            return move
        if not is_scout and (blow := _batter(view, question, model, course)):
            return blow
        if move is None:
            if model.id != view.active and (hazards := _hazards_ahead(view, model, course)):
                raise Halt(f"{hazards[0]} ahead: {model.name} goes on only if you move him yourself")
            return routines.stance_for(question, model.id)
        if model.actions == 1 and not walk(view, move).flips:
            gain = course.map.distances[model.at] - course.map.distances[move.to]
            is_last_step = model.at == course.path[0] and move.to == course.goal
            if move.to in danger.threatened(view) or (gain <= routines.CLOSE_ENOUGH and not is_last_step):
                return routines.stance_for(question, model.id) or move
        return move

    def _move(
        self, view: View, question: Question, model: Model, course: Course, *, may_flip: bool
    ) -> Move | None:
        """His move that ends nearest the goal, and sets off nothing that the player has not been shown."""
        distances, steps = course.map.distances, steps_allowed(view, question, model)
        if model.at not in distances:
            return None
        limit = distances[model.at] + steps * bool(warnings_on(view, model.at))
        moves = [one for one in orders_of(question, model.id) if isinstance(one, Move)]
        # He stops beside an objective, where it can still be seen and picked.
        moves = [one for one in moves if not (self._objective and one.to == self.aim)]
        nearer = [one for one in moves if distances.get(one.to, limit) < limit]
        for move in sorted(nearer, key=lambda one: distances[one.to]):
            way = walk(view, move, steps)
            is_foreseen = may_flip and way.flips == course.flips
            if routines.is_safe(way._replace(flips=[]) if is_foreseen else way):
                return move
        return None


def _face_up(view: View) -> set[str]:
    return {token.id for token in view.tokens.values() if token.encounter and not token.waiting}


def _uses_in(question: Question) -> set[tuple[str, str]]:
    return {(one.source, one.action) for one in question.orders if isinstance(one, Use)}


def _is_routine_roll(view: View, question: Question) -> bool:
    """Whether Focus is offered for a door or a jam, rather than for a roll that a token has called for."""
    if isinstance(question.about, events.Contested):
        return question.about.at in view.barriers and question.about.defender not in view.models
    return isinstance(question.about, events.Rolled) and question.about.purpose == "unjam"


def _far_side(view: View, square: int) -> int:
    """The square of a section that is farthest from one of its squares."""
    distances = view.hulk.goal_map(frozenset([square])).distances
    return max(view.hulk.section_at(square).squares, key=lambda one: distances.get(one, 0))


def _can_go_in(view: View, model: Model, course: Course) -> bool:
    """Whether he could get, in this turn, into the section where tokens lie."""
    if not course.flips or model.at not in course.map.distances:
        return False
    path = course.map.path(view.hulk.neighbours, model.at, model.actions * move_of(view, model))
    open_way = takewhile(lambda square: square not in view.closed_doors(), path)
    section = view.section_of(course.flips[0].at)
    return view.section_of(model.at) != section and section in map(view.section_of, open_way)


def _cover(view: View, question: Question, model: Model, course: Course) -> Order | None:
    """Overwatch from where he stands or can walk to, if that gives him a line to a token ahead."""
    if not weapons_for_overwatch(view, model):
        return None
    blockers, distances = sight_blockers(view) - {model.at}, course.map.distances

    def has_line(square: int) -> bool:
        return any(is_clear(square, one.at or 0, view.hulk.floor, blockers) for one in course.flips)

    moves = [one for one in orders_of(question, model.id) if isinstance(one, Move) and model.actions > 1]
    moves = [one for one in moves if one.to in distances and has_line(one.to)]
    for move in sorted(moves, key=lambda one: distances[one.to]):
        if routines.is_safe(walk(view, move)):
            if not has_line(model.at) or distances[move.to] < distances.get(model.at, 0):
                return move
            break
    is_well_placed = has_line(model.at) and not warnings_on(view, model.at)
    return routines.stance_for(question, model.id) if is_well_placed else None


def _hazards_ahead(view: View, model: Model, course: Course) -> list[str]:
    if model.at not in course.map.distances:
        return []
    path, floor = course.map.path(view.hulk.neighbours, model.at, move_of(view, model)), view.hulk.floor
    return hazards_on(view, model, path, {floor[at] for at in path} - {floor[model.at]})


def _door_ahead(view: View, model: Model, course: Course) -> int | None:
    if model.at not in course.map.distances:
        return None
    path = course.map.path(view.hulk.neighbours, model.at, len(view.hulk.floor))
    return next((square for square in path if square in view.closed_doors()), None)


def _batter(view: View, question: Question, model: Model, course: Course) -> Order | None:
    """An attack on the next door, if he is at it. It risks no marine, jam or counted shot."""
    door = _door_ahead(view, model, course)
    if door is None:
        return None
    found = attacks.attacks_on(view, orders_of(question, model.id), door)
    for attack in found:
        is_safe = attack.shots_left is None and not (attack.warnings or attack.chances.jam)
        if is_safe and attack.chances.hit and attack.approach:
            if routines.is_safe(walk(view, attack.approach)):
                return attack.approach
        elif is_safe and attack.chances.hit and _is_near(model, door, course, move_of(view, model)):
            return attack.order
    return None


def _is_near(model: Model, door: int, course: Course, steps: int) -> bool:
    return course.map.distances[model.at] - course.map.distances[door] <= steps
