"""The squad's advance and the offers of a question, as the terminal has them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from derelict.cli.output import complain, say
from derelict.core import BaseView, Event, Order, Question, QuestionKind, square_at, square_name
from derelict.script.previews import BaseAdvance
from derelict.session.game import Game
from derelict.session.rule_sets import rule_set_of


class TerminalAdvance:
    """Runs the advances of a game in the terminal, and remembers where each squad is bound."""

    def __init__(self, give: Callable[[Order], list[Event]]) -> None:
        self._give = give
        self._advances: dict[int, BaseAdvance] = {}
        self._paused_at: Question | None = None

    def start(self, game: Game, place: str) -> bool:
        """Advances to a square or a piece. With neither it goes on as before, or else toward the goal."""
        view, question = _look(game)
        if question.player == view.rulebook.brood_seat:
            complain("Only marines advance. Type `auto` to have the rest of this turn played for you.")
            return False
        kind, earlier = rule_set_of(view.rulebook).advance, self._advances.get(question.player)
        if place:
            aim = _square(view, place)
        elif earlier and not earlier.has_arrived(view):
            aim = earlier.aim
        else:
            aim = next(iter(kind.suggestions(view, question.player)), None)
        if aim is None:
            complain("Say where to, with a square such as: advance 12,4")
            return False
        say(f"The squad makes for {square_name(aim)}.")
        self._advances[question.player] = kind(view, question, aim, earlier)
        before = game.question
        self._run(game, self._advances[question.player], ())
        return game.question is not before

    def goes_on_after(self, question: Question, order: Order) -> bool:
        own = question.for_seat(question.player) or question
        advance = self._advances.get(own.player) if own is self._paused_at else None
        return advance is not None and advance.goes_on_after(own, order)

    def give(self, game: Game, orders: Sequence[Order]) -> bool:
        """Gives some orders, and takes up the advance that was waiting for them, if one was."""
        question = _look(game)[1]
        if self.goes_on_after(question, orders[0]):
            self._run(game, self._advances[question.player], orders)
        else:
            for order in orders:
                self._give(order)
        return True

    def _run(self, game: Game, advance: BaseAdvance, first: Sequence[Order]) -> None:
        for order in chain(first, advance.orders(partial(_look, game))):
            if advance.is_news(self._give(order), advance.EXPECTED) or game.over:
                break
        self._paused_at = _look(game)[1] if game.question else None
        if advance.halt:
            say(f"{advance.halt}.")


def _look(game: Game) -> tuple[BaseView, Question]:
    """In a shared turn, the squad that advances is that of the seat that the question names."""
    question = game.question
    assert question is not None
    return game.view().for_seat(question.player), question.for_seat(question.player) or question


def prompt_with_offers(view: BaseView, question: Question) -> str:
    """Returns a question's prompt, with its best few answers under numbers."""
    prompt, offers = rule_set_of(view.rulebook).explain(view, question)
    lines = (f"  {number}. {one.label}: {one.detail}" for number, one in enumerate(offers, 1))
    return "\n".join([prompt, *(line.replace("\n", " · ") for line in lines)])


def offered(view: BaseView, question: Question, line: str) -> tuple[Order, ...]:
    """Returns the orders of the offer whose number was typed."""
    if question.kind == QuestionKind.TURN:
        return ()
    offers = rule_set_of(view.rulebook).explain(view, question).offers
    return next((one.orders for number, one in enumerate(offers, 1) if line == str(number)), ())


def _square(view: BaseView, place: str) -> int | None:
    column, _, row = place.replace(" ", "").partition(",")
    if all(part.removeprefix("-").isdecimal() and len(part) < 5 for part in (column, row)):
        return square_at(int(column), int(row))
    piece = view.piece(place) or view.piece(place.upper())
    return piece.at if piece else None
