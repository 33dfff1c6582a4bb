import secrets
from collections.abc import Sequence
from datetime import UTC, date, datetime
from pathlib import Path

from derelict.core import BadSetup, Event, IllegalOrder, Order, Question, QuestionKind, Seat
from derelict.core.setup import SEEDS
from derelict.expedition import boarding, outfitting, phases, roster
from derelict.expedition.orders import ExpeditionOrder, Ready
from derelict.expedition.state import ExpeditionState
from derelict.script.rule_set import known_id
from derelict.session.content import Content, check_players
from derelict.session.expedition_content import ExpeditionContent, LoadedContent
from derelict.session.game import Game

LONGEST_NAME = 24
USUAL_PLAN = "short"
"""The expedition that the daily one is, unless another is asked for."""


def today() -> date:
    return datetime.now(UTC).date()


def is_boarding(game: Game) -> bool:
    return any(outfitting.own_id("expeditions", option) for option in game.setup.options)


class Expedition:
    """An expedition in progress. Like a game, it waits on one question and takes orders.

    During a boarding, the questions and orders are those of its `game`, to which they may also go straight.
    """

    def __init__(self, content: ExpeditionContent, state: ExpeditionState, game: Game | None = None) -> None:
        self.content = content
        self.state = state
        """Each order makes a new one, so one that is being saved never changes."""
        self.game = game
        self.id = secrets.token_hex(8)
        """It is in every save, so that the service record takes the expedition in only once."""
        self.file: Path | None = None
        """The save that it was last read from or kept in."""

    @classmethod
    def start(
        cls,
        content: Content,
        plan: str,
        seats: Sequence[Seat] = (Seat(),),
        seed: int | None = None,
        depth: int = 0,
    ) -> "Expedition":
        definitions = content.definitions
        check_players(len(seats))
        deepest = max((one.level for one in definitions.depths.values()), default=0)
        if not 0 <= depth <= deepest:
            raise BadSetup(f"The depth can be 0 to {deepest}, not {depth}.")
        seats = [seat._replace(squad=known_id("squad", seat.squad, definitions.squads)) for seat in seats]
        plan = known_id("expedition", plan, definitions.expeditions)
        state = phases.start(
            definitions, plan, seats, secrets.randbelow(SEEDS) if seed is None else seed, depth
        )
        return cls(LoadedContent(content, state), state)

    @classmethod
    def daily(
        cls, content: Content, seats: Sequence[Seat] = (Seat(),), plan: str = USUAL_PLAN
    ) -> "Expedition":
        """Start the expedition that is the same for everyone on this UTC date."""
        day = today()
        expedition = cls.start(content, plan, seats, int(f"{day:%Y%m%d}"))
        expedition.state.daily = day.isoformat()
        return expedition

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    @property
    def question(self) -> Question | None:
        if self.game is None:
            return phases.question(self.content.definitions, self.state)
        return self.game.question or Question(0, QuestionKind.DEBRIEF, "The boarding is over", [Ready(0)])

    def order_for(self, order: Order | str) -> Order:
        """Returns the legal order that is meant. In its text, the player who is asked need not be named."""
        if self.game and self.game.question:
            return self.game.order_for(order)
        question = self.question
        if question is None:
            raise IllegalOrder("The expedition is over.")
        verb, *words = str(order).lower().split() or [""]
        by_text = {str(one): one for one in question.orders}
        for text in ([verb, *words], [verb, str(question.player + 1), *words]):
            if found := by_text.get(" ".join(text)):
                return found
        raise IllegalOrder(f"'{order}' is not possible now. {question.prompt}.")

    def apply(self, order: Order | str) -> list[Event]:
        """Give an order or its text. An illegal one raises `IllegalOrder` and changes nothing."""
        if self.game and self.game.question:
            return self.game.apply(order)
        order, state, game = self.order_for(order), self.state.model_copy(deep=True), None
        assert isinstance(order, ExpeditionOrder)
        if self.game:
            state.had_bot |= self.game.had_bot
            phases.come_back(self.content.definitions, state, self.game.view())
        else:
            phases.carry_out(self.content.definitions, state, order)
        if state.phase == "boarding":
            content = self.content.of_wreck(state.last_wreck)
            game = Game(boarding.set_up(content, state, self.content.mods))
        self.state, self.game = state, game
        return game.opening[1] if game else []

    def abandon(self) -> None:
        """End it here. One that is already won or lost keeps that ending."""
        if self.game and self.game.over:
            self.apply(Ready(0))
        had_bot = self.state.had_bot or bool(self.game and self.game.had_bot)
        changes = {"phase": "over", "ending": self.state.ending or "abandoned", "had_bot": had_bot}
        self.state, self.game = self.state.model_copy(update=changes), None

    def rename(self, marine: str, name: str) -> None:
        """Give a marine another name, between two boardings."""
        name = " ".join(name.split())
        if self.game or not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise IllegalOrder(f"A name has 1 to {LONGEST_NAME} letters, and is changed between boardings.")
        if not any(one.id == marine for player in self.state.players for one in player.marines):
            raise IllegalOrder(f"There is no marine '{marine}'.")
        self.state = self.state.model_copy(deep=True)
        roster.find(self.state, marine)[1].name = name

    def choose_options(self, options: Sequence[str]) -> None:
        """Play the boardings to come with these optional rules too. Their patches are not laid."""
        known = [known_id("option", key, self.content.definitions.options) for key in options]
        self.state = self.state.model_copy(update={"options": known})

    def hand_seat(self, seat: int, *, to_bot: bool) -> None:
        """Note who holds a seat, so that a save remembers it."""
        self.state = self.state.model_copy(deep=True)
        self.state.players[seat].is_bot = to_bot
        self.state.had_bot |= to_bot
