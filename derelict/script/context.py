"""What a rule is about while it runs, and what the general words need from the game that they run in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any, NamedTuple, Self

from derelict.core.dice import Dice
from derelict.core.events import CounterSet, RuleFired, Said
from derelict.core.grid import square_name
from derelict.core.pieces import AnyModel
from derelict.core.questions import PASS, Choose, Order, Play, Question, QuestionKind
from derelict.core.state import BaseState
from derelict.core.view import AnyView
from derelict.script.prose import a
from derelict.script.words import Effect, Target, all_hold

DEEPEST_CHAIN = 24
MOST_EFFECTS = 5000


class Owner(NamedTuple):
    """The thing that a rule or an action belongs to."""

    path: str
    title: str
    holder: Any
    piece: Any = None
    seat: int | None = None


class BaseContext(ABC):
    verb = ""
    """The action that set the rule off."""

    def __init__(
        self, view: AnyView, owner: Owner, model: AnyModel | None = None, seat: int | None = None
    ) -> None:
        self.view = view
        self.owner = owner
        self.title = owner.title
        self.the_model = model.id if model else None
        self.the_target: str | None = None
        self.rolled: dict[str, int] = {}
        """Rolls that were given a name."""
        self.known: dict[str, Any] = {piece.id: piece for piece in (owner.piece, model) if piece}
        """Pieces as they were when the scene began, for those that leave play during it."""
        if seat is None and model and model.side >= 0:
            seat = model.side
        self.seat = seat if owner.seat is None else owner.seat

    @property
    @abstractmethod
    def state(self) -> BaseState:
        """Effects need the whole game. Conditions and amounts make do with the view."""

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
    def traits(self, piece: Any) -> Iterable[str]:
        """The ids and states that `the_model_is` and its like can name."""

    @abstractmethod
    def is_in_squad(self, model: Any) -> bool: ...

    @abstractmethod
    def command_points(self) -> int: ...

    @abstractmethod
    def earn_honor(self, points: int, reason: str) -> None: ...

    @abstractmethod
    def earn_command(self, points: int, *, over_limit: bool) -> None: ...

    @abstractmethod
    def spend_command(self, points: int) -> None: ...

    @abstractmethod
    def count_as_out(self, model: Any) -> None: ...

    @abstractmethod
    def hurt(self, piece: str, hits: int) -> Play[None]: ...

    @abstractmethod
    def kill(self, model: str) -> Play[None]: ...

    @abstractmethod
    def unjam(self, model: Any, must_roll: bool) -> Play[None]: ...

    @abstractmethod
    def reload(self, model: Any, shots: int) -> None: ...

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
        memory = self.role("this") or self.owner.path, f"ran {name}"
        if not (rule.once and self.counter(*memory)) and all_hold(rule.if_, self):
            if rule.once:
                self.set_counter(*memory, 1)
            yield from self.run_as(path, rule.do)

    def run_as(self, path: str, effects: Iterable[Effect]) -> Play[None]:
        running = self.state.transient.running
        self.state.emit(RuleFired(path))
        running.append(path)
        try:
            yield from self.run(effects)
        finally:
            running.pop()

    def goes_on(self) -> bool:
        """Asked before each effect, so that rules that set each other off for ever are stopped."""
        transient = self.state.transient
        if transient.effects > MOST_EFFECTS:
            return False
        transient.effects += 1
        if len(transient.running) > DEEPEST_CHAIN or transient.effects > MOST_EFFECTS:
            transient.effects = MOST_EFFECTS + 1
            self.say(f"Stopped rules that would never end: {', '.join(dict.fromkeys(transient.running))}.")
            return False
        return True

    def models(self, target: Target, is_fit: Callable[[Any], bool] = bool) -> Play[Iterator[Any]]:
        """The models that a target means. Each is looked up in its turn, since it may be gone by then."""
        models = self.view.models
        picked = yield from self.pick(target, lambda piece: piece in models and is_fit(models[piece]))
        return (models[piece] for piece in picked if piece in models)

    def any_model(self, target: Target, is_fit: Callable[[Any], bool] = bool) -> bool:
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

    @property
    def asked(self) -> int:
        return self.view.player if self.seat is None else self.seat

    def piece(self, role: str) -> Any:
        piece = self.role(role)
        return (self.view.piece(piece) or self.known.get(piece)) if piece else None

    def about(self, piece: str) -> Self:
        """The same scene, with this piece as `the_target`."""
        context = copy(self)
        context.the_target = piece
        return context

    def run(self, effects: Iterable[Effect]) -> Play[None]:
        for effect in effects:
            if not self.goes_on():
                return
            yield from effect.run(self)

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
        found = list(filter(is_fit, self.candidates(target)))
        if target.named or target.all or not found:
            return found
        count = max(0, target.up_to.value(self)) if target.up_to else 1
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
