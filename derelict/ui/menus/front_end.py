from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from derelict.script.rule_set import D, V
from derelict.session.content import Content
from derelict.ui.play.front_end import PlayFrontEnd

from .browser import Entry
from .new_game.draft import SeatRules
from .new_game.seat_panel import SeatPanel
from .report import GameReport


@dataclass(frozen=True, kw_only=True)
class FrontEnd(Generic[V, D]):
    """One rule set's part of the window. It is generic in that rule set's view and definitions."""

    summary: str
    """The new-game screen describes the rule set in this line."""
    play: PlayFrontEnd
    report: Callable[[V], GameReport]
    seat_rules: SeatRules
    seat_panel: type[SeatPanel]
    chapters: Callable[[D], dict[str, list[Entry]]]
    scenario_page: Callable[[D, str], Entry]
    enemy_list_page: Callable[[D, str], Entry]
    difficulty_page: Callable[[D, str], Entry]
    preset_page: Callable[[D, str], Entry] | None = None
    hulk_page: Callable[[D, str], Entry] | None = None
    """Only a rule set that has kinds of hulk has this."""
    encounter_pages: Callable[[Content], list[Entry]] = lambda content: []
