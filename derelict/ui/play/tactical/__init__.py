"""The play screen under the tactical rules."""

from derelict.ui.play.edition import Edition

from . import flow, guides, hud, pieces
from .buttons import bar_for
from .drama import Drama
from .hand import Hand
from .roster import roster
from .tips import tip

EDITION = Edition(Hand, bar_for, Drama, flow, pieces, guides, hud, roster, tip)
