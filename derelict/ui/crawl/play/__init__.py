"""The play screen under the Derelict rules."""

from derelict.ui.play.front_end import PlayFrontEnd

from . import flow, guides, hud, pieces, turn_taking
from .animator import Animator
from .buttons import buttons_for
from .order_picker import OrderPicker
from .order_sender import OrderSender
from .roster import roster
from .tips import advice, tip

PLAY = PlayFrontEnd(
    sender=OrderSender,
    picker=OrderPicker,
    turn_taking=turn_taking,
    buttons_for=buttons_for,
    animator=Animator,
    flow=flow,
    pieces=pieces,
    guides=guides,
    hud=hud,
    roster=roster,
    tip=tip,
    advice=advice,
).for_any_rules()
