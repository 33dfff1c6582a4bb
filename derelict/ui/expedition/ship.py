from derelict.ui.input import KEYBOARD, Intent, Pointer
from derelict.ui.input.seats import ANYONE
from derelict.ui.kit import Ui
from derelict.ui.kit.focus import TURNS, after

from . import ship_rows, wording
from .base import ExpeditionScreen
from .party import Party
from .ship_panel import ShipPanel


class ShipScreen(ExpeditionScreen):
    """Shows a panel for each player, and sends each device's presses to its own.

    Opened over the chart, it has only the squads.
    """

    navigable = False

    def __init__(self, party: Party) -> None:
        super().__init__(party)
        self._is_over_chart = party.state.phase == "chart"
        self.panels = self._new_panels()
        self._seats: dict[str, int] = {}
        """The seat that each device is playing, of those that it may."""

    def prepare(self) -> None:
        if len(self.panels) != len(self.party.seats):
            self.panels = self._new_panels()
            self.refresh()
        super().prepare()

    def compose(self, ui: Ui) -> None:
        party = self.party
        shared = len(party.seats_of(self.app.device)) > 1
        hints = [f"{self.app.prompt('next')}: next player"] * shared
        if unseated := [pad for pad in self.app.pads.names if not party.seats_of(pad)]:
            hints += [f"{self.app.prompt('menu', unseated[0])}: join"] * bool(ship_rows.joining_squads(party))
        hints += [f"Alarm {party.state.alarm}/{party.plan.alarm.full}", wording.where(party)]
        hints += ["Choose perks, hand out gear and spend honor"] * (not self._is_over_chart)
        room = self.frame("The squads" if self._is_over_chart else "The ship", "  ·  ".join(hints))
        active = {self._seat_of(device) for device in (self.app.device, *self._seats)}
        for panel, box in zip(
            self.panels, room.columns(len(self.panels), 2 if ui.is_small else 6), strict=True
        ):
            is_held = self.app.seats.holder(panel.seat) != ANYONE
            panel.compose(ui, box, panel.seat in active or is_held)

    def on_back(self) -> None:
        if self._is_over_chart:
            self.app.close_overlay()
        else:
            self.open_menu()

    def on_intent(self, intent: Intent) -> None:
        name, device, seat = intent.name, intent.device, self._seat_of(intent.device)
        if self.is_hasty(intent):
            return
        if seat is None and name == "menu" and ship_rows.joining_squads(self.party):
            ship_rows.offer_seat(self.party, device)
        elif seat is None or name == "menu":
            super().on_intent(intent)
        elif name in ("next", "previous"):
            seats = self.party.seats_of(device)
            self._seats[device] = after(seats, seat, TURNS[name])
            if len(seats) == 1:
                self.panels[seat].on_intent("right" if name == "next" else "left")
        elif name == "back" and not self.panels[seat].inside:
            # One player's stray press must not put a menu over the others' shopping.
            if device == KEYBOARD or len(self.panels) == 1 or self._is_over_chart:
                self.on_back()
        else:
            self._seats[device] = seat
            self.panels[seat].on_intent(name)
            if name in ("confirm", "end_turn"):
                self._move_on(device, seat)

    def point(self, pointer: Pointer) -> None:
        mouse = self.app.seats.pointer
        control, own = self.ui.control_at(pointer.x, pointer.y), self.party.seats_of(mouse)
        match control and control.key:
            case (int(seat), key) if seat in own and pointer.kind in ("move", "press"):
                self._seats[mouse] = seat
                self.panels[seat].point_at(key)
                self.refresh()
        super().point(pointer)

    def on_pointer(self, pointer: Pointer) -> None:
        for panel in self.panels:
            if pointer.kind == "scroll" and pointer.dy and panel.box.holds(pointer.x, pointer.y):
                is_on_list = self.ui.control_at(pointer.x, pointer.y) is not None
                way = "up" if pointer.dy > 0 else "down"
                panel.on_intent(way if is_on_list else f"pan_{way}")

    def _new_panels(self) -> list[ShipPanel]:
        done = self.app.close_overlay if self._is_over_chart else None
        return [ShipPanel(self.party, seat, done) for seat in self.party.seats]

    def _seat_of(self, device: str) -> int | None:
        seats = self.party.seats_of(device)
        return self._seats[device] if self._seats.get(device) in seats else next(iter(seats), None)

    def _move_on(self, device: str, seat: int) -> None:
        """A device that plays several seats goes on to the next that is not ready."""
        players = self.party.state.players
        if seat < len(players) and players[seat].is_ready:
            waiting = (one for one in self.party.seats_of(device) if not players[one].is_ready)
            self._seats[device] = next(waiting, seat)
