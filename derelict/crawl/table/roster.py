"""The models that are not enemies, sorted once, so that a crowd of enemies costs the rules little."""

from collections.abc import Iterable

from derelict.core import AROUND, ENEMIES
from derelict.crawl.table.pieces import Model


class Roster:
    """An index of the models that are not enemies. Views share it, so never change one."""

    __slots__ = ("_prey", "commanded", "marines", "models", "see_through")

    def __init__(self, models: Iterable[Model]) -> None:
        self.models = [model for model in models if model.side != ENEMIES]
        self.marines: list[Model] = []
        self.commanded: list[Model] = []
        self.see_through: list[int] = []
        """The squares of those that get in nobody's way."""
        self._prey: Prey | None = None
        for model in self.models:
            if model.asleep or model.profile.unobtrusive:
                self.see_through.append(model.at)
            if model.side >= 0:
                if model.profile.kind == "marine":
                    self.marines.append(model)
                if not model.asleep:
                    self.commanded.append(model)

    def prey(self) -> "Prey":
        if self._prey is None:
            self._prey = Prey(self)
        return self._prey


class Prey:
    """An index of the models that enemies hunt: marines who are awake, and machines."""

    __slots__ = ("beside", "marine_squares", "models", "on_overwatch", "posts", "solid", "squares")

    def __init__(self, roster: Roster) -> None:
        self.models = [model for model in roster.models if not model.asleep]
        self.squares = frozenset([model.at for model in self.models])
        self.marine_squares = frozenset([model.at for model in roster.marines if not model.asleep])
        self.solid = {model.at for model in self.models if not model.profile.unobtrusive}
        self.beside = {square + way for square in self.squares for way in AROUND}
        self.on_overwatch = [model for model in roster.commanded if model.overwatch]
        self.posts = frozenset([model.at for model in self.on_overwatch])
