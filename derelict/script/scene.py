"""What a rule is about while it runs, and what the general words need from the game that they run in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import Protocol, Self

from derelict.core.dice import Dice
from derelict.core.play import PASS, Choose, Order, Play
from derelict.script.words import Effect, Target, all_hold


class HasEffects(Protocol):
    @property
    def do(self) -> tuple[Effect, ...]: ...


class Scene(ABC):
    title: str
    """The name of the thing whose rule this is."""
    rules: Mapping[str, HasEffects]
    """The rules that `run` can name."""
    the_target: str | None
    rolled: dict[str, int]
    """Rolls that were given a name."""

    @abstractmethod
    def role(self, name: str) -> str | None:
        """The id of the piece in a role."""

    @abstractmethod
    def in_play(self, piece: str) -> bool: ...

    @abstractmethod
    def search(self, target: Target) -> list[str]:
        """The ids that pass a target's kinds and plain filters, in reading order, or nearest first."""

    @abstractmethod
    def label(self, piece: str) -> str: ...

    @abstractmethod
    def ask(self, prompt: str, orders: list[Order]) -> Play[Order]: ...

    @abstractmethod
    def shuffled(self, pieces: list[str]) -> list[str]: ...

    @abstractmethod
    def roll(self, count: int, is_hoped_for: Callable[[Dice], bool] | None) -> Play[Dice]: ...

    @abstractmethod
    def counter(self, owner: str, name: str) -> int: ...

    @abstractmethod
    def set_counter(self, owner: str, name: str, value: int) -> None: ...

    @abstractmethod
    def say(self, text: str) -> None: ...

    @abstractmethod
    def run_rule(self, name: str) -> Play[None]: ...

    @abstractmethod
    def goes_on(self) -> bool:
        """Asked before each effect, so that rules that set each other off for ever are stopped."""

    def about(self, piece: str) -> Self:
        """The same scene, with this piece as `the_target`."""
        scene = copy(self)
        scene.the_target = piece
        return scene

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
            order = yield from self.ask(f"{self.title}: choose", [*orders, PASS] if target.up_to else orders)
            if order == PASS:
                break
            picked.append(found.pop(orders.index(order)))
        return picked
