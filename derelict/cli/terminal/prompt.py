"""Reading orders and commands from the terminal."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic
from typing import Protocol

from derelict import bots
from derelict.cli.output import complain, say
from derelict.cli.terminal import advance
from derelict.cli.terminal.reload import TerminalReload
from derelict.cli.terminal.showing import (
    listed,
    note_on,
    show_board,
    show_opening,
    show_question,
    tell,
)
from derelict.cli.terminal.sides import HandOvers
from derelict.core import (
    DIRECTION_NAMES,
    MOST_PLAYERS,
    BaseView,
    Event,
    IllegalOrder,
    Order,
    Question,
    QuestionKind,
    square_name,
)
from derelict.core.orders import END_TURN, Action
from derelict.session.expedition import is_boarding
from derelict.session.game import Game
from derelict.session.order_text import find_order
from derelict.session.rule_sets import rule_set_of

HELP = (
    "Type an order, or: ? (list the orders), advance, advance SQUARE, hint, map, undo, save, save FILE, quit."
)
HASTY = 0.5
"""Enter alone is dropped if it comes within these seconds of a question that has changed hands."""
WARNED_ALREADY = (QuestionKind.OVERWATCH, QuestionKind.AMMUNITION)
"""The prompts of these questions say whom the shot could hurt."""
SEATS = {str(seat + 1): seat for seat in range(MOST_PLAYERS)}
BYTE_ORDER_MARK = "\ufeff"


class Saver(Protocol):
    """Saves the game in play as it goes: by itself, or as part of an expedition."""

    game: Game

    def keep_up(self, *, wait: bool = False) -> None: ...

    def follow(self, game: Game) -> None: ...


class OrderPrompt:
    """Asks for each order that is a person's to give, and gives it. The bot answers for its own seats."""

    def __init__(
        self,
        saver: Saver,
        reloader: TerminalReload | None,
        save: Callable[[str], None],
        bot: str | None = None,
    ) -> None:
        self._saver, self._reloader, self._save = saver, reloader, save
        self._read: Callable[[str], str] = reloader.read if reloader else input
        self._bot, self._bot_seats = bots.BOTS[bot or "tactician"](self.game.setup.seed), self.game.bot_seats
        self._hand_overs = HandOvers(self._read)
        self._advancing = advance.TerminalAdvance(self._apply)
        self._is_new = True
        """The question has yet to be shown."""
        self._offered: Order | str | None = None
        """What Enter alone gives, after a hint or a warning."""
        self._last_asked: tuple[int, int] | None = None
        """The seat that was last asked, and the turn."""

    @property
    def game(self) -> Game:
        return self._saver.game

    def run(self) -> None:
        """Plays until the game is over, you quit, or the input ends."""
        with suppress(EOFError, _Quit):
            while question := self.game.question:
                self._saver.keep_up(wait=True)
                view = self.game.view()
                self.game.clock.run(view, 0)
                if not self._answer_unasked(view, question):
                    self._ask(view, question)

    def _answer_unasked(self, view: BaseView, question: Question) -> bool:
        """Gives any answer that needs no person, and tells whether there was one."""
        if question.player in self._bot_seats:
            self.game.had_bot = self._is_new = True
            self._apply(self._bot.choose(question, view))
        elif self.game.clock.has_run_out and question.kind == QuestionKind.TURN:
            say("Time is up.")
            self._is_new = self._give(END_TURN)
        elif plain := rule_set_of(view.rulebook).plain_answer(view, question):
            self._apply(plain)
        else:
            return False
        return True

    def _ask(self, view: BaseView, question: Question) -> None:
        if self._has_people_on_both_sides(view) and self._hand_overs.before(view, question):
            self._is_new = True
        if self._is_new:
            self._offered = None
            show_question(view, question, self.game.clock)
        before, self._last_asked = self._last_asked, (question.player, view.turn)
        is_interrupting = view.enemy_turn and question.player != view.rulebook.brood_seat
        has_changed_hands = self._last_asked != before or (self._is_new and is_interrupting)
        asked_at = monotonic()
        line = self._read("> ").removeprefix(BYTE_ORDER_MARK).strip()
        waited, self._is_new = monotonic() - asked_at, False
        # The content may have been reloaded while the line was typed.
        if self._reloader:
            self._follow(self._reloader.live_reload.game)
        if (asked := self.game.question) is None:
            return
        self.game.clock.run(view := self.game.view(), waited)
        if not line and has_changed_hands and waited < HASTY and sys.stdin.isatty():
            say("That Enter came before the question could be read, so it does not count.")
            # A key that is held sends more, and those must not count either.
            self._last_asked = None
        else:
            self._act_on(line, view, asked)

    def _has_people_on_both_sides(self, view: BaseView) -> bool:
        people = set(view.rulebook.seats).difference(self._bot_seats)
        return view.rulebook.brood_seat in people and len(people) > 1

    def _follow(self, game: Game) -> None:
        game.bot_seats = self._bot_seats
        self._saver.follow(game)

    def _act_on(self, line: str, view: BaseView, question: Question) -> None:
        game, (word, _, rest) = self.game, line.partition(" ")
        match word.lower():
            case "quit" | "exit":
                raise _Quit
            case "again" if self._reloader and not is_boarding(game):
                self._follow(self._reloader.again())
                show_opening(self.game, self._reloader)
                self._is_new = True
            case "?" | "help":
                say("\n".join([*listed(view, question.orders), HELP]))
            case "hint":
                self._offered = _advise(game, view, question)
            case "advance":
                self._is_new = self._advancing.start(game, rest.strip())
            case "map":
                show_board(view)
            case "undo":
                self._is_new = game.undo(SEATS.get(rest.strip()))
                say(
                    "Undone."
                    if self._is_new
                    else "There is nothing to undo: dice and draws cannot be taken back."
                )
            case "save":
                self._save(rest.strip().strip('"'))
            case _:
                self._is_new = self._answer(line, view, question)

    def _answer(self, line: str, view: BaseView, question: Question) -> bool:
        """Gives the order that a line means, or warns of it first. Tells whether the game moved on."""
        rules = rule_set_of(view.rulebook)
        if orders := advance.offered(view, question, line):
            return self._advancing.give(self.game, orders)
        if (risky := _risky(view, question, line)) and risky != self._offered:
            self._offered = risky
            say(f"{rules.order_warning(view, risky)}. Enter alone gives the order.")
            return False
        answer = line or self._offered or rules.usual_answer(view, question)
        order = find_order(view, question, answer) if isinstance(answer, str) else answer
        if order and self._advancing.goes_on_after(question, order):
            return self._advancing.give(self.game, [order])
        return self._give(answer)

    def _give(self, order: Order | str | None) -> bool:
        """Gives an order, or each of a typed walk. Tells whether it was legal."""
        if order is None:
            say(HELP)
            return False
        view = self.game.view()
        walk = rule_set_of(view.rulebook).typed_walk(view, order) if isinstance(order, str) else []
        steps: Sequence[Order | str] = walk or (order,)
        try:
            for step in steps:
                self._apply(step)
                # After a roll, a flip or the other side's pause, the rest of a walk may not be wanted.
                if not self.game.can_undo:
                    break
        except IllegalOrder as refusal:
            complain(f"{refusal} Type ? for the orders.")
            return False
        return True

    def _apply(self, order: Order | str) -> list[Event]:
        before, happened = self.game.marines_view(), self.game.apply(order)
        self._hand_overs.note(tell(before, happened, self._reloader))
        return happened


class _Quit(Exception):
    """The player typed `quit`."""


def _advise(game: Game, view: BaseView, question: Question) -> Order | str | None:
    """Says the hint, and returns what Enter alone then gives."""
    order, reason, destination, _ = bots.hint(game.setup.seed, question, view)
    given: Order | str = order
    if destination and isinstance(order, Action):
        given = f"move {order.model} {square_name(destination[0])} {DIRECTION_NAMES[destination[1]]}"
    say(f"Hint: {given}{note_on(view, order)}\nWhy: {reason}.")
    say("Type it to end the turn." if order == END_TURN else "Enter alone gives it.")
    return None if order == END_TURN else given


def _risky(view: BaseView, question: Question, line: str) -> Order | None:
    """Returns the order that a line means, if it needs a warning that the question has not given."""
    if not line or question.kind in WARNED_ALREADY:
        return None
    order = find_order(view, question, line)
    return order if order and rule_set_of(view.rulebook).order_warning(view, order) else None
