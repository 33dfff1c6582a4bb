"""The front end of each rule set. No other module of the window names the two."""

from collections.abc import Mapping
from typing import cast

from derelict.core import Setup
from derelict.session.content import Content

from .crawl import front_end as crawl
from .menus.front_end import FrontEnd
from .menus.new_game.draft import Draft
from .tactical import front_end as tactical

# Each is only ever handed its own views and definitions, since it is looked up by their rule set's name.
FRONT_ENDS = cast("Mapping[str, FrontEnd]", {"derelict": crawl.FRONT_END, "tactical": tactical.FRONT_END})


def new_draft(content: Content, last: Setup | None = None, seed: int | None = None) -> Draft:
    return Draft(content, {name: one.seat_rules for name, one in FRONT_ENDS.items()}, last, seed)
