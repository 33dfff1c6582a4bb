from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, NamedTuple, cast

from derelict.core import Event, Order, Question, QuestionKind
from derelict.core.events import BlipStepped, Stepped
from derelict.core.orders import END_TURN
from derelict.session.game import Game
from derelict.session.rule_sets import rule_set_of

from . import pacing
from .generics import V
from .players import SeatedPlayers
from .secrecy import BROOD, MARINES, Secrecy

BOT_PAUSE = 0.12
PLACING_PAUSE = 0.3


EventListener = Callable[[Event, V, float | None], None]
"""Hears each event just before it changes the view, with its seconds on show, or None if it is skipped."""


class PausedRoutine(NamedTuple):
    """The rest of a routine, which goes on after a question that came only so as to keep a secret."""

    expected: tuple[type[Event], ...]
    resume: Callable[[], object]


class GameRunner(Generic[V]):
    """Runs a game for the screen: gives orders, answers for bots, and lets events out one by one."""

    seat: int | None = None
    """No seat is meant, since presses are for whoever is asked."""
    is_held = False

    def __init__(
        self,
        game: Game,
        players: SeatedPlayers,
        flow: pacing.GameFlow[V],
        listener: EventListener[V],
        met: Iterable[str] = (),
    ) -> None:
        self.game = game
        self.players = players
        self.flow = flow
        self.listener = listener
        self.clock = game.clock
        self._timed_out: int | None = None
        """The turn in which the clock ran out."""
        self.revision = 0
        """Goes up whenever the view or the question changes."""
        self.hud_revision = 0
        """Goes up with `revision`, except at steps, which change nothing in the HUD."""
        self.cutting_in: list[Order] = []
        """Waiting players' orders, to be given once the action under way is over."""
        self._queue: deque[pacing.TimedEvent] = deque()
        self.pacer = pacing.Pacer(flow, met)
        self._wait = 0.0
        self._is_pause = False
        self._orders_per_press: list[int] = []
        self._has_news = False
        self._question: Question | None = None
        self._question_on_show: Question | None = None
        self._left_open: tuple[Question, str] | None = None
        """The question that was last found to need its player, and the setting under which it did."""
        self._paused: PausedRoutine | None = None
        before, happened = game.opening if _is_at_opening(game) else (game.marines_view(), [])
        self._rulebook, self.secrecy = before.rulebook, Secrecy(before.rulebook, players.seats)
        self.sides = self.secrecy.shown
        """The sides whose secrets are in `view` and `question`."""
        self._so_far = cast("V", before.view())
        """The marines' view, which the events advance as they are shown."""
        self._on_show = -1, self._so_far
        self._ahead = cast("V", before.view())
        self._schedule([*happened, *self._answer_for_players()])

    @property
    def view(self) -> V:
        """The game as far as it has been shown, with only the secrets that may be."""
        if not self._rulebook.keeps_secrets:
            return self._so_far
        if self._on_show[0] != self.revision:
            self._on_show = self.revision, self._screen_view(self._so_far)
        return self._on_show[1]

    @property
    def shown(self) -> Question | None:
        """The game's question, once all that led to it has been shown."""
        return None if self._queue or self._stands_still or self._is_resuming else self._question_on_show

    @property
    def is_busy(self) -> bool:
        return bool(self._queue) or self._wait > 0

    @property
    def question(self) -> Question | None:
        """What a person is being asked, once all that led to it has been shown."""
        question = self.shown
        return None if question is None or self.players.is_bot(question.player) else question

    @property
    def asked(self) -> int | None:
        """The seat that is asked now, or will be when the animation ends."""
        return self._question.player if self._question else None

    @property
    def is_turn(self) -> bool:
        return self.question is not None and self.question.kind == QuestionKind.TURN

    @property
    def is_over(self) -> bool:
        return self.game.over and not self.is_busy

    @property
    def can_undo(self) -> bool:
        return bool(self._orders_per_press) and self.game.can_undo

    def look(self) -> tuple[V, Question]:
        assert self.game.question is not None
        return self._screen_view(cast("V", self.game.marines_view())), self._screen_question(
            self.game.question
        )

    def show_sides(self) -> bool:
        """Take up a change in whose secrets may be shown, and tell whether there was one."""
        if self.sides == self.secrecy.shown:
            return False
        self.sides = self.secrecy.shown
        self._note_question()
        return True

    def hides(self, seat: int) -> bool:
        return self.secrecy.side_of(seat) not in self.sides

    def run(
        self, routine: Iterable[Order], expected: tuple[type[Event], ...] = (), *, together: bool = False
    ) -> bool:
        """Give a routine's orders until it ends or anything new happens, and tell whether any was given."""
        happened: list[Event] = []
        given, orders, is_turn = 0, iter(routine), self._asks_turn
        self._paused = None if is_turn else self._paused
        for order in map(self._legal, orders):
            if order is None:
                break
            latest = self._apply(order)
            happened += latest
            given += 1
            if self.game.over or self.flow.is_news(latest, expected):
                break
            if is_turn and self._rulebook.keeps_secrets and not self._asks_turn:
                rest = partial(self.run, orders, expected, together=together)
                self._paused = PausedRoutine(expected, self._for_the_same_seat(rest))
                break
        if given:
            self._orders_per_press.append(given)
            self._schedule(happened + self._answer_for_players(), together=together)
        return given > 0

    def when_free(self, press: Callable[[], object]) -> None:
        """Carry out a press. Only in a shared turn can it have to wait."""
        press()

    def undo(self) -> bool:
        """Take back all the orders that the last press gave, and tell whether that was allowed."""
        self.finish()
        self._paused = None
        for _ in range(self._orders_per_press.pop()):
            if self.game.can_undo:
                self.game.undo()
        self._show_as_it_stands()
        return True

    def update(self, seconds: float, speed: float) -> None:
        """Let time pass. An infinite speed shows everything at once."""
        if speed == float("inf"):
            self.finish()
        else:
            self._wait -= seconds * speed
            while self._queue and self._wait <= 0:
                one = self._queue.popleft()
                self._wait, self._is_pause = self._wait + one.seconds, one.is_pause
                self._show(one.event, one.seconds / speed)
        if not self.players.is_replay:
            # Only the time that a person has for thinking counts.
            is_thinking = self.question is not None and self.asked != self._rulebook.brood_seat
            self.clock.run(self._so_far, seconds if is_thinking else 0)
            self._timed_out = self.view.turn if self.clock.has_run_out else None
        if not self.is_busy:
            self._wait = 0
            self._play_on()

    def skip_pause(self) -> bool:
        """Go on from a death, an introduction or a breakout, and tell whether the game stood at one."""
        stood = self._stands_still
        if stood:
            self._wait = 0
        return stood

    def jump_to(self, game: Game, met: Iterable[str]) -> None:
        """Show another position of the same game at once, as a replay does."""
        self.game = game
        self._queue.clear()
        self._wait, self.pacer = 0, pacing.Pacer(self.flow, met)
        self._so_far, self._ahead = cast("V", game.marines_view()), cast("V", game.marines_view())
        self._schedule([])

    def finish(self) -> bool:
        """Skip to the end of the animation, and tell whether there was more in it than walking."""
        had_news = (bool(self._queue) and self._has_news) or self._stands_still
        while self._queue:
            self._show(self._queue.popleft().event, None)
        self._wait = 0
        return had_news

    @property
    def _stands_still(self) -> bool:
        return self._is_pause and self._wait > 0

    @property
    def _asks_turn(self) -> bool:
        return self.game.question is not None and self.game.question.kind == QuestionKind.TURN

    @property
    def _is_resuming(self) -> bool:
        return self._paused is not None and self._asks_turn

    def _screen_view(self, marines: V) -> V:
        if (seat := self._rulebook.brood_seat) is None:
            return marines
        brood = self.game.view_of_seat(seat) if BROOD in self.sides else None
        return cast("V", rule_set_of(self._rulebook).screen_view(marines, brood, MARINES in self.sides))

    def _screen_question(self, question: Question) -> Question:
        if not self.hides(question.player):
            return question
        return rule_set_of(self._rulebook).public_question(self.game.marines_view(), question)

    def _note_question(self) -> None:
        question = self._question = self.game.question
        self._question_on_show = question and self._screen_question(question)
        self.revision += 1
        self.hud_revision += 1

    def _for_the_same_seat(self, press: Callable[[], object]) -> Callable[[], object]:
        return press

    def _apply(self, order: Order) -> list[Event]:
        happened, self._left_open = self.game.apply(order), None
        if self._paused and self.flow.is_news(happened, self._paused.expected):
            self._paused = None
        return happened

    def _legal(self, order: Order) -> Order | None:
        """Return an order as the game lists it, if it may be given."""
        return order if self.game.question and order in self.game.question.orders else None

    def _show_as_it_stands(self) -> None:
        self._so_far, self._ahead = cast("V", self.game.marines_view()), cast("V", self.game.marines_view())
        self._schedule(self._answer_for_players())

    def _show(self, event: Event, seconds: float | None) -> None:
        self.listener(event, self._so_far, seconds)
        event.apply(self._so_far)
        self.revision += 1
        self.hud_revision += not isinstance(event, Stepped | BlipStepped)

    def _schedule(self, happened: list[Event], *, together: bool = False) -> None:
        # A look ahead would let the pace of a turn tell what the other side holds.
        to_come = () if self._rulebook.keeps_secrets else pacing.rest_of_enemy_turn(self.game)
        timed = self.pacer.timed(happened, self._ahead, to_come, together=together)
        self._has_news = self.flow.is_news(happened) or (bool(self._queue) and self._has_news)
        self._queue += timed
        self._note_question()

    def _play_on(self) -> None:
        question = self._question
        if question is None:
            return
        if self._paused and self._is_resuming:
            paused, self._paused = self._paused, None
            paused.resume()
            self._note_question()
        elif self.cutting_in and question.kind in self.flow.INTERRUPTIBLE:
            self.run([self.cutting_in.pop(0)])
        elif order := self._forced(question) or self._bot_order(question):
            self._orders_per_press.clear()
            self._schedule(self._apply(order) + self._answer_for_players())
            self._wait = PLACING_PAUSE if question.kind == QuestionKind.PLACE else BOT_PAUSE
            self._is_pause = False

    def _answer_for_players(self) -> list[Event]:
        """Settle at once what nobody need wait for, so that an enemy turn is timed as a whole."""
        happened: list[Event] = []
        while not self.game.over and (question := self.game.question):
            order = self._forced(question)
            if order is None and question.kind not in (QuestionKind.TURN, QuestionKind.PLACE):
                order = self._bot_order(question)
            if order is None:
                break
            happened += self._apply(order)
            if self._orders_per_press:
                self._orders_per_press[-1] += 1
        return happened

    def _bot_order(self, question: Question) -> Order | None:
        bot = self.players.bots.get(question.player)
        return bot.choose(question, self.game.view()) if bot else None

    def _forced(self, question: Question) -> Order | None:
        if self._timed_out is not None and question.kind == QuestionKind.TURN:
            return END_TURN if self.game.view().turn == self._timed_out else None
        if self.secrecy.has_two_sides:
            return None  # To skip a pause would show that a side had nothing to play.
        # A turn with nothing left but its end still waits, so that its last move can be undone.
        if len(question.orders) == 1 and question.kind != QuestionKind.TURN:
            return question.orders[0]
        # This is called in every frame, and telling whether an answer matters can take milliseconds.
        if self._left_open == (question, self.players.settings.ask):
            return None
        order = self.players.answer_unasked(question, self.game.view())
        self._left_open = None if order else (question, self.players.settings.ask)
        return order


def _is_at_opening(game: Game) -> bool:
    """Tell whether the game is as it opened. A bot or a program may have played on since."""
    view = game.opening[0].view()
    for event in game.opening[1]:
        event.apply(view)
    return bool(view == game.marines_view())
