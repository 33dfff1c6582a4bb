from collections.abc import Callable

from derelict.core import EAST, NORTH, SOUTH, WEST, AnyModel, QuestionKind
from derelict.ui.art.palette import DANGER
from derelict.ui.kit.focus import after
from derelict.ui.names import player_name

from .board import Board, effects
from .board.layer import middle
from .feed import EventFeed
from .looks import side_colour
from .order_picker import BaseOrderPicker
from .turn_taking import TurnTaking

WAYS = {"up": NORTH, "down": SOUTH, "left": WEST, "right": EAST}
CYCLES = {"next": 1, "previous": -1}


class WaitingPlayers:
    """Lets a player who is not being asked point, ping, cut in, or take over a friend's marine."""

    def __init__(
        self,
        picker: BaseOrderPicker,
        turn_taking: TurnTaking,
        board: Board,
        feed: EventFeed,
        sound: Callable[[str], None],
    ) -> None:
        self.picker, self.turn_taking, self.board, self.feed = picker, turn_taking, board, feed
        self.runner, self.players, self.sound = picker.runner, picker.runner.players, sound

    @property
    def _is_shared(self) -> bool:
        return self.runner.seat is not None and not self.runner.view.enemy_turn

    def on_intent(self, seat: int, name: str) -> None:
        view, cursors = self.runner.view, self.players.cursors
        commanded = self.runner.flow.commanded
        squad = commanded(view, seat) or commanded(view)
        views = self.board.views
        here = cursors.get(seat) or views.of(seat).middle_square
        is_broods = seat == view.rulebook.brood_seat
        if name in WAYS:
            cursors[seat] = views.whole.step(here, WAYS[name] if seat in cursors else 0)
        elif name in CYCLES and squad:
            cursors[seat] = after([model.at for model in squad], cursors.get(seat), CYCLES[name])
        elif name in ("ping", "confirm"):
            self.confirm(seat, here, may_borrow=name == "confirm")
        elif name == "cut_in" and not (self._is_shared or is_broods):
            self.cut_in(seat, view.models.get(view.standing.get(here, "")))
        elif name == "back":
            cursors.pop(seat, None)
        elif name != "inspect" and self._is_shared and not is_broods:
            self.feed.tell(f"{player_name(seat)} is done, and can point and ping", side_colour(seat))
        elif name != "inspect":
            asked = self.runner.asked
            self.feed.tell(
                f"{player_name(asked)} is being asked" if asked is not None else "The game is over"
            )
        if seat in cursors:
            self.feed.inspected = cursors[seat]
            if seat in views.own:
                views.own[seat].show(cursors[seat])

    def confirm(self, seat: int, square: int, *, may_borrow: bool) -> None:
        view = self.runner.view
        model = view.models.get(view.standing.get(square, ""))
        may_borrow &= self.runner.seat is None and view.rulebook.brood_seat not in (seat, self.runner.asked)
        if may_borrow and model and model.side >= 0 and seat not in view.seats_aboard():
            self._borrow(seat, model)
        elif may_borrow and model and model.side == seat and self.turn_taking.SHARES_TURN:
            self.cut_in(seat, model)
        else:
            self.ping(seat, square)

    def ping(self, seat: int, square: int) -> None:
        side = self.runner.view.rulebook.side_of(seat)
        self.board.play(effects.ripple(middle(square), side_colour(side), 1.8), 1.2)
        self.feed.ping(side, square)
        self.sound("ping")

    def cut_in(self, seat: int, pointed: AnyModel | None) -> None:
        """Ask to act with the marine who is pointed at, or else with the squad's first."""
        squad = self.runner.flow.commanded(self.runner.view, seat)
        if not squad:
            self.feed.tell(
                f"{player_name(seat)} has nobody aboard: point at a friend’s marine and confirm to take over"
            )
            return
        order, words = self.turn_taking.cut_in(
            self.picker, seat, pointed if pointed and pointed in squad else squad[0]
        )
        if order and order not in self.runner.cutting_in:
            self.runner.cutting_in.append(order)
        self.feed.tell(words, side_colour(seat) if order else DANGER)

    def _borrow(self, seat: int, model: AnyModel) -> None:
        if self.players.is_bot(model.side):
            self.feed.tell("The bot plays that squad: take its seat in the pause menu")
            return
        self.players.borrowed[seat] = model.id
        self.feed.tell(f"{player_name(seat)} takes over {model.name}", side_colour(seat))
        if self.picker.kind == QuestionKind.TURN and self.runner.asked == model.side:
            self.picker.select(model.id)
            self.picker.point(model.at)
            self.players.cursors.pop(seat, None)
