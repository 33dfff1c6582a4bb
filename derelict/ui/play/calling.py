"""Tells the players whom the game is waiting for."""

from typing import NamedTuple

from derelict.core import ENEMIES, BaseView, Question, QuestionKind
from derelict.ui.input import KEYBOARD, MOUSE
from derelict.ui.input.seats import ANYONE, BOT
from derelict.ui.names import player_name
from derelict.ui.navigation import Navigator


class Call(NamedTuple):
    """What the top bar says, and whom it names: nobody in the enemy's turn, and several in a shared one."""

    title: str
    seats: tuple[int, ...]


def call_for(view: BaseView, question: Question | None) -> Call:
    is_shared, is_alone = view.rulebook.shared_turn, len(view.rulebook.seats) == 1
    brood = view.rulebook.brood_seat
    if view.outcome:
        return Call("Mission over", () if view.enemy_turn else (view.player,))
    if question and question.player == brood and not view.enemy_turn:
        return Call("The brood to answer", (ENEMIES,))
    if question and not question.parts and not is_alone and question.player != brood:
        is_own_turn = not (view.enemy_turn or is_shared) and question.player == view.player
        if not is_own_turn and question.kind != QuestionKind.TURN:
            return Call(f"{player_name(question.player)} to answer", (question.player,))
    if view.enemy_turn:
        return Call("Enemy turn", ()) if brood is None else Call("The brood’s turn", (ENEMIES,))
    if is_alone:
        return Call("Your turn", (view.player,))
    seats = (tuple(view.seats_to_end()) or tuple(view.seats_aboard())) if is_shared else (view.player,)
    if len(seats) == 1:
        return Call(f"{player_name(seats[0])}’s turn", seats)
    return Call("Everyone’s turn" if len(seats) == len(view.seats_aboard()) else "Still to finish", seats)


def show_keys_for(app: Navigator, question: Question | None) -> None:
    """Have the prompts name the keys or buttons of whoever must answer, whoever pressed last."""
    holder = app.seats.holder(question.player) if question and not question.parts else ANYONE
    if holder not in (ANYONE, BOT, *app.seats.lost):
        app.prompt_for(KEYBOARD if holder == MOUSE else holder)


class Rumbler:
    """Rumbles a player's pad as the game begins to wait for him."""

    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._called: object = None
        self._shared_turn: int | None = None

    def update(self, view: BaseView, question: Question | None) -> None:
        if question is None:
            return
        called = None if question.parts else (question.player, view.turn, view.enemy_turn)
        seats = [question.player] if called and called != self._called else []
        if question.parts and view.turn != self._shared_turn:
            self._shared_turn, seats = view.turn, list(view.seats_to_end())
        self._called = called
        for seat in seats if self._app.settings.rumble else ():
            self._app.pads.rumble(self._app.seats.holder(seat))
