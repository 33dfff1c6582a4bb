"""The play screen under the tactical rules."""

from derelict.ui.play.front_end import PlayFrontEnd

from . import flow, guides, hud, pieces
from .animator import Animator
from .buttons import bar_for
from .order_picker import OrderPicker
from .roster import roster
from .tips import tip

PLAY = PlayFrontEnd(OrderPicker, bar_for, Animator, flow, pieces, guides, hud, roster, tip)
