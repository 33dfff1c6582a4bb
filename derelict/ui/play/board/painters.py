"""What the board asks a rule set to draw."""

from collections.abc import Iterable
from typing import Protocol

from derelict.ui.play.generics import V_contra
from derelict.ui.play.order_picker import P_contra

from .layer import BoardLayer
from .ship import HullDetails
from .sprites import PiecePoses, PieceSprites


class PiecePainter(PiecePoses[V_contra], Protocol[V_contra]):
    """Draws a rule set's doors, tokens, blips and models on the board."""

    ZOOM: int

    def hull_details(self, view: V_contra) -> HullDetails: ...
    def draw_fixtures(self, layer: BoardLayer, view: V_contra) -> None: ...
    def draw_tokens(self, layer: BoardLayer, view: V_contra, sprites: PieceSprites) -> None: ...
    def draw_pieces(
        self, layer: BoardLayer, view: V_contra, sprites: PieceSprites, selected: str | None, frame: int
    ) -> None: ...


class GuidePainter(Protocol[P_contra]):
    """Draws what helps a player choose an order, such as reach, lines of sight and the path."""

    def draw_ground(
        self, layer: BoardLayer, picker: P_contra, *, shows_danger: bool, shows_reach: bool
    ) -> None:
        """Draw the guides that stay the same wherever the cursor is."""

    def reach(self, picker: P_contra) -> Iterable[int]:
        """Return the squares that the selected marine can walk to."""

    def draw_sight(self, layer: BoardLayer, picker: P_contra) -> None: ...
    def draw_aim(self, layer: BoardLayer, picker: P_contra) -> None: ...
