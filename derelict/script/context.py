"""What a rule is about while it runs, and what the general words need from the game that they run in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, Self, cast

from typing_extensions import TypeVar

from derelict.core import AnyPiece, BaseState, BaseView, Dice, M, square_name
from derelict.core.events import REVEALED, CounterSet, Revealed, RuleFired, Said
from derelict.core.questions import PASS, Choose, Order, Play, Question, QuestionKind
from derelict.core.state import Budget
from derelict.script.budget import (
    DEEPEST_CHAIN,
    DEEPEST_NESTING,
    EFFECT_STEPS,
    PREVIEW_STEPS,
    Overrun,
    allow_rule,
)
from derelict.script.prose import a
from derelict.script.targets import Target
from derelict.script.words import Condition, Effect, all_hold

if TYPE_CHECKING:
    from derelict.script.rules import BaseRuleHolder

P = TypeVar("P", bound=AnyPiece, default=AnyPiece, covariant=True)
H = TypeVar("H", bound="BaseRuleHolder", default="BaseRuleHolder", covariant=True)
This = TypeVar("This", bound=AnyPiece, default=AnyPiece, covariant=True)


class Owner(NamedTuple, Generic[H, This]):
    """The thing that a rule or an action belongs to: its definition, and its piece or seat if it has one."""

    path: str
    title: str
    holder: H
    piece: This | None = None
    seat: int | None = None


class BaseContext(ABC, Generic[M, P]):
    """A running rule's owner and roles, and all that the general words can ask of either rule set."""

    rule_set: ClassVar[str]
    verb = ""
    """The action that set the rule off."""
    acting = False
    """A player chose this, so its kills are that squad's."""
    marked: Sequence[int] = ()
    """The squares of the warning that is landing."""
    target_name = ""
    """What an `each` found its piece to be called, in case it leaves play."""
    _budget: Budget | None = None

    def __init__(
        self,
        view: BaseView[M],
        owner: "Owner[BaseRuleHolder, AnyPiece]",
        model: M | None = None,
        seat: int | None = None,
    ) -> None:
        self.view = view
        self.owner = owner
        self.title = owner.title
        self.the_model = model.id if model else None
        self.the_target: str | None = None
        self.rolled: dict[str, int] = {}
        """Rolls that were given a name."""
        self.known = {piece.id: cast(P, piece) for piece in (owner.piece, model) if piece}
        """Pieces as they were when the rule began, for those that leave play while it runs."""
        if seat is None and model and model.side >= 0:
            seat = model.side
        self.seat = seat if owner.seat is None else owner.seat

    @property
    @abstractmethod
    def state(self) -> BaseState:
        """The whole game, which only effects need. Conditions and amounts read the view."""

    @abstractmethod
    def role(self, name: str) -> str | None:
        """The id of the piece in a role."""

    @abstractmethod
    def in_play(self, piece: str) -> bool: ...

    @abstractmethod
    def search(self, target: Target) -> list[str]:
        """The ids that pass a target's kinds and plain filters, in reading order, or nearest first."""

    @abstractmethod
    def squad_name(self, squad: str) -> str: ...

    @abstractmethod
    def roll(self, count: int, is_hoped_for: Callable[[Dice], bool] | None) -> Play[Dice]: ...

    @abstractmethod
    def traits(self, piece: P) -> Iterable[str]:  # type: ignore[misc]
        """The ids and states that `the_model_is` and its like can name."""

    @abstractmethod
    def is_in_squad(self, model: M) -> bool: ...  # type: ignore[misc]

    @abstractmethod
    def command_points(self) -> int: ...

    @abstractmethod
    def earn_honor(self, points: int, reason: str) -> None: ...

    @abstractmethod
    def earn_command(self, points: int, *, over_limit: bool) -> None: ...

    @abstractmethod
    def spend_command(self, points: int) -> None: ...

    @abstractmethod
    def count_as_out(self, model: M) -> None: ...  # type: ignore[misc]

    @abstractmethod
    def hurt(self, piece: str, hits: int) -> Play[None]: ...

    @abstractmethod
    def kill(self, model: str) -> Play[None]: ...

    @abstractmethod
    def unjam(self, model: M, must_roll: bool) -> Play[None]: ...  # type: ignore[misc]

    @abstractmethod
    def has_empty_weapon(self, model: M) -> bool: ...  # type: ignore[misc]

    @abstractmethod
    def reload(self, model: M, shots: int) -> None: ...  # type: ignore[misc]

    @abstractmethod
    def hits_lost(self, model: M) -> int: ...  # type: ignore[misc]

    @abstractmethod
    def heal(self, model: M, hits: int) -> None: ...  # type: ignore[misc]

    @abstractmethod
    def may_carry(self, model: M, weapon: str) -> bool: ...  # type: ignore[misc]

    @abstractmethod
    def give_weapon(self, model: M, weapon: str) -> None: ...  # type: ignore[misc]

    @abstractmethod
    def spawn(self, unit: str, near: int, side: str | None) -> Play[None]: ...

    @property
    @abstractmethod
    def square(self) -> int | None:
        """Where on the floor the rule is."""

    def place_of(self, target: Target) -> Play[int | None]:
        """The square of the first piece that a target means."""
        if target.named == "this":
            return self.square
        pieces = [self.view.piece(piece) for piece in (yield from self.pick(target))]
        return next((piece.at for piece in pieces if piece and piece.at in self.view.hulk.floor), None)

    def shuffled(self, pieces: list[str]) -> list[str]:
        return list(self.state.chance("dice").shuffled(pieces))

    def counter(self, owner: str, name: str) -> int:
        return self.view.counters.get(f"{owner}.{name}", 0)

    def set_counter(self, owner: str, name: str, value: int) -> None:
        self.state.emit(CounterSet(f"{owner}.{name}", value))

    def say(self, text: str) -> None:
        self.state.emit(Said(text))

    def run_rule(self, name: str) -> Play[None]:
        rule = self.owner.holder.rules[name]
        path = f"{self.owner.path}.rules.{name}"
        if rule.never_chains and path in self.state.transient.running:
            return
        if not self.is_spent(name):
            yield from self.run_as(path, rule.do, rule.if_, self._memory(name) if rule.once else None)

    def is_spent(self, rule: str) -> bool:
        """Whether a rule runs only once, and has."""
        return self.owner.holder.rules[rule].once and self.counter(*self._memory(rule)) > 0

    def _memory(self, rule: str) -> tuple[str, str]:
        return self.role("this") or self.owner.path, f"ran {rule}"

    def run_as(
        self,
        path: str,
        effects: Iterable[Effect],
        if_: Iterable[Condition] = (),
        once: tuple[str, str] | None = None,
    ) -> Play[None]:
        """Run a rule, an action or a card within the order's budget. `once` is a counter that marks it."""
        running = self.state.transient.running
        budget = self._budget = self.state.budget
        if not running:
            allow_rule(budget)
        running.append(path)
        try:
            self.spend(1)
            if all_hold(if_, self):
                if once:
                    self.set_counter(*once, 1)
                self.state.emit(RuleFired(path))
                self._reveal(path)
                yield from self.run(effects)
        except Overrun:
            # The rules that led here stop at their next step, and have been named already.
            if budget.limit >= 0:
                self._say_once(f"Stopped rules that would never end: {', '.join(dict.fromkeys(running))}.")
            budget.limit = -1
        finally:
            running.pop()

    def _reveal(self, path: str) -> None:
        for hidden in self.view.rulebook.content.hiding(path):
            if not self.counter(REVEALED, hidden):
                self.state.reveals += 1
                self.state.emit(Revealed(hidden, self.owner.path, self.title))

    def is_offered(self, path: str, if_: Iterable[Condition], do: Sequence[Effect], budget: Budget) -> bool:
        """Whether the conditions hold and any first effect is possible, within a budget."""
        state = self.view if isinstance(self.view, BaseState) else None
        self._budget = state.budget if state and state.transient.running else budget
        try:
            self.spend(1)
            return all_hold(if_, self) and all(first.possible(self) for first in do[:1])
        except Overrun:
            if state:
                self._say_once(f"Stopped {path}: its conditions take too long, so it is not offered.")
            return False

    def preview(self, target: Target) -> list[str]:
        """What a target could mean, outside any running rule. A search that takes too long finds nothing."""
        self._budget = self._budget or Budget(limit=PREVIEW_STEPS)
        try:
            return self.candidates(target)
        except Overrun:
            return []

    @property
    def budget(self) -> Budget:
        assert self._budget is not None, "words are run only through `run_as`, `is_offered` and `preview`"
        return self._budget

    def spend(self, steps: int) -> None:
        budget = self.budget
        budget.spent += steps
        if budget.spent > budget.limit:
            raise Overrun

    def has_room(self, count: int, most: int, things: str) -> bool:
        """Whether a count is still under its limit. If it is not, the log names the rule."""
        if count >= most:
            self._say_once(f"Stopped {self.state.transient.running[-1]}: the limit is {most} {things}.")
        return count < most

    def _say_once(self, text: str) -> None:
        if text not in (stopped := self.state.transient.stopped):
            stopped.add(text)
            self.say(text)

    def models(self, target: Target, is_fit: Callable[[M], bool] = bool) -> Play[Iterator[M]]:
        """The models that a target means. Each is looked up in its turn, since it may be gone by then."""
        models = self.view.models
        picked = yield from self.pick(target, lambda piece: piece in models and is_fit(models[piece]))
        return (models[piece] for piece in picked if piece in models)

    def any_model(self, target: Target, is_fit: Callable[[M], bool] = bool) -> bool:
        models = self.view.models
        return any(piece in models and is_fit(models[piece]) for piece in self.candidates(target))

    def ask(self, prompt: str, orders: list[Order], kind: QuestionKind = QuestionKind.CHOOSE) -> Play[Order]:
        return (yield Question(self.asked, kind, prompt, orders, model=self.the_model))

    def ask_for_square(
        self, prompt: str, squares: list[int], kind: QuestionKind = QuestionKind.CHOOSE
    ) -> Play[int]:
        orders: list[Order] = [Choose(square, square_name(square)) for square in squares]
        order = yield from self.ask(prompt, orders, kind)
        return squares[orders.index(order)]

    def label(self, piece: str) -> str:
        """What to call a piece or a squad in a choice."""
        found = self.view.piece(piece)
        if found is None:
            return self.squad_name(piece)
        name = self.view.name_of(found)
        return name if found.at is None else f"{name} at {square_name(found.at)}"

    def name_of(self, role: str) -> str:
        """What to call the piece or the squad in a role, in the middle of a text."""
        if piece := self.piece(role):
            return self.view.name_of(piece)
        if (squad := self.role(role)) and self.in_play(squad):
            return self.squad_name(squad)
        return (role == "the_target" and self.target_name) or "someone"

    @property
    def asked(self) -> int:
        """The seat that answers this rule's questions."""
        return self.view.player if self.seat is None else self.seat

    def piece(self, role: str) -> P | None:
        piece = self.role(role)
        return cast("P | None", self.view.piece(piece) or self.known.get(piece)) if piece else None

    def aimed_at(self, target: AnyPiece | None) -> Self:
        """Make a piece `the_target` of this context, even after it leaves play."""
        if target:
            self.the_target, self.known[target.id] = target.id, cast(P, target)
        return self

    def about(self, piece: str) -> Self:
        """A copy of this context, with this piece as `the_target`."""
        context = copy(self)
        context.the_target = piece
        return context

    def run(self, effects: Iterable[Effect]) -> Play[None]:
        budget = self.budget
        budget.nesting += 1
        try:
            for effect in effects:
                if budget.nesting > DEEPEST_NESTING or len(self.state.transient.running) > DEEPEST_CHAIN:
                    raise Overrun
                self.spend(EFFECT_STEPS)
                yield from effect.run(self)
        finally:
            budget.nesting -= 1

    def candidates(self, target: Target) -> list[str]:
        """All that a target could mean, before chance or a player narrows it."""
        if target.named:
            found = [piece] if (piece := self.role(target.named)) and self.in_play(piece) else []
        else:
            excepted = [self.role(role) for role in target.except_]
            found = [piece for piece in self.search(target) if piece not in excepted]
        if target.if_:
            return [piece for piece in found if all_hold(target.if_, self.about(piece))]
        return found

    def pick(self, target: Target, is_fit: Callable[[str], bool] | None = None) -> Play[list[str]]:
        """The ids that a target means, after chance or a player has narrowed them."""
        found = list(filter(is_fit, self.candidates(target)))
        if target.named or not found:
            return found
        count = len(found) if target.all else max(0, target.up_to.value(self)) if target.up_to else 1
        self.spend(EFFECT_STEPS * min(count, len(found)))
        if not target.chosen:
            return (self.shuffled(found) if target.random else found)[:count]
        picked: list[str] = []
        while found and len(picked) < count:
            orders: list[Order] = [Choose(piece, self.label(piece)) for piece in found]
            prompt = f"{self.title}: choose {f'another {target.noun}' if picked else a(target.noun)}"
            order = yield from self.ask(prompt, [*orders, PASS] if target.up_to else orders)
            if order == PASS:
                break
            picked.append(found.pop(orders.index(order)))
        return picked
