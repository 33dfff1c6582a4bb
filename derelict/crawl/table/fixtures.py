"""An index of the tokens and doors. They seldom change, and nearly every rule asks about them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from derelict.crawl.definitions.encounters import Body, Encounter
from derelict.crawl.definitions.statuses import Aura
from derelict.crawl.table.pieces import Model, Square, Token

if TYPE_CHECKING:
    from derelict.crawl.table.view import View


class Fixtures:
    """An index of what the tokens and doors block and trigger. Views share it, so never change one."""

    def __init__(self, view: "View") -> None:
        rulebook, barriers = view.rulebook, view.barriers.values()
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
        """The ids of the tokens, then of the models, then of the tiles, that have a rule for each trigger."""
        self.auras: dict[str, list[tuple[str, str, Aura]]] = {}
        """For each value, the auras that change it: each with its name, and the id of its model."""
        for token in view.tokens.values():
            if token.encounter and not token.waiting:
                self._add(token, rulebook.content.encounters[token.encounter])
        with_rules = rulebook.units_with_rules
        for model in view.models.values():
            if model.encounter or model.unit in with_rules or model.id in view.statuses:
                self._add_model(view, model)
        for section in view.hulk.sections if rulebook.tiles_with_rules else ():
            if section.tile in rulebook.tiles_with_rules:
                self._listen(Square(section.centre).id, rulebook.content.tiles[section.tile].triggered)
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

    def _add_model(self, view: "View", model: Model) -> None:
        content = view.rulebook.content
        triggers = dict(content.encounters[model.encounter].triggered) if model.encounter else {}
        statuses = (content.statuses[held.status] for held in view.statuses.get(model.id, ()))
        for holder in (content.units[model.unit], *statuses):
            triggers |= holder.triggered
            for name, aura in holder.auras.items():
                self.auras.setdefault(aura.value, []).append((name, model.id, aura))
        self._listen(model.id, triggers)

    def _listen(self, piece: str, triggers: Iterable[str]) -> None:
        for trigger in triggers:
            self.listening.setdefault(trigger, []).append(piece)
