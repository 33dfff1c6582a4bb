from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, cast

from derelict.core import Question
from derelict.ui.kit import Box, Canvas, Ui

from .animator import BaseAnimator
from .board.camera import Camera
from .board.painters import GuidePainter, PiecePainter
from .buttons import ButtonSet
from .generics import T, V
from .hud.action_bar import Advice
from .hud.contents import HudContents, HudContext
from .order_picker import P
from .order_sender import BaseOrderSender
from .pacing import GameFlow
from .turn_taking import TurnTaking


@dataclass(frozen=True)
class PlayFrontEnd(Generic[V, P, T]):
    """One rule set's parts of the play screen, typed by its view `V`, picker `P` and pieces `T`."""

    sender: type[BaseOrderSender[V]]
    picker: Callable[[BaseOrderSender[V]], P]
    turn_taking: TurnTaking[P]
    buttons_for: Callable[[P, Question], ButtonSet]
    animator: type[BaseAnimator[V]]
    flow: GameFlow[V, T]
    pieces: PiecePainter[V]
    guides: GuidePainter[P]
    hud: HudContents[V, T]
    roster: Callable[[Ui, Box, HudContext[V]], None]
    tip: Callable[[Canvas, Camera, P, str], None]
    """Draws the tip beside the cursor. The string names the key that offers another way."""
    advice: Advice[P]
    brood: "PlayFrontEnd | None" = None
    """The parts for the brood's seat, under rules that have one."""
    secret_number: Callable[[V, str | None], int | None] = lambda view, piece: None
    """Gives what a pad counts out in rumbles, from its seat's own view and the piece that it is on."""

    def for_any_rules(self) -> "PlayFrontEnd":
        """Forget the rule set's own types. The screen only ever passes one part what another has made."""
        return cast("PlayFrontEnd", self)
