"""The play screen under the tactical rules."""

from derelict.ui.play.front_end import PlayFrontEnd

from . import flow, guides, hud, pieces, turn_taking
from .animator import Animator
from .buttons import buttons_for
from .order_picker import OrderPicker
from .order_sender import OrderSender
from .roster import roster
from .tips import advice, tip

PLAY = PlayFrontEnd(
    OrderSender,
    OrderPicker,
    turn_taking,
    buttons_for,
    Animator,
    flow,
    pieces,
    guides,
    hud,
    roster,
    tip,
    advice,
).for_any_rules()
