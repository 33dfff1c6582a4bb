"""The play screen under the tactical rules."""

from dataclasses import replace

from derelict.tactical.secrets import secret_number
from derelict.tactical.table import Piece, View
from derelict.ui.play.front_end import PlayFrontEnd

from . import flow, guides, hud, pieces, turn_taking
from .animator import Animator
from .brood import buttons as brood_buttons
from .brood import roster as brood_roster
from .brood import tips as brood_tips
from .brood.order_picker import BroodPicker
from .brood.order_sender import BroodSender
from .buttons import buttons_for
from .order_picker import OrderPicker
from .order_sender import OrderSender
from .roster import roster
from .tips import advice, tip

BROOD = PlayFrontEnd[View, BroodPicker, Piece](
    sender=BroodSender,
    picker=BroodPicker,
    turn_taking=turn_taking,
    buttons_for=brood_buttons.buttons_for,
    animator=Animator,
    flow=flow,
    pieces=pieces,
    guides=guides,
    hud=hud,
    roster=brood_roster.roster,
    tip=brood_tips.tip,
    advice=brood_tips.advice,
).for_any_rules()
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
    brood=BROOD,
    secret_number=secret_number,
).for_any_rules()
