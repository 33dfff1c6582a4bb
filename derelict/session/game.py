import secrets
from collections.abc import Iterable, Sequence
from itertools import repeat
from operator import is_
from os import PathLike
from pathlib import Path

from derelict.core import DEFAULTS, BadSetup, BaseState, BaseView, Outcome, Seat, Setup
from derelict.core.questions import Event, IllegalOrder, Order, Question, QuestionKind, from_seat
from derelict.core.setup import AUTOMATIC, SEEDS
from derelict.session import reordering, saves
from derelict.session.clock import Clock
from derelict.session.content import Content, check_players, load_content
from derelict.session.history import Checkpoint, History, HistoryStep, Origin, history_to
from derelict.session.order_text import find_order
from derelict.session.rule_driver import Moment, RuleDriver
from derelict.session.rule_sets import rule_set_of

SECRET_SEED = "secret"


class Game:
    """A game in progress, which `Game.new` and `Game.load` make. Only what `docs/api.md` lists is public."""

    def __init__(self, rest: BaseState) -> None:
        self._run = RuleDriver(rest)
        self.opening: tuple[BaseView, list[Event]] = rest.view(), self._run.go_on()
        """The view before anything happened, and the events up to the first question."""
        self.failed_on: str | None = None
        """The order that was last given, if our own code failed on it. The game is as it was before."""
        self.had_bot = False
        """A bot has held a seat, so the game sets no best."""
        self.bot_seats: tuple[int, ...] = ()
        """The seats that the bot plays beside or against people, which a save remembers."""
        self.clock = Clock()
        """The turn's timer. The front end runs it, and the game keeps it so that a save does too."""
        self.as_loaded: saves.Snapshot | None = None
        """The game as it stood when it was loaded, if it was."""
        self.checkpoint: Checkpoint | None = None
        """Where the recap goes on, if changed rules no longer lead there from the start."""
        self._origin = Origin(rest, is_staged=True)
        self._last: HistoryStep | None = None
        self._undo: tuple[tuple[Moment, tuple[reordering.GivenOrder, ...]], ...] = ()
        self._given: tuple[reordering.GivenOrder, ...] = ()
        """What has been done in this turn, if it is shared."""

    @classmethod
    def new(
        cls,
        content: Content | None = None,
        *,
        players: int = 1,
        scenario: str = DEFAULTS["scenarios"],
        options: Iterable[str] = (),
        no_options: Iterable[str] = (),
        squads: Iterable[str] = (),
        enemies: str = DEFAULTS["enemies"],
        difficulty: str = DEFAULTS["difficulties"],
        hulk: str = DEFAULTS["hulks"],
        seed: int | None = None,
        brood: str = AUTOMATIC,
    ) -> "Game":
        """Start a game. `squads` go by seat. An unknown id raises `ValueError`."""
        content = load_content() if content is None else content
        if not isinstance(content, Content):
            raise TypeError(f"The content must come from load_content(), not be {content!r}.")
        options, no_options, squads = map(_ids, (options, no_options, squads))
        seats = seats_for(players, squads)
        in_force = content.options_for(scenario, options, no_options)
        seed = secrets.randbelow(SEEDS) if seed is None else seed
        return cls.start(content, Setup(seats, scenario, in_force, enemies, difficulty, seed, hulk, brood))

    @classmethod
    def start(cls, content: Content, setup: Setup) -> "Game":
        rulebook = content.rulebook(setup)
        try:
            game = cls(rule_set_of(rulebook).set_up(rulebook, setup.seed))
        except Exception as error:
            error.add_note(f"While starting {rulebook.setup._replace(seed=setup.seed)}")
            raise
        game._origin = Origin(game._origin.state, is_staged=False)
        return game

    @property
    def setup(self) -> Setup:
        return self._run.state.setup

    @property
    def seed_text(self) -> str:
        """The seed as it is shown. Both sides' secrets follow from it, so it is one of them until the end."""
        is_secret = self._run.state.rulebook.keeps_secrets and not self.over
        return SECRET_SEED if is_secret else str(self.setup.seed)

    @property
    def question(self) -> Question | None:
        """The question that the game waits on. There is none once the game is over."""
        return self._run.question

    @property
    def over(self) -> bool:
        return self._run.question is None

    @property
    def round(self) -> int:
        return self._run.state.round

    @property
    def outcome(self) -> Outcome | None:
        return self._run.state.outcome

    @property
    def honor(self) -> list[int]:
        return self._run.rules.honor(self._run.state)

    @property
    def moment(self) -> Moment:
        """The whole game, hidden things included. It is for the package's own tools, never for a player."""
        return self._run.moment

    @property
    def is_staged(self) -> bool:
        """Tells whether the game began from a situation or from reloaded content, not from its set-up."""
        return self._origin.is_staged

    @property
    def last_step(self) -> HistoryStep | None:
        return self._last

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def may_undo(self, seat: int) -> bool:
        """Tells whether a seat has an order in a shared turn that `undo` would try to take back."""
        return reordering.last_of(self._given, seat) is not None

    def view(self) -> BaseView:
        """Returns all that the side which is asked may know, as the `View` of the rules being played."""
        return self.view_of_seat(question.player if (question := self._run.question) else 0)

    def view_of_seat(self, seat: int) -> BaseView:
        return self._run.rules.view_of_seat(self._run.state, seat)

    def marines_view(self) -> BaseView:
        """Returns the view that the events advance, whichever side is asked."""
        return self._run.state.view()

    def tiles_and_rooms(self) -> tuple[int, int]:
        """Counts the tiles that were drawn from the deck and laid, and the rooms among them."""
        return self._run.rules.tiles_and_rooms(self._run.state)

    def legal(self) -> list[Order]:
        question = self._run.question
        return list(question.orders) if question else []

    def apply(self, order: Order | str) -> list[Event]:
        """Give an order or its text. An illegal one raises `IllegalOrder` and changes nothing."""
        run, order, last = self._run, self.order_for(order), self._last
        before, reveals, asked = run.moment, run.state.reveals, run.question
        try:
            events = run.answer(order) + run.go_on()
            self._last = HistoryStep(last, order, run.state.mark(), last.number + 1 if last else 1)
        except BaseException as error:
            self._run, self._last = RuleDriver.at(before), last
            error.add_note(f"On the order '{order}', in round {run.state.round} of {self.setup}")
            self.failed_on = str(order) if isinstance(error, Exception) else None
            raise
        has_revealed, self.failed_on = run.state.reveals != reveals, None
        self._undo = () if has_revealed or not run.question else (*self._undo, (before, self._given))
        if asked and run.question and run.state.turn == before.rest.turn and (asked.parts or self._given):
            begun = [reordering.GivenOrder(asked.seat_of(order), before, last)] if asked.parts else []
            given = [*self._given, *begun]
            self._given = reordering.with_answer(given, asked, order, events, has_revealed=has_revealed)
        else:
            self._given = ()
        return events

    def order_for(self, order: Order | str) -> Order:
        """Returns the legal order that is meant."""
        question = self._run.question
        if question is None:
            raise IllegalOrder("The game is over.")
        if isinstance(order, str):
            if found := find_order(self._run.state, question, order):
                return found
        elif any(map(is_, question.orders, repeat(order))):
            return order  # Finding the very object is far quicker than comparing.
        elif order in question.orders:
            # An equal order from another game may carry other shapes.
            is_placing = question.kind == QuestionKind.PLACE
            return question.orders[question.orders.index(order)] if is_placing else order
        elif question.parts and (own := from_seat(question.player, order)) in question.orders:
            return own
        raise IllegalOrder(f"'{order}' is not possible now. {question.prompt}.")

    def undo(self, seat: int | None = None) -> bool:
        """Take back the last order, unless it led to a roll, draw, flip or look. Tells whether it did.

        In a shared turn it can be a seat's last, if all that the others did since would go just the same.
        """
        rulebook = self._run.state.rulebook
        if seat is not None and seat != rulebook.brood_seat and rulebook.shared_turn:
            place = reordering.last_of(self._given, seat)
            return place is not None and self._leave_out(place)
        if not self._undo or self._last is None:
            return False
        moment, self._given = self._undo[-1]
        self._run, self._undo, self._last = RuleDriver.at(moment), self._undo[:-1], self._last.earlier
        return True

    def apply_earlier(self, order: Order, earlier: "Game") -> list[Event] | None:
        """Put an order of a shared turn before those that other seats have given since an `earlier` copy.

        It must reveal nothing, and theirs must go just the same. If so, both games take it.
        """
        later, question = self._given[len(earlier._given) :], self.question
        if not (later and question and later[0].step_before is earlier._last):
            return None
        if order not in earlier.legal() or not reordering.may_be_overtaken(later[-1], question):
            return None
        ahead = earlier.copy()
        events = ahead.apply(order)
        if not (ahead._given and ahead.question and ahead.question.parts):
            return None
        if ahead._given[-1].is_final or any(one.seat == ahead._given[-1].seat for one in later):
            return None
        twin = ahead.copy()
        if not (twin._give_again(later) and (question.parts or twin.question == question)):
            return None
        self._take_over(twin)
        earlier._take_over(ahead)
        return events

    def _leave_out(self, place: int) -> bool:
        twin, (left_out, *later) = self.copy(), self._given[place:]
        twin._run, twin._last = RuleDriver.at(left_out.before), left_out.step_before
        twin._given, twin._undo = self._given[:place], ()
        if is_alike := twin._give_again(later):
            self._take_over(twin)
        return is_alike

    def _give_again(self, given: Sequence[reordering.GivenOrder]) -> bool:
        """Give the orders of a shared turn here, and tell whether they go just as they did."""
        place = len(self._given)
        try:
            for order in (order for one in given for order in one.orders):
                self.apply(order)
        except IllegalOrder:
            return False
        return reordering.are_alike(given, self._given[place:])

    def _take_over(self, twin: "Game") -> None:
        self._run, self._last, self._undo, self._given = twin._run, twin._last, twin._undo, twin._given

    def copy(self) -> "Game":
        twin = object.__new__(Game)
        vars(twin).update(vars(self), _run=self._run.copy(), clock=Clock(*self.clock.reading))
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def digest(self) -> str:
        """Returns text that is equal exactly for games that stand the same, hidden things included."""
        return saves.digest(self._run.moment)

    def history(self) -> History:
        """Returns each order so far in its text form, with the short digest that followed it."""
        return history_to(self._last)

    def snapshot(self) -> saves.Snapshot:
        return saves.Snapshot(
            self._origin,
            self._run.moment,
            self._last,
            self.round,
            self.had_bot,
            self.failed_on,
            self.clock.reading,
            self.checkpoint,
            self.bot_seats,
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game, whole or not at all."""
        saves.write(Path(path), self.snapshot())

    @classmethod
    def load(cls, path: str | PathLike[str], content: Content | None = None) -> "Game":
        """Open a save, which needs none of the mods that it was started with. A bad one raises `BadSave`."""
        return cls.resume(saves.read(Path(path), content.mod_infos if content else ()))

    @classmethod
    def resume(cls, save: saves.Save) -> "Game":
        game, notices = cls(save.rest), list[Event]()
        for text in save.answers:
            try:
                game.apply(text)
            except IllegalOrder:
                game = cls(save.rest)
                notices.append(saves.RESUMED)
                del save.history[-len(save.answers) :]
                break
        game.opening, game.checkpoint = (game.marines_view(), notices), save.checkpoint
        game._origin, game.had_bot, game._last, game._undo = save.origin, save.had_bot, None, ()
        game.clock, game.bot_seats, game._given = Clock(*save.clock), save.bot_seats, ()
        for number, (text, after) in enumerate(save.history, 1):
            game._last = HistoryStep(game._last, text, after, number)
        game.as_loaded = game.snapshot()
        return game


def seats_for(players: int, squads: Sequence[str]) -> tuple[Seat, ...]:
    check_players(players)
    if len(squads) > players:
        raise BadSetup(f"There are more squads ({len(squads)}) than players ({players}).")
    return (*map(Seat, squads), *[Seat()] * (players - len(squads)))


def _ids(given: Iterable[str]) -> list[str]:
    """Lists some ids, one of which may be given alone."""
    return [given] if isinstance(given, str) else list(given)
