"""An index of the tokens and doors. They seldom change, and nearly every rule asks about them."""

from collections.abc import Iterable

from derelict.core import Barrier
from derelict.crawl.definitions.encounters import Body, Encounter
from derelict.crawl.table.pieces import Model, Token
from derelict.crawl.table.rulebook import Rulebook


class Fixtures:
    """An index of what the tokens and doors block and trigger. Views share it, so never change one."""

    def __init__(
        self,
        rulebook: Rulebook,
        tokens: Iterable[Token],
        barriers: Iterable[Barrier],
        models: Iterable[Model],
    ) -> None:
        self.face_up: list[tuple[int, Token, Encounter]] = []
        """The tokens that lie face up and in effect, each with its square and its encounter."""
        self.bodies: list[tuple[int, Token, Body]] = []
        self.closed_doors = {one.at for one in barriers if one.kind == "door" and not one.open}
        self.obstacles = self.closed_doors.copy()
        """Closed doors and barricades."""
        self.shot_stoppers = self.closed_doors.copy()
        """Closed doors and live power fields."""
        self.avoided: set[int] = set()
        """Live power fields."""
        self.lures: frozenset[int] = frozenset()
        self.usable: list[Token] = []
        """Tokens and items that have actions."""
        self.listening: dict[str, list[str]] = {}
        """The ids of the tokens, and then of the models, that have a rule for each trigger."""
        encounters = rulebook.content.encounters
        for token in tokens:
            if token.encounter and not token.waiting:
                self._add(token, encounters[token.encounter])
        with_rules = rulebook.units_with_rules
        for model in models:
            if model.encounter or model.unit in with_rules:
                inherited = encounters[model.encounter].triggered if model.encounter else {}
                self._listen(model.id, rulebook.content.units[model.unit].triggered | inherited)
        self.frozen_obstacles = frozenset(self.obstacles)
        """The obstacles as a key to the hulk's distance maps."""

    def _add(self, token: Token, encounter: Encounter) -> None:
        if holder := encounter.item if token.holder else encounter:
            self._listen(token.id, holder.triggered)
            if holder.actions:
                self.usable.append(token)
        if (at := token.at) is None:
            return
        self.face_up.append((at, token, encounter))
        if encounter.lure:
            self.lures |= {at}
        if body := encounter.body:
            self.bodies.append((at, token, body))
        if body and token.switched_on:
            if "movement" in body.blocks:
                self.obstacles.add(at)
            if "shots" in body.blocks:
                self.shot_stoppers.add(at)
            if body.avoided:
                self.avoided.add(at)

    def _listen(self, piece: str, triggers: Iterable[str]) -> None:
        for trigger in triggers:
            self.listening.setdefault(trigger, []).append(piece)
