from functools import partial

from derelict.core import AnyModel, Order
from derelict.ui.input import Intent
from derelict.ui.names import player_name

from .input_rights import InputRights
from .presenter import QuestionPresenter
from .waiting_players import WaitingPlayers


class ClickHandler:
    """Turns clicks on the board and the HUD into selections and orders."""

    def __init__(self, presenter: QuestionPresenter, rights: InputRights, waiting: WaitingPlayers) -> None:
        self.presenter, self.rights, self.waiting = presenter, rights, waiting
        self.picker, self.row, self.feed = presenter.picker, presenter.row, presenter.feed
        self.runner, self.players, self.turn_taking = presenter.runner, waiting.players, waiting.turn_taking

    @property
    def device(self) -> str:
        return self.players.seats.pointer

    def click_button(self, index: int) -> None:
        if self._may_click() and index < len(self.row.buttons):
            self.presenter.press(self.row.buttons[index])
        self.presenter.refresh()

    def click_order(self, order: Order) -> None:
        if self._may_click():
            self.picker.sender.give(order)
        self.presenter.refresh()

    def hover(self, square: int | None) -> None:
        self.presenter.is_mouse, self.feed.inspected = True, square
        if (asked := self.runner.asked) is None or self.players.may_answer(self.device, asked):
            self.picker.point(square)
            self.presenter.rebuild()
        elif square and (seats := self.players.seats.held_by(self.device)):
            self.players.cursors[seats[0]] = square

    def leave_board(self) -> None:
        if self.presenter.is_mouse and self.rights.may_answer(Intent("confirm", self.device)):
            self.picker.point(None)

    def click_square(self, square: int | None) -> None:
        view, picker = self.runner.view, self.picker
        model = view.models.get(view.standing.get(square or 0, ""))
        if not self.rights.may_answer(Intent("confirm", self.device)):
            if self.runner.asked is None:
                self.presenter.catch_up()
            elif square and (seat := self.players.seat_of(self.device, view)) is not None:
                self.waiting.confirm(seat, square, may_borrow=not self.presenter.guard.is_up)
        elif picker.hint and square and square == picker.hint.square:
            self.presenter.take_hint()
        elif self.presenter.catch_up():
            self.presenter.drop_hint()
            picker.drop_shortlist()
            picker.point(square)
            if model and model.side >= 0 and self.turn_taking.is_clickable(picker):
                self._choose(model)
            else:
                self.presenter.press_board()
        self.presenter.refresh()

    def click_marine(self, name: str) -> None:
        if model := self.picker.find(name):
            self.presenter.board.views.of(model.side).show(model.at)
            self.feed.inspected = model.at
            if self._may_click() and (model := self.picker.find(name)):
                self._choose(model)
        self.presenter.refresh()

    def _may_click(self) -> bool:
        if self.rights.may_answer(Intent("end_turn", self.device)) or (
            self.rights.may_answer(Intent("confirm", self.device)) and self.picker.question
        ):
            return self.presenter.catch_up()
        if self.runner.asked is not None:
            self.picker.refuse(f"{player_name(self.runner.asked)} is being asked")
        return False

    def _choose(self, model: AnyModel) -> None:
        self.turn_taking.choose(self.picker, model, partial(self.players.may_answer, self.device))
