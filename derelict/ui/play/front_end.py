"""What the play screen asks of a rule set. Each `view` and `hand` here is that rule set's own."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from derelict.core.questions import Event
    from derelict.ui.kit import Box, Canvas, Ui

    from .animator import Animator
    from .board.actors import Cast
    from .board.camera import Camera
    from .board.sheet import Sheet
    from .board.ship import Survey
    from .buttons import Bar
    from .controls import Controls
    from .hud.action_bar import Purse
    from .hud.card import Card
    from .hud.panels import Row
    from .hud.tags import Beacon, Label
    from .order_picker import OrderPicker


class Flow(Protocol):
    """How its game goes by."""

    INTERRUPTIBLE: tuple[str, ...]
    """The kinds of question at which a waiting player's order is given."""

    def is_news(self, happened: Iterable[Event], expected: tuple[type[Event], ...] = ()) -> bool:
        """Whether anything happened that should stop a run of orders."""

    def seconds(self, event: Event, view: Any, together: bool) -> float:
        """How long an event stays on show. The view has it already."""

    def commanded(self, view: Any, seat: int | None = None) -> Sequence[Any]:
        """The models that take orders."""

    def piece_at(self, view: Any, square: int) -> Any: ...


class Pieces(Protocol):
    """Draws its hulk, and all that is aboard."""

    ZOOM: int
    HAS_FACING: bool
    """The rules say which way a model faces, so it does not turn to where it walks or shoots."""

    def survey(self, view: Any) -> Survey: ...
    def facing_of(self, view: Any, model: Any) -> float: ...
    def tokens(self, view: Any) -> Mapping[str, Any]: ...
    def draw_fixtures(self, sheet: Sheet, view: Any) -> None: ...
    def draw_tokens(self, sheet: Sheet, view: Any, cast: Cast) -> None: ...
    def draw_pieces(self, sheet: Sheet, view: Any, cast: Cast, selected: str | None, frame: int) -> None: ...


class Guides(Protocol):
    """Draws what helps a player choose."""

    def draw_ground(self, sheet: Sheet, view: Any, hand: Any, *, shows_danger: bool) -> None: ...
    def draw_sight(self, sheet: Sheet, view: Any, hand: Any) -> None: ...
    def draw_aim(self, sheet: Sheet, hand: Any) -> None: ...


class Hud(Protocol):
    """Fills the bars and panels."""

    DANGER_SHOWS: str
    GOAL_MET: str

    def score(self, ui: Ui, box: Box, view: Any, seat: int) -> float:
        """The right end of the top bar. Returns its left edge."""

    def purse(self, view: Any, seat: int) -> Purse: ...
    def mission_rows(self, view: Any) -> list[Row]: ...
    def card_of(self, view: Any, piece: Any) -> Card: ...
    def beacons(self, view: Any) -> list[Beacon]: ...
    def labels(self, view: Any, shows_danger: bool) -> list[Label]: ...

    def in_place_of_card(self, ui: Ui, room: Box, controls: Controls) -> bool:
        """Tells whether it has drawn anything where a piece's card would go."""

    def over_board(self, ui: Ui, frame: Box, controls: Controls) -> Box:
        """Whatever else it lays over the board. Returns what is left clear of the frame."""


class PlayFrontEnd(NamedTuple):
    hand: type[OrderPicker[Any, Any]]
    bar_for: Callable[[Any], Bar]
    animator: type[Animator]
    flow: Flow
    pieces: Pieces
    guides: Guides
    hud: Hud
    roster: Callable[[Ui, Box, Controls, int], None]
    tip: Callable[[Canvas, Camera, Any, str], None]
    """From the hand, and the name of the key that offers another way."""
