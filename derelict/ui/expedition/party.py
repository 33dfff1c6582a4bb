from collections.abc import Callable
from typing import Protocol

from derelict.core import Order
from derelict.crawl.definitions.scenarios import Scenario
from derelict.expedition import roster
from derelict.expedition.state import ExpeditionState, Marine, Wreck
from derelict.session.expedition import Expedition
from derelict.ui.input.seats import ANYONE
from derelict.ui.kit import Screen
from derelict.ui.kit.widgets import Press
from derelict.ui.menus.navigation import MenuNavigator


class ExpeditionNavigator(MenuNavigator, Protocol):
    """The window, as an expedition's screens see it."""

    layers: list[Screen]

    def play_expedition(self, expedition: Expedition) -> None: ...


class Party:
    """An expedition as its screens see it: who may give which orders, and how things are named."""

    def __init__(
        self, app: ExpeditionNavigator, expedition: Expedition, on_order: Callable[[], None]
    ) -> None:
        self.app, self.expedition, self._on_order = app, expedition, on_order
        self.content = expedition.content.definitions
        self.plan = self.content.expeditions[expedition.state.plan]
        self._legal: tuple[ExpeditionState | None, list[Order]] = None, []
        self._scenarios: dict[str, Scenario] = {}

    @property
    def state(self) -> ExpeditionState:
        return self.expedition.state

    @property
    def seats(self) -> range:
        return range(len(self.state.players))

    def give(self, order: Order) -> None:
        self.expedition.apply(order)
        self._on_order()

    def abandon(self) -> None:
        self.expedition.abandon()
        self._on_order()

    def press_for(self, order: Order) -> Press | None:
        """Give the press of a button for an order, or None if the order is not legal now."""
        if self._legal[0] is not self.state:
            question = self.expedition.question
            self._legal = self.state, list(question.orders) if question else []
        return (lambda: self.give(order)) if order in self._legal[1] else None

    def seats_of(self, device: str) -> list[int]:
        """List the seats that a device may answer for, with its own first."""
        seats = self.app.seats
        open_to_it = [seat for seat in self.seats if seats.may_answer(device, seat)]
        return sorted(open_to_it, key=lambda seat: seats.holder(seat) != device)

    @property
    def people(self) -> list[int]:
        """The seats that no bot plays, from the lead round."""
        seats, lead = list(self.seats), self.state.lead
        return [seat for seat in seats[lead:] + seats[:lead] if seat not in self.app.seats.bots]

    @property
    def free_seats(self) -> list[int]:
        """The seats that a pad could take for its own. A lone player needs none."""
        return [seat for seat in self.seats if self.app.seats.holder(seat) == ANYONE and len(self.seats) > 1]

    def scenario_of(self, wreck: Wreck) -> Scenario:
        """Give a wreck's scenario, as its danger rewrites it."""
        if wreck.id not in self._scenarios:
            # Making a wreck's own content is slow, so it is done only where it can differ.
            patch = self.content.dangers[wreck.danger].patch if wreck.danger else {}
            is_rewritten = wreck.scenario in patch.get("scenarios", ())
            content = self.expedition.content.of_wreck(wreck) if is_rewritten else self.content
            self._scenarios[wreck.id] = content.scenarios[wreck.scenario]
        return self._scenarios[wreck.id]

    def rank_name(self, marine: Marine) -> str:
        return roster.rank_name(self.content, self.state, marine)

    def role_of(self, marine: Marine) -> str:
        return self.content.units[marine.unit].name
