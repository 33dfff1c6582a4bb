"""All that the rest of the program needs of a rule set, as one object."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from typing import Generic, Protocol

from typing_extensions import TypeVar

from derelict.catalog import Schema, fold, suggest
from derelict.catalog.new_ids import IdPath
from derelict.core import BadSetup, BaseRulebook, BaseState, BaseView, Event, Order, Play, Question, Setup
from derelict.script.definitions import BaseDefinitions
from derelict.script.previews import BaseAdvance, Explanation
from derelict.script.rules import Progress
from derelict.script.situation import BaseSituation
from derelict.script.story import BaseStoryRules
from derelict.script.tiles import Tile
from derelict.script.warnings import BaseWarnings

S = TypeVar("S", bound=BaseState, default=BaseState)
V = TypeVar("V", bound=BaseView, default=BaseView, contravariant=True)
R = TypeVar("R", bound=BaseRulebook, default=BaseRulebook)
D = TypeVar("D", bound=BaseDefinitions, default=BaseDefinitions)
C = TypeVar("C", bound=BaseSituation, default=BaseSituation)


class TextReport(Protocol[V]):
    """A module that puts a game into plain text, for the terminal."""

    LEGEND: str

    def marks_of(self, view: V) -> dict[int, str]:
        """Gives two characters for each square of the map."""

    def briefing(self, view: V) -> list[str]: ...
    def status(self, view: V) -> list[str]: ...
    def scores(self, view: V) -> list[str]: ...
    def card_shown(self, event: Event, view: V) -> list[str]: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class RuleSet(Generic[S, V, R, D, C]):
    """One way to play. It is generic in its state, view, rulebook, definitions and situations."""

    name: str
    """Saves and JSON output call the rule set this."""
    title: str
    path: IdPath
    """Its content stands under these YAML keys."""
    scenario_kind: str
    """Its scenarios stand under this key of its content."""
    has_hulks: bool = False
    """Its games are played on a kind of hulk that the players choose."""
    has_brood_seat: bool = False
    """A person can play the enemy."""
    state: Callable[..., S]
    """The class of its state."""
    situation: type[C]

    warnings: Callable[[D], BaseWarnings]
    rulebook: Callable[[D, Setup, Mapping[str, Tile]], R]
    variant_paths: Callable[[Setup], list[IdPath]]
    with_defaults: Callable[[D, Setup], Setup]
    """Checks the seats of a set-up, and fills in what they leave open."""
    set_up: Callable[[R, int], S]
    """Makes the state before the first round, from a rulebook and a seed."""
    stage: Callable[[R, C, bool], S]
    """Lays a situation out. If the flag is set, play may not go past the dice and draws that it lists."""
    beside_encounter: Callable[[R, int, str], S] | None = None
    """Makes a state in which the squad is one step from an encounter, if these rules have encounters."""

    question: Callable[[S], Question | None]
    """Tells what a state at rest asks, if it is waiting for a player."""
    play: Callable[[S, Order | None], Play[None]]
    """Takes a state from one rest to the next."""
    view_of_seat: Callable[[S, int], BaseView] = lambda state, seat: state.view()
    screen_view: Callable[[V, V | None, bool], BaseView] = lambda marines, brood, shows_marines: marines
    """Gives what both sides may see, with the secrets of a brood's view, and the marines' if told to."""
    public_question: Callable[[V, Question], Question] = lambda marines, question: question
    progress: Callable[[V], list[Progress]]
    honor: Callable[[V], list[int]]
    kills: Callable[[V], int] = lambda view: 0
    """Counts the enemies killed, under rules that have matches."""
    usual_answer: Callable[[V, Question], Order | None] = lambda view, question: question.default
    advance: type[BaseAdvance[V]]
    explain: Callable[[V, Question], Explanation]
    plain_answer: Callable[[V, Question], Order | None] = lambda view, question: None
    """The answer that a front end may give without asking, since no other is worth a player's time."""
    seconds_allowed: Callable[[V], int | None] = lambda view: None
    encounter_found: Callable[[Event], str | None] = lambda event: None
    tiles_and_rooms: Callable[[S], tuple[int, int]] = lambda state: (0, 0)
    """Counts the tiles that were drawn from a deck and laid, and the rooms among them."""

    ids_in_play: Callable[[S], Mapping[str, Iterable[str]]]
    """Lists by kind the definitions that a game cannot go on without."""
    refit: Callable[[S, R], S]
    """Carries a state over to a rulebook with changed content."""

    narrate: Callable[[Event, V], str | None]
    card_text: Callable[[D, Schema], list[str]]
    """Gives the rules text of a definition, or nothing if it is not of a kind that has a card."""
    text_report: TextReport[V]
    story: BaseStoryRules[V]
    order_note: Callable[[Order], str] = lambda order: ""
    typed_walk: Callable[[V, str], list[Order]] = lambda view, text: []
    """Gives the orders that a typed line stands for, if it is short for several."""
    order_warning: Callable[[V, Order], str] = lambda view, order: ""
    """Says whom of the players' own an order could hurt, if anyone."""

    def definitions(self, root: Schema) -> D:
        """Picks this rule set's part out of all the content."""
        part: D = reduce(getattr, self.path, root)  # type: ignore[assignment]
        return part


def known_id(kind: str, name: str, known: Mapping[str, object]) -> str:
    """Gives the id that a player means by a name, or raises `BadSetup`."""
    if fold(name) not in known:
        raise BadSetup(f"There is no {kind} '{name}'.{suggest(name, known)}")
    return fold(name)
